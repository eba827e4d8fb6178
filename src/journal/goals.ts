import type { JournalEvent } from '../domain/event.js';
import type { Goal, Verdict } from '../domain/goal.js';
import { addTo, type Stock } from '../domain/stock.js';

export interface GoalRecord {
  readonly spec: Goal;
  state: 'queued' | 'running' | 'ended';
  verdict: Verdict | null;
  /** What the player that the goal is for has picked up. */
  readonly delivered: Stock;
  readonly model: { calls: number; tokens: number; fallbacks: number };
}

/** Where each goal stands, in the order that they were queued. */
export function goalsOf(events: Iterable<JournalEvent>): GoalRecord[] {
  const goals = new Map<string, GoalRecord>();
  for (const event of events) foldGoal(goals, event);
  return [...goals.values()];
}

/** One step of `goalsOf`, for following a live journal. Changes `goals` in place. */
export function foldGoal(goals: Map<string, GoalRecord>, event: JournalEvent): void {
  if (event.type === 'goal-queued') {
    const model = { calls: 0, tokens: 0, fallbacks: 0 };
    goals.set(event.spec.id, { spec: event.spec, state: 'queued', verdict: null, delivered: {}, model });
    return;
  }
  const goal = event.goal === null ? undefined : goals.get(event.goal);
  if (!goal) return;
  switch (event.type) {
    case 'goal-started':
      goal.state = 'running';
      break;
    case 'goal-ended':
      goal.state = 'ended';
      goal.verdict = event.verdict;
      break;
    case 'handed-over': {
      const { destination } = goal.spec;
      const isForPlayer = destination.kind === 'player' && destination.name === event.to;
      if (isForPlayer) addTo(goal.delivered, event.item, event.count);
      break;
    }
    case 'model-call':
      goal.model.calls += 1;
      goal.model.tokens += event.promptTokens + event.replyTokens;
      break;
    case 'fallback':
      goal.model.fallbacks += 1;
      break;
  }
}
