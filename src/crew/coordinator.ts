import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { Voice } from '../chat/voice.js';
import type { GuardPolicy } from '../domain/conduct.js';
import { checkValue } from '../domain/document.js';
import { InputError } from '../domain/errors.js';
import type { Entry } from '../domain/event.js';
import { goalSchema, playerOf, type Goal, type Verdict } from '../domain/goal.js';
import type { CoordinatorLink, Notice, Report } from '../domain/link.js';
import { listed, pool, type Stock } from '../domain/stock.js';
import { kindOf } from '../goals/kinds.js';
import type { Plan } from '../planning/plan.js';
import { givesWay, isEndless, rankOf, type Ranked } from '../schedule/ranking.js';
import { Teams } from '../schedule/teams.js';
import { section } from '../store/section.js';
import { World } from '../world/world.js';
import type { CrewDeps, GoalRunDeps } from './deps.js';
import { GoalRun } from './goal-run.js';
import { Jobs } from './jobs.js';
import { Team } from './team-view.js';

const MAX_QUEUED_GOALS = 100;
const STOPPED = 'An owner stopped it.';
const PAUSED = section('paused', z.boolean(), false);

const requestSchema = goalSchema.omit({ id: true });
export type GoalRequest = Omit<Goal, 'id'>;

export interface OpenGoal extends Ranked {
  /** The player who asked, if one did. */
  readonly by: string | null;
  readonly run: GoalRun;
  readonly verdict: Promise<Verdict>;
  readonly settle: (verdict: Verdict) => void;
  paused: boolean;
  /** It has come through the queue of goals. */
  arrived: boolean;
  /** An owner has moved it up, and it has yet to take its bots. */
  movedUp: boolean;
}

/** Keeps the open goals in order, lets each ask the bots in turn, and journals what the bots report. */
export class Coordinator {
  readonly deps: GoalRunDeps;
  /** Whether every goal is paused. */
  paused: boolean;
  /** In order of rank. */
  private open: OpenGoal[] = [];
  private stopping = new AbortController();
  private submitted = 0;
  private advancing = false;
  private sent: Notice | undefined;

  /** `run` is the journal's id. */
  constructor(
    deps: CrewDeps,
    private readonly link: CoordinatorLink,
    private policy: GuardPolicy,
    run: string,
  ) {
    const { roster, method, record, store, now } = deps;
    this.paused = store.get(PAUSED);
    if (this.paused) record({ type: 'goal-paused', paused: true });
    this.deps = {
      ...deps,
      world: new World(store, now),
      teams: new Teams(roster, Math.ceil(roster.names.length / method.goalsAtOnce)),
      jobs: new Jobs(link, roster, run),
      voice: new Voice(link, roster, record),
      changed: () => this.changed(),
    };
    roster.on('report', (report) => this.hear(report));
    this.sendPolicy();
    link.takeGoals(({ id }) => this.take(id), MAX_QUEUED_GOALS);
  }

  /** `by` is the player who asked, if one did. */
  async submit(request: GoalRequest, by: string | null): Promise<Goal> {
    const { roster, kinds, record } = this.deps;
    if (this.open.length >= MAX_QUEUED_GOALS)
      throw new InputError(`${MAX_QUEUED_GOALS} goals are waiting already, which is the limit.`);
    checkValue(request, requestSchema, () => 'The goal');
    const strangers = request.bots?.filter((bot) => !roster.names.includes(bot)) ?? [];
    if (strangers.length > 0 && !request.resumes)
      throw new InputError(`The crew has no ${listed(strangers)}.`);
    const { kind, spec } = kindOf(request, kinds);
    const goal = { ...request, title: kind.describe(spec, request), id: `g${++this.submitted}` };
    const ranked = { goal, tier: kind.tier?.(spec) ?? 'direct' };
    const others = (): OpenGoal[] => this.open.filter((other) => other !== open && !other.paused);
    const standing = {
      endless: isEndless(ranked),
      isHeld: () => this.paused || open.paused || others().some((other) => givesWay(open, other)),
      hasRivals: () => others().some((other) => !givesWay(other, open)),
      waitingBehind: () =>
        this.open
          .slice(this.open.indexOf(open) + 1)
          .filter(
            (other) =>
              !other.paused &&
              rankOf(other) === rankOf(open) &&
              !isEndless(other) &&
              !this.deps.teams.boundTo(other.goal).length,
          ).length,
      awaitsOthers: () => others().some((other) => !isEndless(other) && this.botsOf(other, open).length > 0),
      seize: () => this.seize(open),
    };
    let settle: OpenGoal['settle'] = () => {};
    const verdict = new Promise<Verdict>((resolve) => (settle = resolve));
    const run = new GoalRun(goal, this.deps, standing, (context) => kind.start(spec, context));
    const flags = { paused: goal.paused ?? false, arrived: false, movedUp: false };
    const open: OpenGoal = { ...ranked, ...flags, by, run, verdict, settle };
    this.open = [...this.open, open].sort((a, b) => rankOf(a) - rankOf(b));
    record({ type: 'goal-queued', goal: goal.id, actor: by, spec: goal, tier: ranked.tier });
    await this.link.queueGoal(goal);
    return goal;
  }

