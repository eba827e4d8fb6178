import { isDeepStrictEqual } from 'node:util';
import { addTo, type Stock } from '../../domain/stock.js';
import { gameData } from '../game-data.js';

/** Never changed in place, and never empty: an empty slot is null. */
export interface Stack {
  readonly item: string;
  readonly count: number;
  /** Uses that a tool has had. */
  readonly damage: number;
  /** Levels by name. Only Silk Touch and Efficiency do anything. */
  readonly enchantments?: Readonly<Record<string, number>>;
}

export type Cells = (Stack | null)[];

export interface WireStack {
  readonly itemCount: number;
  readonly itemId?: number;
  readonly components?: readonly { readonly type: string; readonly data: unknown }[];
}

export function emptyCells(length: number): Cells {
  return Array.from({ length }, () => null);
}

export function stackOf(item: string, count: number): Stack {
  if (!Object.hasOwn(gameData.itemsByName, item)) throw new Error(`There is no item called ${item}.`);
  return { item, count, damage: 0 };
}

export function resized(stack: Stack, count: number): Stack | null {
  return count > 0 ? { ...stack, count } : null;
}

export function stackLimit({ item }: Stack): number {
  return gameData.itemsByName[item]?.stackSize ?? 1;
}

export function alike(a: Stack, b: Stack): boolean {
  return a.item === b.item && a.damage === b.damage && isDeepStrictEqual(a.enchantments, b.enchantments);
}

export function same(a: Stack | null, b: Stack | null): boolean {
  return a === b || (a !== null && b !== null && alike(a, b) && a.count === b.count);
}

export function stacksOf(stock: Stock): Stack[] {
  return Object.entries(stock).flatMap(([item, count]) => {
    const limit = stackLimit(stackOf(item, 1));
    return Array.from({ length: Math.ceil(count / limit) }, (_, i) =>
      stackOf(item, Math.min(limit, count - i * limit)),
    );
  });
}

export function stockOf(stacks: Iterable<Stack | null>): Stock {
  const stock: Stock = {};
  for (const stack of stacks) if (stack) addTo(stock, stack.item, stack.count);
  return stock;
}

export function toWire(stack: Stack | null): object {
  if (!stack) return { itemCount: 0 };
  const components: object[] = stack.damage > 0 ? [{ type: 'damage', data: stack.damage }] : [];
  const enchantments = Object.entries(stack.enchantments ?? {}).map(([name, level]) => ({
    id: gameData.enchantmentsByName[name]?.id,
    level,
  }));
  if (enchantments.length > 0)
    components.push({ type: 'enchantments', data: { enchantments, showTooltip: true } });
  return {
    itemCount: stack.count,
    itemId: gameData.itemsByName[stack.item]?.id,
    addedComponentCount: components.length,
    removedComponentCount: 0,
    components,
    removeComponents: [],
  };
}

export function fromWire({ itemCount, itemId, components }: WireStack): Stack | null {
  const item = gameData.items[itemId ?? 0]?.name;
  if (item === undefined) throw new Error(`there is no item ${itemId}`);
  if (itemCount <= 0) return null;
  const enchanted = components?.find(({ type }) => type === 'enchantments')?.data as
    { enchantments: { id: number; level: number }[] } | undefined;
  const levels = enchanted?.enchantments.map(
    ({ id, level }) => [gameData.enchantments[id]?.name ?? '', level] as const,
  );
  return {
    ...(levels && { enchantments: Object.fromEntries(levels) }),
    item,
    count: itemCount,
    damage: Number(components?.find(({ type }) => type === 'damage')?.data ?? 0),
  };
}
