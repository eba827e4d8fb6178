import type { Recorder } from '../domain/event.js';
import type { Member, Setback } from '../domain/mind.js';
import { distance } from '../domain/position.js';
import { addTo, countOf, type Stock } from '../domain/stock.js';
import {
  done,
  failed,
  partsWithItems,
  type AssignedTask,
  type Order,
  type Outcome,
  type Split,
  type Task,
} from '../domain/task.js';
import { applyTask, isGathering, meansOf } from '../planning/effect.js';
import type { RuleBook } from '../rules/rule-book.js';
import type { Jobs } from './jobs.js';
import type { Presence, Roster } from './roster.js';

export interface DispatcherParts {
  readonly rules: RuleBook;
  readonly roster: Roster;
  readonly jobs: Jobs;
  readonly record: Recorder;
  /** Carries out a task in free words. */
  improvise(this: void, bot: string, text: string, signal: AbortSignal): Promise<Outcome>;
  /** A bot has stopped doing something. `freed` when it has nothing left to do. */
  onChange(freed: boolean): void;
}

/** What a bot's queue is busy with: one of its tasks, or getting into place for a hand-over. */
interface Activity {
  readonly kind: 'task' | 'receive' | 'approach';
  readonly order: Order;
  readonly node?: AssignedTask;
  readonly abort: AbortController;
  /** The inventory at the start. Items in a grid, an oven or the air are in no report, so plans go by this. */
  readonly before: Stock;
  stopped?: Promise<void>;
}

/** A receiver goes to meet its next giver from further away than this. */
const WORTH_MEETING = 24;
const DROPPED = failed('cancelled', 'the plan changed');

/** Schedules one goal's task graph onto the bots' queues. */
export class Dispatcher {
  readonly setbacks: Setback[] = [];
  /** Tasks that have not started, by bot. */
  private readonly agendas = new Map<string, AssignedTask[]>();
  private readonly activities = new Map<string, Activity>();
  /** Receivers that have met one giver, and are stopping in order to go and meet another. */
  private readonly turning = new Set<string>();
  private readonly approached = new WeakSet<AssignedTask>();
  private numbered = 0;
  private goalMet = false;

  constructor(private readonly parts: DispatcherParts) {}

  get idle(): boolean {
    return this.activities.size === 0 && [...this.agendas.values()].every((agenda) => agenda.length === 0);
  }

  /** False while a bot is being stopped, and its inventory is about to be reported. */
  get settled(): boolean {
    return ![...this.activities.values()].some(({ abort }) => abort.signal.aborted);
  }

  taskInHand(bot: string): AssignedTask | undefined {
    return this.activities.get(bot)?.node;
  }

  member({ name, state, sightings }: Presence): Member {
    const activity = this.activities.get(name);
    const tasks = this.agenda(name).map(({ task }) => task);
    const task = activity?.abort.signal.aborted ? undefined : activity?.node?.task;
    if (task && isGathering(task)) {
      const count = (activity?.order.hold ?? 0) - countOf(state.inventory, task.item ?? '');
      return { ...state, name, sightings, tasks: count > 0 ? [{ ...task, count }, ...tasks] : tasks };
    }
    // A mind that improvises must see what its steps have brought.
    const inventory = activity && activity.order.skill !== 'improvise' ? activity.before : state.inventory;
    return { ...state, name, sightings, inventory, tasks: task ? [task, ...tasks] : tasks };
  }

  /** Replaces the work of each bot that the split names. */
  assign(split: Split): void {
    const named = Object.entries(split).filter(([bot, tasks]) => tasks.length > 0 || this.hasWork(bot));
    for (const [bot, tasks] of named) {
      this.drop(bot);
      this.agendas.set(
        bot,
        tasks.map((task) => this.node(task)),
      );
    }
    for (const [bot] of named) {
      this.linkSuppliers(bot);
      this.parts.record({ type: 'assigned', actor: bot, tasks: [...this.agenda(bot)] });
    }
    this.pump();
  }

  /** Stops the bot's task, and forgets those after it. */
  drop(bot: string): void {
    const activity = this.activities.get(bot);
    if (activity?.kind === 'task') activity.abort.abort();
    for (const node of this.agenda(bot).splice(0)) this.recordEnd(bot, node, DROPPED);
  }

