import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { openDocument, quoted, suggestion } from '../domain/document.js';
import { InputError } from '../domain/errors.js';
import type { Flag } from './flags.js';
import { MIND_FILE } from './schema.js';
import type { Written } from './text.js';

const MAX_BYTES = 100_000;
const UNSET: readonly unknown[] = [null, '', '~', 'null'];

/** The settings in a YAML or JSON file. Its keys are the names of flags, as `max-calls`, `maxCalls` or `max_calls`. */
export async function readConfigFile(file: string, flags: readonly Flag[]): Promise<Written[]> {
  const document = await openDocument(file, { maxBytes: MAX_BYTES, asText: true });
  const settings = document.value || {};
  if (typeof settings !== 'object' || Array.isArray(settings)) {
    throw new InputError(`${file} must hold settings as keys with values, such as "host: localhost".`);
  }
  const seen = new Map<string, string>();
  return Object.entries(settings).flatMap(([key, value]) => {
    const place = document.placeOf(key);
    const flag = flags.find(({ name, key: alias }) => [name, alias].map(bare).includes(bare(key)));
    if (!flag) {
      const names = flags.map(({ name }) => name);
      throw new InputError(`${place}: there is no setting ${quoted(key)}${suggestion(key, names)}.`);
    }
    // `mind` and `minds` are the one pair of keys that may share a flag.
    const setting = flag.everyone ? bare(key) : flag.name;
    if (seen.has(setting)) throw new InputError(`${place}: ${key} is already set, as ${seen.get(setting)}.`);
    seen.set(setting, key);
    return UNSET.includes(value) ? [] : { flag, value: locate(flag, value, file), where: `${place}: ${key}` };
  });
}

function bare(key: string): string {
  return key.toLowerCase().replace(/[-_ ]/g, '');
}

/** Paths in a file start from its folder. A world may also be the name of a built-in one. */
function locate(flag: Flag, value: unknown, file: string): unknown {
  if (flag.key === 'minds') return locateMinds(value, path.dirname(file));
  if (typeof value !== 'string' || (flag.kind !== 'path' && flag.key !== 'world')) return value;
  const located = path.resolve(path.dirname(file), value.replace(/^~(?=[/\\])/, homedir()));
  return flag.kind === 'path' || (/[./\\]/.test(value) && existsSync(located)) ? located : value;
}

/** A mind stands alone, after a bot's name, or in a list or a map of such. */
function locateMinds(value: unknown, folder: string): unknown {
  if (typeof value === 'string')
    return value.replaceAll(/[^=,\s][^=,]*/g, (part) =>
      MIND_FILE.test(part) ? path.resolve(folder, part) : part,
    );
  if (Array.isArray(value)) return value.map((each) => locateMinds(each, folder));
  return Object.fromEntries(
    Object.entries(value ?? {}).map(([bot, mind]) => [bot, locateMinds(mind, folder)]),
  );
}
