import type { BotState } from '../../../domain/bot-state.js';
import type { Area } from '../../../domain/conduct.js';
import type { EventOf, JournalEvent } from '../../../domain/event.js';
import { distance, type Position } from '../../../domain/position.js';
import { rankOf } from '../../../schedule/ranking.js';
import type { BuildState } from './build-state.js';
import { GoalState, type TaskState } from './goal-state.js';

export type Activity = BotState['activity'] | 'away';

export interface BotRecord {
  readonly name: string;
  readonly mind: string;
  readonly persona: string;
  state: BotState | undefined;
  task: TaskState | undefined;
  /** Its last move was more up than along. */
  rising?: boolean;
  /** Why it last left the game. */
  left?: string;
  /** Each lasts until the next. */
  readonly spans: { readonly from: number; readonly activity: Activity }[];
  readonly trail: (Position & { readonly seq: number })[];
}

/** Something that happened at a place. */
export interface Landmark {
  readonly event: EventOf<'task-ended' | 'offence' | 'bot-died'>;
  readonly position: Position;
}

const TALK: ReadonlySet<JournalEvent['type']> = new Set([
  'chat',
  'goal-started',
  'goal-ended',
  'round-started',
  'recruited',
  'speech',
  'split-rejected',
  'assigned',
  'evaluation',
  'owner-feedback',
  'fallback',
] as const);

/** All that the page shows of a run, as a fold over the first `count` events of its journal. */
export class RunState {
  count = 0;
  seq = 0;
  time = 0;
  start: EventOf<'run-started'> | undefined;
  readonly types = new Set<JournalEvent['type']>();
  readonly bots = new Map<string, BotRecord>();
  readonly goals = new Map<string, GoalState>();
  /** In the order of their call on the bots. */
  open: GoalState[] = [];
  /** The whole crew is. */
  paused = false;
  private ended: GoalState | undefined;
  readonly talk: JournalEvent[] = [];
  readonly calls: EventOf<'model-call' | 'fallback'>[] = [];
  readonly landmarks: Landmark[] = [];
  readonly areas: Area[] = [];

  /** The state after `count` events. It moves forward in place, and folds anew to go back. */
  movedTo(events: readonly JournalEvent[], count: number): RunState {
    if (count < this.count) return new RunState().movedTo(events, count);
    for (const event of events.slice(this.count, count)) this.apply(event);
    return this;
  }

  /** The goal that ended last, until a direct one starts, and then the open ones. */
  currentGoals(): GoalState[] {
    return this.ended ? [this.ended, ...this.open] : this.open;
  }

  /** The build of the goal that is chosen, or else the foremost that is open, or else the latest. */
  buildFor(chosen: string | undefined): BuildState | undefined {
    if (chosen) return this.goals.get(chosen)?.build;
    return [...this.open, ...[...this.goals.values()].reverse()].find(({ build }) => build)?.build;
  }

  /** Whether the goal waits behind another that it could be moved ahead of. */
  isBehind(goal: GoalState): boolean {
    const ahead = this.open[this.open.indexOf(goal) - 1];
    return ahead !== undefined && rank(ahead) === rank(goal);
  }

  /** One word for how a goal stands. */
  standingOf(goal: GoalState): GoalState['status'] | 'stopping' | 'paused' | 'standing by' {
    if (goal.verdict) return goal.status;
    if (goal.cancelled) return 'stopping';
    if (goal.paused || this.paused) return 'paused';
    if (goal.tier === 'direct' || goal.from === undefined) return goal.status;
    const busy = [...goal.tasks.values()].some(({ status }) => status === 'pending' || status === 'running');
    return busy ? 'running' : 'standing by';
  }

