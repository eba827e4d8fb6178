import type { Preference, SeenBlock } from '../../domain/world-actions.js';
import type { Position } from '../../domain/position.js';
import { CONTAINERS, OVENS } from '../../rules/block-lists.js';
import { type BotSession, isClaimed, isShunned } from '../bot-session.js';
import { holdsBack, WALK_TICKS } from '../movement/moves.js';
import { cellKey, feetCell, flatDistance, offset, SIDES } from '../terrain/cell.js';
import type { Section } from '../terrain/section.js';
import { knownPlaces, lookRound } from './fair-sight.js';
import { isInYard } from './yards.js';

/** Rough costs in ticks, for choosing between blocks. The path search works out the real ones. */
const DIG_TICKS = 22;
const CLIMB_TICKS = 6;
const PENALTY = {
  claimed: 120,
  claimedVein: 900,
  peril: 900,
  wet: 150,
  shallow: 80,
  loaded: 60,
  stump: 800,
  tip: 30,
  below: 25,
  underfoot: 25,
  yard: 2000,
};
const CLAIM_RADIUS = 3.5;
const AT_HAND = 4;
/** A search ends after this many sections that hold the block, once it has found enough. */
const MAX_SECTIONS = 10;
const MAX_OWNED_PER_SECTION = 128;
const MAX_OWNED_SECTIONS = 48;

const USED_NOT_DUG: ReadonlySet<string> = new Set([...CONTAINERS, ...OVENS]);
/** Solid, but taking them leaves the ground whole. */
const ON_THE_GROUND = /^(pumpkin|melon|snow)$|mushroom/;
const REGROWS = /^(sugar_cane|cactus|bamboo)$/;

export interface Candidate extends SeenBlock {
  readonly cost: number;
  readonly buried: number;
}

export interface Finds {
  /** Cheapest first. */
  readonly free: Candidate[];
  owned: Candidate | null;
  ownedCount: number;
  count: number;
}

interface Ranked {
  readonly section: Section;
  readonly bound: number;
}

interface Sifting {
  readonly limit: number;
  readonly takeOwned: boolean;
  /** What is sought leaves a hole. */
  readonly quarries: boolean;
}

/** Whether taking such blocks leaves holes in the ground. */
function isQuarried({ bot, rules }: BotSession, name: string): boolean {
  const solid = bot.registry.blocksByName[name]?.boundingBox === 'block';
  return (
    solid &&
    rules.isNatural(name) &&
    !/_(log|leaves)$/.test(name) &&
    !ON_THE_GROUND.test(name) &&
    !REGROWS.test(name)
  );
}

function isOwnedBlock({ guard, terrain }: BotSession, position: Position): boolean {
  const block = terrain.kindOf(position).name;
  if (block === 'crafting_table') return false;
  return guard.judge({ kind: USED_NOT_DUG.has(block) ? 'open' : 'dig', block, position }) !== null;
}

/** Where crew mates work. Failing that, as for those of another worker, where they stand: they would pick up what drops there. */
function claimedPlaces({ bot, crew, teamwork }: BotSession): Position[] {
  return crew.flatMap((mate) => {
    const claim = teamwork.claims.get(mate) ?? bot.players[mate]?.entity?.position;
    return mate !== bot.username && typeof claim === 'object' ? [claim] : [];
  });
}

/** One look round from one place. It opens only the nearest sections whose palettes name a block. */
export class BlockSearch {
  private readonly from: Position;
  private readonly ownDepth: number;
  private readonly sections: Ranked[];
  private readonly claims: Position[];

  constructor(
    private readonly session: BotSession,
    names: ReadonlySet<string> | null,
    from: Position = session.bot.entity.position,
  ) {
    lookRound(session);
    this.from = feetCell(from);
    this.ownDepth = session.terrain.climbOut(this.from);
    this.claims = claimedPlaces(session);
    const holdsAny = (section: Section): boolean => {
      for (const name of names ?? []) if (section.names.has(name)) return true;
      return names === null;
    };
    this.sections = session.terrain
      .sections()
      .filter(holdsAny)
      .map((section) => ({ section, bound: this.bound(section.corner) }))
      .sort((a, b) => a.bound - b.bound);
  }

