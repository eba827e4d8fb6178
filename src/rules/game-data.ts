import { createRequire } from 'node:module';
import minecraftData from 'minecraft-data';

export type GameData = minecraftData.IndexedData;

export const OLDEST_VERSION = '1.14.4';
export const NEWEST_VERSION = '26.1';

export const COLOURS: readonly string[] = words(`
  white orange magenta light_blue yellow lime pink gray light_gray cyan purple blue brown green red black`);

/** Every name that one thing has had. The first that a version knows is the one that it uses. */
const RENAMED: readonly (readonly string[])[] = [
  ['short_grass', 'grass'],
  ['dirt_path', 'grass_path'],
  ['turtle_scute', 'scute'],
  ['iron_chain', 'chain'],
];

export function words(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** Orders release numbers: negative when `a` came first. */
export function compareVersions(a: string, b: string): number {
  return a.localeCompare(b, 'en', { numeric: true });
}

export function supportsVersion(version: string): boolean {
  return (
    /^\d+\.\d+(\.\d+)?$/.test(version) &&
    compareVersions(version, OLDEST_VERSION) >= 0 &&
    (compareVersions(version, NEWEST_VERSION) <= 0 || version.startsWith(`${NEWEST_VERSION}.`)) &&
    minecraftData(version) !== null
  );
}

export function describeUnsupported(version: string): string {
  return `Minecraft ${version} is not supported: Minecrew plays ${OLDEST_VERSION} to ${NEWEST_VERSION}.`;
}

interface Tables {
  readonly items: minecraftData.Item[];
  readonly blocks: minecraftData.Block[];
  readonly foods: minecraftData.Food[];
}

/** Single tables of another release. Each is read when asked for, where the entry point would index them all. */
export function tablesOf(version: string): Tables {
  const { pc } = createRequire(import.meta.url)('minecraft-data/data.js') as { pc: Record<string, Tables> };
  const tables = pc[version];
  if (!tables) throw new Error(`minecraft-data has no tables for ${version}`);
  return tables;
}

/** One release of the game: its registries, and its place in history. */
export class Game {
  readonly version: string;
  readonly data: GameData;
  readonly items: ReadonlyMap<string, minecraftData.Item>;
  readonly blocks: ReadonlyMap<string, minecraftData.Block>;

  constructor(version: string) {
    if (!supportsVersion(version)) {
      throw new RangeError(describeUnsupported(version));
    }
    this.version = version;
    this.data = minecraftData(version);
    this.items = new Map(
      this.data.itemsArray.filter(({ name }) => name !== 'air').map((item) => [item.name, item]),
    );
    this.blocks = new Map(this.data.blocksArray.map((block) => [block.name, block]));
  }

  since(version: string): boolean {
    return compareVersions(this.version, version) >= 0;
  }

  /** What this release calls an item or block that another release called `name`. */
  nameOf(name: string): string {
    return RENAMED.find((names) => names.includes(name))?.find((known) => this.items.has(known)) ?? name;
  }

  itemsLike(pattern: RegExp): string[] {
    return [...this.items.keys()].filter((name) => pattern.test(name));
  }
}