  private apply(event: JournalEvent): void {
    this.count += 1;
    this.seq = event.seq;
    this.types.add(event.type);
    this.time = Math.max(this.time, event.time);
    if (TALK.has(event.type) || (event.type === 'model-call' && event.error)) this.talk.push(event);
    const bot = this.bots.get(event.actor ?? '');
    const goal = this.goals.get(event.goal ?? '');
    goal?.apply(event, bot?.state?.inventory ?? {});
    if (bot) this.applyToBot(bot, event, goal);
    if (goal?.status === 'running' && goal.spec.title === undefined)
      goal.estimateProgress([...this.bots.values()].map(({ state }) => state?.inventory ?? {}));
    switch (event.type) {
      case 'run-started':
        this.start = event;
        for (const { name, mind, persona } of event.crew) {
          if (this.bots.has(name)) continue;
          this.bots.set(name, {
            name,
            mind,
            persona,
            state: undefined,
            task: undefined,
            spans: [],
            trail: [],
          });
        }
        break;
      case 'goal-queued': {
        const queued = new GoalState(event.spec, event.tier);
        this.goals.set(event.spec.id, queued);
        this.open = ranked([...this.open, queued]);
        break;
      }
      case 'goal-moved':
        if (goal) this.open = ranked([goal, ...this.open.filter((other) => other !== goal)]);
        break;
      case 'goal-paused':
        if (!goal) this.paused = event.paused;
        break;
      case 'goal-started':
        if (goal?.tier === 'direct') this.ended = undefined;
        break;
      case 'goal-ended':
        this.open = this.open.filter((other) => other !== goal);
        if (!this.ended || (goal?.from !== undefined && goal.tier !== 'background')) this.ended = goal;
        break;
      case 'model-call':
      case 'fallback':
        this.calls.push(event);
        break;
      case 'area-protected':
        this.areas.push(event.area);
        break;
      default:
    }
  }

  private applyToBot(bot: BotRecord, event: JournalEvent, goal: GoalState | undefined): void {
    const turnTo = (activity: Activity): void => {
      if (bot.spans.at(-1)?.activity !== activity) bot.spans.push({ from: this.time, activity });
    };
    const position = bot.state?.position;
    switch (event.type) {
      case 'bot-joined':
        turnTo('waiting');
        break;
      case 'bot-left':
        turnTo('away');
        bot.left = event.reason;
        break;
      case 'bot-state': {
        const [last, next] = [bot.trail.at(-1), event.state.position];
        if (!last || Math.hypot(next.x - last.x, next.z - last.z) >= 0.5)
          bot.trail.push({ ...next, seq: event.seq });
        if (position && distance(position, next) > 0.3)
          bot.rising = next.y - position.y > distance(position, next) / 2;
        bot.state = event.state;
        turnTo(event.state.activity);
        break;
      }
      case 'task-started':
        bot.task = goal?.tasks.get(event.id) ?? {
          id: event.id,
          task: event.task,
          bot: bot.name,
          after: [],
          status: 'running',
        };
        break;
      case 'task-ended':
        if (bot.task?.id === event.id) bot.task = undefined;
        if (bot.state) bot.state = { ...bot.state, inventory: event.inventory };
        if (position && event.outcome.ok && event.task.item) this.landmarks.push({ event, position });
        break;
      case 'offence': {
        // Without `chasedFrom`, an older journal gives the start of a chase, and the attacker stands at its end.
        const { kind, chasedFrom, position: given } = event.offence;
        const chased = kind === 'harm' && event.outcome === 'done' && !chasedFrom;
        this.landmarks.push({ event, position: (chased && position) || given });
        break;
      }
      case 'bot-died':
        if (position) this.landmarks.push({ event, position });
        break;
      default:
    }
  }
}

function rank({ spec, tier }: GoalState): number {
  return rankOf({ goal: spec, tier });
}

function ranked(goals: readonly GoalState[]): GoalState[] {
  return goals.toSorted((a, b) => rank(a) - rank(b));
}

export function activityOf(bot: BotRecord): Activity {
  return bot.spans.at(-1)?.activity ?? 'away';
}
