import { distance, type Position } from '../../domain/position.js';
import type { BotSession } from '../bot-session.js';
import { holdsPickaxe } from '../inventory.js';
import { hasFairSight } from '../sight/fair-sight.js';
import { isBuilding, isInYard } from '../sight/yards.js';
import { feetCell } from '../terrain/cell.js';
import type { PathGoal } from './path-goals.js';

/** Further than this in one go, the bot was moved, and its trail leads nowhere. */
const LEAP = 8;
const WAYPOINT_SPACING = 8;
/** Under a building, a cell counts as indoors down to this depth. */
const STOREYS = 12;
/** From this deep, a way in is worth keeping. */
const ENTRANCE_DEPTH = 3;
const SHALLOW = 6;

/** In a shaft, a tunnel or a cave, rather than outdoors or indoors. */
export function isUnderground({ terrain, rules }: BotSession, cell: Position): boolean {
  if (terrain.climbOut(cell) < 2) return false;
  const roof = terrain.at(cell.x, terrain.surface(cell.x, cell.z), cell.z);
  return !isBuilding(rules, roof.name) || terrain.depth(cell) > STOREYS;
}

/** Keeps the trail: the cells from the last daylight to here, with every loop cut out. */
export function leaveTrail(session: BotSession): void {
  const { bot, terrain, memory } = session;
  const cell = feetCell(bot.entity.position);
  const { trail } = memory;
  const last = trail.at(-1);
  if ((last && distance(last, cell) === 0) || terrain.kindOf(cell).water) return;
  if (!isUnderground(session, cell)) memory.trail = [cell];
  else if (!last || distance(last, cell) > LEAP) memory.trail = [];
  else
    trail.splice(
      trail.findIndex((passed) => distance(passed, cell) <= 1) + 1 || trail.length,
      Infinity,
      cell,
    );
}

/** The first cell of the trail that lies well under its start. */
export function entranceOf({ memory: { trail } }: BotSession): Position | undefined {
  return trail.find(({ y }) => y <= (trail[0]?.y ?? 0) - ENTRANCE_DEPTH);
}

/**
 * Points on the trail by which to leave a mine for the goal, last first. None where digging a new way up does no
 * harm: it would break out in somebody's yard, leave another hole, or take too long.
 */
export function wayBack(session: BotSession, goal: PathGoal): Position[] {
  const { bot, terrain, memory } = session;
  const [here, there] = [feetCell(bot.entity.position), feetCell(goal.centre)];
  if (memory.trail.length < 2 || !isUnderground(session, here)) return [];
  const surfaces = goal.heightSlack === Infinity || !isUnderground(session, there);
  if (!surfaces || (terrain.climbOut(here) < SHALLOW && distance(here, there) < LEAP)) return [];
  const toolless = !holdsPickaxe(bot);
  const careful = session.policy().tidy === true || isInYard(session, there.x, there.z);
  if (!toolless && !careful && !hasFairSight(session)) return [];
  return memory.trail
    .filter((_, index) => index % WAYPOINT_SPACING === 0 && index < memory.trail.length - 2)
    .toReversed();
}
