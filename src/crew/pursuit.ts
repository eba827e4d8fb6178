import { TICKS_PER_SECOND } from '../domain/clock.js';
import type { Entry } from '../domain/event.js';
import { playerOf, type Goal, type Verdict } from '../domain/goal.js';
import type { Report } from '../domain/link.js';
import { DEFAULT_ROLE, type Line, type Situation } from '../domain/mind.js';
import { describeStock, isEmpty, shortfall, type Stock } from '../domain/stock.js';
import { failed, type Outcome, type Task } from '../domain/task.js';
import { MAX_ATTEMPTS } from '../planning/outlook.js';
import { Deliveries } from './deliveries.js';
import { Discussion } from './discussion.js';
import { Dispatcher } from './dispatcher.js';
import { findings, hopeless, isInHand, missingFor } from './evaluator.js';
import type { PursuitParts } from './parts.js';

/** Rounds in a row that leave the whole crew idle before the goal is given up. */
const MAX_IDLE_ROUNDS = 3;
const HISTORY_LINES = 60;

type Ending = Pick<Verdict, 'status' | 'reason'>;

/** One goal, from its first round to its verdict: recruit, discuss, execute, evaluate. */
export class Pursuit {
  round = 0;
  /** True once the player has proved to be out of reach, so that the crew keeps what it has not handed over. */
  keeping = false;
  readonly deliveries: Deliveries;
  readonly dispatcher: Dispatcher;
  private readonly history: Line[] = [];
  private readonly ownerFeedback: string[] = [];
  private readonly over = new AbortController();
  private ending: Ending | undefined;
  private feedback = '';
  private startedAt = 0;

  private setbacksTold = 0;
  private idleRounds = 0;
  private askedOwner = false;
  /** Something has happened that may call for a new split. */
  private stirred = true;
  private wake = (): void => {};

  constructor(
    readonly goal: Goal,
    private readonly parts: PursuitParts,
  ) {
    this.deliveries = new Deliveries(playerOf(goal));
    this.dispatcher = new Dispatcher({
      ...parts,
      record: (entry) => this.record(entry),
      improvise: (bot, text, signal) => this.improvise(bot, text, signal),
      onChange: (freed) => this.stir(freed),
    });
  }

