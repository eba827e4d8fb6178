import { describeTask } from '../actions/describe-task.js';
import { missingFor } from '../goals/wants.js';
import type { Setback, Situation } from '../domain/mind.js';
import { describeStock, isEmpty, shortfall } from '../domain/stock.js';
import { isSameTask } from '../domain/task.js';
import { isGathering } from '../actions/registry.js';
import { forecast } from '../planning/forecast.js';
import { MAX_ATTEMPTS } from '../planning/known-sources.js';
import { planGoal } from '../planning/plan.js';
import type { RuleBook } from '../rules/rule-book.js';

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
  const { goal, crew, setbacks, remembered: hearsay, work = [] } = situation;
  const last = setbacks.at(-1);
  if (last?.failure.reason === 'forbidden-by-server') return `We have to stop: ${last.failure.detail}.`;
  const { stock, delivered, containers } = forecast(rules, situation);
  const view = {
    stock,
    sightings: crew.flatMap((member) => member.sightings),
    hearsay,
    setbacks,
    containers,
  };
  const { reason } = planGoal(rules, shortfall(goal.items, delivered), view);
  if (reason) return reason;
  if (work.length > 0 && work.every(({ uses }) => uses && !planGoal(rules, uses, view).feasible))
    return planGoal(rules, work[0]?.uses ?? {}, view).reason;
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
export function findings({ crew }: Situation, missing: string, failures: readonly Setback[]): string {
  return [
    ...failures.map(({ bot, task, failure }) => `${bot} could not ${describeTask(task)}: ${failure.detail}.`),
    `Still missing: ${missing}.`,
    ...crew.map(
      ({ name, inventory, tasks: [task] }) =>
        `${name} holds ${describeStock(inventory)} and ${task ? `is to ${describeTask(task)}` : 'is free'}.`,
    ),
  ].join(' ');
}
