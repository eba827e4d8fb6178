import { blockSource } from '../actions/gathering.js';
import { needsOf, type Need } from '../actions/making.js';
import { CONTAINERS } from '../rules/block-lists.js';
import type { CookingRecipe, CraftingRecipe, RuleBook, Source } from '../rules/rule-book.js';
import type { KnownSources, Place } from './known-sources.js';

export type Way =
  | { readonly kind: 'craft'; readonly recipe: CraftingRecipe; readonly needs: readonly Need[] }
  | { readonly kind: 'cook'; readonly recipe: CookingRecipe; readonly needs: readonly Need[] }
  | { readonly kind: 'gather'; readonly source: Source }
  /** Look in a chest. `ticks` is the way there, and a charge for the chance that it does not hold the item. */
  | { readonly kind: 'fetch'; readonly place: Place; readonly ticks: number }
  /** Admit that it cannot be had. This way is so dear that it only serves to name what is missing. */
  | { readonly kind: 'miss' };

/** Opening a chest that the crew was given is a gamble, worth it only when gathering is slow. */
const GAMBLE_TICKS = 1200;
/** For what has no source, a chest is tried only when nothing else would do. */
const LAST_RESORT_TICKS = 1e6;

/** Recipes that make the item, leaving out the melting down of tools and armour. */
function recipeWays(rules: RuleBook, item: string): Way[] {
  const ways = rules
    .craftingFor(item)
    .map((recipe): Way => ({ kind: 'craft', recipe, needs: needsOf(recipe) }));
  for (const recipe of rules.cookingFor(item)) {
    if (recipe.input.some((input) => rules.durability(input) > 0)) continue;
    ways.push({ kind: 'cook', recipe, needs: [{ anyOf: recipe.input, count: 1 }] });
  }
  return ways;
}

/** Natural sources, and for a bot that does not care whose they are, the built blocks in sight. */
function sourcesInReach(rules: RuleBook, known: KnownSources, item: string): readonly Source[] {
  const natural = rules.sources(item);
  if (!known.takeOwned) return natural;
  const built = known
    .ownedPlaces()
    .filter(({ kind, name }) => kind === 'block' && !natural.some(({ from }) => from === name))
    .flatMap(({ name }) => blockSource(rules, name, item) ?? []);
  return [...natural, ...built];
}

export function waysTo(rules: RuleBook, known: KnownSources, item: string): Way[] {
  const ways = recipeWays(rules, item);
  const sources = sourcesInReach(rules, known, item);
  // Chests are tried for raw materials, not for every block that both grows and is crafted.
  const raw = ways.length === 0 || sources.some(({ rarity }) => rarity === 'common');
  if (sources.length > 0 || raw)
    ways.push(...sources.map((source): Way => ({ kind: 'gather', source })), { kind: 'miss' });
  const place = CONTAINERS.map((name) => known.find(name)).find(Boolean);
  if (!place || known.hasFailed('fetch', item)) return ways;
  const contents = known.contentsOf(place);
  if (!(contents?.includes(item) ?? raw)) return ways;
  const gamble = sources.length === 0 ? LAST_RESORT_TICKS : place.owned ? 0 : GAMBLE_TICKS;
  return [...ways, { kind: 'fetch', place, ticks: place.ticks + (contents ? 0 : gamble) }];
}
