import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { openDocument } from '../../src/domain/document.js';
import { scratchFolder } from '../support/scratch.js';

it.each([
  ['```yaml\nbots: 2\n```\n', /line 1: .*take out the ``` lines/],
  ['bots:\u00a02\nseed: 3\n', /line 1: .*no-break space/],
])('names what is wrong with %j', async (text, message) => {
  const file = path.join(scratchFolder(), 'pasted.yaml');
  writeFileSync(file, text);
  await expect(openDocument(file, { maxBytes: 100 })).rejects.toThrow(message);
});

it.each(['\r', '\r\n'])('reads lines that end in %j as any others', async (end) => {
  const file = path.join(scratchFolder(), 'old.yaml');
  writeFileSync(file, ['# A crew', 'bots: 2', 'seed: 3', ''].join(end));
  expect((await openDocument(file, { maxBytes: 100 })).value).toEqual({ bots: 2, seed: 3 });
});
