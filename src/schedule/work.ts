import { isDeepStrictEqual } from 'node:util';
import type { Work } from '../domain/mind.js';
import type { Task } from '../domain/task.js';

/** The objective's steps that one of `bots` could take, and that nobody has among their tasks. */
export function openWork(
  work: readonly Work[],
  crew: readonly { readonly tasks: readonly Task[] }[],
  bots: readonly string[],
): Work[] {
  const taken = crew.flatMap(({ tasks }) => tasks);
  return work.filter(({ bot, tasks }) =>
    bot
      ? bots.includes(bot)
      : bots.length > 0 && !taken.some((task) => isDeepStrictEqual(task, tasks.at(-1))),
  );
}
