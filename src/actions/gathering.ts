import pluralize from 'pluralize';
import { z } from 'zod';
import { counted, countOf, spoken } from '../domain/stock.js';
import type { Task } from '../domain/task.js';
import type { RuleBook, Source } from '../rules/rule-book.js';
import { param, type Action } from './action.js';
import { sourceTicks, unitsFor } from './costs.js';

/** Any block as a source, natural or not; null when it does not drop the item. */
export function blockSource(rules: RuleBook, block: string, item: string): Source | null {
  const tools = rules.harvestTools(block);
  const drop = rules.blockDrops(block, tools[0] ?? null).find((candidate) => candidate.item === item);
  if (!drop) return null;
  const mean = (drop.chance * (drop.min + drop.max)) / 2;
  return { skill: 'mine', from: block, item, yield: mean, tools, container: null, rarity: 'elsewhere' };
}

/** The sources that a gathering task may draw on, the one that it names first. */
export function sourcesFor(rules: RuleBook, { skill, item = '', from }: Task): Source[] {
  const natural = rules.sources(item).filter((source) => source.skill === skill);
  const block = from === undefined ? null : blockSource(rules, from, item);
  const named = [...natural, block].find((source) => source?.from === from && source?.skill === skill);
  return named ? [named, ...natural] : natural;
}

export function howToGet(rules: RuleBook, item: string): string {
  const source = rules.sources(item)[0];
  if (source) return `the skill for it is ${source.skill}`;
  if (rules.craftingFor(item).length > 0) return 'it is crafted';
  return rules.cookingFor(item).length > 0 ? 'it is smelted' : 'there is no way to get it';
}

/** "hunt cows for 3 leather". */
export function describeAnimalWork({ skill, item = '', count = 1, from }: Task): string {
  return `${skill} ${from && from !== item ? `${pluralize(spoken(from))} ` : ''}for ${counted(count, item)}`;
}

/** What every skill declares that takes items from the sources in the rules. */
export const gathering = {
  role: 'gather',
  params: z.object({
    item: param.item,
    count: param.count,
    from: param.from.optional(),
    at: param.at.optional(),
  }),

  effect(task, { inventory }, rules) {
    const { skill, item = '', count = 1 } = task;
    const sources = sourcesFor(rules, task);
    if (!sources[0]) return { obstacle: `cannot ${skill} ${spoken(item)}: ${howToGet(rules, item)}` };
    const source = sources.find(
      ({ tools }) => tools.length === 0 || tools.some((tool) => countOf(inventory, tool) > 0),
    );
    if (!source) return { obstacle: `has no ${spoken(sources[0].tools[0] ?? 'tool')} for ${spoken(item)}` };
    return { uses: source.container ? { [source.container]: count } : {}, gives: { [item]: count } };
  },

  site: ({ from, at }, sightings) => sightings.find(({ name, owned }) => name === from && !owned) ?? at,

  cost(task, { inventory }, rules) {
    const [source] = sourcesFor(rules, task);
    if (!source) return 0;
    const tools = Object.keys(inventory).filter((item) => rules.durability(item) > 0);
    const each = Math.min(...[null, ...tools].map((tool) => sourceTicks(rules, source, tool)));
    return unitsFor(source, task.count ?? 1) * each;
  },
} satisfies Partial<Action>;