  /** Resolves when every bot has stopped and reported. */
  async halt(goalMet = false): Promise<void> {
    this.goalMet = goalMet;
    for (const bot of this.agendas.keys()) this.drop(bot);
    const activities = [...this.activities.values()];
    for (const { abort } of activities) abort.abort();
    await Promise.all(activities.flatMap(({ stopped }) => stopped ?? []));
    this.goalMet = false;
  }

  /** Runs one skill for a bot that is improvising. */
  async perform(bot: string, task: Task, signal: AbortSignal): Promise<Outcome> {
    const node = this.node(task);
    this.recordStart(bot, node);
    const outcome = await this.parts.jobs.run(bot, this.orderFor(bot, task), signal);
    this.recordEnd(bot, node, outcome);
    return outcome;
  }

  private pump(): void {
    for (const bot of this.turning) {
      if (this.activities.has(bot)) continue;
      this.turning.delete(bot);
      const [from] = this.giversTo(bot);
      if (from) this.begin(bot, 'receive', { skill: 'receive', from });
    }
    const ready = (): [string, AssignedTask][] =>
      [...this.agendas].flatMap(([bot, [next]]) => (next && !this.isWaiting(bot, next) ? [[bot, next]] : []));
    for (const [bot, node] of ready()) {
      if (!this.activities.has(bot) && !this.receiverOf(node)) this.start(bot, node);
    }
    for (const [bot, node] of ready()) this.arrangeHandOver(bot, node);
    for (const [bot, { kind, abort, order }] of this.activities) {
      if (kind !== 'receive') continue;
      const givers = this.giversTo(bot);
      const turns =
        givers.length > 0 && givers.every((giver) => giver !== order.from && this.areApart(bot, giver));
      if (turns) this.turning.add(bot);
      if (turns || !this.handOversTo(bot).some((node) => this.isRunning(node))) abort.abort();
    }
    // Bots that all wait on each other will never move: let them talk again.
    if (this.activities.size === 0) for (const bot of this.agendas.keys()) this.drop(bot);
  }

  /** Both bots stop for a hand-over, and meet halfway. While the receiver is busy, the giver walks to it. */
  private arrangeHandOver(bot: string, node: AssignedTask): void {
    const receiver = this.receiverOf(node);
    const mine = this.activities.get(bot);
    if (!receiver || (mine && mine.kind !== 'approach')) return;
    const theirs = this.activities.get(receiver);
    if (theirs?.kind === 'task' || theirs?.abort.signal.aborted) {
      if (!mine && !this.approached.has(node)) this.begin(bot, 'approach', { skill: 'go-to', to: receiver });
      this.approached.add(node);
    } else if (mine ?? theirs?.kind === 'approach') {
      for (const walk of [mine, theirs]) if (walk?.kind === 'approach') walk.abort.abort();
    } else {
      if (!theirs) this.begin(receiver, 'receive', { skill: 'receive', from: bot });
      this.start(bot, node);
    }
  }

  private start(bot: string, node: AssignedTask): void {
    if (node.after.length > 0 && this.lacksFor(bot, node.task)) {
      this.drop(bot);
      this.parts.onChange(true);
      return;
    }
    this.agenda(bot).shift();
    this.recordStart(bot, node);
    this.begin(bot, 'task', node.task, node);
  }

  private begin(bot: string, kind: Activity['kind'], task: Task, node?: AssignedTask): void {
    const order = this.orderFor(bot, task);
    const activity: Activity = {
      kind,
      order,
      node,
      abort: new AbortController(),
      before: { ...this.inventory(bot) },
    };
    this.activities.set(bot, activity);
    const { signal } = activity.abort;
    const { jobs, improvise } = this.parts;
    const work =
      task.skill === 'improvise' ? improvise(bot, task.text ?? '', signal) : jobs.run(bot, order, signal);
    activity.stopped = work.then((outcome) => this.finish(bot, activity, outcome));
  }

