import { clearBlock } from '../actions/break-block.js';
import { putBlock } from '../actions/put-block.js';
import type { Position } from '../../domain/position.js';
import type { SessionContext } from '../bot-session.js';
import { scaffolding } from '../inventory.js';
import { centreOf, flatDistance, keyOf, offset } from '../terrain/cell.js';
import { sightline } from '../terrain/sightline.js';
import { notePlacing } from '../tidy/traces.js';
import { until } from '../until.js';
import { isAboveGround, type Step } from './moves.js';

/** Places the floor of `step`: ahead as a bridge, or under the bot's own feet in a jump. */
export async function buildFloor(context: SessionContext, from: Position, step: Position): Promise<boolean> {
  const { bot, terrain, hands, memory } = context;
  const cell = offset(step, 0, -1, 0);
  if (terrain.kindOf(cell).floor) return true;
  const [block] = [...scaffolding(context, false), ...scaffolding(context, true)];
  if (!block || !(await hands.equip(block.item)).ok) return false;
  if (!terrain.kindOf(cell).replaceable && !(await clearBlock(context, cell))) return false;
  if (context.guard.judge({ kind: 'place', block: block.item, position: cell })) return false;
  const pillar = step.y > from.y;
  if (pillar) {
    await until(context, () => bot.entity.onGround, 20);
    bot.setControlState('jump', true);
    const clear = await until(context, () => bot.entity.position.y > step.y + 0.1, 20);
    bot.setControlState('jump', false);
    if (!clear) return false;
  }
  const standsOut = isAboveGround(terrain, cell.x, cell.y, cell.z);
  if (!(await putBlock(context, block.item, cell, pillar)).ok) return false;
  if (standsOut) memory.scaffolds.push(cell);
  notePlacing(context, cell, block.item);
  return true;
}

/** Forgets scaffolding that is gone. */
export function standingScaffolds({ terrain, memory }: SessionContext): Position[] {
  memory.scaffolds = memory.scaffolds.filter(
    (cell) => !terrain.isLoaded(cell.x, cell.z) || terrain.kindOf(cell).floor,
  );
  return memory.scaffolds;
}

/** Scaffolding within reach that holds up neither the bot nor the steps ahead, newest first. */
export function scaffoldsBehind(context: SessionContext, ahead: readonly Step[]): Position[] {
  if (context.memory.scaffolds.length === 0) return [];
  const feet = context.bot.entity.position;
  const needed = new Set(ahead.map((step) => keyOf(offset(step, 0, -1, 0))));
  return standingScaffolds(context)
    .filter((cell) => !needed.has(keyOf(cell)) && flatDistance(centreOf(cell), feet) > 0.85)
    .filter((cell) => sightline(context.terrain, feet, cell) !== null)
    .toReversed();
}
