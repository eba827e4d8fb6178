import AStar from 'mineflayer-pathfinder/lib/astar.js';
import { distance, type Position } from '../../domain/position.js';
import type { SessionContext } from '../bot-session.js';
import { cellOf, feetCell, flatDistance, keyOf, offset, SIDES } from '../terrain/cell.js';
import type { PathGoal } from './path-goals.js';
import { Moves, type Step, WALK_TICKS } from './moves.js';
import { halt } from './steering.js';

/** Counted in nodes rather than milliseconds, so that a busy machine finds the same path in the same game time. */
const NODES_PER_TICK = 1000;
/**
 * Each pass trusts the estimate more, and so looks at less on its way. The first tries to walk to a spot over a
 * buried goal; a `direct` one accepts a tunnel from further off, as under a lake.
 */
const PASSES = [
  { greed: 1.25, nodes: 2000, direct: false },
  { greed: 2, nodes: 4000, direct: true },
  { greed: 6, nodes: 8000, direct: true },
];
/** A longer walk is planned one leg at a time. */
const LEG = 48;
const NEAR = 14;
const BURIED_DEPTH = 2;
const TUNNEL_LENGTH = 24;

export interface Route {
  /** The first is where the bot stands. */
  readonly steps: readonly Step[];
  /** False when it only leads nearer. */
  readonly complete: boolean;
}

export interface SearchOptions {
  readonly spare: number;
  readonly stumbles: ReadonlyMap<number, number>;
}

/** The cell that holds the bot up. On an edge, that is not the one under its middle. */
function startCell({ bot, terrain }: SessionContext): Position {
  const { position } = bot.entity;
  const cell = feetCell(position);
  const stands = ({ x, y, z }: Position): boolean => terrain.canStand(x, y, z);
  const corners = [0.3, -0.3].flatMap((dx) => [0.3, -0.3].map((dz) => feetCell(offset(position, dx, 0, dz))));
  const below = [-1, -2].map((dy) => offset(cell, 0, dy, 0)).filter(() => !bot.entity.onGround);
  if (terrain.kindOf(cell).hinged || terrain.isRung(cell.x, cell.y, cell.z)) return cell;
  return [cell, ...below, ...corners].find(stands) ?? cell;
}

export function startStep(context: SessionContext, spare: number): Step {
  const cell = startCell(context);
  return {
    ...cell,
    hash: keyOf(cell),
    cost: 0,
    clears: false,
    hinges: false,
    builds: false,
    spare,
    breathless: 0,
  };
}

/** Ticks still to go. Under the ground a block costs what it takes to dig, or the search would flood the surface. */
function estimator(
  { terrain }: SessionContext,
  goal: PathGoal,
  start: Step,
  moves: Moves,
): (step: Step, direct?: boolean) => number {
  const isBuried = (cell: Position): boolean =>
    SIDES.filter(([dx, dz]) => terrain.depth(offset(cell, dx, 0, dz)) >= BURIED_DEPTH).length >= 3;
  const target = cellOf(goal.centre);
  const anyHeight = goal.heightSlack === Infinity;
  const goalBuried = !anyHeight && isBuried(target);
  const startBuried = isBuried(start);
  const rock = Math.min(moves.ticksToDig(Math.min(start.y, target.y) < 0 ? 'deepslate' : 'stone'), 60);
  const down = goalBuried ? rock : 2;
  const up = startBuried ? rock : 5;
  const level = anyHeight ? terrain.surface(start.x, start.z) + 1 : goal.centre.y;
  return (step, direct = false) => {
    const flat = Math.max(
      0,
      Math.sqrt((step.x + 0.5 - goal.centre.x) ** 2 + (step.z + 0.5 - goal.centre.z) ** 2) - goal.slack,
    );
    const rise = level - step.y;
    if (anyHeight) return flat * WALK_TICKS + (startBuried ? Math.max(0, rise) * up : 0);
    const height = Math.max(0, Math.abs(rise) - goal.heightSlack) * (rise > 0 ? up : down);
    const tunnels = goalBuried && step.clears;
    if (direct && goalBuried) return flat * WALK_TICKS + Math.min(flat, TUNNEL_LENGTH) * rock * 1.5 + height;
    return flat * (tunnels ? rock * 1.5 : WALK_TICKS) + height;
  };
}

/** Runs mineflayer-pathfinder's A* over our own moves, a slice a tick. Null when nothing leads nearer. */
export async function findRoute(
  context: SessionContext,
  goal: PathGoal,
  options: SearchOptions,
): Promise<Route | null> {
  const { bot, terrain, clock, signal } = context;
  const start = startStep(context, options.spare);
  const moves = new Moves(context, options.stumbles);
  const estimate = estimator(context, goal, start, moves);
  const feetOf = (step: Step): Position => offset(step, 0.5, 0, 0.5);
  const legEnd = flatDistance(start, goal.centre) - LEG;
  const endsLeg = (step: Step): boolean =>
    legEnd > LEG / 2 &&
    !step.clears &&
    !step.builds &&
    flatDistance(step, goal.centre) <= legEnd &&
    !terrain.kindOf(step).water;
  // A body slides off a ladder, and one in a gateway keeps it from being shut.
  const mayStay = ({ x, y, z }: Step): boolean => {
    const feet = terrain.at(x, y, z);
    return feet.mat || (!feet.hinged && (terrain.at(x, y - 1, z).floor || !terrain.isRung(x, y, z)));
  };
  const isEnd = (step: Step): boolean => (goal.holds(feetOf(step)) || endsLeg(step)) && mayStay(step);

  // A way to a goal this near would have been found, so digging towards it only leaves holes.
  const mayWork = distance(start, goal.centre) > NEAR;
  let nearest: Step[] = [];
  for (const { greed, nodes, direct } of PASSES) {
    let expanded = 0;
    const getNeighbors = (step: Step): Step[] => {
      expanded += 1;
      if (expanded % NODES_PER_TICK === 0) search.tickTimeout = -1;
      return moves.from(step);
    };
    const heuristic = (step: Step): number => greed * estimate(step, direct);
    const search: AStar<Step> = new AStar(start, { getNeighbors }, { heuristic, isEnd }, Infinity);
    while (expanded < nodes) {
      search.tickTimeout = Infinity;
      const { status, path } = search.compute();
      if (status === 'success')
        return { steps: [start, ...path], complete: goal.holds(feetOf(path.at(-1) ?? start)) };
      nearest = path;
      if (status === 'noPath') return partial(start, nearest, estimate, mayWork);
      halt(bot);
      await clock.wait(1, signal);
    }
  }
  return partial(start, nearest, estimate, mayWork);
}

/** Worth walking only if it gains a good deal: from there the search may see further. */
function partial(
  start: Step,
  path: readonly Step[],
  estimate: (step: Step) => number,
  mayWork: boolean,
): Route | null {
  if (!mayWork && path.some(({ clears, builds }) => clears || builds)) return null;
  const dry = path.slice(0, path.findLastIndex(({ breathless }) => breathless === 0) + 1);
  const end = dry.at(-1);
  return end && estimate(start) - estimate(end) > 12 * WALK_TICKS
    ? { steps: [start, ...dry], complete: false }
    : null;
}
