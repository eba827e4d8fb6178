import type { Tags } from './captured-packets.js';
import { shapedRecipe, shapelessRecipe } from './crafting-grid.js';
import { COLOURS, type Game } from './game-data.js';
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
  return [...kept, ...added, ...unlisted(game), ...dyeing(game)].map((recipe) => ({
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
  // Its harness dyeing names one colour to start from, where the game takes any.
  return restoreTags(item, item.endsWith('_harness') ? recipes.filter(({ width }) => width) : recipes, tags);
}

/** Puts back the alternatives that minecraft-data lists as separate recipes of one shape, or drops. */
function restoreTags(item: string, recipes: readonly CraftingRecipe[], tags: Tags): CraftingRecipe[] {
  const alternatives = (listed: string): Ingredient => {
    if (item.endsWith('_planks')) return tags.get(item.replace('_planks', '_logs')) ?? [listed];
    return item === 'copper_torch' && listed.endsWith('coal') ? ['coal', 'charcoal'] : [listed];
  };
  const shapes = new Map<string, CraftingRecipe>();
  for (const recipe of recipes) {
    const slots = recipe.slots.map((slot) => slot && alternatives(slot[0] ?? ''));
    const shape = recipe.width
      ? `${recipe.count} ${recipe.width} ${slots.map(Boolean).join()}`
      : slots.join();
    const earlier = shapes.get(shape)?.slots;
    shapes.set(shape, {
      ...recipe,
      slots: slots.map((slot, i) => slot && [...new Set([...(earlier?.[i] ?? []), ...slot])]),
    });
  }
  return [...shapes.values()];
}

/** What 1.21.4 added and minecraft-data left out of it. */
function unlisted(game: Game): CraftingRecipe[] {
  if (game.version !== '1.21.4') return [];
  const of = (result: string, count: number, item: string, ...rows: string[]): CraftingRecipe =>
    shapedRecipe(
      result,
      count,
      rows[0]?.length ?? 0,
      rows
        .join('')
        .split('')
        .map((sign) => (sign === '#' ? [item] : null)),
    );
  const stew = (flower: string): CraftingRecipe =>
    shapelessRecipe('suspicious_stew', 1, [['bowl'], ['brown_mushroom'], ['red_mushroom'], [flower]]);
  return [
    of('resin_block', 1, 'resin_clump', '###', '###', '###'),
    of('resin_bricks', 1, 'resin_brick', '##', '##'),
    of('resin_brick_slab', 6, 'resin_bricks', '###'),
    of('resin_brick_stairs', 4, 'resin_bricks', '#  ', '## ', '###'),
    of('resin_brick_wall', 6, 'resin_bricks', '###', '###'),
    of('chiseled_resin_bricks', 1, 'resin_brick_slab', '#', '#'),
    shapedRecipe('creaking_heart', 1, 1, [['pale_oak_log'], ['resin_block'], ['pale_oak_log']]),
    shapelessRecipe('resin_clump', 9, [['resin_block']]),
    shapelessRecipe('gray_dye', 1, [['closed_eyeblossom']]),
    shapelessRecipe('orange_dye', 1, [['open_eyeblossom']]),
    stew('closed_eyeblossom'),
    stew('open_eyeblossom'),
  ];
}

/** A dye recolours any other member of these families. */
function dyeing(game: Game): CraftingRecipe[] {
  return ['shulker_box', 'bundle', 'harness'].flatMap((family) => {
    const members = game.itemsLike(new RegExp(`${family}$`));
    return COLOURS.filter((colour) => game.items.has(`${colour}_${family}`)).map((colour) => {
      const result = `${colour}_${family}`;
      return shapelessRecipe(result, 1, [members.filter((member) => member !== result), [`${colour}_dye`]]);
    });
  });
}