  /** In the order in which they have call on the bots. */
  goals(): readonly OpenGoal[] {
    return this.open;
  }

  running(): GoalRun[] {
    return this.open.flatMap(({ run }) => (run.objective ? run : []));
  }

  waiting(): Goal[] {
    return this.open.flatMap(({ run, goal }) => (run.objective ? [] : goal));
  }

  /** Undefined for a goal that has ended already. */
  verdictOf(id: string): Promise<Verdict | undefined> {
    return Promise.resolve(this.open.find(({ goal }) => goal.id === id)?.verdict);
  }

  /** The whole crew, as a new goal for `player` would find it. */
  team(player: string | null = null): Team {
    const destination =
      player === null ? { kind: 'crew' as const } : { kind: 'player' as const, name: player };
    return new Team(this.deps, { id: '', destination });
  }

  /** How the crew would get the items. One that is not feasible is no verdict while there are chests to look into. */
  plan(items: Stock, player: string | null = null): Plan & { refusal: string | null } {
    const plan = this.team(player).plan(items);
    const { containers } = this.deps.world;
    const hasChests = containers.all().some(({ usable }) => usable) || containers.unseenAreas().length > 0;
    return { ...plan, refusal: hasChests ? null : plan.reason };
  }

  /** Aborts at the next `stop` or `close`. */
  untilStopped(): AbortSignal {
    return this.stopping.signal;
  }

  /** It is cancelled for good at once. Resolves when its bots have stopped. */
  cancel(id: string, by: string | null = null): Promise<Verdict> {
    const { run, verdict } = this.find(id);
    this.deps.record({ type: 'goal-cancelled', goal: id, actor: by });
    run.end('cancelled', STOPPED);
    return verdict;
  }

  /** Cancels every goal, running or queued, and resolves when the bots have stopped. */
  async stop(): Promise<void> {
    this.stopping.abort();
    this.stopping = new AbortController();
    for (const { name } of this.deps.teams.unattached()) this.deps.jobs.stop(name);
    await Promise.all(this.open.map(({ goal }) => this.cancel(goal.id)));
  }

  /** Moves the goal ahead of all of its rank, whose bots it takes. */
  first(id: string, by: string | null = null): void {
    const open = this.find(id);
    this.open = [open, ...this.open.filter((other) => other !== open)].sort((a, b) => rankOf(a) - rankOf(b));
    open.movedUp = open.run.pressing = true;
    this.deps.record({ type: 'goal-moved', goal: id, actor: by });
    this.changed();
  }

  /** Pauses or resumes one goal, or with no `id` the whole crew. To resume the crew resumes every goal. */
  setPaused(paused: boolean, id?: string, by: string | null = null): void {
    const goals = id === undefined ? this.open.filter((open) => open.paused && !paused) : [this.find(id)];
    if (id === undefined) this.paused = this.deps.store.update(PAUSED, () => paused);
    for (const open of goals) open.paused = paused;
    for (const goal of new Set([id ?? null, ...goals.map((open) => open.goal.id)]))
      this.deps.record({ type: 'goal-paused', goal, actor: by, paused });
    for (const { run } of this.open) run.stir();
  }

  setPolicy(changes: Partial<Pick<GuardPolicy, 'protect' | 'allow' | 'home'>>): void {
    this.policy = { ...this.policy, ...changes };
    this.sendPolicy();
  }

  /** Leaves open goals without a verdict, so that the journal shows them as unfinished. */
  close(): void {
    this.stopping.abort();
    for (const { run } of this.open.splice(0)) run.end('cancelled', 'The crew shut down.');
    this.deps.jobs.abandon();
  }

