import { createHash } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { appendToMemoryFile, readMemoryFile, writeMemoryFile, type Owner } from './memory-file.js';
import { Stream } from './stream.js';

const EXTENSION = '.jsonl';
/** A file is written afresh once it has gained this many lines more than its stream has memories. */
const SLACK_LINES = 1000;

/** The hash keeps apart servers whose names differ only in what a file name cannot hold. */
export function memoryPath(dataDir: string, { server, bot }: Owner): string {
  const slug = server
    .toLowerCase()
    .replaceAll(/[^a-z0-9]+/g, '-')
    .slice(0, 60);
  const hash = createHash('sha256').update(server).digest('hex').slice(0, 6);
  return path.join(dataDir, 'memory', `${slug}-${hash}`, bot.toLowerCase() + EXTENSION);
}

export function memoryFiles(dataDir: string): string[] {
  const root = path.join(dataDir, 'memory');
  if (!existsSync(root)) return [];
  return readdirSync(root, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name }) => readdirSync(path.join(root, name)).map((file) => path.join(root, name, file)))
    .filter((file) => file.endsWith(EXTENSION))
    .sort();
}

/** A stream and the file that it is kept in. */
export class Store {
  /** The first save writes the file afresh, which also does away with a torn last line. */
  private appended = Infinity;
  private behind = false;

  private constructor(
    readonly file: string,
    readonly owner: Owner,
    readonly stream: Stream,
  ) {}

  static read(file: string): Store {
    const { owner, changes } = readMemoryFile(file);
    return new Store(file, owner, new Stream(changes));
  }

  /** For a run, which may be the bot's first on this server. */
  static open(dataDir: string, owner: Owner, run: string, limit: number): Store {
    const file = memoryPath(dataDir, owner);
    return new Store(
      file,
      owner,
      new Stream(existsSync(file) ? readMemoryFile(file).changes : [], run, limit),
    );
  }

  /** After a failure, the next save writes everything. */
  save(): void {
    const changes = this.stream.takeUnsaved();
    if (changes.length === 0 && !this.behind) return;
    const appended = this.appended + changes.length;
    const afresh = appended > this.stream.size + SLACK_LINES || !existsSync(this.file);
    this.appended = Infinity;
    this.behind = true;
    if (afresh) writeMemoryFile(this.file, this.owner, this.stream.snapshot());
    else appendToMemoryFile(this.file, changes);
    this.appended = afresh ? 0 : appended;
    this.behind = false;
  }
}
