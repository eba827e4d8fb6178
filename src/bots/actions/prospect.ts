import { distance, type Position } from '../../domain/position.js';
import { done, failed, type Outcome } from '../../domain/task.js';
import { seamsUnder } from '../../rules/seams.js';
import type { SessionContext } from '../bot-session.js';
import { near, type PathGoal } from '../movement/path-goals.js';
import { isUnderground } from '../movement/trail.js';
import { travel } from '../movement/travel.js';
import { hasFairSight, leadsOn, lookRound } from '../sight/fair-sight.js';
import { wildGround } from '../sight/yards.js';
import { feetCell, flatDistance, offset } from '../terrain/cell.js';
import { oldEntrance } from '../tidy/traces.js';
import { claim } from './dig.js';
import { keepPickaxe, stockUpOnWood } from './keep-pickaxe.js';

/** Clockwise. Each bot of the crew starts on another. */
const HEADINGS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;
const LEG = 8;
/** Of a pickaxe: a leg with a detour or two. */
const STRETCH_USES = 4 * LEG;
/** In uses of a pickaxe for each block of tunnel that a find usually takes. */
const LONG_SEARCH = 10;
const LEGS_A_BRANCH = 6;
/** A tunnel shows a block to each side, and few veins fit in the three between. */
const BRANCH_SPACING = 4;
/** A mine that the bot has left further behind than this is not gone back to. */
const MINE_RANGE = 80;
const CAVE_RANGE = 24;
/** One look does for the places that are this near each other. */
const CAVE_STEP = 4;
/** Caves are searched this far above and below the best height. */
const SEAM_THICKNESS = 20;
const LOOK_EVERY_TICKS = 6;

/** A comb of tunnels: out along one branch, a few blocks clockwise, and back along the next. */
export interface BranchMine {
  readonly origin: Position;
  heading: number;
  legs: number;
}

/** The end of the next leg. */
function tipOf({ origin, heading, legs }: BranchMine): Position {
  const [branch, leg] = [Math.floor(legs / (LEGS_A_BRANCH + 1)), legs % (LEGS_A_BRANCH + 1)];
  const along = (branch % 2 === 0 ? leg : LEGS_A_BRANCH - leg) * LEG;
  const [dx, dz] = HEADINGS[heading % HEADINGS.length] ?? [1, 0];
  return offset(
    origin,
    dx * along - dz * branch * BRANCH_SPACING,
    0,
    dz * along + dx * branch * BRANCH_SPACING,
  );
}

/** Four bots take a quarter each round their starts. Further ones work on levels of their own. */
function mineAt(context: SessionContext, seamY: number): BranchMine {
  const { bot, crew, memory } = context;
  const rank = Math.max(0, crew.indexOf(bot.username));
  const y = seamY + (Math.floor(rank / HEADINGS.length) % 4) * BRANCH_SPACING;
  const here = feetCell(bot.entity.position);
  const { mine } = memory;
  if (mine && Math.abs(mine.origin.y - y) < LEG && flatDistance(here, tipOf(mine)) < MINE_RANGE) return mine;
  const [dx, dz] = HEADINGS[rank % HEADINGS.length] ?? [1, 0];
  const start = isUnderground(context, here)
    ? here
    : (oldEntrance(context) ?? wildGround(context, offset(here, 3 * dx, 0, 3 * dz)));
  return (memory.mine = { origin: { ...start, y }, heading: rank, legs: 0 });
}

function nearestCave({ bot, memory }: SessionContext, y: number): Position | undefined {
  const away = (floor: Position): number => distance(floor, bot.entity.position);
  const { glimpses } = memory;
  for (const [key, floor] of glimpses.edges) if (!leadsOn(glimpses, floor)) glimpses.edges.delete(key);
  return [...glimpses.edges.values()]
    .filter((floor) => Math.abs(floor.y - y) <= SEAM_THICKNESS && away(floor) < CAVE_RANGE)
    .sort((a, b) => away(a) - away(b))[0];
}

function atHeight(from: Position, y: number): PathGoal {
  const centre = { x: from.x + 0.5, y, z: from.z + 0.5 };
  return {
    centre,
    slack: 0,
    heightSlack: 0,
    holds: (feet) => Math.abs(feet.y - y) < 0.5 || (feet.y - y) * (from.y - y) < 0,
  };
}

/**
 * One stretch of the search for blocks that lie unseen: down to their height, through a cave, or along a branch.
 * It ends early at the sight of one.
 */
export async function prospect(context: SessionContext, names: readonly string[]): Promise<Outcome> {
  const { bot, clock, terrain, memory } = context;
  const here = feetCell(bot.entity.position);
  const seams = hasFairSight(context) ? seamsUnder(terrain.groundLevel(here), terrain.minY) : [];
  const seam = seams.find(({ blocks }) => blocks.some((block) => names.includes(block)));
  if (!seam) return failed('bad-task', 'digging at random would not find that');
  if (seam.tunnel > 0 && !(memory.mine && isUnderground(context, here)))
    await stockUpOnWood(context, LONG_SEARCH * seam.tunnel);
  if (!(await keepPickaxe(context, seam.tunnel > 0 ? STRETCH_USES : LEG)))
    return failed('missing-tool', 'I have no pickaxe left to dig with');

  let found = false;
  let nextLook = 0;
  const spots = (): boolean => {
    if (found || clock.now() < nextLook) return found;
    nextLook = clock.now() + LOOK_EVERY_TICKS;
    const seen = lookRound(context);
    return (found = names.some((name) => seen.has(name)));
  };
  const go = (goal: PathGoal): Promise<Outcome> => {
    claim(context, goal.centre);
    return travel(context, goal, spots);
  };
  const middle = (cell: Position): Position => offset(cell, 0.5, 0, 0.5);

  const cave = nearestCave(context, seam.y);
  if (cave) {
    await go(near(middle(cave), 1));
    const { edges } = memory.glimpses;
    if (!found) for (const [key, floor] of edges) if (distance(floor, cave) < CAVE_STEP) edges.delete(key);
    return done;
  }
  const mine = mineAt(context, seam.y);
  const { origin } = mine;
  if (!isUnderground(context, here) && flatDistance(here, origin) > 1) {
    const walked = await go(near(middle({ ...origin, y: terrain.groundLevel(origin) + 1 }), 1.5));
    if (found) return walked;
  }
  const feet = feetCell(bot.entity.position);
  const rise = origin.y - feet.y;
  if (Math.abs(rise) > LEG / 2)
    return go(atHeight(feet, feet.y + Math.sign(rise) * Math.min(LEG, Math.abs(rise))));

  // After a cave or a long vein, a new comb is nearer than the old one.
  if (flatDistance(feet, tipOf(mine)) > 3 * LEG)
    memory.mine = { origin: { ...feet, y: origin.y }, heading: mine.heading, legs: 1 };
  const current = memory.mine ?? mine;
  const dug = await go(near(middle(tipOf(current)), 1));
  if (!dug.ok)
    memory.mine = {
      origin: { ...feetCell(bot.entity.position), y: origin.y },
      heading: current.heading + 1,
      legs: 1,
    };
  else if (!found) current.legs += 1;
  return dug;
}
