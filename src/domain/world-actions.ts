import type { Position } from './position.js';
import type { Stock } from './stock.js';
import type { Outcome } from './task.js';

export interface SeenBlock {
  readonly name: string;
  readonly position: Position;
}

export interface SeenEntity {
  readonly id: number;
  readonly kind: 'animal' | 'item' | 'player';
  /** Named as in sightings. */
  readonly name: string;
  readonly position: Position;
}

/** Where to look first. With `owned`, somebody's things are found too, for the guard to rule on. */
export interface Preference {
  readonly near?: Position;
  readonly owned?: boolean;
}

/** One bot's stint on a site. */
export interface Shift {
  /** All that it may build with. Without this it clears the site. */
  readonly using?: Stock;
  /** It has nothing better to do, so it waits while others lay what its own blocks go on. */
  readonly waits?: boolean;
  /** Blocks that it clears even without the tool that would keep their drops. */
  readonly byHand?: readonly string[];
}

/**
 * Looking, moving, digging, placing and fighting. A block, animal or drop that an action has failed on is
 * left out of later finds for a while, so that asking again gives another.
 */
export interface WorldActions {
  position(): Position;
  inventory(): Stock;
  count(item: string): number;
  /** Game seconds since the skill started. */
  seconds(): number;
  wait(ticks: number): Promise<void>;

  /** Null where the world is not loaded. */
  blockAt(position: Position): string | null;
  /** Whether a fully grown crop stands there. */
  isRipe(position: Position): boolean;
  /** Cheapest to reach first. What a crew mate is working on comes late. */
  findBlocks(names: readonly string[], limit: number, preference?: Preference): SeenBlock[];
  /** The best block to start on for `wanted` of these, going by the size of its vein or tree too. */
  findLode(names: readonly string[], wanted: number, near?: Position): SeenBlock | null;
  /** Nearest first. What a crew mate is after comes late. */
  findEntities(kind: SeenEntity['kind'], names?: readonly string[], preference?: Preference): SeenEntity[];
  /** Whether any of these blocks, animals or dropped items is in sight, and nobody's. */
  sees(names: readonly string[]): boolean;
  /** Whether the guard would object to breaking this block, or to killing this entity. */
  isOwned(target: Position | number): boolean;
  /** Whether the block can be dug or used without a step. */
  inReach(block: Position): boolean;
  /** The logs of the tree that this log is part of, lowest first. Empty for any other block. */
  tree(log: Position): Position[];

  goTo(position: Position, range: number): Promise<Outcome>;
  /** Walks until the block is within reach. */
  approach(block: Position): Promise<Outcome>;
  /** Goes to the block as if to dig it, by way of a shaft if that is quicker. Without a pickaxe, it stops at rock. */
  digTo(block: Position): Promise<Outcome>;
  /** Walks until the entity, which may move, is within `range`. */
  follow(entity: number, range: number): Promise<Outcome>;
  /** The best place that the crew has not yet searched for these. Null when there is none in range. */
  nextLookout(lookFor: readonly string[]): Position | null;
  /** Walks towards a point, at any height, and stops early at the sight of any of `lookFor`. */
  scout(point: Position, lookFor: readonly string[]): Promise<Outcome>;

  /** Walks to the block and breaks it, with a tool that makes it drop `item` if that is given. */
  dig(block: Position, item?: string): Promise<Outcome>;
  /** Without `at`, on free ground within reach. */
  place(item: string, at?: Position): Promise<Outcome>;
  /**
   * Works on the plan of the permit whose box starts at `corner`, for as long as the bot can do any of it. It then
   * takes its scaffolding down.
   */
  workOn(corner: Position, shift: Shift): Promise<Outcome>;
  /** Takes down the scaffolding that this bot has put up nearby. */
  tidy(): Promise<void>;
  /** Where this bot last placed a block. */
  lastPlaced(): Position | null;
  /** Walks to the block and uses the item on it, as an axe on a log. */
  useOnBlock(block: Position, item: string): Promise<Outcome>;
  /** With fair sight, digs or walks one stretch in search of these ores. Otherwise it is a `bad-task`. */
  prospect(names: readonly string[]): Promise<Outcome>;
  /** Mends what this bot's work has done to the land, if the crew keeps it tidy. */
  tidyLand(): Promise<void>;
  /** Whether a tidy crew leaves this animal alive, as one of its herd's last pair. Later finds then pass over it. */
  sparesForBreeding(animal: number): boolean;
  /** Chases the entity and strikes until it dies. */
  kill(entity: number): Promise<Outcome>;
  /** Walks to the entity and uses the item on it, as shears on a sheep. */
  useOn(entity: number, item: string): Promise<Outcome>;
  /** Walks to a still liquid and dips the container in it. */
  scoop(liquid: Position, container: string): Promise<Outcome>;

  /** How many of the item lie where this bot's own work dropped them. */
  lying(item: string): number;
  /** Picks up what this bot's own work dropped: these items, or all of it. */
  collect(items?: readonly string[]): Promise<Outcome>;
  /** Picks up one dropped stack, whoever dropped it. */
  pickUp(entity: number): Promise<Outcome>;
}
