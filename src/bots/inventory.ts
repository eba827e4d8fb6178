import type { Bot } from 'mineflayer';
import { addTo, type Stock } from '../domain/stock.js';
import { isCheap } from '../rules/worth.js';
import type { BotSession, SessionContext } from './bot-session.js';
import { isPickaxe } from '../rules/tools.js';

/** What digging turns up and nobody asked for, cheapest first. All of it stays put when placed. */
const RUBBLE = [
  'dirt',
  'netherrack',
  'tuff',
  'andesite',
  'diorite',
  'granite',
  'cobbled_deepslate',
  'cobblestone',
];
const LITTER =
  /^(gravel|calcite|rotten_flesh|spider_eye|wheat_seeds|.*_sapling|dripstone_block|smooth_basalt)$/;
/** A plan may count on this much stone for tools and a furnace, though no order gathered it. */
const STONE_KEPT = 16;

/** What any plan may count on, though no order named it. */
const SUPPLIES = /^(crafting_table|furnace|chest|barrel|stick|coal|charcoal|bucket|torch)$/;

/** While a window is open, Mineflayer keeps the player's slots in that window. */
export function heldItems(bot: Bot): ReturnType<Bot['inventory']['items']> {
  return (bot.currentWindow ?? bot.inventory).items();
}

export const holdsPickaxe = (bot: Bot): boolean => heldItems(bot).some(({ name }) => isPickaxe(name));

export function stockOf(bot: Bot): Stock {
  const stock: Stock = {};
  for (const { name, count } of heldItems(bot)) addTo(stock, name, count);
  return stock;
}

export function countHeld(bot: Bot, item: string): number {
  return heldItems(bot).reduce((sum, { name, count }) => sum + (name === item ? count : 0), 0);
}

function spareCount({ bot, memory, policy }: BotSession, item: string): number {
  const kept = Math.max(
    memory.reserved.get(item) ?? 0,
    policy().keep?.[item] ?? 0,
    item.startsWith('cobble') ? STONE_KEPT : 0,
  );
  return Math.max(0, countHeld(bot, item) - kept);
}

/** Blocks to build with, cheapest first. When `desperate`, even those that a plan may count on. */
export function scaffolding(session: BotSession, desperate: boolean): { item: string; count: number }[] {
  const stacks = RUBBLE.map((item) => ({
    item,
    count: desperate ? countHeld(session.bot, item) : spareCount(session, item),
  }));
  return stacks.filter(({ count }) => count > 0);
}

/** Throws away a stack of rubble or litter if `item` would not fit. False when there is none to throw. */
export async function makeRoom(context: SessionContext, item: string): Promise<boolean> {
  const { bot } = context;
  const fits = heldItems(bot).some(({ name, count, stackSize }) => name === item && count < stackSize);
  return fits || bot.inventory.emptySlotCount() > 0 || dropRubble(context, item);
}

/** Throws away the smallest spare stack of rubble or litter, other than `item`. */
export async function dropRubble(context: SessionContext, item: string): Promise<boolean> {
  const { bot, hands } = context;
  const [junk] = heldItems(bot)
    .filter(({ name }) => name !== item && (LITTER.test(name) || RUBBLE.includes(name)))
    .filter(({ name, count }) => spareCount(context, name) >= count)
    .sort((a, b) => a.count - b.count);
  return junk !== undefined && (await hands.discard(junk.name, junk.count)).ok;
}

/** What no order, plan or player has a claim on, while the bot is getting `item`. */
export function oddments(session: BotSession, item: string): [item: string, count: number][] {
  const { bot, rules } = session;
  const needed = new Set([item, ...rules.craftingFor(item).flatMap(({ slots }) => slots.flat())]);
  return Object.entries(stockOf(bot))
    .filter(
      ([name, count]) => !needed.has(name) && !SUPPLIES.test(name) && spareCount(session, name) === count,
    )
    .filter(([name]) => rules.durability(name) === 0 && !rules.food(name));
}

/** The last resort: throws away the smallest stack of an oddment that is easily got again. */
export async function dropOddment(context: SessionContext, item: string): Promise<boolean> {
  const cheap = new Set(
    oddments(context, item).flatMap(([name]) => (isCheap(context.rules, name) ? name : [])),
  );
  const [junk] = heldItems(context.bot)
    .filter(({ name }) => cheap.has(name))
    .sort((a, b) => a.count - b.count);
  return junk !== undefined && (await context.hands.discard(junk.name, junk.count)).ok;
}
