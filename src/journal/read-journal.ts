import { closeSync, existsSync, openSync, readSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../domain/errors.js';
import { eventSchema, JOURNAL_FORMAT, type JournalEvent } from '../domain/event.js';
import { parseJson } from '../domain/json.js';

const CHUNK_BYTES = 1 << 20;
const FOLLOW_INTERVAL_MS = 200;

/** Every event of a journal. A torn last line, as a crash leaves it, is skipped; other damage is an `InputError`. */
export function readJournal(file: string): JournalEvent[] {
  const reader = new JournalReader(file);
  return [...reader.wholeLines(), ...reader.lastLine()];
}

/**
 * The events of a journal that may be damaged or gone, one at a time. `warn` hears of the first fault, and `isWhole`
 * is known once `events` has been gone through.
 */
export function salvageJournal(
  file: string,
  warn: (text: string) => void,
): { events: Iterable<JournalEvent>; isWhole(): boolean } {
  let isWhole = existsSync(file);
  const skip = (error: unknown): void => {
    if (!(error instanceof InputError)) throw error;
    if (isWhole) warn(`${error.message} It is passed over.`);
    isWhole = false;
  };
  function* events(): Generator<JournalEvent> {
    const reader = new JournalReader(file, skip);
    try {
      yield* reader.wholeLines();
      yield* reader.lastLine();
    } catch (error) {
      skip(error);
    }
  }
  return { events: events(), isWhole: () => isWhole };
}

/** The events so far, then new ones as they are written, until the run ends. */
export async function* followJournal(file: string): AsyncGenerator<JournalEvent> {
  const reader = new JournalReader(file);
  for (;;) {
    for (const event of reader.wholeLines()) {
      yield event;
      if (event.type === 'run-ended') return;
    }
    await sleep(FOLLOW_INTERVAL_MS);
  }
}

/** Reads in chunks, because a long run's journal can outgrow the longest string. */
class JournalReader {
  private readonly decoder = new TextDecoder();
  private offset = 0;
  private lineNumber = 0;
  private rest = '';

  /** With `onDamage`, a line that is no event is passed over. */
  constructor(
    private readonly file: string,
    private readonly onDamage?: (error: InputError) => void,
  ) {}

  /** The lines that have been completed since the last call. */
  *wholeLines(): Generator<JournalEvent> {
    for (let chunk = this.nextChunk(); chunk.length > 0; chunk = this.nextChunk()) {
      const lines = (this.rest + this.decoder.decode(chunk, { stream: true })).split('\n');
      this.rest = lines.pop() ?? '';
      for (const line of lines) {
        this.lineNumber += 1;
        if (line.trim()) yield* this.check(parseJson(line));
      }
    }
  }

  /** What follows the last line break, unless it is the start of an event. */
  lastLine(): JournalEvent[] {
    const value = parseJson(this.rest);
    const isTorn = value === undefined && (this.lineNumber > 0 || /^(\{|\s*$)/.test(this.rest));
    this.lineNumber += 1;
    return isTorn ? [] : this.check(value);
  }

  private nextChunk(): Buffer {
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    let descriptor: number | undefined;
    try {
      descriptor = openSync(this.file, 'r');
      const length = readSync(descriptor, buffer, { position: this.offset });
      this.offset += length;
      return buffer.subarray(0, length);
    } catch (error) {
      throw new InputError(
        `The journal ${this.file} cannot be read (${(error as NodeJS.ErrnoException).code}).`,
      );
    } finally {
      if (descriptor !== undefined) closeSync(descriptor);
    }
  }

  private check(value: unknown): JournalEvent[] {
    const { type, format } = (value ?? {}) as { type?: unknown; format?: unknown };
    if (type === 'run-started' && typeof format === 'number' && format > JOURNAL_FORMAT) {
      throw new InputError(
        `${this.file} has journal format ${format}, and this Minecrew reads up to ${JOURNAL_FORMAT}: update Minecrew to open it.`,
      );
    }
    const parsed = eventSchema.safeParse(value);
    if (parsed.success) return [parsed.data];
    const field = parsed.error.issues[0]?.path.join('.');
    const why = value === undefined ? 'it is not JSON' : `its "${field || 'type'}" is missing or wrong`;
    const error = new InputError(`Line ${this.lineNumber} of ${this.file} is not a journal event: ${why}.`);
    if (!this.onDamage) throw error;
    this.onDamage(error);
    return [];
  }
}
