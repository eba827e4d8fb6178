import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { cannotWrite, InputError, type ServiceError } from '../domain/errors.js';
import { parseJson } from '../domain/json.js';
import type { OwnerStore, Section } from './section.js';

const STORE_FORMAT = 1;

const contentSchema = z.object({
  format: z.number().int(),
  /** The newest run that the file accounts for. */
  lastRun: z.string(),
  /** By server, then by section. Sections that this version does not know are kept as they are. */
  servers: z.record(z.string(), z.record(z.string(), z.unknown())),
});
type Content = z.infer<typeof contentSchema>;

/** `DATA/servers.json`, which holds the owner's store of every server. Only the holder of the folder's lock writes it. */
export class StoreFile {
  readonly path: string;
  /** Resolves when a write fails, as on a full disk. The file is then as it was. */
  readonly failure: Promise<ServiceError>;
  private fail: (error: ServiceError) => void = () => {};
  private content: Content;
  private isBatching = false;

  /** Damage is an `InputError`: to start without the file would leave a base unprotected. */
  constructor(dataDir: string) {
    this.path = path.resolve(dataDir, 'servers.json');
    this.failure = new Promise((resolve) => (this.fail = resolve));
    this.content = existsSync(this.path) ? this.read() : { format: STORE_FORMAT, lastRun: '', servers: {} };
  }

  get lastRun(): string {
    return this.content.lastRun;
  }

  /** Those for which anything is kept. */
  servers(): string[] {
    return Object.keys(this.content.servers);
  }

  of(server: string): OwnerStore {
    const get = <Value>({ key, schema, empty }: Section<Value>): Value => {
      const stored = this.content.servers[server]?.[key];
      if (stored === undefined) return structuredClone(empty);
      const parsed = schema.safeParse(stored);
      if (!parsed.success) throw this.damaged(`"${key}" of ${server} is not valid`);
      return parsed.data;
    };
    return {
      get,
      update: (section, change) => {
        const value = section.schema.parse(change(get(section)));
        const { [section.key]: _old, ...rest } = this.content.servers[server] ?? {};
        this.put({
          [server]: isDeepStrictEqual(value, section.empty) ? rest : { ...rest, [section.key]: value },
        });
        return value;
      },
    };
  }

  /** Gives `to` all that `from` has. Lists and tables are joined; of two single values, that of `to` stays. */
  move(from: string, to: string): void {
    const { [from]: theirs = {}, [to]: ours = {} } = this.content.servers;
    const joined = Object.entries(theirs).map(([key, value]) => [key, join(value, ours[key])]);
    this.put({ [from]: {}, [to]: { ...ours, ...Object.fromEntries(joined) } });
  }

  /** Writes all that `changes` does in one step, as of `run`. */
  accountFor(run: string, changes: () => void = () => {}): void {
    const before = this.content;
    this.isBatching = true;
    try {
      changes();
      const changed = { ...this.content, lastRun: run > this.lastRun ? run : this.lastRun };
      [this.content, this.isBatching] = [before, false];
      this.save(changed);
    } catch (error) {
      [this.content, this.isBatching] = [before, false];
      throw error;
    }
  }

  private put(changed: Content['servers']): void {
    const all = Object.entries({ ...this.content.servers, ...changed });
    const servers = Object.fromEntries(all.filter(([, sections]) => Object.keys(sections).length > 0));
    this.save({ ...this.content, servers });
  }

  /** Replaces the file in one step, so that a crash or a power cut leaves the old one or the new. */
  private save(content: Content): void {
    const text = JSON.stringify(content, null, 2);
    if (!this.isBatching && text !== JSON.stringify(this.content, null, 2)) {
      try {
        writeFileSync(`${this.path}.new`, `${text}\n`, { flush: true });
        renameSync(`${this.path}.new`, this.path);
      } catch (cause) {
        const error = cannotWrite(this.path, cause);
        this.fail(error);
        throw error;
      }
    }
    this.content = JSON.parse(text) as Content;
  }

  private read(): Content {
    let value: unknown;
    try {
      value = parseJson(new TextDecoder().decode(readFileSync(this.path)));
    } catch (error) {
      throw new InputError(`${this.path} cannot be read (${(error as NodeJS.ErrnoException).code}).`);
    }
    const format = contentSchema.pick({ format: true }).safeParse(value).data?.format ?? 0;
    if (format > STORE_FORMAT) {
      throw new InputError(
        `${this.path} has format ${format}, and this Minecrew reads up to ${STORE_FORMAT}: update Minecrew.`,
      );
    }
    const parsed = contentSchema.safeParse(value);
    if (parsed.success) return parsed.data;
    throw this.damaged(value === undefined ? 'it is not JSON' : 'it is not a store of servers');
  }

  private damaged(why: string): InputError {
    return new InputError(
      `${this.path} is damaged (${why}): mend it, or delete it to keep only the goals and protected areas that the journals show.`,
    );
  }
}

function join(theirs: unknown, ours: unknown): unknown {
  if (Array.isArray(theirs) && Array.isArray(ours))
    return [...theirs.filter((entry) => !ours.some((own) => isDeepStrictEqual(own, entry))), ...ours];
  const isTable = (value: unknown): value is object => typeof value === 'object' && value !== null;
  return isTable(theirs) && isTable(ours) ? { ...theirs, ...ours } : (ours ?? theirs);
}
