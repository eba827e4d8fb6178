import { placedFrom } from '../../blueprints/parts.js';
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

/** A place to work from. */
export interface Stand {
  readonly point: Waypoint;
  readonly lean?: readonly [number, number];
  readonly jobs: readonly SiteJob[];
  /** How many blocks it is good for. */
  readonly yield: number;
}

export interface StandStyle extends Omit<SearchStyle, 'estimate'> {
  /** It need not have a way out once the next layers are laid. */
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
      least = Math.min(least, walk + Math.max(0, lowest - step.y) * COST.scaffold * 0.9);
    }
    return least;
  };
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
    style.lenient ||
    !site.budget ||
    isOnTop(site, step) ||
    hasWayOut(site, step, { laidTo, scaffolds }, scaffolds.length === 0 ? deadEnds : undefined);
  const standAt = (point: Waypoint, lean?: Stand['lean']): Stand | null => {
    const feet = offset(feetOf(point), (lean?.[0] ?? 0) * LEAN, 0, (lean?.[1] ?? 0) * LEAN);
    const doable = within(point, PLANNED.reach + 0.8).filter((job) =>
      actionFrom(site, job, feet, lean ? LEANING : PLANNED, point.scaffolds),
    );
    const [first] = doable;
    if (!first || !isSafe(point)) return null;
    return {
      point,
      lean,
      jobs: doable,
      yield: doable.length + (site.budget ? rowFrom(site, first.cell, point.step) : 0),
    };
  };
  const leaning = (point: Waypoint): Stand | null => {
    const { step } = point;
    if (!site.budget || !(step.builds || terrain.at(step.x, step.y - 1, step.z).floor)) return null;
    for (const side of SIDES) {
      const isEdge = [-1, 0, 1].every(
        (dy) => terrain.at(step.x + side[0], step.y + dy, step.z + side[1]).open,
      );
      const stand = isEdge && !step.builds && standAt(point, side);
      if (stand) return stand;
    }
    return null;
  };
  const worth = (point: Waypoint, count: number, lean?: Stand['lean']): number =>
    Math.min(count, WORTH_COUNTING) / (point.ticks + STOP_TICKS + (lean ? LEAN_TICKS : 0));

  let best: Stand | null = null;
  let limit = Infinity;
  const bestWorth = (): number => (best ? worth(best.point, best.yield, best.lean) : 0);
  for await (const point of waypoints(site, { ...style, estimate: estimator(site, aimedAt) })) {
    if (point.f > limit) break;
    if (style.avoided.has(point.step.hash) || (point.before && taken.has(point.step.hash))) continue;
    const near = within(point, PLANNED.reach + 0.8).length;
    if (near === 0 || worth(point, near + ROW) <= bestWorth()) continue;
    const stand: Stand | null = standAt(point) ?? (best ? null : leaning(point));
    if (!stand || worth(point, stand.yield, stand.lean) <= bestWorth()) continue;
    if (!best) limit = point.f + FURTHER_TICKS + (stand.lean ? LEAN_TICKS : 0);
    best = stand;
  }
  return best;
}
