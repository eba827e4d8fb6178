import { distance, type Position } from '../../domain/position.js';
import { ANSWER_TICKS } from '../actions/break-block.js';
import { clickBlock } from '../actions/put-block.js';
import type { SessionContext } from '../bot-session.js';
import { centreOf, eyesOf, keyOf } from '../terrain/cell.js';
import { BLOCK_REACH } from '../terrain/sightline.js';
import { until } from '../until.js';
import { bars, hingesBetween } from './hinges.js';
import { cling } from './steering.js';

/** A crew mate that has not got through by then has gone another way. */
const PASSING_TICKS = 60;

/** A door, gate or trapdoor that the crew has swung, and is to leave as it found it. */
export interface SwungDoor {
  readonly cell: Position;
  readonly wasOpen: boolean;
  /** What the last click will make of it, so that two bots do not undo each other's. */
  open: boolean;
  /** By bot: when it set out to pass. */
  readonly passing: Map<string, number>;
}

const isOpen = ({ terrain }: SessionContext, cell: Position): boolean =>
  terrain.kindOf(cell).properties.open === true;

/** Waits at `step` until the last click on the door shows. */
async function awaitClick(context: SessionContext, door: SwungDoor, step: Position): Promise<boolean> {
  const shows = (): boolean => isOpen(context, door.cell) === door.open;
  if (shows()) return true;
  const shown = await until(context, () => (cling(context, step), shows()), ANSWER_TICKS);
  door.open = isOpen(context, door.cell);
  return shown;
}

function swing(context: SessionContext, door: SwungDoor, step: Position): Promise<boolean> {
  door.open = !isOpen(context, door.cell);
  clickBlock(context.bot, door.cell, 1);
  return awaitClick(context, door, step);
}

/** Swings whatever bars the way from one step to the next. False when something will not move. */
export async function openWay(context: SessionContext, from: Position, to: Position): Promise<boolean> {
  const { bot, clock, terrain, teamwork } = context;
  for (const cell of hingesBetween(terrain, from, to)) {
    let door = teamwork.doors.get(keyOf(cell));
    door?.passing.set(bot.username, clock.now());
    if (door) await awaitClick(context, door, from);
    if (!bars(terrain.kindOf(cell), cell, from, to)) continue;
    const open = isOpen(context, cell);
    door ??= { cell, wasOpen: open, open, passing: new Map([[bot.username, clock.now()]]) };
    teamwork.doors.set(keyOf(cell), door);
    if (!(await swing(context, door, from))) return false;
  }
  return true;
}

/** Whether the bot has a door to see to before it may stop. */
export function isPassingDoor({ bot, teamwork }: SessionContext): boolean {
  for (const { passing } of teamwork.doors.values()) if (passing.has(bot.username)) return true;
  return false;
}

/** Puts back the doors that the bot, at `step` and bound for `next`, is through. The last of the crew does it. */
export async function shutBehind(context: SessionContext, step: Position, next?: Position): Promise<void> {
  const { bot, clock, terrain, teamwork } = context;
  const ahead = next ? hingesBetween(terrain, step, next).map(keyOf) : [];
  for (const [key, door] of teamwork.doors) {
    const { cell, passing, wasOpen } = door;
    const restored = passing.has(bot.username) && terrain.kinds.swung(terrain.kindOf(cell));
    if (
      ahead.includes(key) ||
      (restored && bars(restored, cell, step, { ...step, y: bot.entity.position.y }))
    )
      continue;
    if (!passing.delete(bot.username)) continue;
    if ([...passing.values()].some((since) => clock.now() - since < PASSING_TICKS)) continue;
    const inReach = distance(eyesOf(bot.entity.position), centreOf(cell)) <= BLOCK_REACH;
    if (restored && inReach && isOpen(context, cell) !== wasOpen) await swing(context, door, step);
    if (passing.size === 0) teamwork.doors.delete(key);
  }
}
