import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { Remainder } from '../goals/remainder.js';
import type { JournalEvent } from '../domain/event.js';
import { goalSchema, type Goal } from '../domain/goal.js';
import type { Stock } from '../domain/stock.js';
import { section, type OwnerStore } from './section.js';

const openGoalSchema = z.object({
  run: z.string(),
  /** The player who asked, if one did. */
  by: z.string().nullable(),
  /** What is left of it, under its id in that run. */
  goal: goalSchema,
  /**
   * How far `goal` can be trusted. `live`: up to the last delivery that was reported. `imported`: not at all, as it is
   * the goal as first given. `settled`: wholly, so that its journal is no longer needed.
   */
  state: z.enum(['live', 'imported', 'settled']),
});
export type OpenGoal = z.infer<typeof openGoalSchema>;

/** Goals that have not ended, standing orders among them, in the order in which they are to be resumed. */
export const OPEN_GOALS = section('open-goals', z.array(openGoalSchema), []);

/** As `Goal.resumes` has it. */
export function referenceTo({ run, goal }: Pick<OpenGoal, 'run' | 'goal'>): string {
  return `${run}/${goal.id}`;
}

export function endsGoal({ type }: JournalEvent): boolean {
  return type === 'goal-ended' || type === 'goal-cancelled';
}

export function changesList(event: JournalEvent): boolean {
  return event.type === 'goal-queued' || event.type === 'goal-moved' || endsGoal(event);
}

/** The list after one event of `run`. A resumed goal takes the place of the one that it carries on. */
export function afterEvent(
  goals: OpenGoal[],
  run: string,
  event: JournalEvent,
  state: OpenGoal['state'],
): OpenGoal[] {
  const isOwn = (open: OpenGoal): boolean => referenceTo(open) === `${run}/${event.goal}`;
  const others = goals.filter((open) => !isOwn(open));
  if (endsGoal(event)) return others;
  if (event.type === 'goal-moved') return [...goals.filter(isOwn), ...others];
  if (event.type !== 'goal-queued') return goals;
  const queued = { run, by: event.actor, goal: event.spec, state };
  const index = goals.findIndex((open) => referenceTo(open) === event.spec.resumes);
  return index < 0 ? [...goals, queued] : goals.with(index, queued);
}

/** A listener for a run's journal, which keeps the store's open goals in step with it. */
export function keepOpenGoals(store: OwnerStore, run: string): (event: JournalEvent) => void {
  const followed = new Map<string | null, { remainder: Remainder; stored: Goal }>();
  return (event) => {
    if (changesList(event)) {
      if (endsGoal(event)) followed.delete(event.goal);
      if (event.type === 'goal-queued')
        followed.set(event.spec.id, { remainder: new Remainder(event.spec), stored: event.spec });
      store.update(OPEN_GOALS, (goals) => afterEvent(goals, run, event, 'live'));
      return;
    }
    const open = followed.get(event.goal);
    if (!open) return;
    open.remainder.follow(event);
    const goal = open.remainder.left();
    if (isDeepStrictEqual(goal, open.stored)) return;
    open.stored = goal;
    store.update(OPEN_GOALS, (goals) =>
      goals.map((each) => (referenceTo(each) === referenceTo({ run, goal }) ? { ...each, goal } : each)),
    );
  };
}

/** As much of a run's journal as can be read. `isWhole` is known once `events` has been gone through. */
export interface Salvage {
  readonly events: Iterable<JournalEvent>;
  isWhole(): boolean;
}

/**
 * Brings the goals of runs that are over up to their last moment, for which their journals are asked: a crash can fall
 * between the journal and the store, or in the middle of a throw. Without a whole journal the store's word stands.
 */
export function settleOpenGoals(
  store: OwnerStore,
  journalOf: (run: string) => Salvage,
  inventories: Readonly<Record<string, Stock>>,
): OpenGoal[] {
  return store.update(OPEN_GOALS, (stored) => {
    let goals = stored;
    for (const run of new Set(stored.filter(({ state }) => state !== 'settled').map((open) => open.run))) {
      const journal = journalOf(run);
      const remainders = new Map<string | null, Remainder>();
      for (const event of journal.events) {
        if (event.type === 'goal-queued') remainders.set(event.spec.id, new Remainder(event.spec));
        else remainders.get(event.goal)?.follow(event);
        if (!endsGoal(event)) continue;
        remainders.delete(event.goal);
        goals = afterEvent(goals, run, event, 'settled');
      }
      goals = goals.map((open) => {
        if (open.run !== run || open.state === 'settled') return open;
        const remainder =
          journal.isWhole() || open.state === 'imported' ? remainders.get(open.goal.id) : undefined;
        remainder?.settle(inventories);
        return { ...open, goal: remainder?.left() ?? open.goal, state: 'settled' };
      });
    }
    return goals;
  });
}
