import { roleOf } from '../actions/registry.js';
import type { Cue } from '../domain/cue.js';
import type { Recorder } from '../domain/event.js';
import type { Goal, Verdict } from '../domain/goal.js';
import {
  DEFAULT_ROLE,
  type Line,
  type Mind,
  type Setback,
  type Situation,
  type Staff,
} from '../domain/mind.js';
import { distance } from '../domain/position.js';
import { pool, type Stock } from '../domain/stock.js';
import type { Split } from '../domain/task.js';
import type { Dispatcher } from '../schedule/dispatcher.js';
import { openWork } from '../schedule/work.js';
import { checkSplit, foreseeOffences } from './check.js';
import { chestLooks } from './chest-looks.js';
import type { GoalRunDeps } from './deps.js';
import { Discussion } from './discussion.js';
import { findings, hopeless } from './evaluator.js';
import type { Look } from './team-view.js';

const HISTORY_LINES = 60;
/** Rounds in a row that leave the whole crew idle before the goal is given up. */
const MAX_IDLE_ROUNDS = 3;
/** Rounds for an objective's own steps count against the limit only when they come this fast, and until it gets nearer. */
const SPINNING_TICKS = 100;
/** In blocks: an allowed area further off than this is not worth a look. */
const MAX_TRIP = 512;

export type Ending = Pick<Verdict, 'status' | 'reason'>;

/** The goal that the rounds are held for. */
export interface RoundContext {
  readonly goal: Goal;
  readonly standing: { awaitsOthers(): boolean };
  readonly dispatcher: Dispatcher;
  readonly signal: AbortSignal;
  readonly record: Recorder;
  look(this: void): Look;
}

/** Holds a goal's rounds: evaluate, recruit, discuss and assign. */
export class Rounds {
  count = 0;
  feedback = '';
  /** What owners have said since the last round. */
  readonly ownerFeedback: string[] = [];
  /** Rounds that count against the limit, and those in a row that left the whole crew idle. */
  private tally = { spent: 0, idle: 0 };
  private last = { tick: -Infinity, progressed: false };
  private readonly lines: Line[] = [];
  private readonly told = new WeakSet<Setback['failure']>();
  private readonly opened = new Set<string>();
  private talking = false;

  constructor(
    private readonly deps: GoalRunDeps,
    private readonly context: RoundContext,
  ) {}

  get history(): Line[] {
    return this.lines.slice(-HISTORY_LINES);
  }

  get areSpent(): boolean {
    return this.tally.spent >= this.deps.method.maxRounds;
  }

  /** The goal has come nearer, so its own steps that failed do not count against it. */
  noteProgress(): void {
    this.last.progressed = true;
    this.context.dispatcher.excuse(({ task }) => roleOf(task) === 'work');
  }

  /** Forgets what has gone wrong. */
  startAfresh(): void {
    this.tally = { spent: 0, idle: 0 };
    this.opened.clear();
    this.context.dispatcher.setbacks.length = 0;
  }

  /** Gives the ending instead, if there is no hope. The goal began at the tick `since`. */
  async hold(since: number): Promise<Ending | null> {
    const { rules, method, standIn } = this.deps;
    const { dispatcher, record, signal, look, standing } = this.context;
    await this.lookInChests(since);
    while (await this.visitArea()) await this.lookInChests(since);
    const ending = signal.aborted ? null : this.giveUp(look());
    // Bots that are busy elsewhere may have what it takes.
    if (ending || signal.aborted) return standing.awaitsOthers() ? null : ending;
    const { assessment, team } = look();
    if (assessment.met || assessment.failure) return null;
    const hasWork = openWork(assessment.work ?? [], team.crew, freeOf(team.crew)).length > 0;
    const staff = hasWork ? standIn.staff : this.deps.staff;
    const mindOf = (bot: string): Mind => {
      const own = this.deps.mindOf(bot);
      return hasWork && !own.takesWork && own.kind !== standIn.mind.kind ? standIn.mind : own;
    };
    this.talking = true;
    if (this.count > 0) await this.evaluate(staff);
    const situation = this.open(hasWork);
    const roles = await this.recruit(situation, staff);
    const hear = (line: Line): void => this.hear(line);
    const deps = { rules, staff, mindOf, record, hear, structure: method.structure };
    if (Object.keys(roles).length > 0)
      this.assign(await new Discussion(deps, situation, roles, signal).hold());
    this.talking = false;
    this.tally.idle = dispatcher.idle && !standing.awaitsOthers() ? this.tally.idle + 1 : 0;
    return null;
  }

