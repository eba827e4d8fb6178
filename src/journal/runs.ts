import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../domain/errors.js';

const JOURNAL_FILE = 'events.jsonl';

export interface Run {
  readonly id: string;
  /** Of its journal. */
  readonly path: string;
}

let lastStart = 0;

/** `20260314-091502-337`: the time in UTC, so that ids sort by age. */
export function newRunId(): string {
  lastStart = Math.max(Date.now(), lastStart + 1);
  return new Date(lastStart).toISOString().replace(/[-:Z]/g, '').replace(/[T.]/g, '-');
}

export function journalPath(dataDir: string, id: string): string {
  return path.resolve(dataDir, 'runs', id, JOURNAL_FILE);
}

/** Oldest first. */
export function listRuns(dataDir: string): Run[] {
  const folder = path.join(dataDir, 'runs');
  if (!existsSync(folder)) return [];
  return readdirSync(folder)
    .sort()
    .map((id) => ({ id, path: journalPath(dataDir, id) }))
    .filter((run) => existsSync(run.path));
}

/** `name` is `last`, an id, or the path of a journal or of its folder. */
export function findRun(dataDir: string, name: string): Run {
  const runs = listRuns(dataDir);
  const known = name === 'last' ? runs.at(-1) : runs.find((run) => run.id === name);
  if (known) return known;
  if (name === 'last') throw new InputError(`There are no runs in ${dataDir} yet.`);
  const isFolder = existsSync(name) && statSync(name).isDirectory();
  const file = isFolder ? path.resolve(name, JOURNAL_FILE) : path.resolve(name);
  if (!existsSync(file)) {
    throw new InputError(
      `"${name}" is neither a journal nor a run in ${dataDir}: "minecrew runs" lists them.`,
    );
  }
  const id = path.basename(file) === JOURNAL_FILE ? path.basename(path.dirname(file)) : path.parse(file).name;
  return { id, path: file };
}

/** Deletes all but the newest `keep` runs. */
export function pruneRuns(dataDir: string, keep: number): void {
  for (const run of listRuns(dataDir).slice(0, -keep)) deleteRun(run);
}

export function deleteRun(run: Run): void {
  rmSync(path.dirname(run.path), { recursive: true });
}
