import { addTo, countOf, listed, pool, spoken, takeAny, type Stock } from '../domain/stock.js';
import type { Task } from '../domain/task.js';
import type { CraftingRecipe, Ingredient, RuleBook } from '../rules/rule-book.js';
import type { Effect, Resources } from './action.js';
import { COOK_TICKS } from './costs.js';
import { howToGet } from './gathering.js';

/** `count` items, each any one of `anyOf`. */
export interface Need {
  readonly anyOf: Ingredient;
  readonly count: number;
}

const needsByRecipe = new WeakMap<CraftingRecipe, Need[]>();

/** One batch of a recipe, the choosiest slots first so that the others do not take their items. */
export function needsOf(recipe: CraftingRecipe): readonly Need[] {
  let needs = needsByRecipe.get(recipe);
  if (!needs) {
    const grouped = new Map<string, Need>();
    for (const anyOf of recipe.slots) {
      if (anyOf) grouped.set(anyOf.join(), { anyOf, count: (grouped.get(anyOf.join())?.count ?? 0) + 1 });
    }
    needs = [...grouped.values()].sort((a, b) => a.anyOf.length - b.anyOf.length);
    needsByRecipe.set(recipe, needs);
  }
  return needs;
}

/** What the crew is willing to burn. Tools and furniture burn too, but somebody wanted those. */
export function firewood(rules: RuleBook): readonly Ingredient[] {
  const planks = rules.itemTag('planks').filter((item) => rules.fuelTicks(item) > 0);
  return [['coal', 'charcoal'], planks];
}

export function craftEffect(task: Task, { inventory }: Resources, rules: RuleBook): Effect {
  const { item = '', count = 1, using, packUp } = task;
  const tries = rules.craftingFor(item).map((recipe) => {
    const batches = Math.ceil(count / recipe.count);
    const supply = { ...(using ?? inventory) };
    const uses: Stock = {};
    const lacking = needsOf(recipe)
      .map(({ anyOf, count: each }) => ({ anyOf, count: takeAny(supply, anyOf, each * batches, uses) }))
      .filter((need) => need.count > 0);
    return { recipe, batches, uses, lacking };
  });
  const best = tries.sort((a, b) => a.lacking.length - b.lacking.length)[0];
  if (!best) return { obstacle: `cannot craft ${spoken(item)}: ${howToGet(rules, item)}` };
  const { recipe, batches, uses, lacking } = best;
  const lacks = lacking.map(
    (need) => `${need.count} ${spoken(need.anyOf[0] ?? '')}${need.anyOf.length > 1 ? ' or the like' : ''}`,
  );
  return {
    obstacle: lacks.length > 0 ? `lacks ${listed(lacks)} for ${spoken(item)}` : undefined,
    uses,
    gives: pool([{ [item]: batches * recipe.count }, remaindersOf(rules, uses)]),
    station: recipe.needsTable ? 'crafting_table' : undefined,
    packsUp: packUp,
  };
}

/** What stays behind, as buckets do of milk. */
export function remaindersOf(rules: RuleBook, used: Stock): Stock {
  const left: Stock = {};
  for (const [input, count] of Object.entries(used)) {
    const remainder = rules.remainder(input);
    if (remainder) addTo(left, remainder, count);
  }
  return left;
}

export function smeltEffect(task: Task, { inventory, stations }: Resources, rules: RuleBook): Effect {
  const { item = '', count = 1, using, leave } = task;
  const recipes = rules.cookingFor(item);
  if (!recipes[0]) return { obstacle: `cannot smelt ${spoken(item)}: ${howToGet(rules, item)}` };
  const gives = leave ? {} : { [item]: count };
  const supply = { ...(using ?? inventory) };
  const supplied = recipes.filter(({ input }) => takeAny({ ...supply }, input, count, {}) === 0);
  if (!supplied[0]) {
    const inputs = recipes.flatMap(({ input }) => input);
    const usual = inputs.find((input) => rules.sources(input).length > 0) ?? inputs[0] ?? '';
    return { obstacle: `needs ${count} ${spoken(usual)} for ${spoken(item)}`, gives };
  }
  const recipe = supplied.find(({ oven }) => stations.has(oven) || countOf(inventory, oven) > 0);
  const { input, oven: station } = recipe ?? { ...supplied[0], oven: 'furnace' };
  const uses: Stock = {};
  takeAny(supply, input, count, uses);
  // As the bot does, it burns firewood first, and anything else only when it is told to.
  const fuels = [...firewood(rules).flat(), ...rules.itemTag('logs'), 'stick', ...Object.keys(using ?? {})];
  let heat = count * COOK_TICKS;
  for (const fuel of fuels) {
    const ticks = rules.fuelTicks(fuel);
    const pieces = ticks > 0 ? Math.max(0, Math.ceil(heat / ticks)) : 0;
    heat -= (pieces - takeAny(supply, [fuel], pieces, uses)) * ticks;
  }
  // An oven that already stands may hold fuel.
  const cold = heat > 0 && !stations.has(station);
  return { obstacle: cold ? `has too little fuel for ${spoken(item)}` : undefined, uses, gives, station };
}
