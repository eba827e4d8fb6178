import { distance, type Position } from '../../domain/position.js';
import { CONTAINERS } from '../../rules/block-lists.js';
import type { SessionContext } from '../bot-session.js';
import { countHeld, makeRoom, stockOf } from '../inventory.js';
import { reaching } from '../movement/path-goals.js';
import { travel } from '../movement/travel.js';
import { findBlocks } from '../sight/blocks.js';
import { place } from './place.js';

const CHEST_RANGE = 48;
const REACH = 3.5;
const KINDS_A_TRIP = 9;
/** What any plan may count on, though no order named it. */
const SUPPLIES = /^(crafting_table|furnace|chest|barrel|stick|coal|charcoal|bucket)$/;

function nearestChest(context: SessionContext): Position | undefined {
  const [chest] = findBlocks(context, CONTAINERS, 1);
  return chest && distance(chest.position, context.bot.entity.position) <= CHEST_RANGE
    ? chest.position
    : undefined;
}

/**
 * Frees a slot for `item`. With no rubble to throw away, it puts what no order has asked for into a chest
 * that the crew may use, or one that the bot carries. That may leave the bot somewhere else.
 */
export async function findRoom(context: SessionContext, item: string): Promise<boolean> {
  if (await makeRoom(context, item)) return true;
  const { bot, rules, memory, terrain, hands } = context;
  const spare = Object.entries(stockOf(bot))
    .filter(([name]) => name !== item && !SUPPLIES.test(name) && !memory.reserved.get(name))
    .filter(([name]) => rules.durability(name) === 0 && !rules.food(name));
  if (spare.length === 0) return false;
  const carried = CONTAINERS.find((kind) => countHeld(bot, kind) > 0);
  if (carried && !nearestChest(context)) await place(context, carried);
  const chest = nearestChest(context);
  if (chest && (await travel(context, reaching(terrain, chest, REACH, REACH))).ok) {
    for (const [name, count] of spare.slice(0, KINDS_A_TRIP))
      if (!(await hands.store(name, count, chest)).ok) break;
  }
  return makeRoom(context, item);
}
