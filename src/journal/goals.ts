import type { EventOf, JournalEvent } from '../domain/event.js';
import type { Goal, Verdict } from '../domain/goal.js';
import { addTo, type Stock } from '../domain/stock.js';

export interface GoalRecord {
  readonly spec: Goal;
  state: 'queued' | 'running' | 'ended';
  verdict: Verdict | null;
  /** What the player that the goal is for has picked up. */
  readonly delivered: Stock;
  /** Of any of the crew, while it ran. */
  deaths: number;
  readonly model: { calls: number; tokens: number; fallbacks: number };
}

/** For each fold, what was spent on making sense of a goal that is yet to be queued. */
const spentAhead = new WeakMap<object, GoalRecord['model']>();

/** Where each goal stands, in the order that they were queued. */
export function goalsOf(events: Iterable<JournalEvent>): GoalRecord[] {
  const goals = new Map<string, GoalRecord>();
  for (const event of events) foldGoal(goals, event);
  return [...goals.values()];
}

/** One step of `goalsOf`, for following a live journal. Changes `goals` in place. */
export function foldGoal(goals: Map<string, GoalRecord>, event: JournalEvent): void {
  const model = spentAhead.get(goals) ?? { calls: 0, tokens: 0, fallbacks: 0 };
  if (event.type === 'model-call' && event.purpose === 'interpret')
    spentAhead.set(goals, charge(model, event));
  if (event.type === 'goal-queued') {
    spentAhead.delete(goals);
    goals.set(event.spec.id, {
      spec: event.spec,
      state: 'queued',
      verdict: null,
      delivered: {},
      deaths: 0,
      model,
    });
    return;
  }
  if (event.type === 'bot-died')
    for (const open of goals.values()) open.deaths += Number(open.state === 'running');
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
      charge(goal.model, event);
      break;
    case 'fallback':
      goal.model.fallbacks += 1;
      break;
  }
}

function charge(model: GoalRecord['model'], call: EventOf<'model-call'>): GoalRecord['model'] {
  model.calls += 1;
  model.tokens += call.promptTokens + call.replyTokens;
  return model;
}
