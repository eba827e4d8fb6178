import type { JournalEvent } from '../../../domain/event.js';

/** Each part is left out to let everything through. */
export interface Filter {
  readonly bot?: string | undefined;
  readonly goal?: string | undefined;
  readonly round?: string | undefined;
}

interface Placed {
  readonly actor: string | null;
  readonly goal: string | null;
  readonly round: number | null;
}

/** For events and findings alike. */
export function passes({ bot, goal, round }: Filter, entry: Placed): boolean {
  return (
    (!bot || entry.actor === bot) &&
    (!goal || entry.goal === goal) &&
    (!round || entry.round === Number(round))
  );
}

/** The stretch of a run that a goal or a round took. */
export interface Period {
  readonly first: JournalEvent;
  /** Undefined for a goal that has not ended. */
  readonly last: JournalEvent | undefined;
}

/** Undefined when the filter names no goal or round that the run has. */
export function periodOf(events: readonly JournalEvent[], { goal, round }: Filter): Period | undefined {
  const own = goal || round ? events.filter((event) => passes({ goal, round }, event)) : [];
  const first = (!round && own.find(({ type }) => type === 'goal-started')) || own[0];
  const over = round || own.some(({ type }) => type === 'goal-ended');
  return first && { first, last: over ? own.at(-1) : undefined };
}
