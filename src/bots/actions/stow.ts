import { distance, type Position } from '../../domain/position.js';
import { CONTAINERS } from '../../rules/block-lists.js';
import type { SessionContext } from '../bot-session.js';
import { countHeld, dropOddment, makeRoom, oddments } from '../inventory.js';
import { reaching } from '../movement/path-goals.js';
import { travel } from '../movement/travel.js';
import { findBlocks } from '../sight/blocks.js';
import { place } from './place.js';

const CHEST_RANGE = 48;
const REACH = 3.5;
const KINDS_A_TRIP = 9;

function nearestChest(context: SessionContext): Position | undefined {
  const [chest] = findBlocks(context, CONTAINERS, 1);
  return chest && distance(chest.position, context.bot.entity.position) <= CHEST_RANGE
    ? chest.position
    : undefined;
}

/**
 * Frees a slot for `item`. With no rubble to throw away, it puts what no order has asked for into a chest
 * that the crew may use, or one that the bot carries. That may leave the bot somewhere else. With no chest, it
 * throws away something cheap.
 */
export async function findRoom(context: SessionContext, item: string): Promise<boolean> {
  if (await makeRoom(context, item)) return true;
  const { bot, terrain, hands } = context;
  const spare = oddments(context, item);
  if (spare.length === 0) return false;
  const carried = CONTAINERS.find((kind) => countHeld(bot, kind) > 0);
  if (carried && !nearestChest(context)) await place(context, carried);
  const chest = nearestChest(context);
  if (chest && (await travel(context, reaching(terrain, chest, REACH, REACH))).ok) {
    for (const [name, count] of spare.slice(0, KINDS_A_TRIP))
      if (!(await hands.store(name, count, chest)).ok) break;
  }
  return (await makeRoom(context, item)) || dropOddment(context, item);
}
