import { clearBlock } from '../actions/break-block.js';
import type { Position } from '../../domain/position.js';
import type { SessionContext } from '../bot-session.js';
import { flatDistance, offset } from '../terrain/cell.js';
import { until } from '../until.js';
import { isPassingDoor, openWay, shutBehind } from './doors.js';
import { holdsBack, type Step } from './moves.js';
import { buildFloor, scaffoldsBehind } from './scaffold.js';
import { easeTo, halt, isInWater } from './steering.js';
import { stride } from './stride.js';

const MAX_FALLING_BLOCKS = 16;
/** For sand or gravel to come loose and land one or two blocks lower. */
const SETTLE_TICKS = 14;

/** The cells that a body passes through between two steps, highest first. */
function passage(from: Step, to: Step): Position[] {
  if (from.x === to.x && from.z === to.z) return [offset(from, 0, to.y > from.y ? 2 : -1, 0)];
  if (to.y > from.y) return [offset(from, 0, 2, 0), offset(to, 0, 1, 0), offset(to, 0, 0, 0)];
  return (to.y < from.y ? [1, 0, -1] : [1, 0]).map((dy) => ({ x: to.x, y: from.y + dy, z: to.z }));
}

async function clearPassage(context: SessionContext, from: Step, to: Step): Promise<boolean> {
  const { terrain, clock, signal } = context;
  const cells = passage(from, to);
  for (let dug = 0; dug < cells.length + MAX_FALLING_BLOCKS; dug++) {
    const cell = cells.find((each) => !terrain.kindOf(each).open && !terrain.kindOf(each).hinged);
    if (!cell) return true;
    const { x, y, z } = cell;
    if (
      terrain.kindOf(cell).lava ||
      holdsBack(terrain, x, y, z, 'lava') ||
      holdsBack(terrain, x, y, z, 'water')
    )
      return false;
    const loaded = terrain.at(x, y + 1, z).falls;
    if (!(await clearBlock(context, cell))) return false;
    if (loaded) await clock.wait(SETTLE_TICKS, signal);
  }
  return false;
}

const isPlain = (step?: Step): boolean => step !== undefined && !step.clears && !step.builds && !step.hinges;

/** Comes to rest in the middle of the step's cell. */
export async function settle(context: SessionContext, step: Position): Promise<void> {
  const { bot } = context;
  const middle = offset(step, 0.5, 0, 0.5);
  const rests = (): boolean => {
    bot.setControlState('jump', isInWater(bot) && !context.terrain.at(step.x, step.y - 1, step.z).floor);
    return easeTo(bot, middle) && flatDistance(bot.entity.position, middle) < 0.2;
  };
  await until(context, rests, 20);
  halt(bot);
}

/**
 * Walks the steps, digging, building and opening doors where they say so, and shutting the doors again. Gives
 * the step that could not be reached, or null at the end or as soon as `stop` holds.
 */
export async function followRoute(
  context: SessionContext,
  steps: readonly Step[],
  stop: () => boolean,
): Promise<Step | null> {
  const { bot } = context;
  let stopped = false;
  const stops = (): boolean => (stopped ||= !isPassingDoor(context) && stop());
  for (let index = 0; !stops();) {
    const [from, step] = [steps[index], steps[index + 1]];
    if (from) await shutBehind(context, from, step);
    if (!from || !step || stops()) break;
    const behind = step.builds ? [] : scaffoldsBehind(context, steps.slice(index));
    const works = step.clears || step.builds;
    if (works || behind.length > 0) await settle(context, from);
    for (const cell of behind) await clearBlock(context, cell);
    if (step.clears && !(await clearPassage(context, from, step))) return step;
    if (step.builds && !(await buildFloor(context, from, step))) return step;
    if (step.hinges && !(await openWay(context, from, step))) return step;

    let end = index + 1;
    const pauses = isPassingDoor(context) || from.builds || step.builds;
    while (!pauses && isPlain(steps[end + 1])) end += 1;
    const stuck = await stride(context, steps.slice(index, end + 1), stops);
    if (stuck) return stuck;
    if (!stopped) halt(bot);
    index = end;
  }
  return null;
}
