import type { Sighting } from '../domain/bot-state.js';
import { TICKS_PER_SECOND } from '../domain/clock.js';
import type { Entry } from '../domain/event.js';
import { playerOf, type Goal, type Verdict } from '../domain/goal.js';
import type { Report } from '../domain/link.js';
import type { Situation } from '../domain/mind.js';
import { describeStock, isEmpty, pool, type Stock } from '../domain/stock.js';
import { failed, type Outcome, type Task } from '../domain/task.js';
import { MAX_ATTEMPTS } from '../planning/known-sources.js';

import { Deliveries } from './deliveries.js';
import { Depot, nextLoad } from './depot.js';
import { Dispatcher } from './dispatcher.js';
import { hopeless, isInHand, missingFor } from './evaluator.js';
import type { GoalRunDeps } from './deps.js';
import { Rounds } from './rounds.js';

/** Rounds in a row that leave the whole crew idle before the goal is given up. */
const MAX_IDLE_ROUNDS = 3;

type Ending = Pick<Verdict, 'status' | 'reason'>;

/** One goal, from its start to its verdict: when to hold a round, and when to end. */
export class GoalRun {
  /** True once the player has proved to be out of reach, so that the crew keeps what it has not handed over. */
  keeping = false;
  readonly deliveries: Deliveries;
  readonly dispatcher: Dispatcher;
  private readonly rounds: Rounds;
  private readonly over = new AbortController();
  private ending: Ending | undefined;
  private startedAt = 0;
  private depot: Depot | undefined;

  private askedOwner = false;
  /** Something has happened that may call for a new split. */
  private stirred = true;
  private wake = (): void => {};

  constructor(
    readonly goal: Goal,
    private readonly deps: GoalRunDeps,
  ) {
    this.deliveries = new Deliveries(playerOf(goal));
    this.dispatcher = new Dispatcher({
      ...deps,
      record: (entry) => this.record(entry),
      improvise: (bot, text, signal) => this.improvise(bot, text, signal),
      onChange: (freed) => this.stir(freed),
      onBreak: (bot) => this.hearInterjection(bot),
    });
    this.rounds = new Rounds(deps, {
      dispatcher: this.dispatcher,
      signal: this.over.signal,
      record: (entry) => this.record(entry),
      situation: () => this.situation(),
      missing: () => missingFor(this.stage(), this.inventories()),
      inventories: () => this.inventories(),
    });
  }

  get round(): number {
    return this.rounds.count;
  }

  async run(): Promise<Verdict> {
    const { roster, teams, now } = this.deps;
    const listener = (report: Report): void => this.heed(report);
    this.startedAt = now();
    await roster.survey(teams.fill(this.goal.id).map(({ name }) => name));
    this.record({ type: 'goal-started', inventories: this.inventories() });
    const home = roster.whereIs(playerOf(this.goal) ?? '') ?? teams.of(this.goal.id)[0]?.state.position;
    this.depot =
      home && new Depot(this.deps, home, (bot, task) => this.dispatcher.perform(bot, task, this.over.signal));
    roster.on('report', listener);
    try {
      while (!this.ending) await this.step();
    } catch (error) {
      this.fail(error);
    }
    await this.dispatcher.halt();
    roster.off('report', listener);
    const missing = this.missing();
    const { status, reason }: Ending = (!isEmpty(missing) && this.ending) || { status: 'met', reason: null };
    const inventories = this.inventories();
    this.record({
      type: 'evaluation',
      met: status === 'met',
      missing,
      feedback: reason ?? 'The goal is met.',
      inventories,
    });
    return { status, reason, rounds: this.round, gameSeconds: this.gameSeconds(), inventories };
  }

  /** Ends the goal. If the inventories then meet it, it is met all the same. */
  end(status: Verdict['status'], reason: string | null): void {
    this.ending ??= { status, reason };
    this.over.abort();
    this.wake();
  }

