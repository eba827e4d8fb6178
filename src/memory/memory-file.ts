import { appendFileSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { InputError } from '../domain/errors.js';
import { parseJson } from '../domain/json.js';
import { memorySchema } from './memory.js';

const MEMORY_FORMAT = 1;

const headerSchema = z.object({
  format: z.number().int(),
  /** A server's address, or a world's name and seed. */
  server: z.string(),
  bot: z.string(),
});
export type Owner = Omit<z.infer<typeof headerSchema>, 'format'>;

const ids = z.array(z.number());
const changeSchema = z.discriminatedUnion('type', [
  /** Adds a memory, or replaces the one with its id. */
  z.object({ type: z.literal('kept'), memory: memorySchema }),
  z.object({ type: z.literal('forgot'), ids }),
  z.object({ type: z.literal('accessed'), ids, time: z.number() }),
  /** `vector` is little-endian 32-bit floats, in base64. */
  z.object({ type: z.literal('embedded'), id: z.number(), model: z.string(), vector: z.base64() }),
  /** Memories up to `reflected` have been reflected on, and ids up to `lastId` are spent. */
  z.object({ type: z.literal('counters'), reflected: z.number(), lastId: z.number() }),
]);
export type Change = z.infer<typeof changeSchema>;

/** A header, then one change a line. A torn last line is skipped; other damage is an `InputError`. */
export function readMemoryFile(file: string): { owner: Owner; changes: Change[] } {
  const lines = linesOf(readFileSync(file));
  const header = parseJson(lines[0] ?? '');
  const format = headerSchema.pick({ format: true }).safeParse(header).data?.format ?? 0;
  if (format > MEMORY_FORMAT) {
    throw new InputError(
      `${file} has memory format ${format}, and this Minecrew reads up to ${MEMORY_FORMAT}: update Minecrew, or run with --memory off.`,
    );
  }
  const damaged = (index: number): InputError =>
    new InputError(
      `Line ${index + 1} of ${file} is damaged: mend it, delete the file, or run with --memory off.`,
    );
  const owner = headerSchema.safeParse(header).data;
  if (!owner) throw damaged(0);

  const changes = lines.flatMap((line, index) => {
    if (index === 0 || !line.trim()) return [];
    const value = parseJson(line);
    if (value === undefined && index === lines.length - 1) return [];
    const change = changeSchema.safeParse(value).data;
    if (!change) throw damaged(index);
    return [change];
  });
  return { owner: { server: owner.server, bot: owner.bot }, changes };
}

/** Replaces the file in one step, so that a crash leaves the old one or the new. */
export function writeMemoryFile(file: string, owner: Owner, changes: Iterable<Change>): void {
  const draft = `${file}.new`;
  const lines = [{ format: MEMORY_FORMAT, ...owner }, ...changes].map((value) => Buffer.from(lineOf(value)));
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(draft, Buffer.concat(lines), { flush: true });
  renameSync(draft, file);
}

export function appendToMemoryFile(file: string, changes: readonly Change[]): void {
  appendFileSync(file, changes.map(lineOf).join(''));
}

function lineOf(value: unknown): string {
  return `${JSON.stringify(value)}\n`;
}

/** Split before it is decoded, because a file with embeddings can outgrow the longest string. */
function linesOf(bytes: Buffer): string[] {
  const decoder = new TextDecoder();
  const lines: string[] = [];
  for (let start = 0; start <= bytes.length;) {
    const found = bytes.indexOf('\n', start);
    const end = found < 0 ? bytes.length : found;
    lines.push(decoder.decode(bytes.subarray(start, end)));
    start = end + 1;
  }
  return lines;
}
