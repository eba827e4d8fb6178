import type { Bot } from 'mineflayer';
import type { Block } from 'prismarine-block';
import { describePosition, type Position } from '../../domain/position.js';
import { spoken } from '../../domain/stock.js';
import { done, failed, type Outcome } from '../../domain/task.js';
import type { SessionContext } from '../bot-session.js';
import { face } from '../movement/steering.js';
import { sendBlockClick, sneak } from '../protocol/interaction.js';
import { centreOf, FACES, offset, toVec3 } from '../terrain/cell.js';
import type { Terrain } from '../terrain/terrain.js';
import { until } from '../until.js';
import { ANSWER_TICKS } from './break-block.js';

/** A click on one of these uses it, unless the player sneaks. */
const USABLE =
  /table$|furnace$|smoker|chest$|barrel|box$|_bed$|door$|anvil$|loom|stonecutter|hopper|dispenser|dropper|note_block|crafter/;

/** Right-clicks a face of a block with whatever is in hand. */
export function clickBlock(bot: Bot, block: Position, faceNumber: number): void {
  const { x, y, z } = FACES[faceNumber] ?? { x: 0, y: 1, z: 0 };
  face(bot, offset(centreOf(block), x / 2, y / 2, z / 2));
  sendBlockClick(bot, block, faceNumber, { x: 0.5 + x / 2, y: 0.5 + y / 2, z: 0.5 + z / 2 });
  bot.swingArm('right');
}

/** A neighbour to place against, the one beneath if possible, and its face towards the cell. */
function supportFor(terrain: Terrain, cell: Position): { block: Position; face: number } | undefined {
  return FACES.map(({ x, y, z }, number) => ({ block: offset(cell, -x, -y, -z), face: number }))
    .filter(({ block }) => terrain.kindOf(block).floor || terrain.kindOf(block).mat)
    .sort((a, b) => a.block.y - b.block.y)[0];
}

/**
 * Places the item in hand, through the guard. With `foresee` the bot's own world shows the block at once, as
 * vanilla's client does, so that it can land on it before the server has answered.
 */
export function putBlock(
  context: SessionContext,
  item: string,
  cell: Position,
  foresee = false,
): Promise<Outcome> {
  const { bot, terrain, guard } = context;
  return guard.attempt({ kind: 'place', block: item, position: cell }, async () => {
    const support = supportFor(terrain, cell);
    if (!support) return failed('no-room', `there is nothing at ${describePosition(cell)} to build on`);
    const at = toVec3(cell);
    const before = terrain.kindOf(cell).block;
    const sneaks = USABLE.test(terrain.kindOf(support.block).name);
    if (sneaks) sneak(bot, true);
    clickBlock(bot, support.block, support.face);
    if (sneaks) sneak(bot, false);
    const foreseen = foresee ? bot.registry.blocksByName[item]?.defaultState : undefined;
    if (foreseen !== undefined) bot.world.setBlockStateId(at, foreseen);

    let placed = false;
    const hear = (_: Block | null, block: Block): void => {
      if (block.position.equals(at)) placed = block.name !== before.name;
    };
    bot.on('blockUpdate', hear);
    try {
      if (await until(context, () => placed, ANSWER_TICKS)) return done;
    } finally {
      bot.off('blockUpdate', hear);
    }
    if (foreseen !== undefined) bot.world.setBlockStateId(at, before.stateId);
    return failed('refused-by-server', `the ${spoken(item)} would not go at ${describePosition(cell)}`);
  });
}
