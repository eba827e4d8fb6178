import { isDeepStrictEqual } from 'node:util';
import { TICKS_PER_SECOND } from '../domain/clock.js';
import type { Entry } from '../domain/event.js';
import type { Goal, Verdict } from '../domain/goal.js';
import type { Report } from '../domain/link.js';
import type { Situation, Work } from '../domain/mind.js';
import { countOf, isEmpty, pool, type Stock } from '../domain/stock.js';
import { failed, type Outcome, type Task } from '../domain/task.js';
import type { Assessment, Objective, ObjectiveContext } from '../goals/objective.js';
import { missingFor } from '../goals/wants.js';
import { Dispatcher } from '../schedule/dispatcher.js';
import { openWork } from '../schedule/work.js';
import type { GoalRunDeps } from './deps.js';
import { isInHand } from './evaluator.js';
import { Rounds, type Ending } from './rounds.js';
import { Team, type Look } from './team-view.js';

/** An order that never ends rests this long after what would have failed any other. */
const COOL_OFF_TICKS = 60 * TICKS_PER_SECOND;

/** A goal's place among the others. */
export interface Standing {
  readonly endless: boolean;
  /** It is paused, or gives way to another. */
  isHeld(): boolean;
  hasRivals(): boolean;
  /** How many later goals have no bot yet, and could have this one's. */
  waitingBehind(): number;
  /** Whether bots that it may have are busy with goals that will end. */
  awaitsOthers(): boolean;
  /** Takes the bots that it has first call on from other goals. Undefined when there are none. */
  seize(): Promise<unknown> | undefined;
}

/** One goal, from its start to its verdict: when to hold a round, and when to end. It knows no kind of order. */
export class GoalRun {
  objective: Objective | undefined;
  assessment: Assessment | undefined;
  /** The verdict and the words for it, once the bots have stopped. */
  outcome: { verdict: Verdict; text?: string | null } | undefined;
  /** It is to take bots from other goals at its next step, whether or not it has some. */
  pressing = true;
  readonly dispatcher: Dispatcher;
  private readonly rounds: Rounds;
  private readonly over = new AbortController();
  private ending: Ending | undefined;
  private step: Promise<void> | undefined;
  private readonly clock = { began: 0, counted: 0, worked: 0, restsUntil: 0 };
  private best = 0;
  private askedOwner = false;
  /** Free bots that found nothing to take, as things stand. */
  private readonly passed = new Set<string>();
  private offered: readonly Work[] = [];
  private mayRelease = false;

  constructor(
    readonly goal: Goal,
    private readonly deps: GoalRunDeps,
    private readonly standing: Standing,
    private readonly start: (context: ObjectiveContext) => Objective,
  ) {
    this.dispatcher = new Dispatcher({
      ...deps,
      record: (entry) => this.record(entry),
      improvise: (bot, text, signal) => this.improvise(bot, text, signal),
      onChange: (freed) => (freed ? this.stir() : deps.changed()),
      onBreak: (bot) => this.guard(() => this.ending ?? this.rounds.hearInterjection(bot)),
    });
    this.rounds = new Rounds(deps, {
      goal,
      standing,
      dispatcher: this.dispatcher,
      signal: this.over.signal,
      record: (entry) => this.record(entry),
      look: () => this.look(),
    });
  }

  get round(): number {
    return this.rounds.count;
  }

  /** Takes the next step, unless one is under way. Goals are advanced in order of rank, so the first has its pick of spare bots. */
  advance(): void {
    if (this.step || this.outcome) return;
    this.step = this.guard(() => this.nextStep())
      ?.catch((error: unknown) => this.fail(error))
      .finally(() => {
        this.step = undefined;
        this.deps.changed();
      });
  }

  /** Ends the goal. If the world then meets it, it is met all the same. */
  end(status: Verdict['status'], reason: string | null): void {
    this.ending ??= { status, reason };
    this.over.abort();
    this.deps.changed();
  }

  get isEnding(): boolean {
    return this.ending !== undefined;
  }

  /** Something has happened that may call for a new split. */
  stir(): void {
    this.passed.clear();
    this.offerSpareBots();
  }

  offerSpareBots(): void {
    this.mayRelease = true;
    this.deps.changed();
  }

  addFeedback(owner: string, text: string): void {
    this.record({ type: 'owner-feedback', actor: owner, text });
    this.rounds.ownerFeedback.push(`${owner} says: ${text}`);
    this.stir();
  }

  record(entry: Entry): void {
    this.deps.record({ goal: this.goal.id, round: this.round || null, ...entry });
    this.guard(() => this.objective?.follow?.(entry));
  }