  addFeedback(owner: string, text: string): void {
    this.record({ type: 'owner-feedback', actor: owner, text });
    this.rounds.ownerFeedback.push(`${owner} says: ${text}`);
    this.stir(true);
  }

  record(entry: Entry): void {
    const inferred = this.deliveries.follow(entry);
    this.deps.record({ goal: this.goal.id, round: this.round || null, ...entry });
    if (inferred) this.record(inferred);
  }

  gameSeconds(): number {
    return (this.deps.now() - this.startedAt) / TICKS_PER_SECOND;
  }

  missing(): Stock {
    return missingFor(this.owed(), this.inventories());
  }

  situation(): Situation {
    const { dispatcher, round } = this;
    const { feedback, history } = this.rounds;
    const usable = (sightings: readonly Sighting[]): readonly Sighting[] =>
      this.depot?.hide(sightings) ?? sightings;
    const crew = this.deps.teams
      .of(this.goal.id)
      .map((presence) => dispatcher.member({ ...presence, sightings: usable(presence.sightings) }));
    const remembered = this.deps.remembered && usable(this.deps.remembered());
    return {
      goal: this.stage(),
      round,
      crew,
      setbacks: [...dispatcher.setbacks],
      feedback,
      history,
      remembered,
    };
  }

  private async step(): Promise<void> {
    this.writeOffAbsentGivers();
    const { roster, teams } = this.deps;
    if (this.dispatcher.idle || this.stirred) teams.fill(this.goal.id);
    const inHand = (): boolean => isEmpty(missingFor(this.stage(), this.inventories()));
    if (inHand()) {
      // A task in hand may be about to use some of it up, so look again once everyone has stopped.
      await this.dispatcher.halt(true);
      const load = this.load();
      if (inHand()) await (load ? this.putAway(load) : this.end('met', null));
    } else if (this.wantsRound()) {
      await roster.refresh(teams.of(this.goal.id));
      if (!this.ending && this.wantsRound()) await this.holdRound();
    } else {
      await this.rest();
    }
  }

  private writeOffAbsentGivers(): void {
    const { roster } = this.deps;
    for (const bot of this.deliveries.givers()) {
      const inferred = !roster.get(bot) && !roster.isExpectedBack(bot) && this.deliveries.writeOff(bot);
      if (inferred) this.record(inferred);
    }
  }

  private wantsRound(): boolean {
    const { method, rules, teams } = this.deps;
    const { idle, settled } = this.dispatcher;
    const present = teams.of(this.goal.id).length > 0 && !teams.awaitsReturn(this.goal.id);
    if (!settled || !(idle || this.stirred) || !present) return false;
    if (this.awaitsOwner) return idle && this.rounds.ownerFeedback.length > 0;
    if (idle) return true;
    if (method.rounds === 'lockstep' || this.round >= method.maxRounds) return false;
    const situation = this.situation();
    return situation.crew.some(({ tasks }) => tasks.length === 0) && !isInHand(rules, situation);
  }

  private get awaitsOwner(): boolean {
    return this.deps.method.evaluator === 'owner' && this.round > 0;
  }

  /** Until the next report or change. */
  private async rest(): Promise<void> {
    const { idle, settled } = this.dispatcher;
    if (settled && !this.deps.teams.awaitsReturn(this.goal.id)) this.stirred = false;
    if (idle && this.awaitsOwner && !this.askedOwner) {
      this.deps.voice.answer(`Still missing: ${describeStock(this.missing())}. Say !feedback TEXT to go on.`);
      this.askedOwner = true;
    }
    await new Promise<void>((resolve) => (this.wake = resolve));
  }

  private async holdRound(): Promise<void> {
    const ending = this.giveUp();
    // What stands in the way may be no more than the wood for a chest.
    if (ending && this.load() && isEmpty(this.deliveries.stored)) return void (this.depot = undefined);
    if (ending) return this.end(ending.status, ending.reason);
    this.stirred = this.askedOwner = false;
    await this.rounds.hold();
  }

