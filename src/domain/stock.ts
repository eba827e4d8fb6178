import pluralize from 'pluralize';
import { z } from 'zod';

/** Item counts by name. Items with a count of zero are left out. */
export const stockSchema = z.record(z.string(), z.number().int().positive());
export type Stock = z.infer<typeof stockSchema>;

export function countOf(stock: Stock, item: string): number {
  return Object.hasOwn(stock, item) ? (stock[item] ?? 0) : 0;
}

/** Changes `stock` in place. A negative count takes away, down to none. */
export function addTo(stock: Stock, item: string, count: number): void {
  const total = countOf(stock, item) + count;
  if (total > 0) stock[item] = total;
  else delete stock[item];
}

/** Moves up to `count` of these from `stock` into `taken`, the most plentiful first. Returns how many are lacking. */
export function takeAny(stock: Stock, anyOf: readonly string[], count: number, taken: Stock): number {
  const held = anyOf.filter((item) => countOf(stock, item) > 0);
  let lacking = count;
  for (const item of held.sort((a, b) => countOf(stock, b) - countOf(stock, a))) {
    const amount = Math.min(lacking, countOf(stock, item));
    addTo(stock, item, -amount);
    addTo(taken, item, amount);
    lacking -= amount;
  }
  return lacking;
}

export function pool(stocks: Iterable<Stock>): Stock {
  const total: Stock = {};
  for (const stock of stocks) {
    for (const [item, count] of Object.entries(stock)) addTo(total, item, count);
  }
  return total;
}

/** What `wanted` has more of than `held`. */
export function shortfall(wanted: Stock, held: Stock): Stock {
  const missing: Stock = {};
  for (const [item, count] of Object.entries(wanted)) addTo(missing, item, count - countOf(held, item));
  return missing;
}

/** As much of `a` as `b` has too. */
export function common(a: Stock, b: Stock): Stock {
  return shortfall(a, shortfall(a, b));
}

export function isEmpty(stock: Stock): boolean {
  return Object.keys(stock).length === 0;
}

/** `oak_log` as a player says it: "oak log". */
export function spoken(name: string): string {
  return name.replaceAll('_', ' ');
}

/** Things that players count, as against stuff like paper and dirt. Bricks are left out: their plural is another item. */
const COUNTABLE =
  /(^|_)(log|stick|book|bookshelf|ingot|nugget|pickaxe|axe|shovel|sword|hoe|table|furnace|chest|torch|bed|door|trapdoor|painting|bucket|diamond|emerald|sapling|apple|carrot|potato|egg|feather|bowl|ladder|slab|fence|banner|carpet|arrow|bone|pumpkin|mushroom|cookie|block|boat|button|wall|rail|sign|pane|lantern|cake|pie|porkchop)$/;

/** "3 oak logs", "3 leather". */
export function counted(count: number, item: string): string {
  const plural = count !== 1 && COUNTABLE.test(item) && !item.includes('_on_a_');
  return `${count} ${plural ? pluralize(spoken(item)) : spoken(item)}`;
}

const conjunction = new Intl.ListFormat('en-GB', { type: 'conjunction' });

/** "Alice, Bob and Charlie". */
export function listed(parts: readonly string[]): string {
  return conjunction.format(parts);
}

/** "9 paper and 3 leather", or "nothing". */
export function describeStock(stock: Stock): string {
  return listed(Object.entries(stock).map(([item, count]) => counted(count, item))) || 'nothing';
}
