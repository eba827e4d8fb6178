import type { Sighting } from '../domain/bot-state.js';
import {
  addTo,
  countOf,
  describeStock,
  isEmpty,
  pool,
  shortfall,
  spoken,
  type Stock,
} from '../domain/stock.js';
import type { Task } from '../domain/task.js';
import type { RuleBook } from '../rules/rule-book.js';
import type { Effect, Resources } from './action.js';
import { actionFor, roleOf } from './registry.js';
import { STATIONS } from '../rules/block-lists.js';

export function resourcesOf(inventory: Stock, sightings: readonly Sighting[]): Resources {
  const standing = sightings.filter(
    ({ name, kind, owned }) => kind === 'block' && !owned && STATIONS.includes(name),
  );
  return { inventory: { ...inventory }, stations: new Set(standing.map(({ name }) => name)) };
}

/** What the task would do, with whatever stops it as its obstacle. A skill that declares no effect is taken at its word. */
export function effectOf(rules: RuleBook, task: Task, has: Resources): Effect {
  const { skill, item, count = 1, using = {} } = task;
  const action = actionFor(task, rules);
  const parsed = action.params?.safeParse(task);
  const [fault] = parsed?.error?.issues ?? [];
  if (fault) {
    const field = String(fault.path[0]);
    const absent = task[field] === undefined;
    return { obstacle: absent ? `names no ${field} to ${skill}` : `has a bad ${field}: ${fault.message}` };
  }
  if (item !== undefined && !rules.isItem(item))
    return { obstacle: `cannot get ${item}, which is not an item` };
  const effect = action.effect?.({ ...task, ...parsed?.data }, has, rules) ?? {
    gives: item ? { [item]: count } : {},
  };
  const { uses = {}, keeps = {}, station } = effect;
  const needed = pool([uses, keeps]);
  const lacking = shortfall(pool([needed, shortfall(using, needed)]), has.inventory);
  const aim = item && roleOf(task) !== 'give' ? `for ${spoken(item)}` : `to ${spoken(skill)}`;
  const obstacles = [
    !isEmpty(lacking) && `lacks ${describeStock(lacking)} ${aim}`,
    effect.obstacle,
    station &&
      !has.stations.has(station) &&
      countOf(has.inventory, station) === 0 &&
      `has no ${station === 'crafting_table' ? 'table' : spoken(station)} ${aim}`,
  ].filter(Boolean);
  return { ...effect, obstacle: obstacles.join(', and ') || undefined };
}

/** Changes `has` as the effect would, whatever its obstacle. */
export function applyEffect(effect: Effect, { inventory, stations }: Resources): void {
  const { uses = {}, gives = {}, station, packsUp } = effect;
  if (station && !stations.has(station)) addTo(inventory, station, -1);
  if (station) stations.add(station);
  if (station && packsUp && stations.delete(station)) addTo(inventory, station, 1);
  for (const [item, count] of Object.entries(uses)) addTo(inventory, item, -count);
  for (const [item, count] of Object.entries(gives)) addTo(inventory, item, count);
}

/** Does a task on paper. Returns what stops it, and then leaves `has` as it was. */
export function applyTask(rules: RuleBook, task: Task, has: Resources): string | null {
  const effect = effectOf(rules, task, has);
  if (!effect.obstacle) applyEffect(effect, has);
  return effect.obstacle ?? null;
}