  /** Journals an entry under the goal that its actor is working on. */
  record(entry: Entry): void {
    const run = this.runOf(entry.actor ?? '');
    if (run) run.record(entry);
    else this.deps.record(entry);
  }

  /** A goal comes round again when Redis has been restarted, and once more after it was stopped in the queue. */
  private async take(id: string): Promise<void> {
    const open = this.open.find(({ goal }) => goal.id === id);
    if (!open) return;
    open.arrived = true;
    for (const { run } of this.open) run.offerSpareBots();
    await open.verdict;
  }

  private changed(): void {
    if (this.advancing) return;
    this.advancing = true;
    queueMicrotask(() => {
      this.advancing = false;
      for (const open of this.open) if (open.run.outcome) this.conclude(open, open.run.outcome);
      let inTurn = true;
      for (const { run, arrived } of this.open)
        if ((inTurn &&= arrived) || run.objective || run.isEnding) run.advance();
      this.sendPolicy();
    });
  }

  private conclude(open: OpenGoal, { verdict, text }: NonNullable<GoalRun['outcome']>): void {
    const { teams, voice, record, world, roster } = this.deps;
    const { goal } = open;
    this.open = this.open.filter((other) => other !== open);
    teams.disband(goal);
    if (roster.online().length === roster.names.length)
      world.belongings.reconcile(pool(Object.values(roster.inventories())), playerOf(goal));
    const usual = verdict.status === 'cancelled' ? null : (verdict.reason ?? `Done: ${goal.title}.`);
    voice.conclude(goal.id, text === undefined ? usual : text);
    record({ type: 'goal-ended', goal: goal.id, round: verdict.rounds || null, verdict });
    open.settle(verdict);
    for (const { run } of this.open) run.stir();
  }

  private seize(open: OpenGoal): Promise<unknown> | undefined {
    const { teams } = this.deps;
    const later = this.open.slice(this.open.indexOf(open) + 1);
    const takings = later
      .filter((other) => open.movedUp || rankOf(other) > rankOf(open))
      .map((other) => ({ run: other.run, bots: this.botsOf(other, open) }))
      .filter(({ bots }) => bots.length > 0)
      .map(async ({ run, bots }) => {
        await run.dispatcher.dismiss(bots);
        for (const bot of bots) teams.bind(bot, open.goal);
        run.stir();
      });
    open.movedUp = false;
    return takings.length > 0 ? Promise.all(takings) : undefined;
  }

  /** The bots that are bound to `holder`, and that `asker` may have. */
  private botsOf(holder: OpenGoal, asker: OpenGoal): string[] {
    const { teams } = this.deps;
    const names = teams.eligible(asker.goal).map(({ name }) => name);
    return names.filter((name) => teams.goalOf(name) === holder.goal.id);
  }

  private find(id: string): OpenGoal {
    const open = this.open.find(({ goal }) => goal.id === id);
    if (!open) throw new InputError(`There is no open goal ${id}.`);
    return open;
  }

  private runOf(bot: string): GoalRun | undefined {
    const id = this.deps.teams.goalOf(bot);
    return this.open.find(({ goal }) => goal.id === id)?.run;
  }

  private hear(report: Report): void {
    const actor = report.bot;
    this.deps.world.hear(report);
    if (report.type === 'collected') {
      this.record({ type: 'handed-over', actor, to: report.by, item: report.item, count: report.count });
    } else if (report.type === 'offence') {
      const task = this.runOf(actor)?.dispatcher.taskInHand(actor)?.id ?? null;
      this.record({ type: 'offence', actor, offence: report.offence, outcome: report.outcome, task });
    }
    for (const { run } of this.open) run.hear(report);
    this.changed();
  }

  /** Tells the bots what the owners and the open goals allow, and what to watch, when that has changed. */
  private sendPolicy(): void {
    const { roster, world } = this.deps;
    const objectives = this.open.flatMap(({ run }) => run.objective ?? []);
    const watch = objectives.flatMap(({ watches = [] }) => watches);
    const permits = objectives.flatMap((objective) => objective.permits ?? []);
    const policy = { ...this.policy, permits, keep: world.belongings.reserved() };
    const notice: Notice = { type: 'policy', policy, crew: [...roster.names], watch };
    if (isDeepStrictEqual(notice, this.sent)) return;
    this.sent = structuredClone(notice);
    world.blocks.watch(watch);
    world.containers.allowed = policy.allow;
    for (const bot of roster.names) void this.link.notify(bot, notice).catch(() => {});
  }
}
