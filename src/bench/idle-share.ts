import type { JournalEvent } from '../domain/event.js';

/** The share of the crew's time, from the first goal's start to its end, that bots spent waiting. */
export function idleShare(events: readonly JournalEvent[], names: readonly string[]): number | null {
  const start = events.find(({ type }) => type === 'goal-started')?.time;
  const end = events.find(({ type }) => type === 'goal-ended')?.time;
  if (start === undefined || end === undefined || end <= start) return null;

  const busySince = new Map<string | null, number>();
  let busy = 0;
  for (const event of events) {
    if (event.type !== 'bot-state' && event.type !== 'bot-left') continue;
    const time = Math.min(end, Math.max(start, event.time));
    busy += time - (busySince.get(event.actor) ?? time);
    if (event.type === 'bot-state' && event.state.activity !== 'waiting') busySince.set(event.actor, time);
    else busySince.delete(event.actor);
  }
  for (const since of busySince.values()) busy += end - since;
  return 1 - busy / ((end - start) * names.length);
}