  async run(): Promise<Verdict> {
    const { roster, teams, now } = this.parts;
    const listener = (report: Report): void => this.heed(report);
    this.startedAt = now();
    await roster.survey(teams.fill(this.goal.id).map(({ name }) => name));
    this.record({ type: 'goal-started', inventories: this.inventories() });
    roster.on('report', listener);
    try {
      while (!this.ending) await this.step();
    } catch (error) {
      this.end('failed', error instanceof Error ? error.message : String(error));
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
    this.ownerFeedback.push(`${owner} says: ${text}`);
    this.stir(true);
  }

  record(entry: Entry): void {
    const inferred = this.deliveries.follow(entry);
    this.parts.record({ goal: this.goal.id, round: this.round || null, ...entry });
    if (inferred) this.record(inferred);
  }

  gameSeconds(): number {
    return (this.parts.now() - this.startedAt) / TICKS_PER_SECOND;
  }

  missing(): Stock {
    return missingFor(this.owed(), this.inventories());
  }

  situation(): Situation {
    const { round, feedback, dispatcher } = this;
    const crew = this.parts.teams.of(this.goal.id).map((presence) => dispatcher.member(presence));
    const history = this.history.slice(-HISTORY_LINES);
    const remembered = this.parts.remembered?.();
    return {
      goal: this.owed(),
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
    if (isEmpty(this.missing())) {
      // A task in hand may be about to use some of it up, so look again once everyone has stopped.
      await this.dispatcher.halt(true);
      if (isEmpty(this.missing())) this.end('met', null);
    } else if (this.wantsRound()) {
      await this.parts.roster.refresh(this.parts.teams.of(this.goal.id));
      if (this.ending || !this.wantsRound()) return;
      this.stirred = false;
      await this.holdRound();
    } else {
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
  }

  private writeOffAbsentGivers(): void {
    const { roster } = this.parts;
    for (const bot of this.deliveries.givers()) {
      const inferred = !roster.get(bot) && !roster.isExpectedBack(bot) && this.deliveries.writeOff(bot);
      if (inferred) this.record(inferred);
    }
  }

  private wantsRound(): boolean {
    const { method, rules, teams, voice } = this.parts;
    const { idle, settled } = this.dispatcher;
    if (!settled || !(idle || this.stirred) || teams.fill(this.goal.id).length === 0) return false;
    if (teams.awaitsReturn(this.goal.id)) return false;
    if (method.evaluator === 'owner' && this.round > 0) {
      if (idle && !this.askedOwner)
        voice.answer(`Still missing: ${describeStock(this.missing())}. Say !feedback TEXT to go on.`);
      this.askedOwner ||= idle;
      return idle && this.ownerFeedback.length > 0;
    }
    if (idle) return true;
    if (method.rounds === 'lockstep' || this.round >= method.maxRounds) return false;
    const situation = this.situation();
    this.stirred = situation.crew.some(({ tasks }) => tasks.length === 0) && !isInHand(rules, situation);
    return this.stirred;
  }

  private async holdRound(): Promise<void> {
    const { rules, method, staff, mindOf } = this.parts;
    const ending = this.giveUp();
    if (ending) return this.end(ending.status, ending.reason);
    if (this.round > 0) await this.evaluate();
    this.round += 1;
    const situation = this.situation();
    const busy = situation.crew.filter(({ tasks }) => tasks.length > 0);
    this.record({
      type: 'round-started',
      busy: Object.fromEntries(busy.map(({ name, tasks }) => [name, [...tasks]])),
    });
    const roles = await this.recruit(situation);
    const record = (entry: Entry): void => this.record(entry);
    const parts = {
      rules,
      staff,
      mindOf,
      record,
      structure: method.structure,
      hear: (line: Line) => this.hear(line),
    };
    const split = await new Discussion(parts, situation, roles, this.over.signal).hold();
    // A bot that was left out may have joined another goal's team meanwhile.
    const team = this.parts.teams.of(this.goal.id).map(({ name }) => name);
    this.dispatcher.assign(Object.fromEntries(Object.entries(split).filter(([bot]) => team.includes(bot))));
    this.idleRounds = this.dispatcher.idle ? this.idleRounds + 1 : 0;
  }

  private giveUp(): Ending | null {
    const { rules, method } = this.parts;
    const lack = `${describeStock(this.missing())} still missing`;
    const reason = hopeless(rules, this.situation());
    if (reason) return { status: this.round === 0 ? 'refused' : 'failed', reason };
    if (this.idleRounds >= MAX_IDLE_ROUNDS)
      return { status: 'failed', reason: `We found no split that works, with ${lack}.` };
    if (this.round >= method.maxRounds)
      return {
        status: 'failed',
        reason: `The limit of ${method.maxRounds} rounds was reached, with ${lack}.`,
      };
    return null;
  }

  private async evaluate(): Promise<void> {
    const situation = this.situation();
    const missing = this.missing();
    const failures = situation.setbacks.slice(this.setbacksTold);
    this.setbacksTold = situation.setbacks.length;
    const found = findings(situation, missing, failures);
    const advice =
      failures.length > 0 ? await this.parts.staff.advise(situation, found, this.over.signal) : found;
    this.feedback = [advice, ...this.ownerFeedback.splice(0)].join(' ');
    this.askedOwner = false;
    this.record({
      type: 'evaluation',
      met: false,
      missing,
      feedback: this.feedback,
      inventories: this.inventories(),
    });
    for (const { bot, failure } of failures) this.parts.voice.talk(bot, `No luck: ${failure.detail}.`);
  }

  private async recruit(situation: Situation): Promise<Record<string, string>> {
    const { method, staff, teams } = this.parts;
    const free = situation.crew.filter(({ tasks }) => tasks.length === 0).map(({ name }) => name);
    const choosing = method.recruit === 'auto' && this.idleRounds === 0 && free.length > 0;
    const recruits = choosing
      ? await staff.recruit(situation, free, this.over.signal)
      : free.map((bot) => ({ bot, role: DEFAULT_ROLE }));
    this.record({ type: 'recruited', recruits });
    const roles = new Map(recruits.map(({ bot, role }) => [bot, role]));
    for (const bot of free) if (!roles.has(bot)) teams.release(bot);
    return Object.fromEntries(
      free.flatMap((bot) => (roles.has(bot) ? [[bot, roles.get(bot) ?? DEFAULT_ROLE]] : [])),
    );
  }

  /** After the first round, lines that change nothing are journalled but kept out of the players' chat. */
  private hear(line: Line): void {
    const matters = line.objectsTo !== null || Object.keys(line.proposal).length > 0;
    if (matters || this.round === 1) this.parts.voice.talk(line.speaker, line.text);
    if (matters && this.history.push(line) > 2 * HISTORY_LINES) this.history.splice(0, HISTORY_LINES);
  }

  private async improvise(bot: string, text: string, signal: AbortSignal): Promise<Outcome> {
    const mind = this.parts.mindOf(bot);
    if (!mind.improvise) return failed('bad-task', 'I need a task that names a skill');
    const perform = (task: Task): Promise<Outcome> => this.dispatcher.perform(bot, task, signal);
    try {
      return await mind.improvise(text, { bot, perform, situation: () => this.situation() }, signal);
    } catch (error) {
      if (!signal.aborted) this.end('failed', error instanceof Error ? error.message : String(error));
      return failed('cancelled', 'I was told to stop');
    }
  }

  private heed(report: Report): void {
    const { timeout } = this.goal;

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
    for (const { name } of this.parts.teams.of(this.goal.id)) {
      const task = this.dispatcher.taskInHand(name)?.task;
      if (name === bot || task?.skill !== 'explore' || task.at) continue;
      if (sightings.some((seen) => !seen.owned && task.lookFor?.includes(seen.name)))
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
    return { ...this.goal, items: shortfall(this.goal.items, this.deliveries.delivered), destination };
  }

  private inventories(): Record<string, Stock> {
    return Object.fromEntries(
      this.parts.teams.of(this.goal.id).map(({ name, state }) => [name, state.inventory]),
    );
  }
}
