import { placedFrom } from '../../blueprints/parts.js';
import { cellsOf, grown } from '../../domain/box.js';
import { toward } from '../../domain/compass.js';
import { distance, type Position } from '../../domain/position.js';
import { WALK_TICKS, type Step } from '../movement/moves.js';
import { centreOf, eyesOf, feetCell, flatDistance, keyOf, offset, SIDES } from '../terrain/cell.js';
import { LEANING, PLANNED } from './aim.js';
import { LEAN } from './footwork.js';
import type { SiteJob } from './lay.js';
import { actionFrom } from './reach.js';
import { COST, waypoints, type SearchStyle, type Waypoint } from './site-search.js';
import type { Site } from './site.js';
import { hasWayOut, liftedTo } from './way-out.js';

/** A search aims at this many of the nearest jobs. */
export const AIMED_AT = 48;
/** After the first place that will do, those this much further are weighed against it. */
const FURTHER_TICKS = 14;
const STOP_TICKS = 10;
const LEAN_TICKS = 20;
const WORTH_COUNTING = 16;
const ROW = 4;
/** In places looked at: before a search asks whether its jobs can be seen at all, and for a stand with a way out. */
const QUICK = 150;
const FOR_SAFETY = 800;

/** A place to work from. */
export interface Stand {
  readonly point: Waypoint;
  readonly lean?: readonly [number, number];
  readonly jobs: readonly SiteJob[];
  /** How many blocks it is good for. */
  readonly yield: number;
  /** It has a way out once the next layers are laid. */
  readonly isSafe: boolean;
}

export interface StandStyle extends Omit<SearchStyle, 'estimate'> {
  /** A stand that is not safe will do, for want of another. */
  readonly lenient: boolean;
  /** By cell. */
  readonly avoided: ReadonlySet<number>;
}

/** Whether a bot in the cell is carried up by the layers as they are laid, and so is never walled in. */
export function isOnTop(site: Site, cell: Position): boolean {
  const laidTo = site.worklist.toLay().top;
  return liftedTo(site, cell, laidTo).y > laidTo;
}

/** How many more blocks a row can grow by, from the one in the cell towards a bot that stands there. */
function rowFrom({ worklist }: Site, cell: Position, stand: Position): number {
  const [dx, dz] = [stand.x - cell.x, stand.z - cell.z];
  const [stepX, stepZ] = Math.abs(dx) > Math.abs(dz) ? [Math.sign(dx), 0] : [0, Math.sign(dz)];
  let length = 0;
  while (length < Math.min(ROW, Math.max(Math.abs(dx), Math.abs(dz)))) {
    if (!worklist.jobAt(offset(cell, stepX * (length + 1), 0, stepZ * (length + 1)))) break;
    length += 1;
  }
  return length;
}

function estimator(site: Site, jobs: readonly SiteJob[]): (step: Step) => number {
  const { terrain } = site.context;
  // The top of a block can be seen only from above it.
  const targets = jobs.slice(0, AIMED_AT / 2).map(({ cell, kind, wanted }) => {
    const isBelow =
      kind !== 'dig' &&
      !placedFrom(wanted).some((side) => side !== 'down' && terrain.kindOf(toward(cell, side)).top > 0);
    return { cell, lowest: cell.y - (isBelow ? 1 : 4) };
  });
  return (step) => {
    let least = Infinity;
    for (const { cell, lowest } of targets) {
      const walk = Math.max(0, flatDistance(step, cell) - 3) * WALK_TICKS * 1.2;
      const climb =
        Math.max(0, lowest - step.y) * COST.scaffold + Math.max(0, step.y - cell.y - 2) * WALK_TICKS;
      least = Math.min(least, walk + climb);
    }
    return least;
  };
}

/** Whether the job could be done from any place where a body fits, were there a way to it. */
export function isInView(site: Site, job: SiteJob): boolean {
  const { terrain } = site.context;
  if (job.kind === 'dig') return true;
  for (const cell of cellsOf(grown({ min: job.cell, max: job.cell }, 4, 5, 3))) {
    const { x, y, z } = cell;
    if (!terrain.at(x, y, z).open || !terrain.at(x, y + 1, z).open) continue;
    const { floor, top, replaceable } = terrain.at(x, y - 1, z);
    const stands = terrain.canStand(x, y, z);
    if (!stands && !(replaceable && site.takesScaffold({ x, y: y - 1, z }))) continue;
    const feet = offset(cell, 0.5, floor ? top - 1 : 0, 0.5);
    if (actionFrom(site, job, feet, PLANNED)) return true;
    const leans = ([dx, dz]: readonly [number, number]): boolean =>
      isEdge(site, cell, dx, dz) && !!actionFrom(site, job, offset(feet, dx * LEAN, 0, dz * LEAN), LEANING);
    if (floor && SIDES.some(leans)) return true;
  }
  return false;
}

