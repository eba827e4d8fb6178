import path from 'node:path';
import type { Config } from '../config/config.js';
import type { EventOf } from '../domain/event.js';

/** Secrets, what `run-started` says in other fields, and where the program runs, which does not bear on a result. */
const LEFT_OUT =
  /^(apiKey|redis|world|seed|host|port|names|personas|minds|models|data|crew|keepRuns|logFormat|(dashboard|metrics)\w+)$/;

/** The settings for a run's journal. That gets shared, so a URL is cut down to its host, and a path to its name. */
export function recordedSettings(config: Config): EventOf<'run-started'>['settings'] {
  const plain = (value: unknown): string | number | boolean => {
    if (typeof value === 'number' || typeof value === 'boolean') return value;
    if (typeof value !== 'string') return JSON.stringify(value);
    if (path.isAbsolute(value)) return path.basename(value);
    return /^https?:/i.test(value) && URL.canParse(value) ? new URL(value).host : value;
  };
  return Object.fromEntries(
    Object.entries(config)
      .filter(([key, value]) => value !== undefined && !LEFT_OUT.test(key))
      .map(([key, value]) => [key, plain(value)]),
  );
}