  /** A round as it was recorded. */
  replay({ entries, split }: Extract<Cue, { split: Split }>): void {
    const { record, look, goal } = this.context;
    this.deps.teams.muster(goal);
    if (this.count > 0) this.recordEvaluation(findings(look().situation(), look().assessment.missing, []));
    this.open(false);
    for (const entry of entries) {
      record(entry);
      if (entry.type === 'speech') this.hear({ ...entry.speech, speaker: entry.actor ?? '' });
    }
    this.assign(split);
  }

  /** A round of one speech, if the bot has one. Half of the goal's rounds are kept for those that it cannot do without. */
  hearInterjection(bot: string): void {
    const { rules, method, mindOf, recording } = this.deps;
    const { dispatcher, record, look } = this.context;
    const rolling = method.rounds === 'rolling' && method.evaluator !== 'owner' && !recording;
    if (!rolling || this.talking || !dispatcher.settled || this.tally.spent >= method.maxRounds / 2) return;
    const mind = mindOf(bot);
    if (!mind.interject) return;
    const situation = look().situation();
    const speech = mind.interject(situation, bot);
    if (!speech || checkSplit(rules, situation, speech.proposal, true).length > 0) return;
    this.recordEvaluation(findings(situation, look().assessment.missing, []));
    this.open(false, bot);
    record({ type: 'recruited', recruits: [{ bot, role: DEFAULT_ROLE }] });
    const foreseen = foreseeOffences(situation, speech.proposal);
    record({ type: 'speech', actor: bot, mind: mind.kind, speech, problems: [], foreseen });
    this.hear({ ...speech, speaker: bot });
    this.assign(speech.proposal);
  }

  /** Before a goal is given up for want of a source, a bot goes to an allowed area that lies out of sight. False if none does. */
  private async visitArea(): Promise<boolean> {
    const { dispatcher, signal, look } = this.context;
    const areas = this.deps.world.containers
      .unseenAreas()
      .filter((at) => !this.opened.has(`area ${JSON.stringify(at)}`));
    if (areas.length === 0 || signal.aborted) return false;
    const { team, assessment } = look();
    const [trip] = team.crew
      .filter(({ tasks }) => tasks.length === 0)
      .flatMap(({ name, position }) => areas.map((at) => ({ name, at, blocks: distance(position, at) })))
      .sort((a, b) => a.blocks - b.blocks);
    if (!trip || trip.blocks > MAX_TRIP || team.plan(soughtFor(assessment)).feasible) return false;
    this.opened.add(`area ${JSON.stringify(trip.at)}`);
    await dispatcher.perform(trip.name, { skill: 'go-to', at: trip.at }, signal);
    return true;
  }

  /** The crew draws on its chests before it gathers, so it must know what they hold. Each is tried once. */
  private async lookInChests(since: number): Promise<void> {
    const { world, now } = this.deps;
    const { dispatcher, signal, look } = this.context;
    const chests = world.containers
      .all()
      .filter(({ position }) => !this.opened.has(JSON.stringify(position)));
    if (!chests.some(({ usable, readAt }) => usable && readAt < since)) return;
    const { team, assessment } = look();
    const plan = team.plan(soughtFor(assessment));
    const free = team.crew.filter(({ tasks }) => tasks.length === 0);
    const trips = Object.entries(chestLooks(plan, chests, free, { now: now(), since })).map(
      async ([bot, tasks]) => {
        for (const task of tasks) {
          this.opened.add(JSON.stringify(task.at));
          if (!signal.aborted) await dispatcher.perform(bot, task, signal);
        }
      },
    );
    await Promise.all(trips);
  }