  names(): Set<string> {
    const names = new Set<string>();
    for (const { section } of this.sections) for (const name of section.names) names.add(name);
    return names;
  }

  /** Goes on past the `limit` cheapest until it has counted `enough`. With `owned`, nothing is set aside. */
  find(names: readonly string[], limit: number, { enough = 0, owned = false } = {}): Finds {
    const finds: Finds = { free: [], owned: null, ownedCount: 0, count: 0 };
    let opened = 0;
    const { session } = this;
    const quarries = !owned && names.every((name) => isQuarried(session, name));
    const sections = this.sections.filter(({ section }) => names.some((name) => section.names.has(name)));
    for (const { section, bound } of quarries ? this.yardsLast(sections) : sections) {
      const present = names.filter((name) => section.names.has(name));
      const worst = finds.free[limit - 1]?.cost ?? Infinity;
      const settled = bound >= worst || (opened >= MAX_SECTIONS && finds.free.length > 0);
      if ((settled && (finds.count >= enough || opened >= 2 * MAX_SECTIONS)) || opened >= MAX_OWNED_SECTIONS)
        break;
      const before = finds.count;
      for (const name of present) {
        const places = knownPlaces(session, section, name);
        finds.count += places.length;
        if (!settled) this.sift(section.corner, places, name, finds, { limit, takeOwned: owned, quarries });
      }
      if (finds.count > before) opened += 1;
    }
    return finds;
  }

  /** A section whose middle lies in a yard is opened late. */
  private yardsLast(sections: readonly Ranked[]): Ranked[] {
    const inYard = ({ x, z }: Position): boolean => isInYard(this.session, x + 8, z + 8);
    return sections
      .map(({ section, bound }) => ({ section, bound: bound + (inYard(section.corner) ? PENALTY.yard : 0) }))
      .sort((a, b) => a.bound - b.bound);
  }

  private sift(
    corner: Position,
    places: Iterable<number>,
    name: string,
    finds: Finds,
    { limit, takeOwned, quarries }: Sifting,
  ): void {
    const { session, from } = this;
    let refusals = 0;
    for (const place of places) {
      const [x, y, z] = [corner.x + (place & 15), corner.y + (place >> 8), corner.z + ((place >> 4) & 15)];
      const worst = finds.free[limit - 1]?.cost ?? Infinity;
      const flat = Math.sqrt((x - from.x) ** 2 + (z - from.z) ** 2);
      const height = Math.max(from.y - y, y - from.y - 1, 0);
      let walk = flat * WALK_TICKS + height * CLIMB_TICKS;
      if (walk < worst && quarries && isInYard(session, x, z)) walk += PENALTY.yard;
      if (walk >= worst) continue;
      const atHand =
        flat < AT_HAND &&
        height === 0 &&
        SIDES.some(([dx, dz]) => session.terrain.at(x + dx, y, z + dz).open);
      const tunnel = atHand ? 0 : Math.max(0, 2 * (Math.abs(x - from.x) + Math.abs(z - from.z) - 1) + height);
      const buried = Math.min(tunnel, Math.max(0, session.terrain.surface(x, z) - y) + this.ownDepth);
      if (walk + buried * DIG_TICKS >= worst) continue;
      const cost = walk + buried * DIG_TICKS + this.penalty(name, x, y, z);
      if (cost >= worst) continue;

      const candidate = { name, position: { x, y, z }, cost, buried };
      if (takeOwned || !isOwnedBlock(session, candidate.position)) {
        finds.free.splice(finds.free.findLastIndex((other) => other.cost <= cost) + 1, 0, candidate);
        finds.free.length = Math.min(finds.free.length, limit);
        continue;
      }
      finds.ownedCount += 1;
      if (cost < (finds.owned?.cost ?? Infinity)) finds.owned = candidate;
      if (++refusals >= MAX_OWNED_PER_SECTION) return;
    }
  }

