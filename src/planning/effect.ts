import type { Sighting } from '../domain/bot-state.js';
import {
  addTo,
  countOf,
  describeStock,
  isEmpty,
  listed,
  shortfall,
  spoken,
  type Stock,
} from '../domain/stock.js';
import type { Task } from '../domain/task.js';
import type { CookingRecipe, RuleBook, Source } from '../rules/rule-book.js';
import { PartialPlan } from './partial-plan.js';
import { blockSource, needsOf } from './ways.js';

const GATHERING = new Set(['mine', 'hunt', 'harvest', 'shear', 'milk', 'fill-bucket']);
const NEEDS_ITEM = new Set([...GATHERING, 'craft', 'smelt', 'place', 'hand-over', 'store', 'fetch', 'equip']);
const BUILT_IN = new Set([...NEEDS_ITEM, 'pick-up', 'receive', 'go-to', 'explore', 'attack']);
export const STATIONS: ReadonlySet<string> = new Set([
  'crafting_table',
  'furnace',
  'smoker',
  'blast_furnace',
]);

/** What a bot has to work with while a split is played through. */
export interface Resources {
  readonly inventory: Stock;
  /** Tables and ovens that stand ready. */
  readonly stations: Set<string>;
}

/** A user's skill counts when it is to get an item from a block or an animal. */
export function isGathering({ skill, item, from }: Task): boolean {
  return GATHERING.has(skill) || (!BUILT_IN.has(skill) && item !== undefined && from !== undefined);
}

/** A trip for stone that follows a smelt is begun beside the ovens, while they burn. */
export function fillsWait(before: Task | undefined, { skill, from }: Task): boolean {
  return before?.skill === 'smelt' && skill === 'mine' && from === 'stone';
}

export function resourcesOf(inventory: Stock, sightings: readonly Sighting[]): Resources {
  const standing = sightings.filter(
    ({ name, kind, owned }) => kind === 'block' && !owned && STATIONS.has(name),
  );
  return { inventory: { ...inventory }, stations: new Set(standing.map(({ name }) => name)) };
}

/** The sources that a gathering task may draw on, the one that it names first. */
export function sourcesFor(rules: RuleBook, { skill, item = '', from }: Task): Source[] {
  const natural = rules.sources(item).filter((source) => source.skill === skill);
  const named =
    natural.find((source) => source.from === from) ??
    (from && skill === 'mine' && blockSource(rules, from, item));
  return named ? [named, ...natural] : natural;
}

/**
 * Does a task on paper. Returns what stops it, as the rest of a sentence that starts with the bot's name,
 * and then leaves the inventory as it was. A skill that the rules do not know is taken at its word.
 */
export function applyTask(rules: RuleBook, task: Task, means: Resources): string | null {
  const { item, count = 1 } = task;
  if (item === undefined) return NEEDS_ITEM.has(task.skill) ? `names no item to ${task.skill}` : null;
  if (!rules.isItem(item)) return `cannot get ${item}, which is not an item`;
  if (GATHERING.has(task.skill) || sourcesFor(rules, task).length > 0)
    return gather(rules, task, item, count, means);
  if (task.skill === 'craft') return craft(rules, task, item, count, means);
  if (task.skill === 'smelt') return smelt(rules, task, item, count, means);
  if (['hand-over', 'store', 'place', 'equip'].includes(task.skill)) {
    const held = countOf(means.inventory, item);
    if (held < count) return `has only ${held} of the ${count} ${spoken(item)} to ${spoken(task.skill)}`;
    if (task.skill === 'place') means.stations.add(item);
    if (task.skill !== 'equip') addTo(means.inventory, item, -count);
    return null;
  }
  addTo(means.inventory, item, count);
  return null;
}

function gather(
  rules: RuleBook,
  task: Task,
  item: string,
  count: number,
  { inventory }: Resources,
): string | null {
  const sources = sourcesFor(rules, task);
  if (!sources[0]) return `cannot ${task.skill} ${spoken(item)}: ${howToGet(rules, item)}`;
  const source = sources.find(
    ({ tools }) => tools.length === 0 || tools.some((tool) => countOf(inventory, tool) > 0),
  );
  if (!source) return `has no ${spoken(sources[0].tools[0] ?? 'tool')} for ${spoken(item)}`;
  if (source.container) {
    if (countOf(inventory, source.container) < count)
      return `needs ${count} ${spoken(source.container)} for ${spoken(item)}`;
    addTo(inventory, source.container, -count);
  }
  addTo(inventory, item, count);
  return null;
}

