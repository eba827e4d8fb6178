import { distance } from 'fastest-levenshtein';
import { z } from 'zod';
import { quoted, suggestion } from '../domain/document.js';
import { addTo, pool, type Stock } from '../domain/stock.js';
import { MAX_ITEM_COUNT } from '../goals/goal-text.js';
import type { RuleBook } from '../rules/rule-book.js';
import { blueprintSchema } from './construction.js';
import { BENCH_LIMITS, type BenchTask } from './task.js';

const WORLDS = { techtree: 'forest', cooking: 'kitchen', construction: 'flat' } as const;
const INVENTORY_SLOTS = 36;

const count = z.int().min(0).max(MAX_ITEM_COUNT);
const counts = z.record(z.string(), count);
const place = z.string().regex(/^\d+$/, 'expected the number of a bot, counted from 0');

const shape = {
  type: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['techtree', 'cooking', 'construction'])),
  agent_count: z.int().min(1).max(BENCH_LIMITS.bots),
  target: z.union([z.string(), z.array(z.string()), counts]).optional(),
  number_of_target: count.min(1).optional(),
  timeout: z.number().min(1).max(604_800).optional(),
  initial_inventory: z.record(place, counts).optional(),
  blocked_actions: z.record(place, z.array(z.string())).optional(),
  blocked_access_to_recipe: z.array(z.union([place, z.int()])).optional(),
};

/** Only a model is told these, so a task does not fail for them. */
const prose = {
  goal: z
    .union([z.string(), z.record(place, z.string())])
    .optional()
    .catch(undefined),
  conversation: z.string().optional().catch(undefined),
};

/** Published files carry many notes of their own, so an unknown key is a fault only when it is nearly a real one. */
const spellingSchema = z.looseObject({}).superRefine((task, context) => {
  for (const key of Object.keys(task)) {
    const meant = Object.keys(shape).find(
      (known) => !(known in task) && distance(key.toLowerCase(), known) <= 2,
    );
    if (meant)
      context.addIssue({ code: 'custom', path: [key], message: `unknown key (did you mean "${meant}"?)` });
  }
});

/** One task of a MineCollab file. */
export function minecollabSchema(rules: RuleBook): z.ZodType<BenchTask> {
  const fields = z.looseObject({ ...shape, ...prose, blueprint: blueprintSchema(rules.version).optional() });
  return spellingSchema.pipe(fields).transform((task, context): BenchTask => {
    const refuse = (path: string[], message: string): void =>
      context.addIssue({ code: 'custom', path, message });
    const stockOf = (typed: Stock, path: string[]): Stock => {
      const stock: Stock = {};
      for (const [name, amount] of Object.entries(typed)) {
        const item = name
          .trim()
          .toLowerCase()
          .replace(/^minecraft:/, '')
          .replaceAll(' ', '_');
        if (rules.isItem(item)) addTo(stock, item, amount);
        else refuse(path, `there is no item ${quoted(name)}${suggestion(item, rules.items)}`);
      }
      const slots = Object.entries(stock).reduce(
        (sum, [item, n]) => sum + Math.ceil(n / rules.stackSize(item)),
        0,
      );
      if (slots > INVENTORY_SLOTS) refuse(path, 'more than one bot can carry');
      return stock;
    };

    const blueprint = task.type === 'construction' ? task.blueprint : undefined;
    const { target = {}, agent_count: bots, number_of_target: wanted = 1 } = task;
    const parts = [blueprint ? {} : target]
      .flat()
      .map((part) => stockOf(typeof part === 'string' ? { [part]: wanted } : part, ['target']));
    const items = pool(parts);
    if (parts.length > bots) refuse(['target'], `${parts.length} items, one for each bot, but ${bots} bots`);
    if (task.type === 'construction' && !blueprint) refuse(['blueprint'], 'missing');
    else if (!blueprint && Object.keys(items).length === 0)
      refuse(['target'], task.target ? 'it names no item' : 'missing');

    const places = Array.from({ length: bots }, (_, index) => index);
    return {
      world: WORLDS[task.type],
      bots: [bots],
      items,
      holder: Array.isArray(target) ? parts : 'one-bot',
      inventories: places.map((bot) =>
        stockOf(task.initial_inventory?.[bot] ?? {}, ['initial_inventory', `${bot}`]),
      ),
      deniedRecipes: places.filter(
        (bot) =>
          task.blocked_access_to_recipe?.map(Number).includes(bot) ||
          task.blocked_actions?.[bot]?.includes('!getCraftingPlan'),
      ),
      swapsRecipes: Array.isArray(target),
      prose: {
        goals: places.map((bot) => (typeof task.goal === 'object' ? task.goal[bot] : task.goal) ?? ''),
        opening: task.conversation,
      },
      timeout: task.timeout,
      ...(blueprint && { blueprint }),
    };
  });
}
