import { isDeepStrictEqual } from 'node:util';
import type { Recorder } from '../domain/event.js';
import type { Member, Setback } from '../domain/mind.js';
import { addTo, countOf, type Stock } from '../domain/stock.js';
import {
  done,
  failed,
  isSameTask,
  type AssignedTask,
  type Outcome,
  type Split,
  type Task,
} from '../domain/task.js';
import { applyTask, resourcesOf } from '../actions/apply-task.js';
import { isGathering, partsWithItems } from '../actions/registry.js';
import type { Resources } from '../actions/action.js';
import { STATIONS } from '../rules/block-lists.js';
import type { RuleBook } from '../rules/rule-book.js';
import type { Report } from '../domain/link.js';
import type { World } from '../world/world.js';
import { memberOf, type Activity } from './activity.js';
import type { Jobs } from '../crew/jobs.js';
import { Meetings } from './meetings.js';
import type { Presence, Roster } from '../crew/roster.js';
import { TaskGraph } from './task-graph.js';
import { orderFor } from './order-for.js';

export interface DispatcherDeps {
  readonly rules: RuleBook;
  readonly roster: Roster;
  readonly world: World;
  readonly jobs: Jobs;
  readonly record: Recorder;
  /** Server ticks. */
  now(this: void): number;
  /** Carries out a task in free words. */
  improvise(this: void, bot: string, text: string, signal: AbortSignal): Promise<Outcome>;
  /** A bot has stopped doing something. `freed` when it has nothing left to do. */
  onChange(freed: boolean): void;
  /** A bot is back from a trip, and has more to do. Tasks that are assigned now replace that. */
  onBreak(bot: string): void;
}

const MAX_SETBACKS = 200;
const DROPPED = failed('cancelled', 'the plan changed');

/** Schedules one goal's task graph onto the bots' queues. */
export class Dispatcher {
  readonly setbacks: Setback[] = [];
  private readonly graph: TaskGraph;
  private readonly activities = new Map<string, Activity>();
  private readonly meetings: Meetings;
  private goalMet = false;

  constructor(private readonly deps: DispatcherDeps) {
    this.graph = new TaskGraph(deps.rules);
    this.meetings = new Meetings({
      roster: deps.roster,
      activities: this.activities,
      isNearlyDone: (bot) => this.isFinishingTree(bot),
      send: (bot, kind, task) => this.begin(bot, kind, task),
      start: (bot, node) => this.start(bot, node),
    });
  }

  get idle(): boolean {
    return this.activities.size === 0 && this.graph.all().length === 0;
  }

  /** False while a bot is being stopped, and its inventory is about to be reported. */
  get settled(): boolean {
    return ![...this.activities.values()].some(({ abort }) => abort.signal.aborted);
  }

  taskInHand(bot: string): AssignedTask | undefined {
    return this.activities.get(bot)?.node;
  }

  member(presence: Presence): Member {
    const { name } = presence;
    const readyAt = Math.max(...this.deps.world.ovens.of(name).map((load) => load.readyAt));
    const inHand = memberOf(presence, this.activities.get(name));
    const means = { inventory: { ...inHand.inventory }, stations: new Set(STATIONS) };
    for (const task of inHand.tasks) applyTask(this.deps.rules, task, means);
    const member = { ...inHand, tasks: [...inHand.tasks, ...this.graph.ahead(name, means).values()] };
    return readyAt > 0 ? { ...member, cookingTicks: Math.max(1, readyAt - this.deps.now()) } : member;
  }

  /** Replaces the work of each bot that the split names. A task in hand that the split keeps goes on undisturbed. */
  assign(split: Split): void {
    const named = Object.entries(split).filter(([bot, tasks]) => tasks.length > 0 || this.hasWork(bot));
    const starts = named.map(([bot, tasks]) => ({ bot, means: this.replace(bot, tasks) }));
    for (const { bot, means } of starts) {
      this.graph.link(bot, means, this.handOversTo(bot));
      this.deps.record({ type: 'assigned', actor: bot, tasks: structuredClone(this.graph.of(bot)) });
    }
    this.pump();
  }

  /** Stops the bot's task, and forgets those after it. */
  drop(bot: string): void {
    const activity = this.activities.get(bot);
    if (activity?.kind === 'task') activity.abort.abort();
    this.dropPending(bot);
  }