function howToGet(rules: RuleBook, item: string): string {
  const source = rules.sources(item)[0];
  if (source) return `the skill for it is ${source.skill}`;
  if (rules.craftingFor(item).length > 0) return 'it is crafted';
  return rules.cookingFor(item).length > 0 ? 'it is smelted' : 'there is no way to get it';
}

function craft(rules: RuleBook, task: Task, item: string, count: number, means: Resources): string | null {
  const absent = shortfall(task.using ?? {}, means.inventory);
  if (!isEmpty(absent)) return `lacks ${describeStock(absent)} for ${spoken(item)}`;
  const tries = rules.craftingFor(item).map((recipe) => {
    const batches = Math.ceil(count / recipe.count);
    const supply = new PartialPlan({ ...(task.using ?? means.inventory) });
    const taken: Stock = {};
    const lacking = needsOf(recipe)
      .map(({ anyOf, count: each }) => ({ anyOf, count: supply.take(anyOf, each * batches, taken) }))
      .filter((need) => need.count > 0);
    return { recipe, batches, taken, lacking };
  });
  const best = tries.sort((a, b) => a.lacking.length - b.lacking.length)[0];
  if (!best) return `cannot craft ${spoken(item)}: ${howToGet(rules, item)}`;
  if (best.lacking.length > 0) {
    const parts = best.lacking.map(
      (need) => `${need.count} ${spoken(need.anyOf[0] ?? '')}${need.anyOf.length > 1 ? ' or the like' : ''}`,
    );
    return `lacks ${listed(parts)} for ${spoken(item)}`;
  }
  if (best.recipe.needsTable && !useStation('crafting_table', means))
    return `has no table for ${spoken(item)}`;
  for (const [input, used] of Object.entries(best.taken)) {
    const remainder = rules.remainder(input);
    addTo(means.inventory, input, -used);
    if (remainder) addTo(means.inventory, remainder, used);
  }
  addTo(means.inventory, item, best.batches * best.recipe.count);
  if (task.packUp && means.stations.delete('crafting_table')) addTo(means.inventory, 'crafting_table', 1);
  return null;
}

function smelt(rules: RuleBook, task: Task, item: string, count: number, means: Resources): string | null {
  const absent = shortfall(task.using ?? {}, means.inventory);
  if (!isEmpty(absent)) return `lacks ${describeStock(absent)} for ${spoken(item)}`;
  const recipes = rules.cookingFor(item);
  if (!recipes[0]) return `cannot smelt ${spoken(item)}: ${howToGet(rules, item)}`;
  const supply = new PartialPlan({ ...(task.using ?? means.inventory) });
  const supplied = recipes.filter(({ input }) => supply.copy().take(input, count, {}) === 0);
  if (!supplied[0]) {
    const inputs = recipes.flatMap(({ input }) => input);
    const usual = inputs.find((input) => rules.sources(input).length > 0) ?? inputs[0] ?? '';
    return `needs ${count} ${spoken(usual)} for ${spoken(item)}`;
  }
  const atHand = ({ oven }: CookingRecipe): boolean =>
    means.stations.has(oven) || countOf(means.inventory, oven) > 0;
  const recipe = supplied.find(atHand);
  if (!recipe) return `has no furnace for ${spoken(item)}`;
  const taken: Stock = {};
  supply.take(recipe.input, count, taken);
  let heat = count * 200;
  for (const fuel of Object.keys(supply.stock)) {
    const ticks = rules.durability(fuel) > 0 || STATIONS.has(fuel) ? 0 : rules.fuelTicks(fuel);
    const pieces = ticks > 0 ? Math.max(0, Math.ceil(heat / ticks)) : 0;
    heat -= (pieces - supply.take([fuel], pieces, taken)) * ticks;
  }
  // An oven that already stands may hold fuel.
  if (heat > 0 && !means.stations.has(recipe.oven)) return `has too little fuel for ${spoken(item)}`;
  useStation(recipe.oven, means);
  for (const [input, used] of Object.entries(task.using ?? taken)) addTo(means.inventory, input, -used);
  addTo(means.inventory, item, count);
  return null;
}

function useStation(station: string, { stations, inventory }: Resources): boolean {
  if (stations.has(station)) return true;
  if (countOf(inventory, station) === 0) return false;
  addTo(inventory, station, -1);
  stations.add(station);
  return true;
}
