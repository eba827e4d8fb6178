import { countOf, type Stock } from '../domain/stock.js';
import type { Step } from './partial-plan.js';
import { apply } from './sequence.js';

/** Puts off the stone that nothing needs before ore is smelted. The tunnel brings some, and the wait the rest. */
export function deferStone(steps: readonly Step[], stock: Stock): Step[] {
  const isOre = ({ task }: Step): boolean => task.from?.endsWith('_ore') ?? false;
  const end = steps.findLastIndex(
    ({ task }, index) => task.skill === 'smelt' && steps.slice(0, index).some(isOre),
  );
  const until = steps.slice(0, end + 1);
  const trip = until.findLast(({ task }) => task.from === 'stone');
  if (!trip) return [...steps];
  const { item, count } = trip.task;
  const held = { ...stock };
  let spare = count;
  for (const [index, step] of until.entries()) {
    apply(step, held);
    if (index >= until.indexOf(trip)) spare = Math.min(spare, countOf(held, item));
  }
  const part = (amount: number): Step[] =>
    amount > 0 ? [{ ...trip, task: { ...trip.task, count: amount }, gives: { [item]: amount } }] : [];
  return steps.flatMap((step, index) =>
    step === trip ? part(count - spare) : index === end ? [step, ...part(spare)] : [step],
  );
}