  private penalty(name: string, x: number, y: number, z: number): number {
    const { session, from } = this;
    const { terrain } = session;
    const key = cellKey(x, y, z);
    if (
      isShunned(session, session.memory.shunnedBlocks, key) ||
      isShunned(session, session.teamwork.unreachable, key)
    )
      return Infinity;
    const kind = terrain.at(x, y, z);
    if (name === 'water' || name === 'lava')
      return terrain.at(x, y + 1, z).sighted === null ? 0 : PENALTY.stump;
    if (USED_NOT_DUG.has(name) || name === 'crafting_table') return 0;
    if (isClaimed(session, x, z)) return Infinity;
    if (holdsBack(terrain, x, y, z, 'lava') || terrain.at(x, y - 1, z).lava) return Infinity;
    // Sand or gravel that comes down lets in whatever it held back.
    for (let above = y + 1; terrain.at(x, above, z).falls; above++) {
      if (holdsBack(terrain, x, above, z, 'water') || holdsBack(terrain, x, above, z, 'lava'))
        return Infinity;
    }
    // A quarry that spreads sideways is quicker to leave than a shaft.
    let penalty = y < from.y ? PENALTY.below + (x === from.x && z === from.z ? PENALTY.underfoot : 0) : 0;
    penalty += PENALTY.peril * session.memory.perils.at(x, y, z, session.clock.now());
    if (this.claims.some((claim) => flatDistance(claim, { x, y, z }) < CLAIM_RADIUS))
      penalty += name.endsWith('_ore') ? PENALTY.claimedVein : PENALTY.claimed;
    if (kind.floor && holdsBack(terrain, x, y, z, 'water')) penalty += PENALTY.wet;
    if (kind.floor && terrain.at(x, y + 1, z).water) penalty += terrain.depth({ x, y, z }) * PENALTY.wet;
    const roof = terrain.at(x, y + 1, z);
    if (roof.falls) penalty += PENALTY.loaded;
    // One level down, the bot would dig the block itself for headroom, and not the soil over it.
    const shallow = y === from.y && roof.ground && roof.name !== name;
    if (shallow && terrain.at(from.x, y - 1, from.z).name === name) penalty += PENALTY.shallow;
    if (!REGROWS.test(name)) return penalty;
    // Cut just above the base, it all comes down and grows again.
    if (terrain.at(x, y - 1, z).name !== name) return penalty + PENALTY.stump;
    return penalty + (terrain.at(x, y - 2, z).name === name ? PENALTY.tip : 0);
  }

  /** Next to no block of the section costs less. Going down is taken to mean digging, beyond a short way. */
  private bound(corner: Position): number {
    const gap = (at: number, low: number): number => Math.max(0, low - at, at - low - 15);
    const flat = Math.sqrt(gap(this.from.x, corner.x) ** 2 + gap(this.from.z, corner.z) ** 2);
    const height = Math.max(0, gap(this.from.y, corner.y) - 1);
    const { terrain } = this.session;
    const cover = Math.max(0, terrain.depth(offset(corner, 8, 15, 8)) - 6) + this.ownDepth;
    return (
      flat * WALK_TICKS +
      height * CLIMB_TICKS +
      Math.min(cover, Math.max(0, 2 * flat - 2) + height) * DIG_TICKS
    );
  }
}

export function findBlocks(
  session: BotSession,
  names: readonly string[],
  limit: number,
  { near, owned }: Preference = {},
): SeenBlock[] {
  const { free } = new BlockSearch(session, new Set(names), near).find(names, limit, { owned });
  return free.map(({ name, position }) => ({ name, position }));
}

const MAX_TOUCHING = 128;

/** Blocks of one kind that touch, if only at a corner, as branches and veins do. */
export function touchingBlocks({ terrain }: BotSession, start: Position): Position[] {
  const { name } = terrain.kindOf(start);
  const blocks = new Map([[cellKey(start.x, start.y, start.z), start]]);
  for (const from of blocks.values()) {
    for (let around = 0; around < 27 && blocks.size < MAX_TOUCHING; around++) {
      const next = offset(
        from,
        (around % 3) - 1,
        Math.floor(around / 9) - 1,
        (Math.floor(around / 3) % 3) - 1,
      );
      if (terrain.kindOf(next).name === name) blocks.set(cellKey(next.x, next.y, next.z), next);
    }
  }
  return [...blocks.values()];
}

export function treeAt(session: BotSession, log: Position): Position[] {
  if (!session.terrain.kindOf(log).log) return [];
  return touchingBlocks(session, log)
    .filter((each) => !isOwnedBlock(session, each))
    .sort((a, b) => a.y - b.y);
}