  private async putAway(load: Stock): Promise<void> {
    const reason = await this.depot?.putAway(load, this.inventories());
    if (reason) this.end('failed', reason);
  }

  private hearInterjection(bot: string): void {
    try {
      if (!this.ending) this.rounds.hearInterjection(bot);
    } catch (error) {
      this.fail(error);
    }
  }

  private fail(error: unknown): void {
    this.end('failed', error instanceof Error ? error.message : String(error));
  }

  private giveUp(): Ending | null {
    const { rules, method } = this.deps;
    const lack = `${describeStock(this.missing())} still missing`;
    const situation = this.situation();
    const reason =
      hopeless(rules, situation) ?? (this.load() && hopeless(rules, { ...situation, goal: this.owed() }));
    if (reason) return { status: this.round === 0 ? 'refused' : 'failed', reason };
    if (this.rounds.idle >= MAX_IDLE_ROUNDS)
      return { status: 'failed', reason: `We found no split that works, with ${lack}.` };
    if (this.round >= method.maxRounds)
      return {
        status: 'failed',
        reason: `The limit of ${method.maxRounds} rounds was reached, with ${lack}.`,
      };
    return null;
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

  private heed(report: Report): void {
    const { timeout } = this.goal;

    if (report.type === 'collected')
      this.dispatcher.noteStray(report.bot, report.by, report.item, report.count);
    if (report.type === 'throwing') this.deliveries.announce(report.bot, report);
    if (report.type === 'joined' && !this.dispatcher.taskInHand(report.bot)) {
      const inferred = this.deliveries.settle(report.bot, report.state.inventory);
      if (inferred) this.record(inferred);
    }
    if (this.gameSeconds() > timeout) {
      this.end(
        'failed',
        `Time ran out after ${timeout} game seconds, with ${describeStock(this.missing())} still missing.`,
      );
    }
    if ('sightings' in report && report.sightings) this.callOffSearches(report);
    this.stir(report.type === 'joined' || report.type === 'left');
  }

  /** Once one bot has seen it, the others need not go on looking. */
  private callOffSearches({ bot, sightings = [] }: Extract<Report, { state: unknown }>): void {
    for (const { name } of this.deps.teams.of(this.goal.id)) {
      const task = this.dispatcher.taskInHand(name)?.task;
      if (name === bot || task?.skill !== 'explore' || task.at) continue;
      if (sightings.some((seen) => !seen.owned && seen.kind !== 'item' && task.lookFor?.includes(seen.name)))
        this.dispatcher.drop(name);
    }
  }

  private stir(resplit: boolean): void {
    const player = playerOf(this.goal);
    if (player !== null && !this.keeping) {
      const misses = this.dispatcher.setbacks.filter(({ task }) => task.to === player);
      this.keeping =
        misses.length >= MAX_ATTEMPTS - 1 || misses.some(({ failure }) => failure.reason === 'player-away');
    }
    this.stirred ||= resplit;
    this.wake();
  }

  private owed(): Goal {
    const destination = this.keeping ? { kind: 'crew' as const } : this.goal.destination;
    return { ...this.goal, items: this.deliveries.outstanding(this.goal.items), destination };
  }

  private load(): Stock | null {
    const { rules, teams } = this.deps;
    const load = this.depot && nextLoad(rules, this.owed(), teams.of(this.goal.id).length);
    return load && !isEmpty(this.missing()) ? load : null;
  }

  /** What the minds are to get next: all that is owed, or a chestful of it with its chest. */
  private stage(): Goal {
    const load = this.load();
    return load
      ? { ...this.owed(), items: pool([load, { chest: 1 }]), destination: { kind: 'crew' } }
      : this.owed();
  }

  private inventories(): Record<string, Stock> {
    return Object.fromEntries(
      this.deps.teams.of(this.goal.id).map(({ name, state }) => [name, state.inventory]),
    );
  }
}
