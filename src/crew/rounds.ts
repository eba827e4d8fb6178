import type { Recorder } from '../domain/event.js';
import { DEFAULT_ROLE, type Line, type Situation } from '../domain/mind.js';
import type { Stock } from '../domain/stock.js';
import { checkSplit, foreseeOffences } from './check.js';
import { Discussion } from './discussion.js';
import type { Dispatcher } from './dispatcher.js';
import { findings } from './evaluator.js';
import type { GoalRunDeps } from './deps.js';

const HISTORY_LINES = 60;

/** The goal that the rounds are held for. */
export interface RoundContext {
  readonly dispatcher: Dispatcher;
  readonly signal: AbortSignal;
  readonly record: Recorder;
  situation(this: void): Situation;
  missing(this: void): Stock;
  inventories(this: void): Record<string, Stock>;
}

/** Holds a goal's rounds: evaluate, recruit, discuss and assign. */
export class Rounds {
  count = 0;
  /** Rounds in a row that left the whole crew idle. */
  idle = 0;
  feedback = '';
  /** What owners have said since the last round. */
  readonly ownerFeedback: string[] = [];
  private readonly lines: Line[] = [];
  private setbacksTold = 0;
  private talking = false;

  constructor(
    private readonly deps: GoalRunDeps,
    private readonly context: RoundContext,
  ) {}

  get history(): Line[] {
    return this.lines.slice(-HISTORY_LINES);
  }

  async hold(): Promise<void> {
    const { rules, method, staff, mindOf, teams } = this.deps;
    const { dispatcher, record, signal } = this.context;
    this.talking = true;
    if (this.count > 0) await this.evaluate();
    const situation = this.open();
    const roles = await this.recruit(situation);
    const hear = (line: Line): void => this.hear(line);
    const deps = { rules, staff, mindOf, record, hear, structure: method.structure };
    const split = await new Discussion(deps, situation, roles, signal).hold();
    this.talking = false;
    // A bot that was left out may have joined another goal's team meanwhile.
    const team = teams.of(situation.goal.id).map(({ name }) => name);
    dispatcher.assign(Object.fromEntries(Object.entries(split).filter(([bot]) => team.includes(bot))));
    this.idle = dispatcher.idle ? this.idle + 1 : 0;
  }

  /** A round of one speech, if the bot has one. Half of the goal's rounds are kept for those that it cannot do without. */
  hearInterjection(bot: string): void {
    const { rules, method, mindOf } = this.deps;
    const { dispatcher, record } = this.context;
    const rolling = method.rounds === 'rolling' && method.evaluator !== 'owner';
    if (!rolling || this.talking || !dispatcher.settled || this.count >= method.maxRounds / 2) return;
    const mind = mindOf(bot);
    if (!mind.interject) return;
    const situation = this.context.situation();
    const speech = mind.interject(situation, bot);
    if (!speech || checkSplit(rules, situation, speech.proposal, true).length > 0) return;
    this.recordEvaluation(findings(situation, this.context.missing(), []));
    this.open(bot);
    record({ type: 'recruited', recruits: [{ bot, role: DEFAULT_ROLE }] });
    const foreseen = foreseeOffences(situation, speech.proposal);
    record({ type: 'speech', actor: bot, mind: mind.kind, speech, problems: [], foreseen });
    this.hear({ ...speech, speaker: bot });
    dispatcher.assign(speech.proposal);
  }

  /** `speaker` is between tasks, and so not busy. */
  private open(speaker?: string): Situation {
    this.count += 1;
    const situation = this.context.situation();
    const busy = situation.crew.filter(({ name, tasks }) => tasks.length > 0 && name !== speaker);
    this.context.record({
      type: 'round-started',
      busy: Object.fromEntries(busy.map(({ name, tasks }) => [name, [...tasks]])),
    });
    return situation;
  }

  private async evaluate(): Promise<void> {
    const situation = this.context.situation();
    const failures = situation.setbacks.slice(this.setbacksTold);
    this.setbacksTold = situation.setbacks.length;
    const found = findings(situation, this.context.missing(), failures);
    const advice =
      failures.length > 0 ? await this.deps.staff.advise(situation, found, this.context.signal) : found;
    this.feedback = [advice, ...this.ownerFeedback.splice(0)].join(' ');
    this.recordEvaluation(this.feedback);
    for (const { bot, failure } of failures) this.deps.voice.talk(bot, `No luck: ${failure.detail}.`);
  }

  private recordEvaluation(feedback: string): void {
    const { record, missing, inventories } = this.context;
    record({ type: 'evaluation', met: false, missing: missing(), feedback, inventories: inventories() });
  }

  private async recruit(situation: Situation): Promise<Record<string, string>> {
    const { method, staff, teams } = this.deps;
    const free = situation.crew.filter(({ tasks }) => tasks.length === 0).map(({ name }) => name);
    const choosing = method.recruit === 'auto' && this.idle === 0 && free.length > 0;
    const recruits = choosing
      ? await staff.recruit(situation, free, this.context.signal)
      : free.map((bot) => ({ bot, role: DEFAULT_ROLE }));
    this.context.record({ type: 'recruited', recruits });
    const roles = new Map(recruits.map(({ bot, role }) => [bot, role]));
    for (const bot of free) if (!roles.has(bot)) teams.release(bot);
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
