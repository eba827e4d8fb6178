import type { Bot } from 'mineflayer';
import type { Position } from '../../domain/position.js';

// Mineflayer's own digging and placing wait by the wall clock, so the packets are written here. Each has the
// fields of every version, and each version's protocol takes those that it knows.

const DIG_STATUS = { start: 0, abort: 1, finish: 2 };
const [INTERACT, INTERACT_AT] = [0, 2];

export function sendDig(
  bot: Bot,
  status: keyof typeof DIG_STATUS,
  { x, y, z }: Position,
  face: number,
): void {
  bot._client.write('block_dig', { status: DIG_STATUS[status], location: { x, y, z }, face, sequence: 0 });
}

/** Right-clicks a face of a block. `cursor` is the point clicked, from the block's lowest corner. */
export function sendBlockClick(bot: Bot, { x, y, z }: Position, face: number, cursor: Position): void {
  bot._client.write('block_place', {
    hand: 0,
    location: { x, y, z },
    direction: face,
    cursorX: cursor.x,
    cursorY: cursor.y,
    cursorZ: cursor.z,
    insideBlock: false,
    worldBorderHit: false,
    sequence: 0,
  });
}

/** Until 26.1 a right-click is two packets, one with the point and one without. Minestom acts on the first, vanilla on the second. */
export function sendEntityClick(bot: Bot, id: number): void {
  const location = { x: 0, y: 0.5, z: 0 };
  for (const mouse of bot.registry.version['<']('26.1') ? [INTERACT_AT, INTERACT] : [INTERACT])
    bot._client.write('use_entity', { target: id, mouse, hand: 0, sneaking: false, ...location, location });
}

/**
 * From 1.21.3 on Mineflayer sends only the key, but until 1.21.6 a server goes by the older packet
 * (minecraft-data PR 1275, mineflayer PR 4063).
 */
export function sneak(bot: Bot, down: boolean): void {
  bot.setControlState('sneak', down);
  if (bot.registry.version['>=']('1.21.3') && bot.registry.version['<']('1.21.6')) {
    const actionId = down ? 'start_sneaking' : 'stop_sneaking';
    bot._client.write('entity_action', { entityId: bot.entity.id, actionId, jumpBoost: 0 });
  }
}