  /** Resolves when every bot has stopped and reported. */
  async halt(goalMet = false): Promise<void> {
    this.goalMet = goalMet;
    for (const bot of this.graph.bots) this.dropPending(bot);
    const activities = [...this.activities];
    for (const [bot, { abort }] of activities) if (!goalMet || !this.isFinishingTree(bot)) abort.abort();
    await Promise.all(activities.flatMap(([, { stopped }]) => stopped ?? []));
    this.goalMet = false;
  }

  /** Takes the bots off their tasks, and resolves when they have stopped. One that has thrown something sees it through. */
  async dismiss(leaving: readonly string[] = this.deps.roster.names): Promise<void> {
    const givers = leaving.flatMap((bot) => this.handOversTo(bot));
    const bots = this.deps.roster.names.filter(
      (bot) =>
        leaving.includes(bot) ||
        [this.taskInHand(bot), ...this.graph.of(bot)].some((node) => node && givers.includes(node)),
    );
    for (const bot of bots) this.dropPending(bot);
    const activities = bots.flatMap((bot) => this.activities.get(bot) ?? []);
    for (const { abort, thrown } of activities) if (!thrown) abort.abort();
    await Promise.all(activities.flatMap(({ stopped }) => stopped ?? []));
    this.pump();
  }

  /** Has these setbacks no longer count against their tasks. */
  excuse(matches: (setback: Setback) => boolean): void {
    for (const [index, setback] of this.setbacks.entries())
      if (matches(setback)) this.setbacks[index] = { ...setback, progressed: true };
    this.setbacks.splice(0, this.setbacks.length - MAX_SETBACKS);
  }

  hear(report: Report): void {
    const activity = this.activities.get(report.bot);
    if (report.type === 'throwing' && activity) activity.thrown = true;
    // A bot has picked up what was thrown to another. Its own task does not show that until it ends.
    const finder =
      report.type === 'collected' && activity?.order.to !== report.by && this.activities.get(report.by);
    if (finder) addTo(finder.before, report.item, report.count);
    // Once one bot has seen it, the others need not go on looking.
    const found = ('sightings' in report && report.sightings) || [];
    for (const [bot, { order }] of found.length > 0 ? this.activities : []) {
      if (bot === report.bot || order.at) continue;
      if (
        found.some(
          ({ owned, presumed, kind, name }) =>
            !owned && !presumed && kind !== 'item' && order.lookFor?.includes(name),
        )
      )
        this.drop(bot);
    }
  }

  /** Runs one skill outside the graph. */
  async perform(bot: string, task: Task, signal: AbortSignal): Promise<Outcome> {
    const node = this.graph.node(task);
    this.recordStart(bot, node);
    const outcome = await this.deps.jobs.run(bot, orderFor(this.deps, bot, task), signal);
    this.recordEnd(bot, node, outcome);
    return outcome;
  }

  /** Gives what the bot will have to work with when the first of the new tasks starts. */
  private replace(bot: string, tasks: readonly Task[]): Resources {
    const { roster, rules } = this.deps;
    const presence = roster.get(bot);
    const member = presence && memberOf(presence, this.activities.get(bot));
    const inHand = member?.tasks[0];
    const kept = inHand !== undefined && isDeepStrictEqual(inHand, tasks[0]);
    if (kept || this.isFinishingTree(bot)) this.dropPending(bot);
    else this.drop(bot);
    this.graph.set(bot, tasks.slice(kept ? 1 : 0));
    const means = this.means(bot, member?.inventory);
    if (kept) applyTask(rules, inHand, means);
    return means;
  }

  private dropPending(bot: string): void {
    for (const node of this.graph.of(bot).splice(0)) this.recordEnd(bot, node, DROPPED);
  }

  private pump(): void {
    const { meetings, activities } = this;
    meetings.turnReceivers();
    const ready = (): [string, AssignedTask][] =>
      this.graph.bots.flatMap((bot) => {
        const [next] = this.graph.of(bot);
        return next && !this.isWaiting(bot, next) ? [[bot, next]] : [];
      });
    for (const [bot, node] of ready()) {
      if (!activities.has(bot) && !meetings.receiverOf(node)) this.start(bot, node);
    }
    for (const [bot, node] of ready()) meetings.arrange(bot, node);
    meetings.releaseReceivers();
    // Bots that all wait on each other will never move: let them talk again.
    if (activities.size === 0) for (const bot of this.graph.bots) this.drop(bot);
  }

