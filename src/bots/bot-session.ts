import type { Bot } from 'mineflayer';
import type { Sighting } from '../domain/bot-state.js';
import type { GuardPolicy } from '../domain/conduct.js';
import type { InventoryActions } from '../domain/inventory-actions.js';
import type { Position } from '../domain/position.js';
import type { Order } from '../domain/task.js';
import { Gang } from './building/gang.js';
import { ClaimedLand } from './claimed-land.js';
import { Perils } from './combat/perils.js';
import type { ActionContext, Connection } from './context.js';
import type { BranchMine } from './actions/prospect.js';
import type { DrySpell } from './actions/yields.js';
import type { SwungDoor } from './movement/doors.js';
import type { Drops } from './sight/drops.js';
import { Glimpses } from './sight/fair-sight.js';
import { OreHonesty } from './sight/ore-honesty.js';
import type { YardMap } from './sight/yards.js';
import type { Terrain } from './terrain/terrain.js';
import { Traces } from './tidy/traces.js';
import type { Transit } from './windows/restacking.js';

export type Entity = Bot['entity'];

/** What the bots of one worker tell each other directly, because it changes too fast for a discussion. */
export class Teamwork {
  /** By bot: the block or the entity's id that it is going for, or null. Has every bot of the worker. */
  readonly claims: Map<string, Position | number | null>;
  /** By thing looked for and lookout: the tick at which a bot looked from there. */
  readonly searched = new Map<string, number>();
  /** By bot: the top of the hole that it digs in at, and the tick at which it last left for a sleeper. */
  readonly burrows = new Map<string, Position>();
  readonly leftForSleep = new Map<string, number>();
  readonly claimedLand = new ClaimedLand();
  readonly gang = new Gang();
  /** By bot. */
  readonly transits = new Map<string, Transit>();
  /** By their cells' keys. */
  readonly doors = new Map<number, SwungDoor>();
  /** Blocks that a bot found no way to, as in `shunnedBlocks`. */
  readonly unreachable = new Map<number, number>();
  /** By block or animal. */
  readonly drySpells = new Map<string, DrySpell>();
  /** By the corner of a section: the places in it that a bot with fair sight has seen, and told its mates of. */
  readonly glimpsed = new Map<number, Set<number>>();
  readonly ores = new OreHonesty();
  readonly traces = new Traces();

  constructor(names: readonly string[]) {
    this.claims = new Map(names.map((name) => [name, null]));
  }
}

/** What a bot carries over from one action to the next. */
export class SessionMemory {
  /** Blocks by their key and entities by their id, with the tick until which they are left alone. */
  readonly shunnedBlocks = new Map<number, number>();
  readonly shunnedEntities = new Map<number, number>();
  /** Scaffolding that stands above ground, oldest first. */
  scaffolds: Position[] = [];
  /** The way back to daylight, from there to here. Empty when it is not known. */
  trail: Position[] = [];
  readonly glimpses = new Glimpses();
  mine: BranchMine | null = null;
  yards: YardMap | null = null;
  lastPlaced: Position | null = null;
  lastDigTick = -Infinity;
  /** Where crops have been cut during this job. */
  reaped: { seed: string; plot: Position }[] = [];
  /** The log that it last cut during this job. */
  felling: Position | null = null;
  /** Counts that orders have asked for. They are neither built with nor thrown away. */
  readonly reserved = new Map<string, number>();
  /** The places to search from that this bot knows of, and those that it has been near. */
  readonly lookouts = new Map<number, Position>();
  readonly visited = new Set<number>();
  /** The entity that it last struck. */
  lastTarget = -1;
  survey: { blocks: Sighting[]; revision: number; from: Position; expires: number } | null = null;
  nextDigTick = 0;
  nextPlaceTick = 0;
  nextBlowTick = 0;
  walking = false;
  /** The job in hand, and the player whom it is to guard. */
  order: Order | null = null;
  ward: string | null = null;
  /** Above zero while the skill is in the middle of something that only danger may break in on. */
  uninterrupted = 0;
  readonly perils = new Perils();
  /** The damage that it has done to each monster. */
  readonly dealt = new WeakMap<Entity, number>();
  /** The cell over the hole that it has dug in at. */
  burrow: Position | null = null;
  /** Set when it logs out on purpose. */
  absence: { readonly reason: string; readonly ticks: number } | null = null;

  endJob(): void {
    [this.reaped, this.felling, this.order, this.ward] = [[], null, null, null];
    this.yards = null;
  }
}

/** A connection, with what the bot has made of the world. */
export interface BotSession extends Connection {
  /** Where the bot joined. */
  readonly home: Position;
  readonly terrain: Terrain;
  readonly drops: Drops;
  readonly memory: SessionMemory;
  readonly teamwork: Teamwork;
  readonly policy: () => GuardPolicy;
}

export interface SessionContext extends BotSession, ActionContext {
  readonly hands: InventoryActions;
}

const SHUN_TICKS = 2400;

export function shun(
  { clock, memory }: BotSession,
  shunned: Map<number, number>,
  key: number,
  ticks = SHUN_TICKS,
): void {
  memory.survey = null;
  for (const [old, end] of shunned) if (end <= clock.now()) shunned.delete(old);
  shunned.set(key, clock.now() + ticks);
}

export function isShunned({ clock }: BotSession, shunned: Map<number, number>, key: number): boolean {
  return (shunned.get(key) ?? 0) > clock.now();
}

export function isClaimed({ clock, teamwork }: BotSession, x: number, z: number): boolean {
  return teamwork.claimedLand.covers(x, z, clock.now());
}
