import { CRAFT_TICKS, walkTicks } from '../actions/costs.js';
import type { StoredItems } from '../domain/mind.js';
import { distance, type Position } from '../domain/position.js';
import { countOf, shortfall, takeAny, type Stock } from '../domain/stock.js';
import type { AssignedTask } from '../domain/task.js';
import type { RuleBook } from '../rules/rule-book.js';
import type { Plan } from './plan.js';

/** A chest's contents without the owner's better gear, which is not borrowed unless it is `wanted` itself. */
export function takeable(rules: RuleBook, contents: Stock, wanted: readonly string[]): Stock {
  const most = rules.durability('iron_pickaxe');
  return Object.fromEntries(
    Object.entries(contents).filter(([item]) => rules.durability(item) <= most || wanted.includes(item)),
  );
}

/** A plan that counted on the chests, with the walk round them that gets what `stock` lacks. */
export function withFetches(plan: Plan, stock: Stock, stores: readonly StoredItems[], start: Position): Plan {
  const lacking = shortfall(plan.uses, stock);
  const uses = shortfall(plan.uses, lacking);
  const fetches: AssignedTask[] = [];
  const left = new Set(stores);
  let { ticks } = plan;
  for (let here = start; ;) {
    const from = here;
    const [next] = [...left]
      .filter(({ contents }) => Object.keys(lacking).some((item) => countOf(contents, item) > 0))
      .sort((a, b) => distance(a.position, from) - distance(b.position, from));
    if (!next) break;
    left.delete(next);
    const taken: Stock = {};
    for (const [item, count] of Object.entries(next.contents)) takeAny(lacking, [item], count, taken);
    for (const [item, count] of Object.entries(taken)) {
      const task = { skill: next.isOven ? 'unload' : 'fetch', item, count, at: next.position };
      fetches.push({ id: `f${fetches.length + 1}`, task, after: [] });
    }
    ticks += walkTicks(here, next.position) + CRAFT_TICKS;
    here = next.position;
  }
  const steps = plan.steps.map((step) => {
    const supplies = fetches.filter(({ task }) => countOf(step.task.using ?? {}, task.item ?? '') > 0);
    return { ...step, after: [...supplies.map(({ id }) => id), ...step.after] };
  });
  return { ...plan, steps: [...fetches, ...steps], uses, ticks };
}
