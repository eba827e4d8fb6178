import type { CraftingRecipe, Ingredient } from './rule-book.js';

type Cell = string | null;

export function shapedRecipe(
  result: string,
  count: number,
  width: number,
  slots: readonly (Ingredient | null)[],
): CraftingRecipe {
  const shape = trim(slots, width);
  return { result, count, ...shape, needsTable: shape.width > 2 || shape.slots.length / shape.width > 2 };
}

export function shapelessRecipe(result: string, count: number, slots: readonly Ingredient[]): CraftingRecipe {
  return { result, count, width: null, slots, needsTable: slots.length > 4 };
}

/** Makes the function that reads a square grid. */
export function gridMatcher(
  recipes: readonly CraftingRecipe[],
): (grid: readonly Cell[]) => CraftingRecipe | null {
  const using = new Map<string, CraftingRecipe[]>();
  for (const recipe of recipes) {
    for (const item of new Set(recipe.slots.flatMap((slot) => slot ?? []))) {
      const list = using.get(item);
      if (list) list.push(recipe);
      else using.set(item, [recipe]);
    }
  }
  return (grid) => {
    const items = grid.filter((cell) => cell !== null);
    if (items[0] === undefined) return null;
    const { width, slots: cells } = trim(grid, Math.sqrt(grid.length));
    const mirrored = cells.map((_, i) => cells[i + width - 1 - 2 * (i % width)] ?? null);
    const matches = (recipe: CraftingRecipe): boolean =>
      recipe.width === null
        ? recipe.slots.length === items.length && canPair(items, recipe.slots)
        : recipe.width === width && (fills(cells, recipe) || fills(mirrored, recipe));
    return using.get(items[0])?.find(matches) ?? null;
  };
}

/** Cuts away the empty rows and columns at the edges. */
function trim<T>(cells: readonly (T | null)[], width: number): { width: number; slots: (T | null)[] } {
  const filled = cells.flatMap((cell, i) => (cell === null ? [] : [i]));
  const columns = filled.map((i) => i % width);
  const rows = filled.map((i) => Math.floor(i / width));
  const within = (value: number, used: number[]): boolean =>
    value >= Math.min(...used) && value <= Math.max(...used);
  return {
    width: Math.max(...columns) - Math.min(...columns) + 1,
    slots: cells.filter((_, i) => within(i % width, columns) && within(Math.floor(i / width), rows)),
  };
}

function fills(cells: readonly Cell[], { slots }: CraftingRecipe): boolean {
  return (
    cells.length === slots.length &&
    cells.every((cell, i) => (cell === null ? slots[i] === null : slots[i]?.includes(cell)))
  );
}

function canPair([item, ...rest]: readonly string[], slots: readonly (Ingredient | null)[]): boolean {
  return (
    item === undefined ||
    slots.some((slot, i) => slot?.includes(item) && canPair(rest, slots.toSpliced(i, 1)))
  );
}
