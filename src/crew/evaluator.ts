import { describeTask } from '../actions/describe-task.js';
import type { Goal } from '../domain/goal.js';
import type { Setback, Situation } from '../domain/mind.js';
import { describeStock, isEmpty, pool, shortfall, type Stock } from '../domain/stock.js';
import { isSameTask } from '../domain/task.js';
import { isGathering } from '../actions/registry.js';
import { forecast } from '../planning/forecast.js';
import { MAX_ATTEMPTS } from '../planning/known-sources.js';
import { planGoal } from '../planning/plan.js';
import type { RuleBook } from '../rules/rule-book.js';

/** What keeps the goal from being met. For a player, `goal.items` is what they have yet to be handed. */
export function missingFor(
  { items, destination }: Goal,
  inventories: Readonly<Record<string, Stock>>,
): Stock {
  switch (destination.kind) {
    case 'player':
      return items;
    case 'crew':
      return shortfall(items, pool(Object.values(inventories)));
    case 'each-bot':
      return pool(
        Object.entries(destination.holds).map(([bot, holds]) => shortfall(holds, inventories[bot] ?? {})),
      );
    case 'one-bot': {
      const total = (stock: Stock): number => Object.values(stock).reduce((sum, count) => sum + count, 0);
      const gaps = Object.values(inventories).map((inventory) => shortfall(items, inventory));
      return gaps.sort((a, b) => total(a) - total(b))[0] ?? items;
    }
  }
}

/** Whether the tasks in hand will meet the goal, with none that a free bot could shorten. */
export function isInHand(rules: RuleBook, situation: Situation): boolean {
  const { goal, crew } = situation;
  if (crew.some(({ tasks }) => tasks.some(isGathering))) return false;
  const { prospects, delivered } = forecast(rules, situation);
  const inventories = Object.fromEntries([...prospects].map(([bot, { inventory }]) => [bot, inventory]));
  return isEmpty(missingFor({ ...goal, items: shortfall(goal.items, delivered) }, inventories));
}

/** The sentence that says why the goal cannot be met, or null while there is hope. */
export function hopeless(rules: RuleBook, situation: Situation): string | null {
  const { goal, crew, setbacks, remembered: hearsay } = situation;
  const { stock, delivered } = forecast(rules, situation);
  const sightings = crew.flatMap((member) => member.sightings);
  const plan = planGoal(rules, shortfall(goal.items, delivered), { stock, sightings, hearsay, setbacks });
  if (!plan.feasible) return plan.reason;
  const last = setbacks.at(-1);
  if (!last) return null;
  // A source that keeps failing is dropped by the planner, which may know another.
  const limit = isGathering(last.task) || last.task.skill === 'explore' ? 3 * MAX_ATTEMPTS : MAX_ATTEMPTS;
  const attempts = setbacks.filter(
    ({ task, progressed }) => !progressed && isSameTask(task, last.task),
  ).length;
  return attempts >= limit
    ? `We failed ${attempts} times to ${describeTask(last.task)} (${last.bot}: ${last.failure.detail}).`
    : null;
}

/** The evaluator's findings: what failed since the last round, what is missing, and who holds and does what. */
export function findings({ crew }: Situation, missing: Stock, failures: readonly Setback[]): string {
  return [
    ...failures.map(({ bot, task, failure }) => `${bot} could not ${describeTask(task)}: ${failure.detail}.`),
    `Still missing: ${describeStock(missing)}.`,
    ...crew.map(
      ({ name, inventory, tasks: [task] }) =>
        `${name} holds ${describeStock(inventory)} and ${task ? `is to ${describeTask(task)}` : 'is free'}.`,
    ),
  ].join(' ');
}
