import { CRAFT_TICKS, furnacesFor, reachTicks, rockDug, STONE_TICKS } from '../actions/costs.js';
import { firewood } from '../actions/making.js';
import { addTo, countOf, pool } from '../domain/stock.js';
import type { CookingRecipe } from '../rules/rule-book.js';
import type { PartialPlan } from './partial-plan.js';
import { MISSING_TICKS } from './prices.js';
import { cheapest, isSure, type Obtained, type Scope, type Searching } from './searching.js';

/** Items for which even a crew's common graph, which has no tools, has further furnaces. */
const LONG_SMELT = 9;

export function cook(
  search: Searching,
  from: PartialPlan,
  recipe: CookingRecipe,
  count: number,
  scope: Scope,
): PartialPlan | null {
  const { input, oven, result, ticks } = recipe;
  const inputs = search.obtain(from, [{ anyOf: input, count }], scope);
  if (!inputs) return null;
  const several = oven === 'furnace' && (search.options.tools || count >= LONG_SMELT);
  const wanted = several ? furnaces(search, inputs.partial, count, scope) : 1;
  const loaded = (equipped: PartialPlan): PartialPlan | null => {
    const ovens = Math.min(count, countOf(equipped.equipment, oven));
    const each = Math.ceil(count / ovens);
    const fuelled = fuel(search, equipped, ovens, each, scope);
    // A standing oven may hold fuel already. That is worth one try when no other is to be seen.
    const gamble =
      search.known.find(oven) &&
      !search.known.hasFailed('smelt', result) &&
      !(fuelled && isSure(fuelled.partial, equipped));
    const chosen = gamble ? { partial: equipped.copy(), taken: {} } : fuelled;
    const task = {
      skill: 'smelt',
      item: result,
      count,
      from: oven,
      using: pool([inputs.taken, chosen?.taken ?? {}]),
    };
    const wait = Math.max(0, each * ticks - search.options.pastime);
    chosen?.partial.add({ task, gives: { [result]: count }, equipment: oven }, wait + 2 * CRAFT_TICKS);
    return chosen?.partial ?? null;
  };
  return cheapest(stations(search, inputs.partial, oven, wanted, scope).map(loaded));
}

function furnaces(
  search: Searching,
  { steps, stock }: PartialPlan,
  count: number,
  { making }: Scope,
): number {
  // The shaft to what the metal is for is dug first, if that is deep.
  const ahead = [...making]
    .flatMap((item) => search.rules.sources(item))
    .map(({ from }) => search.known.find(from));
  const shaft = Math.max(
    0,
    ...[...ahead, ...steps.map(({ place }) => place)].map((place) => place?.buried ?? 0),
  );
  const dug = steps.reduce((sum, { task }) => sum + rockDug(task.from ?? '', task.count), shaft);
  const owed = search.options.pastime / STONE_TICKS;
  return furnacesFor(count, { held: countOf(stock, 'furnace'), spoil: dug, owed });
}

function fuel(
  search: Searching,
  partial: PartialPlan,
  ovens: number,
  itemsEach: number,
  scope: Scope,
): Obtained | null {
  const options = firewood(search.rules).flatMap((anyOf) => {
    const count = ovens * Math.ceil((itemsEach * 200) / search.rules.fuelTicks(anyOf[0] ?? ''));
    const making = new Set([...scope.making, 'charcoal']);
    return search.obtain(partial, [{ anyOf, count }], { ...scope, making, stockOnly: false }) ?? [];
  });
  return options.sort((a, b) => a.partial.ticks - b.partial.ticks)[0] ?? null;
}

/** The ways to be sure of a table or an oven: up to `wanted` to carry, or those that stand somewhere. */
export function stations(
  search: Searching,
  from: PartialPlan,
  station: string,
  wanted: number,
  scope: Scope,
): PartialPlan[] {
  if (countOf(from.equipment, station) > 0) return [from];
  const carried = search.obtain(from, [{ anyOf: [station], count: wanted }], {
    ...scope,
    stockOnly: false,
  })?.partial;
  // Further ones only save time, so they are no reason to search, or to give up.
  if (wanted > 1 && !(carried && isSure(carried, from) && carried.ticks < MISSING_TICKS))
    return stations(search, from, station, wanted - 1, scope);
  if (carried) addTo(carried.equipment, station, wanted);
  const place = search.known.find(station);
  if (!place || place.owned) return carried ? [carried] : [];
  const standing = from.copy();
  const last = from.steps.findLast((step) => step.place)?.place;
  // The way back from a mine is the way down again.
  standing.ticks += last
    ? reachTicks(last.position, { ...place, buried: place.buried + last.buried })
    : place.ticks;
  addTo(standing.equipment, station, place.inSight ? place.count : 1);
  return carried ? [carried, standing] : [standing];
}
