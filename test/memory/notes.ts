import { cpSync } from 'node:fs';
import path from 'node:path';
import { memoryFiles } from '../../src/memory/store.js';
import { scratchFolder } from '../support/scratch.js';

export const note = (stream, text, importance = 1) =>
  stream.add({ kind: 'goal', text, importance, events: [] });

export const texts = (memories) => memories.map(({ text }) => text);

/** A data folder with a copy of the sample of format 1, which is never to be written again. */
export function sampleData() {
  const data = scratchFolder();
  cpSync(path.join(import.meta.dirname, 'format-1'), data, { recursive: true });
  return { data, file: memoryFiles(data)[0] };
}
