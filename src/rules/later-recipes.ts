import type { Tags } from './captured-packets.js';
import { shapedRecipe, shapelessRecipe } from './crafting-grid.js';
import type { Game } from './game-data.js';
import type { CookingRecipe, CraftingRecipe, Ingredient, Oven } from './rule-book.js';

/** A recipe as minecraft-data lists it: one for each material, where the game has one with a tag. */
interface Variant {
  inShape?: (number | null)[][];
  ingredients?: number[];
  result: { count: number };
}

/** Items that had a recipe in 1.20.1 and have since gained another. */
const REVISED = /_dye$|^waxed_|^copper_ingot$|^lead$|^lodestone$/;

/** The crafting of a release after 1.20.1: what was recorded then, and minecraft-data for the rest. */
export function laterCrafting(game: Game, recorded: readonly CraftingRecipe[], tags: Tags): CraftingRecipe[] {
  const kept = recorded.filter(({ result }) => !REVISED.test(result));
  const known = new Set(kept.map(({ result }) => result));
  const added = [...game.items.keys()]
    .filter((item) => !known.has(item))
    .flatMap((item) => listedRecipes(game, item, tags));
  const eggs = tags.get('eggs') ?? [];
  return [...kept, ...added].map((recipe) => ({
    ...recipe,
    slots: recipe.slots.map((slot) => (slot?.[0] === 'egg' ? eggs : slot)),
  }));
}

export function laterCooking(game: Game, recorded: readonly CookingRecipe[]): CookingRecipe[] {
  const gear = (metal: string): string[] =>
    game.itemsLike(
      new RegExp(
        `^${metal}_(pickaxe|shovel|axe|hoe|sword|spear|helmet|chestplate|leggings|boots|(horse|nautilus)_armor)$`,
      ),
    );
  const cook = (oven: Oven, input: Ingredient, result: string): CookingRecipe => ({
    oven,
    input,
    result,
    ticks: oven === 'furnace' ? 200 : 100,
  });
  const scrap: Readonly<Record<string, string[]>> = {
    iron_nugget: [...gear('iron'), ...gear('chainmail')],
    gold_nugget: gear('golden'),
  };
  return [
    ...recorded.map((recipe) => ({ ...recipe, input: scrap[recipe.result] ?? recipe.input })),
    cook('furnace', ['resin_clump'], 'resin_brick'),
    cook('furnace', game.itemsLike(/_leaves$/), 'leaf_litter'),
    cook('furnace', gear('copper'), 'copper_nugget'),
    cook('blast_furnace', gear('copper'), 'copper_nugget'),
  ].filter(({ result }) => game.items.has(result));
}

function listedRecipes(game: Game, item: string, tags: Tags): CraftingRecipe[] {
  const variants = (game.data.recipes[game.items.get(item)?.id ?? -1] ?? []) as Variant[];
  const slotOf = (id: number): Ingredient => [game.data.items[id]?.name ?? ''];
  const recipes = variants.map(({ inShape, ingredients = [], result }) =>
    inShape
      ? shapedRecipe(
          item,
          result.count,
          inShape[0]?.length ?? 0,
          inShape.flat().map((id) => (id === null ? null : slotOf(id))),
        )
      : shapelessRecipe(item, result.count, ingredients.map(slotOf)),
  );
  return restoreTags(item, recipes, tags);
}

/** Puts back the alternatives that minecraft-data flattened or dropped. */
function restoreTags(item: string, recipes: CraftingRecipe[], tags: Tags): CraftingRecipe[] {
  const alternatives = (only: string): Ingredient => {
    if (item.endsWith('_planks')) return tags.get(item.replace('_planks', '_logs')) ?? [only];
    if (item === 'copper_torch' && only.endsWith('coal')) return ['coal', 'charcoal'];
    return [only];
  };
  const widened = recipes.map((recipe) => ({
    ...recipe,
    slots: recipe.slots.map((slot) => slot && alternatives(slot[0] ?? '')),
  }));
  return [...new Map(widened.map((recipe) => [JSON.stringify(recipe), recipe])).values()];
}
