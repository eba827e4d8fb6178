import { partsWithItems, roleOf } from '../../actions/registry.js';
import type { Cue } from '../../domain/cue.js';
import type { Entry, JournalEvent } from '../../domain/event.js';
import type { Goal, Verdict } from '../../domain/goal.js';
import type { Situation } from '../../domain/mind.js';
import { countOf, type Stock } from '../../domain/stock.js';
import { wasInterrupted, type Task } from '../../domain/task.js';
import { perGoal } from './per-goal.js';

/** Calls for these are made within a task, and so are made again when that is played afresh. */
const IN_A_TASK = /^improvise$|-skill$/;

/** A task as far as it got, with where in the journal it began and ended. */
interface Deed {
  readonly bot: string;
  readonly task: Task;
  readonly began: number;
  readonly ended: number;
}

interface Round {
  readonly entries: Entry[];
  /** Where in the journal its talk was over. */
  closed: number;
}

interface RecordedGoal {
  readonly spec: Goal;
  readonly events: JournalEvent[];
}

/** Whether the event is part of a round's talk. */
export function isOfTalk(event: JournalEvent): boolean {
  if (event.round === null) return false;
  if (event.type === 'model-call' || event.type === 'fallback') return !IN_A_TASK.test(event.purpose);
  return event.type === 'recruited' || event.type === 'speech' || event.type === 'split-rejected';
}

/**
 * Cues a crew through an earlier run. The game is played afresh and so at another pace, which would open rolling
 * rounds at other moments. So a round waits for the tasks that had ended before it, and gives out only the tasks that
 * were begun before the next.
 */
export function recordingOf(journal: readonly JournalEvent[]): (situation: Situation) => Cue {
  const goals = new Map<string | null, RecordedGoal>();
  for (const event of journal) {
    if (event.type === 'goal-queued') goals.set(event.spec.id, { spec: event.spec, events: [] });
    else goals.get(event.goal)?.events.push(event);
  }
  const playing = perGoal((): { script?: Script | null } => ({}));

  function take({ text }: Goal): Script | null {
    const unplayed = [...goals.values()];
    const recorded = unplayed.find(({ spec }) => spec.text === text) ?? unplayed[0];
    if (!recorded) return null;
    goals.delete(recorded.spec.id);
    return new Script(recorded.events);
  }

  return (situation) => {
    const state = playing(situation.goal.id);
    state.script ??= take(situation.goal);
    const reason = 'The replayed run has no goal left.';
    return state.script ? state.script.cue(situation) : { ending: { status: 'failed', reason } };
  };
}

class Script {
  private readonly rounds: Round[] = [];
  private readonly deeds: Deed[];
  private readonly ending: Pick<Verdict, 'status' | 'reason'>;

  constructor(events: readonly JournalEvent[]) {
    for (const event of events) {
      if (event.type === 'round-started') this.rounds.push({ entries: [], closed: event.seq });
      const round = this.rounds.at(-1);
      if (!round) continue;
      if (event.type === 'speech' || event.type === 'assigned') round.closed = event.seq;
      const { seq: _seq, at: _at, time: _time, goal: _goal, round: _round, ...entry } = event;
      if (isOfTalk(event)) round.entries.push(entry);
    }
    this.deeds = deedsOf(events);
    // A goal that the inventories meet is met, whatever it is ended with.
    const verdict = events.find((event) => event.type === 'goal-ended')?.verdict;
    this.ending =
      verdict && verdict.status !== 'met'
        ? { status: verdict.status, reason: verdict.reason }
        : { status: 'failed', reason: 'The replayed run has no round left.' };
  }

  cue({ round: held, crew }: Situation): Cue {
    const [round, next] = this.rounds.slice(held);
    const closed = round?.closed ?? Infinity;
    const underWay = this.deeds.filter(({ began, ended }) => began < closed && ended > closed);
    const isBehind = crew.some(
      ({ name, tasks }) => tasks.length > underWay.filter(({ bot }) => bot === name).length,
    );
    if (isBehind) return 'wait';
    if (!round) return { ending: this.ending };
    const due = this.deeds.filter(({ began }) => began > closed && began < (next?.closed ?? Infinity));
    const shares = crew.flatMap(({ name, tasks }): [string, Task[]][] => {
      const own = due.filter(({ bot }) => bot === name).map(({ task }) => task);
      return own.length > 0 ? [[name, [...tasks, ...own]]] : [];
    });
    return { entries: round.entries, split: Object.fromEntries(shares) };
  }
}

interface Attempt extends Pick<Deed, 'bot' | 'task' | 'began'> {
  ended: number;
  wasStopped: boolean;
  /** What the bot gained or lost of the item until its next task with it. A drop may be picked up after the hunt. */
  change: number;
}

/** The assigned tasks that were begun, in order. */
function deedsOf(events: readonly JournalEvent[]): Deed[] {
  const assigned = new Set<string>();
  const held = new Map<string, Stock>();
  const attempts = new Map<string, Attempt>();
  const latest = new Map<string, Attempt>();
  const credit = (bot: string, item: string, count: number): void => {
    const attempt = latest.get(`${bot} ${item}`);
    if (attempt && count > 0 !== partsWithItems(attempt.task)) attempt.change += Math.abs(count);
  };
  const see = (bot: string, inventory: Stock): void => {
    const before = held.get(bot) ?? {};
    for (const item of Object.keys({ ...before, ...inventory }))
      credit(bot, item, countOf(inventory, item) - countOf(before, item));
    held.set(bot, inventory);
  };
  for (const event of events) {
    const bot = event.actor ?? '';
    if (event.type === 'goal-started') for (const each of Object.entries(event.inventories)) see(...each);
    if (event.type === 'bot-state') see(bot, event.state.inventory);
    if (event.type === 'assigned') for (const { id } of event.tasks) assigned.add(id);
    const receiver = event.type === 'handed-over' && latest.get(`${event.to} ${event.item}`);
    if (receiver && !partsWithItems(receiver.task)) receiver.change -= event.count;
    if (event.type === 'task-started' && assigned.has(event.id)) {
      const attempt = {
        bot,
        task: event.task,
        began: event.seq,
        ended: Infinity,
        wasStopped: true,
        change: 0,
      };
      attempts.set(event.id, attempt);
      latest.set(`${bot} ${event.task.item}`, attempt);
    }
    if (event.type !== 'task-ended') continue;
    see(bot, event.inventory);
    const wasStopped = wasInterrupted(event.outcome);
    Object.assign(attempts.get(event.id) ?? {}, { ended: event.seq, wasStopped });
  }
  return [...attempts.values()].flatMap(asItWent);
}

/** Later rounds count on what a task really brought, be that a lucky drop more or, if it was stopped, less. */
function asItWent({ task, wasStopped, change, ...deed }: Attempt): Deed[] {
  const isShort = wasStopped && task.skill !== 'improvise';
  const isLucky = roleOf(task) === 'gather' && change > (task.count ?? 1);
  if (isShort && change <= 0) return [];
  return [{ ...deed, task: isShort || isLucky ? { ...task, count: change } : task }];
}
