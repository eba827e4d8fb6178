import pluralize from 'pluralize';
import { z } from 'zod';
import { describePosition } from '../domain/position.js';
import { wasInterrupted } from '../domain/task.js';
import type { ObjectiveKind } from './objective.js';

/** Has the crew open every chest that it may use, so that it knows what each holds. */
export const look: ObjectiveKind<object> = {
  kind: 'look',
  schema: z.object({}),
  describe: () => 'look in the chests',
  read: (words) => (words === 'look in the chests' ? {} : null),

  start(_spec, { world: { containers } }) {
    const tried = new Set<string>();
    let opened = 0;
    return {
      follow(entry) {
        if (entry.type !== 'task-ended' || !entry.task.at) return;
        if (entry.outcome.ok) opened += 1;
        if (!wasInterrupted(entry.outcome)) tried.add(describePosition(entry.task.at));
      },
      assess() {
        const chests = containers.all().filter(({ usable }) => usable);
        const left = chests.filter(
          ({ position, twin = position }) =>
            ![position, twin].some((half) => tried.has(describePosition(half))),
        );
        return {
          met: chests.length > 0 && left.length === 0,
          missing: `a look in ${pluralize('chest', left.length, true)}`,
          progress: { done: chests.length - left.length, total: chests.length },
          work: left.map(({ position: at }) => ({ tasks: [{ skill: 'look-in', at }] })),
          failure:
            chests.length === 0
              ? 'We know of no chest that we may use. Stand by them and say !allow.'
              : undefined,
        };
      },
      conclude: ({ status }) =>
        status === 'met'
          ? { text: `Done: we have looked in ${pluralize('chest', opened, true)}. Ask us with !where ITEM.` }
          : {},
    };
  },
};
