import type { Capture, Tags } from './captured-packets.js';
import type { Game } from './game-data.js';
import { laterCooking, laterCrafting } from './later-recipes.js';
import type { CookingRecipe, CraftingRecipe, Ingredient } from './rule-book.js';

/** Tags that recipes use and that have grown since the last recorded release. */
const GROWING_TAGS = ['planks', 'logs', 'logs_that_burn', 'wooden_slabs', 'leaves'];

export function recipesOf(
  game: Game,
  capture: Capture,
  tags: Tags,
): { crafting: CraftingRecipe[]; cooking: CookingRecipe[] } {
  const grown = new Map(
    GROWING_TAGS.map((tag) => [keyOf(capture.itemTags.get(tag) ?? []), tags.get(tag) ?? []]),
  );
  const widen = (slot: Ingredient): Ingredient => plainestFirst(game, grown.get(keyOf(slot)) ?? slot);
  const recorded = capture.crafting.filter(({ slots }) => slots.every((slot) => slot?.length !== 0));
  const crafting = game.since('1.20.2') ? laterCrafting(game, recorded, tags) : recorded;
  const cooking = game.since('1.20.2') ? laterCooking(game, capture.cooking) : capture.cooking;
  return {
    crafting: crafting
      .map((recipe) => ({ ...recipe, slots: recipe.slots.map((slot) => slot && widen(slot)) }))
      .toSorted((a, b) => oddness(a) - oddness(b)),
    cooking: cooking
      .filter(({ input }) => input.length > 0)
      .map((recipe) => ({ ...recipe, input: widen(recipe.input) })),
  };
}

function keyOf(slot: Ingredient): string {
  return slot.toSorted().join();
}

/** The registry lists oak before other woods and white before other colours. */
function plainestFirst(game: Game, slot: Ingredient): Ingredient {
  const rank = (item: string): number =>
    (game.items.get(item)?.id ?? 0) + (/deepslate|blackstone|stripped/.test(item) ? 10_000 : 0);
  return slot.length === 1 ? slot : slot.toSorted((a, b) => rank(a) - rank(b));
}

/** Puts the usual recipe for an item ahead of dyeing it, unpacking a block or using bamboo. */
function oddness({ slots, count }: CraftingRecipe): number {
  const firsts = slots.map((slot) => slot?.[0] ?? '');
  return Number(
    firsts.some((item) => item.endsWith('_dye') || item === 'bamboo') || (count === 9 && slots.length === 1),
  );
}