  private finish(bot: string, { node, order, before, abort }: Activity, outcome: Outcome): void {
    this.activities.delete(bot);
    if (node) {
      const { task } = node;
      const { item = '' } = task;
      const held = countOf(this.inventory(bot), item);
      const gained = held - countOf(before, item);
      // The task that meets a goal is stopped before it can report that it is done.
      const reached =
        order.hold !== undefined && (partsWithItems(task) ? held <= order.hold : held >= order.hold);
      this.recordEnd(bot, node, this.goalMet && reached ? done : outcome);
      const receiving = task.skill === 'hand-over' && outcome.ok && this.activities.get(task.to ?? '');
      if (receiving) addTo(receiving.before, item, task.count ?? 1);
      if (!outcome.ok && !abort.signal.aborted) {
        const progressed = partsWithItems(task)
          ? gained < 0 && outcome.reason !== 'not-received'
          : gained > 0;
        this.setbacks.push({ bot, task, failure: outcome, progressed });
        this.drop(bot);
      }
    }
    this.pump();
    this.parts.onChange(node !== undefined && !this.hasWork(bot));
  }

  /** The task as an end state, with the whereabouts of whoever it is aimed at. */
  private orderFor(bot: string, task: Task): Order {
    const other = task.to ?? (task.skill === 'receive' || task.skill === 'attack' ? task.from : undefined);
    const order = {
      ...task,
      at: (other === undefined ? undefined : this.parts.roster.whereIs(other)) ?? task.at,
    };
    if (task.item === undefined) return order;
    const change = (task.count ?? 1) * (partsWithItems(task) ? -1 : 1);
    return { ...order, hold: Math.max(0, countOf(this.inventory(bot), task.item) + change) };
  }

  /** Marks the first task that the bot cannot do by itself as following the hand-overs to it. */
  private linkSuppliers(bot: string): void {
    const means = meansOf(this.inventory(bot), this.sightings());
    const dependent = this.agenda(bot).find(({ task }) => applyTask(this.parts.rules, task, means) !== null);
    dependent?.after.push(...this.handOversTo(bot).map(({ id }) => id));
  }

  private isWaiting(bot: string, { task }: AssignedTask): boolean {
    return this.handOversTo(bot).length > 0 && this.lacksFor(bot, task);
  }

  private lacksFor(bot: string, task: Task): boolean {
    return applyTask(this.parts.rules, task, meansOf(this.inventory(bot), this.sightings())) !== null;
  }

  private handOversTo(bot: string): AssignedTask[] {
    const running = [...this.activities.values()].flatMap(({ node }) => node ?? []);
    return [...running, ...[...this.agendas.values()].flat()].filter((node) => this.receiverOf(node) === bot);
  }

  /** The bots that are on their way to it with something. */
  private giversTo(bot: string): string[] {
    return [...this.activities]
      .filter(([, { node, abort }]) => node && !abort.signal.aborted && this.receiverOf(node) === bot)
      .map(([giver]) => giver);
  }

  private areApart(...bots: [string, string]): boolean {
    const [a, b] = bots.map((bot) => this.parts.roster.whereIs(bot));
    return a !== undefined && b !== undefined && distance(a, b) > WORTH_MEETING;
  }

  private receiverOf({ task }: AssignedTask): string | undefined {
    return task.skill === 'hand-over' ? this.parts.roster.get(task.to ?? '')?.name : undefined;
  }

  private isRunning(node: AssignedTask): boolean {
    return [...this.activities.values()].some((activity) => activity.node === node);
  }

  private hasWork(bot: string): boolean {
    return this.agenda(bot).length > 0 || this.taskInHand(bot) !== undefined;
  }

  private agenda(bot: string): AssignedTask[] {
    return this.agendas.get(bot) ?? [];
  }

  private inventory(bot: string): Stock {
    return this.parts.roster.get(bot)?.state.inventory ?? {};
  }

  private sightings(): Presence['sightings'] {
    return this.parts.roster.online().flatMap(({ sightings }) => sightings);
  }

  private node(task: Task): AssignedTask {
    return { id: `t${++this.numbered}`, task, after: [] };
  }

  private recordStart(bot: string, { id, task }: AssignedTask): void {
    const earlier = this.setbacks.filter((setback) => !setback.progressed && isSameTask(setback.task, task));
    this.parts.record({ type: 'task-started', actor: bot, id, task, attempt: earlier.length + 1 });
  }

  private recordEnd(bot: string, { id, task }: AssignedTask, outcome: Outcome): void {
    this.parts.record({ type: 'task-ended', actor: bot, id, task, outcome, inventory: this.inventory(bot) });
  }
}

/** The same end, by the same means, whoever tries it and whatever the count. */
export function isSameTask(a: Task, b: Task): boolean {
  return a.skill === b.skill && a.item === b.item && a.from === b.from;
}