  private start(bot: string, node: AssignedTask): void {
    if (this.graph.awaitsGift(node) && this.lacksFor(bot, node.task)) {
      this.drop(bot);
      this.deps.onChange(true);
      return;
    }
    this.graph.of(bot).shift();
    this.recordStart(bot, node);
    this.begin(bot, 'task', node.task, node);
  }

  private begin(bot: string, kind: Activity['kind'], task: Task, node?: AssignedTask): void {
    const order = orderFor(this.deps, bot, task, node && this.graph.endStateOf(node));
    const activity: Activity = {
      kind,
      order,
      node,
      abort: new AbortController(),
      before: { ...this.inventory(bot) },
    };
    this.activities.set(bot, activity);
    const { signal } = activity.abort;
    const { jobs, improvise } = this.deps;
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
        const moved = partsWithItems(task) ? gained < 0 && outcome.reason !== 'not-received' : gained > 0;
        // A death does not count against the task, and a lost connection is no setback at all.
        const progressed = moved || outcome.reason === 'died';
        if (outcome.reason !== 'disconnected')
          this.setbacks.push({ bot, task, failure: { ...outcome }, progressed });
        this.drop(bot);
      }
      for (const needless of this.graph.countWindfalls(bot, this.means(bot)))
        this.recordEnd(bot, needless, DROPPED);
      if (outcome.ok && isGathering(task) && this.graph.of(bot).length > 0) this.deps.onBreak(bot);
      if (!this.hasWork(bot)) this.callOffVisits(bot);
    }
    this.pump();
    this.deps.onChange(node !== undefined && !this.hasWork(bot));
  }

  /** Whoever is only walking over to a bot that is now free joins the talk, and then they meet halfway. */
  private callOffVisits(host: string): void {
    for (const [bot, { node }] of this.activities) {
      const isVisit = node?.task.skill === 'go-to' && node.task.to === host;
      if (isVisit && this.graph.of(bot).length === 0) this.drop(bot);
    }
  }

  private isWaiting(bot: string, { task }: AssignedTask): boolean {
    return this.handOversTo(bot).length > 0 && this.lacksFor(bot, task);
  }

  private lacksFor(bot: string, task: Task): boolean {
    return applyTask(this.deps.rules, task, this.means(bot)) !== null;
  }

  private handOversTo(bot: string): AssignedTask[] {
    const running = [...this.activities.values()].flatMap(({ node }) => node ?? []);
    return [...running, ...this.graph.all()].filter((node) => this.meetings.receiverOf(node) === bot);
  }

  /** It has its logs, and is left to fell the rest. */
  private isFinishingTree(bot: string): boolean {
    const { skill, item = '', hold = Infinity } = this.activities.get(bot)?.order ?? {};
    return skill === 'mine' && item.endsWith('_log') && countOf(this.inventory(bot), item) >= hold;
  }

  private hasWork(bot: string): boolean {
    return this.graph.of(bot).length > 0 || this.taskInHand(bot) !== undefined;
  }

  private inventory(bot: string): Stock {
    return this.deps.roster.get(bot)?.state.inventory ?? {};
  }

  private means(bot: string, inventory = this.inventory(bot)): Resources {
    return resourcesOf(
      inventory,
      this.deps.roster.online().flatMap(({ sightings }) => sightings),
    );
  }

  private recordStart(bot: string, { id, task }: AssignedTask): void {
    const earlier = this.setbacks.filter((setback) => !setback.progressed && isSameTask(setback.task, task));
    const held = partsWithItems(task) ? countOf(this.inventory(bot), task.item ?? '') : undefined;
    this.deps.record({ type: 'task-started', actor: bot, id, task, attempt: earlier.length + 1, held });
  }

  private recordEnd(bot: string, { id, task }: AssignedTask, outcome: Outcome): void {
    this.deps.record({ type: 'task-ended', actor: bot, id, task, outcome, inventory: this.inventory(bot) });
  }
}
