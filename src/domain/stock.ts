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

export function isEmpty(stock: Stock): boolean {
  return Object.keys(stock).length === 0;
}

/** `oak_log` as a player says it: "oak log". */
export function spoken(name: string): string {
  return name.replaceAll('_', ' ');
}

const conjunction = new Intl.ListFormat('en-GB', { type: 'conjunction' });

/** "Alice, Bob and Charlie". */
export function listed(parts: readonly string[]): string {
  return conjunction.format(parts);
}

/** "9 paper and 3 leather", or "nothing". */
export function describeStock(stock: Stock): string {
  return listed(Object.entries(stock).map(([item, count]) => `${count} ${spoken(item)}`)) || 'nothing';
}
