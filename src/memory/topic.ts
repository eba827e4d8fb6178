import type { Turn } from '../domain/mind.js';
import { describeStock, pool, spoken } from '../domain/stock.js';
import { planGoal } from '../planning/plan.js';
import type { RuleBook } from '../rules/rule-book.js';

const SETBACKS = 3;

/** What a turn is about, as a query: the goal, what must be gathered for it, what went wrong and who is there. */
export function topicOf(rules: RuleBook, { situation, speaker }: Turn): string {
  const { goal, crew, setbacks, remembered } = situation;
  const stock = pool(crew.map(({ inventory }) => inventory));
  const hearsay = [...crew.flatMap(({ sightings }) => sightings), ...(remembered ?? [])];
  // What comes to mind would give the recipe away.
  const steps = goal.deniedRecipes?.includes(speaker)
    ? []
    : planGoal(rules, goal.items, { stock, hearsay }).steps;
  const sources = steps.flatMap(({ task }) => (task.using ? [] : [task.item ?? [], task.from ?? []].flat()));
  return [
    describeStock(goal.items),
    ...new Set(sources.map(spoken)),
    ...setbacks.slice(-SETBACKS).map(({ failure }) => failure.detail),
    ...crew.map(({ name }) => name).filter((name) => name !== speaker),
  ].join(', ');
}
