/** What a plan makes of the fact that stone lies under every place, and that every tunnel yields some. */
import { isRock } from '../actions/costs.js';
import { countOf, type Stock } from '../domain/stock.js';
import type { Task } from '../domain/task.js';
import type { RuleBook } from '../rules/rule-book.js';
import { apply, isTrip, type Step } from './partial-plan.js';

/** An ore with less than this over it is not worth going down to before its pickaxe is made. */
const DEEP = 24;

export function isForStone({ task }: Step): boolean {
  return task.skill === 'mine' && task.from === 'stone';
}

export function isForOre({ task }: Step): boolean {
  return task.skill === 'mine' && (task.from?.endsWith('_ore') ?? false);
}

/**
 * Puts the trips for `stone` among the other steps: for all the tools at once, and for anything else just before it is
 * needed. What no step needs is dug last, or while the last ovens burn.
 */
export function withStone(rules: RuleBook, steps: readonly Step[], stone: Step, stock: Stock): Step[] {
  const { item } = stone.task;
  const held = { ...stock };
  const placed: Step[] = [];
  let left = stone.task.count;
  const dig = (wanted: number): void => {
    const count = Math.min(wanted, left);
    if (count <= 0) return;
    const trip = { ...stone, task: { ...stone.task, count }, gives: { [item]: count } };
    left -= count;
    placed.push(trip);
    apply(trip, held);
  };
  const usedBy = (some: readonly Step[]): number =>
    some.reduce((sum, { task }) => sum + countOf(task.using ?? {}, item), 0);
  const isTool = ({ task }: Step): boolean => rules.durability(task.item) > 0;
  const lastSmelt = steps.findLast(({ task }) => task.skill === 'smelt');
  for (const [index, step] of steps.entries()) {
    const together = isTool(step) ? steps.slice(index).filter(isTool) : [step];
    if (usedBy([step]) > countOf(held, item)) dig(usedBy(together) - countOf(held, item));
    placed.push(step);
    apply(step, held);
    const isEquipped = !steps.slice(index).some(({ task }) => task.item === 'stone_pickaxe');
    if (step === lastSmelt && isEquipped) dig(left);
  }
  dig(left);
  return placed;
}

/**
 * Has a pickaxe made where it is to be used. The bot digs down to the rock before it sets up its table, and to a deep
 * ore before it gets the metal for that ore's pickaxe. `hasTable` is false if the table that it uses stands somewhere.
 */
export function withTunnels(steps: readonly Step[], hasTable: boolean): Step[] {
  const trips = steps.filter(isTrip);
  const below = trips.slice(trips.findLastIndex(({ task }) => !isRock(task.from ?? '')) + 1);
  const ores = below.filter((step) => isForOre(step) && step.place?.inSight && !step.place.presumed);
  const deep = ores.find(
    ({ place, equipment }, index) =>
      index > 0 && (place?.buried ?? 0) >= DEEP && steps.some(({ task }) => task.item === equipment),
  );
  const start = steps.findIndex(({ equipment }) => equipment === 'crafting_table');
  const next = steps.slice(start).find(isTrip);
  const isFirstPickaxe =
    start >= 0 &&
    next?.place?.inSight &&
    isForStone(next) &&
    steps.slice(start, steps.indexOf(next)).some(({ task }) => task.item === 'wooden_pickaxe');
  if (!hasTable) return [...steps];
  const leads = new Map<Step | undefined, Task>();
  const tunnelTo = ({ task: { from, count } }: Step): Task => ({ skill: 'tunnel', from, count });
  if (isFirstPickaxe)
    leads.set(steps[start], tunnelTo(below.includes(next) ? (deep ?? ores[0] ?? next) : next));
  if (deep) leads.set(ores[0], tunnelTo(deep));
  return steps.map((step) => (leads.has(step) ? { ...step, lead: leads.get(step) } : step));
}
