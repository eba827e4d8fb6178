import type { JournalEvent } from '../../../domain/event.js';
import type { Goal, Verdict } from '../../../domain/goal.js';
import { addTo, countOf, pool, type Stock } from '../../../domain/stock.js';
import type { Tier } from '../../../goals/objective.js';
import { totalOf, wantsLess } from '../../../goals/wants.js';
import { partsWithItems } from '../../../actions/registry.js';
import type { AssignedTask, Task } from '../../../domain/task.js';
import { BuildState } from './build-state.js';

export interface TaskState extends AssignedTask {
  readonly bot: string;
  status: 'pending' | 'running' | 'done' | 'failed' | 'dropped';
  /** The latest event about it. */
  seq?: number;
  /** How many of its item the bot held when it began. */
  heldBefore?: number;
  failure?: string;
}

/** One goal's part of the fold. */
export class GoalState {
  from: number | undefined;
  to: number | undefined;
  rounds = 0;
  verdict: Verdict | undefined;
  /** Cancelled, though its bots may not have stopped yet. */
  cancelled = false;
  paused: boolean;
  /** Its total is 0 while nothing is known, and for an order that counts nothing. */
  progress: { readonly done: number; readonly total: number };
  build: BuildState | undefined;
  private readonly delivered: Stock = {};
  /** In the order of assignment, without those that were withdrawn before they began. */
  readonly tasks = new Map<string, TaskState>();

  constructor(
    readonly spec: Goal,
    readonly tier: Tier = 'direct',
  ) {
    this.paused = spec.paused ?? false;
    this.progress = { done: 0, total: spec.objective ? 0 : totalOf(spec) };
  }

  get status(): Verdict['status'] | 'queued' | 'running' {
    return this.verdict?.status ?? (this.from === undefined ? 'queued' : 'running');
  }

  /** The game seconds that it has taken by `now`. */
  secondsBy(now: number): number {
    return this.verdict?.gameSeconds ?? now - (this.from ?? now);
  }

  /** For a journal from before goals had titles and `progress` events: the most that the crew has had. */
  estimateProgress(inventories: readonly Stock[]): void {
    const { done, total } = this.progress;
    const lacking = totalOf(wantsLess(this.spec, pool([this.delivered, ...inventories])));
    this.progress = { done: Math.max(done, total - lacking), total };
  }

  /** `inventory` is the actor's, just before the event. */
  apply(event: JournalEvent, inventory: Stock): void {
    const { seq } = event;
    const bot = event.actor ?? '';
    this.rounds = Math.max(this.rounds, event.round ?? 0);
    switch (event.type) {
      case 'goal-started':
        this.from ??= event.time;
        break;
      case 'goal-cancelled':
        this.cancelled = true;
        break;
      case 'goal-paused':
        this.paused = event.paused;
        break;
      case 'progress':
        this.progress = event;
        break;
      case 'build-planned':
        this.build = new BuildState(event);
        break;
      case 'build-progress':
        this.build?.apply(event);
        break;
      case 'goal-ended':
        if (event.verdict.status === 'met') this.progress = { ...this.progress, done: this.progress.total };
        this.verdict = event.verdict;
        this.to = event.time;
        for (const task of this.tasks.values()) this.drop(task);
        break;
      case 'assigned':
        for (const task of this.tasks.values())
          if (task.bot === bot && task.status === 'pending') this.drop(task);
        for (const task of event.tasks) {
          if (!this.tasks.has(task.id)) this.tasks.set(task.id, { ...task, bot, status: 'pending', seq });
        }
        break;
      case 'task-started': {
        const known = this.tasks.get(event.id) ?? { id: event.id, task: event.task, after: [], bot };
        const heldBefore = countOf(inventory, event.task.item ?? '');
        const after = [...new Set([...known.after, ...this.giftsUsedBy(bot, event.task)])];
        this.tasks.set(event.id, { heldBefore, ...known, after, status: 'running', seq });
        break;
      }
      case 'task-ended': {
        const task = this.tasks.get(event.id);
        if (!task) break;
        task.seq = seq;
        if (event.outcome.ok) task.status = 'done';
        else if (event.outcome.reason === 'cancelled') this.drop(task);
        else Object.assign(task, { status: 'failed', failure: event.outcome.detail });
        break;
      }
      case 'handed-over': {
        const { destination } = this.spec;
        if (destination.kind === 'player' && destination.name === event.to) {
          addTo(this.delivered, event.item, event.count);
        }
        break;
      }
      default:
    }
  }

  /** Hand-overs that were done before `task` was assigned are not in its `after`, yet it builds on them. */
  private giftsUsedBy(bot: string, { using = {} }: Task): string[] {
    const tasks = [...this.tasks.values()];
    const linked = new Set(tasks.flatMap(({ after }) => after));
    return tasks
      .filter(
        ({ id, task, status }) =>
          status === 'done' && task.to === bot && countOf(using, task.item ?? '') > 0 && !linked.has(id),
      )
      .map(({ id }) => id);
  }

  private drop(task: TaskState): void {
    if (task.status === 'pending') this.tasks.delete(task.id);
    else if (task.status === 'running') task.status = 'dropped';
  }
}

/** From 0 to 1, by how far the bot's inventory has moved. */
export function progressOf({ status, task, heldBefore = 0 }: TaskState, inventory: Stock): number {
  if (status === 'done') return 1;
  if (status !== 'running' || !task.item || !task.count) return 0;
  const moved = (countOf(inventory, task.item) - heldBefore) * (partsWithItems(task) ? -1 : 1);
  return Math.min(1, Math.max(0, moved / task.count));
}

/** A row for each task: below its bot's earlier tasks, and below those that it waits for. */
export function rowsOf(tasks: ReadonlyMap<string, TaskState>): Map<string, number> {
  const before = new Map<string, string[]>();
  const lastOfBot = new Map<string, string>();
  for (const { id, bot, after } of tasks.values()) {
    before.set(
      id,
      [...after, lastOfBot.get(bot) ?? ''].filter((other) => tasks.has(other)),
    );
    lastOfBot.set(bot, id);
  }
  const rows = new Map<string, number>();
  const rowOf = (id: string): number => {
    if (!rows.has(id)) {
      // Set first, so that a cycle in a damaged journal ends.
      rows.set(id, 0);
      rows.set(id, Math.max(-1, ...(before.get(id) ?? []).map(rowOf)) + 1);
    }
    return rows.get(id) ?? 0;
  };
  for (const id of tasks.keys()) rowOf(id);
  return rows;
}
