import { addTo, countOf, type Stock } from '../../domain/stock.js';
import type { CraftingRecipe } from '../../rules/rule-book.js';

/** One filling of the grid, crafted `times` over. */
export interface Batch {
  readonly recipe: CraftingRecipe;
  /** The item chosen for each of the recipe's slots. */
  readonly cells: readonly (string | null)[];
  readonly times: number;
}

/** The next filling on the way to `count` items, or null when the stock allows none. */
export function nextBatch(recipes: readonly CraftingRecipe[], count: number, stock: Stock): Batch | null {
  for (const recipe of recipes) {
    const cells = fill(recipe, 0, { ...stock });
    if (!cells) continue;
    const limits = Object.entries(ingredientsOf(cells)).map(([item, uses]) => countOf(stock, item) / uses);
    return { recipe, cells, times: Math.floor(Math.min(Math.ceil(count / recipe.count), ...limits)) };
  }
  return null;
}

/** Takes the batch's ingredients out of `stock`. */
export function useUp(stock: Stock, { cells, times }: Batch): void {
  for (const item of cells) if (item) addTo(stock, item, -times);
}

export function canMake(recipes: readonly CraftingRecipe[], count: number, stock: Stock): boolean {
  const left = { ...stock };
  for (let made = 0; made < count;) {
    const batch = nextBatch(recipes, count - made, left);
    if (!batch) return false;
    useUp(left, batch);
    made += batch.times * batch.recipe.count;
  }
  return true;
}

function ingredientsOf(cells: Batch['cells']): Stock {
  const uses: Stock = {};
  for (const item of cells) if (item) addTo(uses, item, 1);
  return uses;
}

/** Each slot takes the most plentiful of its alternatives, unless that would starve a later slot. */
function fill(recipe: CraftingRecipe, from: number, stock: Stock): (string | null)[] | null {
  const slots = recipe.slots.slice(from);
  const [slot] = slots;
  if (slot === undefined) return [];
  const starved = slots.some((one) => {
    const held = one?.reduce((total, item) => total + countOf(stock, item), 0) ?? Infinity;
    return held < slots.filter((other) => other?.join() === one?.join()).length;
  });
  if (starved) return null;
  const choices = slot
    ?.filter((item) => item !== recipe.result && countOf(stock, item) > 0)
    .toSorted((a, b) => countOf(stock, b) - countOf(stock, a));
  for (const item of choices ?? [null]) {
    const left = { ...stock };
    if (item) addTo(left, item, -1);
    const rest = fill(recipe, from + 1, left);
    if (rest) return [item, ...rest];
  }
  return null;
}