  hear(report: Report): void {
    const { clock, deps, goal } = this;
    const counts = this.objective && !this.standing.isHeld() && deps.teams.of(goal).length > 0;
    const wasOut = deps.roster.outages.isBacklog || report.type === 'joined';
    clock.worked += counts && !wasOut ? deps.now() - clock.counted : 0;
    clock.counted = deps.now();
    if (!this.standing.endless && clock.worked > goal.timeout * TICKS_PER_SECOND) {
      const missing = this.assessment?.missing ?? 'all';
      this.end('failed', `Time ran out after ${goal.timeout} game seconds, with ${missing} still missing.`);
    }
    this.dispatcher.hear(report);
    this.guard(() => this.objective?.hear?.(report));
    if (report.type === 'joined' || report.type === 'left') this.stir();
  }

  gameSeconds(): number {
    return this.objective ? (this.deps.now() - this.clock.began) / TICKS_PER_SECOND : 0;
  }

  situation(): Situation {
    return this.look().situation();
  }

  /** The team, and what the objective makes of things. */
  look(): Look {
    const { objective, goal, rounds } = this;
    const team = new Team(this.deps, goal, this.dispatcher, objective);
    const assessment = (this.assessment = objective?.assess(team)) ?? { met: false, missing: goal.text };
    const { items = {}, destination = { kind: 'crew' }, work = [] } = assessment;
    const situation = (): Situation => ({
      goal: { ...goal, items, destination },
      round: rounds.count,
      crew: team.crew,
      feedback: rounds.feedback,
      history: rounds.history,
      work,
      hands: Math.ceil(team.crew.length / (1 + this.standing.waitingBehind())),
      ...team.surroundings(),
    });
    return { team, assessment, objective, situation, missing: missingFor({ items, destination }, team.held) };
  }

  private nextStep(): Promise<void> | undefined {
    const { deps, goal, dispatcher, standing } = this;
    if (this.ending) return this.finish(this.ending);
    if (standing.isHeld() || deps.now() < this.clock.restsUntil) return this.standDown();
    if (!this.objective) return this.seize() ?? (deps.teams.of(goal).length > 0 ? this.begin() : undefined);
    const look = this.look();
    const { met, failure, progress } = look.assessment;
    if (progress) this.noteProgress(progress);
    const cue = deps.recording && dispatcher.settled ? deps.recording(look.situation()) : undefined;
    if (cue === 'wait') return undefined;
    if (cue) return Promise.resolve('ending' in cue ? this.giveUp(cue.ending) : this.rounds.replay(cue));
    // A bot that is about to rejoin may have what it takes, and a team that is all out has met nothing.
    if ((failure || (met && look.team.crew.length === 0)) && deps.teams.awaitsReturn(goal)) return undefined;
    // A task in hand may be about to undo it, so look again once everyone has stopped.
    if ((met || failure) && !dispatcher.idle) return dispatcher.halt(met);
    if (failure) return this.finish({ status: this.round === 0 ? 'refused' : 'failed', reason: failure });
    if (met) return standing.endless ? this.standDown() : this.finish({ status: 'met', reason: null });
    const step = this.seize() ?? (this.wantsRound(look) ? this.holdRound() : undefined);
    if (!step) this.wait(look);
    return step;
  }

  private seize(): Promise<void> | undefined {
    const due = this.pressing || this.deps.teams.of(this.goal).length === 0;
    this.pressing = false;
    return due ? this.standing.seize()?.then(() => this.stir()) : undefined;
  }

  private async begin(): Promise<void> {
    const { deps, goal, clock } = this;
    deps.teams.muster(goal);
    clock.began = clock.counted = deps.now();
    await deps.roster.survey(deps.teams.boundTo(goal));
    this.record({ type: 'goal-started', inventories: this.inventories() });
    const say = (text: string): void => deps.voice.tell(goal.id, text);
    this.objective = this.start({ ...deps, goal, say, record: (entry) => this.record(entry) });
  }

  /** Lets every bot go, and starts afresh when it is next wanted. */
  private standDown(): Promise<void> | undefined {
    const { dispatcher, deps, goal } = this;
    this.pressing ||= this.standing.isHeld();
    if (!dispatcher.idle) return dispatcher.dismiss();
    if (deps.teams.boundTo(goal).length === 0) return undefined;
    deps.teams.disband(goal);
    this.passed.clear();
    if (this.standing.endless) this.rounds.startAfresh();
    return Promise.resolve();
  }

