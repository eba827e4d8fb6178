import type { PCChunk } from 'prismarine-chunk';
import type { Area } from '../../domain/conduct.js';
import type { Position } from '../../domain/position.js';
import type { Stock } from '../../domain/stock.js';
import type { Difficulty } from '../../rules/daylight.js';

export const PRACTICE_VERSION = '1.21.4';

/** In the order of the protocol's numbers. */
export const GAME_MODES = ['survival', 'creative', 'adventure', 'spectator'] as const;

/** Paper's two engine modes: `hide` sends buried ores as rock, and `fake` sends all buried rock as ores. */
export type AntiXray = 'off' | 'hide' | 'fake';

export interface AnimalSpawn {
  /** An entity type: `cow`, `sheep`, `villager`. */
  readonly type: string;
  readonly position: Position;
  /** Of a sheep's wool. */
  readonly colour?: string;
  readonly customName?: string;
  readonly tamed?: boolean;
}

/** What a chest holds at the start. For an oven, it is the fuel. */
export interface ContainerContents {
  readonly position: Position;
  readonly items: Stock;
}

/** A world as it stands before anybody joins. Each server needs its own, since it changes the columns. */
export interface World {
  readonly name: string;
  /** Feet position on open ground, with room round it for a crew. */
  readonly spawn: Position;
  /** In chunks. */
  readonly viewDistance: number;
  readonly difficulty: Difficulty;
  /** Ticks of the day at the start. */
  readonly time: number;
  /** Whether monsters appear in the dark, unless it is peaceful. */
  readonly spawnMonsters: boolean;
  /** Nobody digs, builds or uses a block this near the spawn along both axes. 0 is none. */
  readonly spawnProtection: number;
  /** Of every player. */
  readonly gameMode?: (typeof GAME_MODES)[number];
  /** False when blocks and creatures drop nothing. */
  readonly drops?: boolean;
  readonly antiXray?: AntiXray;
  /** The scenario's monsters too. */
  readonly animals: readonly AnimalSpawn[];
  readonly containers: readonly ContainerContents[];
  /** Starting inventories by player name. */
  readonly inventories: Readonly<Record<string, Stock>>;
  /** Chests, farms and pens that the scenario gives to the crew. */
  readonly allow: readonly Area[];
  /** The same object on every call. Null outside the world. */
  column(chunkX: number, chunkZ: number): PCChunk | null;
  /** Whether the block is part of one of the scenario's structures. For the server's record only. */
  isBuilt(position: Position): boolean;
}
