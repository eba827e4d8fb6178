import Heap from 'mineflayer-pathfinder/lib/heap.js';
import { isAir } from '../../domain/block-state.js';
import { boxAround, contains, grown } from '../../domain/box.js';
import { isSide, toward } from '../../domain/compass.js';
import type { Offence } from '../../domain/conduct.js';
import type { Position } from '../../domain/position.js';
import type { SessionContext } from '../bot-session.js';
import type { Act } from '../guard/guard.js';
import { Moves, type Step } from '../movement/moves.js';
import { startStep } from '../movement/search.js';
import { feetCell, keyOf, offset, SIDES } from '../terrain/cell.js';
import type { Terrain } from '../terrain/terrain.js';
import { toolToKeep } from './choose.js';
import type { Site } from './site.js';
import { isPinched } from './way-out.js';

const NODES_PER_TICK = 500;
const MAX_NODES = 16_000;
/** How far round the site a way may lead. */
const SURROUNDS = 5;
/** In ticks. Scaffolding must also come down again, soon if the building is to cover it, and a new tower takes a trip. */
export const COST = {
  scaffold: 30,
  tower: 70,
  covered: 40,
  bridge: 25,
  crowded: 40,
  /** For each block of a drop that no jump leads back from. */
  fall: 15,
  breaking: 1000,
  losing: 1500,
  heart: 200,
};
/** Blocks of bridge on one way. A longer one holds the work up, and takes as long again to take down. */
const MAX_SPAN = 6;
const SAFE_FALL = 3;
/** A jump from a height leaves at least this much health. A builder gives two hearts to save a long way round. */
const HEALTH_KEPT = { building: 16, daring: 10 };

export interface Waypoint {
  readonly step: Step;
  readonly before: Waypoint | null;
  /** Ticks from the start. */
  readonly ticks: number;
  readonly f: number;
  /** What must be put up on the way. */
  readonly scaffolds: readonly Position[];
  /** How many of those are bridge. */
  readonly span: number;
}

export interface SearchStyle {
  /** Ticks still to go. */
  readonly estimate: (step: Step) => number;
  /** For a bot with no other way: it may break what the crew has built, and jump from a height. */
  readonly daring?: boolean;
  /** How much scaffolding it may put up. Default: all that it has. */
  readonly builds?: number;
  /** It puts up none to stand higher than this. */
  readonly highest?: number;
  /** How many places it looks at, at most. */
  readonly nodes?: number;
  readonly stumbles?: ReadonlyMap<number, number>;
}

/** The bot, with a guard that lets its walks do what the plan allows, and nothing else. */
export function onSite(site: Site, daring = false): SessionContext {
  const { context, permit } = site;
  const { guard, terrain, bot } = context;
  const mayStray = daring && (permit.reserved === true || !contains(permit.box, bot.entity.position));
  const mayDig = (cell: Position): boolean => {
    const owner = site.ownerOf(cell);
    if (owner) return owner === site.me;
    const { leaves, cover } = terrain.kindOf(cell);
    const wanted = site.plan.at(cell);
    const isCleared = !site.budget && wanted !== null && isAir(wanted);
    return mayStray || isCleared || ((leaves || cover) && site.takesScaffold(cell));
  };
  const judge = (act: Act): Offence | null => {
    if (act.kind !== 'dig' && act.kind !== 'place') return guard.judge(act);
    const { kind, block, position } = act;
    return (kind === 'dig' ? mayDig(position) : site.takesScaffold(position))
      ? guard.judgeOrdered(act)
      : { kind: 'vandalism', target: block, position, why: 'the plan does not call for it' };
  };
  return { ...context, guard: { ...guard, judge } };
}

/** What it costs to break through. A block that does not drop itself, as glass does not, may be the only one. */
function damage(site: Site, from: Step, step: Step): number {
  const { terrain, rules } = site.context;
  let cost = site.ownerOf(step) === site.me ? 0 : COST.breaking;
  for (let y = step.y; y <= Math.max(from.y, step.y) + 1; y++) {
    const { name, open, hinged, properties } = terrain.at(step.x, y, step.z);
    if (open || hinged || !site.plannedAt({ ...step, y })) continue;
    const drops = rules.blockDrops(name, toolToKeep(site, name) ?? null, properties);
    if (!drops.some(({ item }) => item === name)) cost += COST.losing;
  }
  return cost;
}

/** Falls that hurt. */
function leaps({ context: { terrain, bot } }: Site, from: Step, healthKept: number): Step[] {
  return SIDES.flatMap(([dx, dz]) => {
    const [x, z] = [from.x + dx, from.z + dz];
    let y = from.y + 1;
    while (terrain.at(x, y, z).open && terrain.at(x, y - 1, z).open) y -= 1;
    const hurt = from.y - y - SAFE_FALL;
    if (hurt <= 0 || bot.health - hurt < healthKept || !terrain.canStand(x, y, z)) return [];
    const cost = (hurt * COST.heart) / 2;
    return [
      { ...from, x, y, z, hash: keyOf({ x, y, z }), cost, builds: false, clears: false, hinges: false },
    ];
  });
}