  private giveUp({ situation, assessment, objective, team }: Look): Ending | null {
    const { rules, method } = this.deps;
    const { standing, look } = this.context;
    const lack = `${assessment.missing} still missing`;
    let reason = hopeless(rules, situation());
    if (reason && !standing.awaitsOthers() && objective?.settleForLess?.(team, reason))
      reason = hopeless(rules, look().situation());
    if (reason) return { status: this.count === 0 ? 'refused' : 'failed', reason };
    if (this.tally.idle >= MAX_IDLE_ROUNDS)
      return { status: 'failed', reason: `We found no split that works, with ${lack}.` };
    if (!this.areSpent) return null;
    return { status: 'failed', reason: `The limit of ${method.maxRounds} rounds was reached, with ${lack}.` };
  }

  private assign(split: Split): void {
    const { teams, voice } = this.deps;
    const { goal, dispatcher } = this.context;
    // Another goal may have taken a bot meanwhile.
    const ours = Object.entries(split).filter(([bot]) => teams.of(goal).some(({ name }) => name === bot));
    for (const [bot] of ours) teams.bind(bot, goal);
    dispatcher.assign(Object.fromEntries(ours));
    voice.share(goal.id, Object.fromEntries(ours));
  }

  /** `speaker` is between tasks, and so not busy. */
  private open(hasWork: boolean, speaker?: string): Situation {
    const tick = this.deps.now();
    if (hasWork && this.last.progressed) this.tally.spent = 0;
    else if (!hasWork || tick - this.last.tick < SPINNING_TICKS) this.tally.spent += 1;
    this.last = { tick, progressed: false };
    this.count += 1;
    const situation = this.context.look().situation();
    const busy = situation.crew.filter(({ name, tasks }) => tasks.length > 0 && name !== speaker);
    this.context.record({
      type: 'round-started',
      busy: Object.fromEntries(busy.map(({ name, tasks }) => [name, [...tasks]])),
    });
    return situation;
  }

  private async evaluate(staff: Staff): Promise<void> {
    const { look, signal, goal } = this.context;
    const { assessment, situation: situationOf } = look();
    const situation = situationOf();
    const failures = situation.setbacks.filter(({ failure }) => !this.told.has(failure));
    const found = findings(situation, assessment.missing, failures);
    const advice = failures.length > 0 ? await staff.advise(situation, found, signal) : found;
    this.feedback = [advice, ...this.ownerFeedback.splice(0)].join(' ');
    this.recordEvaluation(this.feedback);
    for (const { bot, failure } of failures) {
      this.told.add(failure);
      this.deps.voice.trouble(goal.id, `No luck: ${failure.detail}.`, bot);
    }
  }

  private recordEvaluation(feedback: string): void {
    const { team, missing } = this.context.look();
    this.context.record({ type: 'evaluation', met: false, missing, feedback, inventories: team.held });
  }

  private async recruit(situation: Situation, staff: Staff): Promise<Record<string, string>> {
    const free = freeOf(situation.crew);
    const choosing = this.deps.method.recruit === 'auto' && this.tally.idle === 0 && free.length > 0;
    const recruits = choosing
      ? await staff.recruit(situation, free, this.context.signal)
      : free.map((bot) => ({ bot, role: DEFAULT_ROLE }));
    this.context.record({ type: 'recruited', recruits });
    const roles = new Map(recruits.map(({ bot, role }) => [bot, role]));
    return Object.fromEntries(
      free.flatMap((bot) => (roles.has(bot) ? [[bot, roles.get(bot) ?? DEFAULT_ROLE]] : [])),
    );
  }

  /** After the first round, lines that change nothing are journalled but kept out of the players' chat. */
  private hear(line: Line): void {
    const matters = line.objectsTo !== null || Object.keys(line.proposal).length > 0;
    if (matters || this.count === 1) this.deps.voice.talk(line.speaker, line.text);
    if (matters && this.lines.push(line) > 2 * HISTORY_LINES) this.lines.splice(0, HISTORY_LINES);
  }
}

function soughtFor({ items = {}, work }: Look['assessment']): Stock {
  return pool([items, work?.[0]?.uses ?? {}]);
}

function freeOf(crew: Situation['crew']): string[] {
  return crew.filter(({ tasks }) => tasks.length === 0).map(({ name }) => name);
}
