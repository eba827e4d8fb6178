import { describeTask } from '../../actions/describe-task.js';
import { counted, listed } from '../../domain/stock.js';
import type { Split, Task } from '../../domain/task.js';

/** What a bot could propose, and how it would put it. */
export interface Bid {
  readonly proposal: Split;
  readonly text: string;
}

const ON_THE_WAY = ['tunnel', 'unload'];
const HALF_MADE = /_planks$|^stick$|^crafting_table$/;

/** A list of tasks as a player would tell it, without the planks and sticks along the way. */
export function describeWork(tasks: readonly Task[]): string {
  const steps = tasks.filter(({ skill, at }) => at !== undefined || !ON_THE_WAY.includes(skill));
  const last = steps.findLast((task) => task.skill !== 'hand-over');
  const told = steps.filter(
    (task) => task === last || task.skill !== 'craft' || !HALF_MADE.test(task.item ?? ''),
  );
  const parts = told.map((task, index) => {
    const again = task.skill === 'craft' && told[index - 1]?.skill === 'craft';
    return again ? counted(task.count ?? 1, task.item ?? '') : describeTask(task);
  });
  return listed(parts);
}