function isEdge({ context: { terrain } }: Site, { x, y, z }: Position, dx: number, dz: number): boolean {
  return [-1, 0, 1].every((dy) => terrain.at(x + dx, y + dy, z + dz).open);
}

/** The place from which most of the jobs can be done for the least walking. They come nearest first. */
export async function findStand(
  site: Site,
  jobs: readonly SiteJob[],
  style: StandStyle,
): Promise<Stand | null> {
  const { terrain } = site.context;
  const aimedAt = jobs.slice(0, AIMED_AT);
  const laidTo = site.worklist.toLay().top;
  const deadEnds = new Set<number>();
  const taken = new Set(site.bystanders().map(({ position }) => keyOf(feetCell(position))));

  const feetOf = ({ step }: Waypoint): Position => {
    const { floor, top } = terrain.at(step.x, step.y - 1, step.z);
    return offset(step, 0.5, floor ? top - 1 : 0, 0.5);
  };
  const within = (point: Waypoint, range: number): SiteJob[] => {
    const eyes = eyesOf(feetOf(point));
    return aimedAt.filter(({ cell }) => distance(eyes, centreOf(cell)) <= range);
  };
  const isSafe = ({ step, scaffolds }: Waypoint): boolean =>
    style.daring ||
    !site.budget ||
    isOnTop(site, step) ||
    hasWayOut(site, step, { laidTo, scaffolds }, scaffolds.length === 0 ? deadEnds : undefined);
  const standAt = (point: Waypoint, lean?: Stand['lean']): Stand | null => {
    const feet = offset(feetOf(point), (lean?.[0] ?? 0) * LEAN, 0, (lean?.[1] ?? 0) * LEAN);
    const doable = within(point, PLANNED.reach + 0.8).filter((job) =>
      actionFrom(site, job, feet, lean ? LEANING : PLANNED, point.scaffolds),
    );
    const [first] = doable;
    if (!first) return null;
    return {
      point,
      lean,
      jobs: doable,
      isSafe: isSafe(point),
      yield: doable.length + (site.budget ? rowFrom(site, first.cell, point.step) : 0),
    };
  };
  const leaning = (point: Waypoint): Stand | null => {
    const { step } = point;
    if (!site.budget || !(step.builds || terrain.at(step.x, step.y - 1, step.z).floor)) return null;
    for (const side of SIDES) {
      const stand = isEdge(site, step, side[0], side[1]) && standAt(point, side);
      if (stand) return stand;
    }
    return null;
  };
  const worth = (point: Waypoint, count: number, lean?: Stand['lean']): number =>
    Math.min(count, WORTH_COUNTING) / (point.ticks + STOP_TICKS + (lean ? LEAN_TICKS : 0));

  let best: Stand | null = null;
  let unsafe: Stand | null = null;
  let [limit, looked, patience] = [Infinity, 0, Infinity];
  const bestWorth = (): number => (best ? worth(best.point, best.yield, best.lean) : 0);
  const highest = Math.max(...aimedAt.map(({ cell }) => cell.y)) + 2;
  for await (const point of waypoints(site, { ...style, highest, estimate: estimator(site, aimedAt) })) {
    if (point.f > limit || ++looked > patience) break;
    if (looked === QUICK && !best && !unsafe && !aimedAt.some((job) => isInView(site, job))) break;
    if (style.avoided.has(point.step.hash) || (point.before && taken.has(point.step.hash))) continue;
    const near = within(point, PLANNED.reach + 0.8).length;
    if (near === 0 || worth(point, near + ROW) <= bestWorth()) continue;
    const stand: Stand | null = standAt(point) ?? (best ? null : leaning(point));
    if (stand && !stand.isSafe && !unsafe) [unsafe, patience] = [stand, looked + FOR_SAFETY];
    if (!stand?.isSafe || worth(point, stand.yield, stand.lean) <= bestWorth()) continue;
    if (!best) limit = point.f + FURTHER_TICKS + (stand.lean ? LEAN_TICKS : 0);
    best = stand;
  }
  return best ?? (style.lenient ? unsafe : null);
}
