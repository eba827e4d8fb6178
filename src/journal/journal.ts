import { EventEmitter } from 'node:events';
import { appendFileSync, closeSync, ftruncateSync, mkdirSync, openSync } from 'node:fs';
import path from 'node:path';
import { cannotWrite, type ServiceError } from '../domain/errors.js';
import type { Entry, JournalEvent } from '../domain/event.js';
import { journalPath, newRunId } from './runs.js';

export interface Journal {
  readonly id: string;
  readonly path: string;
  /** Resolves when a write fails, as on a full disk. The file then ends with the last whole event. */
  readonly failure: Promise<ServiceError>;
  /**
   * Stamps and appends an event, and tells the listeners. It never throws for the disk's sake: after a
   * failure, or after `close`, events are stamped but no longer written.
   */
  record(this: void, entry: Entry): JournalEvent;
  /** Listeners hear events in order, even those that a listener records. */
  subscribe(this: void, listener: (event: JournalEvent) => void): () => void;
  close(): void;
}

/** Starts the journal of a new run. */
export function createJournal(dataDir: string, gameSeconds: () => number): Journal {
  const { id, file, descriptor } = openRun(dataDir);
  const listeners = new EventEmitter<{ event: [JournalEvent] }>().setMaxListeners(0);
  const untold: JournalEvent[] = [];
  let fail: (error: ServiceError) => void;
  let open = true;
  let seq = 0;
  let size = 0;

  function close(): void {
    if (open) closeSync(descriptor);
    open = false;
  }

  function append(event: JournalEvent): void {
    const line = Buffer.from(`${JSON.stringify(event)}\n`);
    try {
      appendFileSync(descriptor, line);
      size += line.length;
    } catch (error) {
      fail(cannotWrite(`The journal ${file}`, error));
      try {
        ftruncateSync(descriptor, size);
      } catch {
        // Readers skip a torn last line.
      }
      close();
    }
  }

  function tell(event: JournalEvent): void {
    if (untold.push(event) > 1) return;
    try {
      for (const next of untold) listeners.emit('event', next);
    } finally {
      untold.length = 0;
    }
  }

  return {
    id,
    path: file,
    failure: new Promise((resolve) => (fail = resolve)),
    record({ type, goal = null, round = null, actor = null, ...details }) {
      seq += 1;
      const time = Math.round(gameSeconds() * 100) / 100;
      const at = new Date().toISOString();
      const event = { seq, type, at, time, goal, round, actor, ...details } as JournalEvent;
      if (open) append(event);
      tell(event);
      return event;
    },
    subscribe(listener) {
      listeners.on('event', listener);
      return () => void listeners.off('event', listener);
    },
    close,
  };
}

function openRun(dataDir: string): { id: string; file: string; descriptor: number } {
  const id = newRunId();
  const file = journalPath(dataDir, id);
  try {
    mkdirSync(path.dirname(file), { recursive: true });
    return { id, file, descriptor: openSync(file, 'wx') };
  } catch (error) {
    throw cannotWrite(`The journal ${file}`, error);
  }
}