  private wantsRound({ team, assessment, missing, situation }: Look): boolean {
    const { method, rules, teams } = this.deps;
    const { idle, settled } = this.dispatcher;
    if (!settled || teams.awaitsReturn(this.goal)) return false;
    const free = team.crew.filter(({ tasks }) => tasks.length === 0).map(({ name }) => name);
    const work = openWork(assessment.work ?? [], team.crew, free);
    if (!isDeepStrictEqual(work, this.offered)) this.passed.clear();
    this.offered = work;
    if (free.length === 0 || (work.length === 0 && isEmpty(missing))) return false;
    if (this.awaitsOwner && work.length === 0) return idle && this.rounds.ownerFeedback.length > 0;
    if (idle && !this.standing.awaitsOthers()) return true;
    if (free.every((bot) => this.passed.has(bot))) return false;
    if (idle || work.length > 0) return true;
    const wanted = method.rounds === 'rolling' && !this.rounds.areSpent && !isInHand(rules, situation());
    if (!wanted) for (const bot of free) this.passed.add(bot);
    return wanted;
  }

  private get awaitsOwner(): boolean {
    return this.deps.method.evaluator === 'owner' && this.round > 0;
  }

  private async holdRound(): Promise<void> {
    const { teams, roster } = this.deps;
    teams.muster(this.goal);
    await roster.refresh(teams.of(this.goal));
    const look = this.look();
    if (this.ending || look.assessment.met || !this.wantsRound(look)) return;
    for (const { name, tasks } of look.team.crew) if (tasks.length === 0) this.passed.add(name);
    this.askedOwner = false;
    const ending = await this.rounds.hold(this.clock.began);
    if (ending) this.giveUp(ending);
    this.mayRelease = true;
  }

  private giveUp({ status, reason }: Ending): void {
    if (!this.standing.endless) return this.end(status, reason);
    this.deps.voice.trouble(this.goal.id, `${reason} We will try again in a minute.`);
    this.clock.restsUntil = this.deps.now() + COOL_OFF_TICKS;
  }

  /** Lets other goals have the free bots that hold nothing that this one needs. */
  private wait({ team, assessment }: Look): void {
    const { deps, goal, dispatcher } = this;
    if (dispatcher.idle && this.awaitsOwner && !this.askedOwner) {
      deps.voice.tell(goal.id, `Still missing: ${assessment.missing}. Say !feedback TEXT to go on.`);
      this.askedOwner = true;
    }
    if (!this.mayRelease || !dispatcher.settled || goal.bots || this.awaitsOwner) return;
    if (!this.standing.hasRivals()) return;
    this.mayRelease = false;
    const { items = {} } = assessment;
    const needed = dispatcher.idle ? [] : Object.keys(pool([items, team.plan(items).uses]));
    for (const { name, tasks, inventory } of team.crew) {
      if (tasks.length === 0 && !needed.some((item) => countOf(inventory, item) > 0))
        deps.teams.release(name, goal);
    }
  }

  private noteProgress({ done, total }: { done: number; total: number }): void {
    const before = this.best;
    this.best = this.standing.endless ? done : Math.max(before, done);
    if (this.best > before) this.rounds.noteProgress();
    if (this.best !== before) this.record({ type: 'progress', done, total });
  }

  private async finish(ending: Ending): Promise<void> {
    this.ending ??= ending;
    this.over.abort();
    await this.dispatcher.halt();
    const look = this.objective && this.guard(() => this.look());
    const met = look?.assessment.met && !this.standing.endless;
    const inventories = look ? this.inventories() : {};
    const status = met ? { status: 'met' as const, reason: null } : ending;
    const found = { ...status, rounds: this.round, gameSeconds: this.gameSeconds(), inventories };
    const { text, ...changes } =
      (look && this.guard(() => look.objective?.conclude?.(found, look.team))) ?? {};
    const verdict = { ...found, ...changes };
    if (look) {
      const feedback = verdict.reason ?? 'The goal is met.';
      this.record({
        type: 'evaluation',
        met: verdict.status === 'met',
        missing: look.missing,
        feedback,
        inventories,
      });
    }
    this.outcome = { verdict, text };
  }

  private async improvise(bot: string, text: string, signal: AbortSignal): Promise<Outcome> {
    const mind = this.deps.mindOf(bot);
    if (!mind.improvise) return failed('bad-task', 'I need a task that names a skill');
    const perform = (task: Task): Promise<Outcome> => this.dispatcher.perform(bot, task, signal);
    try {
      return await mind.improvise(text, { bot, perform, situation: () => this.situation() }, signal);
    } catch (error) {
      if (!signal.aborted) this.fail(error);
      return failed('cancelled', 'I was told to stop');
    }
  }

  /** A mind or an objective that throws ends its goal, and no other. */
  private guard<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      this.fail(error);
      return undefined;
    }
  }

  private fail(error: unknown): void {
    this.end('failed', error instanceof Error ? error.message : String(error));
  }

  private inventories(): Record<string, Stock> {
    return Object.fromEntries(
      this.deps.teams.of(this.goal).map(({ name, state }) => [name, state.inventory]),
    );
  }
}
