import type { Flag } from './flags.js';
import type { SettingKey } from './schema.js';

const TOGGLES = new Map([
  ...['on', 'true', 'yes', '1'].map((word) => [word, true] as const),
  ...['off', 'false', 'no', '0'].map((word) => [word, false] as const),
]);

export type Settings = Partial<Record<SettingKey, unknown>>;

/** One setting as somebody wrote it. `where` starts a sentence about it: "--speed". */
export interface Written {
  readonly flag: Flag;
  readonly value: unknown;
  readonly where: string;
}

/**
 * Turns what was written for a flag (text, or the file's lists and maps of text) into settings. What cannot be
 * read is passed on as it is, for the schema to describe.
 */
export function readFlag(flag: Flag, written: unknown): Settings {
  const items = [written].flat();
  switch (flag.kind) {
    case 'list':
      return { [flag.key]: items.flatMap(splitList) };
    case 'areas':
      return { [flag.key]: items.flatMap(readAreas) };
    case 'per-bot':
      return readPerBot(flag, items.flatMap(splitList));
    default:
      return { [flag.key]: typeof written === 'string' ? readScalar(flag, written.trim()) : written };
  }
}

function readScalar({ kind }: Flag, text: string): unknown {
  if (kind === 'number') return readNumber(text);
  if (kind === 'toggle') return TOGGLES.get(text.toLowerCase()) ?? text;
  return kind === 'word' ? text.toLowerCase() : text;
}

function readNumber(text: unknown): unknown {
  return typeof text === 'string' && /^[+-]?(\d+\.?\d*|\.\d+)(e\+?\d+)?$/i.test(text) ? Number(text) : text;
}

function splitList(item: unknown): unknown[] {
  if (typeof item !== 'string') return [item];
  return item
    .split(',')
    .map((part) => part.trim())
    .filter(Boolean);
}

/** `x,y,z,radius`, several of them with semicolons between, or a map with those four keys. */
function readAreas(item: unknown): unknown[] {
  const toArea = ([x, y, z, radius, ...extra]: unknown[]): unknown =>
    extra.length > 0
      ? item
      : { centre: { x: readNumber(x), y: readNumber(y), z: readNumber(z) }, radius: readNumber(radius) };
  if (typeof item === 'string') return item.split(';').map((area) => toArea(area.trim().split(/[\s,]+/)));
  const { x, y, z, radius, ...extra } = { ...(item as Record<string, unknown>) };
  return [toArea([x, y, z, radius, ...Object.keys(extra)])];
}

function readPerBot({ key, everyone }: Flag, items: unknown[]): Settings {
  const spell = (value: unknown): unknown =>
    typeof value === 'string' && key !== 'models' && /^\w+$/.test(value) ? value.toLowerCase() : value;
  const settings: Settings = {};
  const pairs: [string, unknown][] = [];
  for (const item of items) {
    const [, bot, value] = typeof item === 'string' ? (/^(\w+)\s*=\s*(.*)$/.exec(item) ?? []) : [];
    if (bot) pairs.push([bot, value]);
    else if (typeof item === 'object' && item) pairs.push(...Object.entries(item));
    else if (everyone) settings[everyone] = spell(item);
    else return { [key]: item };
  }
  if (pairs.length > 0) settings[key] = Object.fromEntries(pairs.map(([bot, value]) => [bot, spell(value)]));
  return settings;
}