/** Whether the floor falls short of a whole block towards `step`. A body at that edge is in the way of a bridge. */
function isLowEdge(terrain: Terrain, from: Position, step: Position): boolean {
  const { top, name, properties } = terrain.kindOf(offset(from, 0, -1, 0));
  const facing = String(properties.facing);
  const isStair = name.endsWith('_stairs') && properties.half === 'bottom' && isSide(facing);
  return top < 1 || (isStair && keyOf(toward(step, facing)) === keyOf(from));
}

/** The places that the bot can get to, the most promising first. */
export async function* waypoints(site: Site, style: SearchStyle): AsyncGenerator<Waypoint> {
  const { context } = site;
  const { clock, signal, terrain } = context;
  const {
    estimate,
    daring = false,
    builds = Infinity,
    highest = Infinity,
    nodes = MAX_NODES,
    stumbles = new Map(),
  } = style;
  const moves = new Moves(onSite(site, daring), stumbles);
  const start = startStep(context, Math.min(builds, site.spare().count));
  const bounds = grown(boxAround([site.permit.box.min, site.permit.box.max, start]), SURROUNDS);
  const columnOf = ({ x, z }: Position): number => keyOf({ x, y: 0, z });
  const crowded = new Set(site.bystanders().map(({ position }) => columnOf(feetCell(position))));
  const workHeight = site.budget && !daring ? site.worklist.toLay().level : -Infinity;
  const surcharged = (from: Step, step: Step): number => {
    const floor = offset(step, 0, -1, 0);
    if (!contains(bounds, step) || (site.ownerOf(floor) ?? site.me) !== site.me) return Infinity;
    if (terrain.kindOf(step).ladder && isPinched(site, step)) return Infinity;
    const breaks = daring && step.clears ? damage(site, from, step) : 0;
    const fall = from.y - step.y;
    if (!step.builds) return step.cost + breaks + (fall > 1 && step.y < workHeight ? fall * COST.fall : 0);
    if (step.hinges || site.gang.isClaimed(floor, site.me, clock.now())) return Infinity;
    if (step.y === from.y && !from.builds && isLowEdge(terrain, from, step)) return Infinity;
    return (
      (step.clears || stumbles.has(step.hash) ? step.cost + breaks : COST.scaffold) +
      (site.isCovered(floor) ? COST.covered : 0) +
      (step.y === from.y ? COST.bridge : 0) +
      (from.builds || site.ownerOf(offset(from, 0, -1, 0)) ? 0 : COST.tower) +
      (crowded.has(columnOf(step)) ? COST.crowded : 0)
    );
  };
  const best = new Map([[start.hash, 0]]);
  const heap = new Heap<Waypoint>();
  heap.push({ step: start, before: null, ticks: 0, f: 0, scaffolds: [], span: 0 });
  for (let count = 1; count <= nodes && !heap.isEmpty(); count++) {
    const point = heap.pop();
    const { step: from } = point;
    if (point.ticks > (best.get(from.hash) ?? 0)) continue;
    best.set(from.hash, -1);
    // Nobody can work from a ladder or a doorway.
    const { hinged, mat, ladder } = terrain.kindOf(from);
    if (mat || (!hinged && (!ladder || terrain.at(from.x, from.y - 1, from.z).floor))) yield point;
    if (count % NODES_PER_TICK === 0) await clock.wait(1, signal);
    const steps = moves.from(from);
    if (daring || site.budget) steps.push(...leaps(site, from, HEALTH_KEPT[daring ? 'daring' : 'building']));
    for (const step of steps) {
      if (best.get(step.hash) === -1 || (step.builds && step.y > highest)) continue;
      const span = point.span + Number(step.builds && step.y === from.y);
      if (span > MAX_SPAN && !daring) continue;
      const ticks = point.ticks + surcharged(from, step);
      if (ticks >= (best.get(step.hash) ?? Infinity)) continue;
      best.set(step.hash, ticks);
      const scaffolds = step.builds ? [...point.scaffolds, offset(step, 0, -1, 0)] : point.scaffolds;
      heap.push({ step, before: point, ticks, f: ticks + estimate(step), scaffolds, span });
    }
  }
}

export async function firstWaypoint(
  site: Site,
  style: SearchStyle,
  suits: (point: Waypoint) => boolean,
): Promise<Waypoint | null> {
  for await (const point of waypoints(site, style)) if (suits(point)) return point;
  return null;
}
