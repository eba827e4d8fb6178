import { TICKS_PER_SECOND } from '../domain/clock.js';
import { InputError } from '../domain/errors.js';
import type { JournalEvent } from '../domain/event.js';
import type { Destination, Goal } from '../domain/goal.js';
import type { Position } from '../domain/position.js';
import { pool, type Stock } from '../domain/stock.js';
import type { Order } from '../domain/task.js';
import type { Coordinator } from './coordinator.js';
import { slotsFor } from '../goals/chestfuls.js';
import { Curriculum } from './curriculum.js';

/** A goal is given up after this many times the estimate for one bot, and this many game seconds more. */
const PATIENCE = 2;
const GRACE_SECONDS = 60;
/** Of 36 slots. A bot that has filled this many puts away what it made only to have made it. */
const CROWDED = 24;
const WORTH_A_CHEST = 6;
/** Less time than this is not worth a goal. */
const SHORTEST_SECONDS = 5;

export function isAuto(text: string): boolean {
  return /^\s*auto[\s.!]*$/i.test(text);
}

/** For all of the chosen goals together. */
export interface AutoLimits {
  readonly timeout: number;
  readonly maxCalls: number;
  readonly maxTokens: number;
}

export interface AutoReport {
  /** The sentence that says why it ended. */
  readonly reason: string;
  readonly gameSeconds: number;
  readonly goals: { met: number; total: number };
  /** Every item that a bot held, with the game second at which one first did. */
  readonly items: Readonly<Record<string, number>>;
  readonly missed: readonly string[];
}

export interface AutoRun {
  readonly first: Goal;
  readonly report: Promise<AutoReport>;
}

type Subscribe = (listener: (event: JournalEvent) => void) => () => void;

/** Starts `!goal auto`, once at a time. */
export function autoGoals(
  coordinator: Coordinator,
  subscribe: Subscribe,
  limits: AutoLimits,
): (by: string | null) => Promise<AutoRun> {
  let current: AutoGoals | undefined;
  return async (by) => {
    if (current?.active)
      throw new InputError('We are choosing our own goals already. Say !stop to end that.');
    return (current = new AutoGoals(coordinator, limits)).start(subscribe, by);
  };
}

/** Submits the curriculum's goals one after another. They are ordinary goals, so a player's takes its turn among them. */
class AutoGoals {
  private readonly curriculum: Curriculum;
  private readonly stopped: AbortSignal;
  private readonly began: number;
  private readonly goals = { met: 0, total: 0 };
  private readonly spent = { calls: 0, tokens: 0 };
  /** Items that were goals, and are of no further use unless a later plan happens to want them. */
  private readonly trophies = new Set<string>();
  private readonly homes: readonly { bot: string; at: Position }[];
  private goal: Goal | undefined;
  private ended = false;

  constructor(
    private readonly coordinator: Coordinator,
    private readonly limits: AutoLimits,
  ) {
    this.curriculum = new Curriculum(coordinator.deps.rules);
    this.stopped = coordinator.untilStopped();
    this.began = coordinator.deps.now();
    this.homes = coordinator.deps.roster
      .online()
      .map(({ name, state }) => ({ bot: name, at: state.position }));
  }

  get active(): boolean {
    return !this.ended && !this.stopped.aborted;
  }

  async start(subscribe: Subscribe, by: string | null): Promise<AutoRun> {
    const first = await this.submitNext(by).finally(() => (this.ended = this.goal === undefined));
    if (!first) throw new InputError('There is nothing new that we can get here.');
    const unsubscribe = subscribe((event) => this.follow(event));
    const report = this.carryOn(first, by)
      .catch((error: Error) => error.message)
      .then((reason) => {
        unsubscribe();
        return this.conclude(reason);
      });
    return { first, report };
  }

  /** Gives the reason for ending. */
  private async carryOn(first: Goal, by: string | null): Promise<string> {
    for (let goal: Goal | null = first; goal; goal = await this.submitNext(by)) {
      const verdict = await this.coordinator.verdictOf(goal.id);
      this.curriculum.noteHeld(this.stock(), this.seconds());
      this.goals.total++;
      if (verdict?.status === 'met') this.goals.met++;
      if (this.limitReached() === null) this.curriculum.noteTried(goal.items);
      if (verdict?.status === 'failed') await this.regroup();
      await this.makeRoom(by);
      const reason = this.limitReached();
      if (reason) return reason;
    }
    return 'There is nothing new left that we can get.';
  }

  private async submitNext(by: string | null): Promise<Goal | null> {
    const { deps } = this.coordinator;
    const crew = deps.roster.online();
    const stock = this.stock();
    this.curriculum.noteHeld(stock, this.seconds());
    const sightings = crew.flatMap((bot) => bot.sightings);
    const view = { stock, sightings, position: crew[0]?.state.position, hearsay: deps.remembered?.() };
    const lesson = this.curriculum.next(view);
    if (!lesson) return null;
    for (const item of Object.keys(lesson.items))
      if (!/_(pickaxe|axe|shovel)$/.test(item)) this.trophies.add(item);
    const patience = (PATIENCE * lesson.ticks) / TICKS_PER_SECOND + GRACE_SECONDS;
    return this.submit(lesson.items, { kind: 'crew' }, patience, by);
  }

  private async submit(
    items: Stock,
    destination: Destination,
    seconds: number,
    by: string | null,
  ): Promise<Goal> {
    const timeout = Math.max(1, Math.ceil(Math.min(seconds, this.limits.timeout - this.seconds())));
    return (this.goal = await this.coordinator.submit({ text: 'auto', items, destination, timeout }, by));
  }

  /** Where the bots stand may be why a goal failed, and would then fail every later one. */
  private async regroup(): Promise<void> {
    if (this.limitReached()) return;
    const { jobs, teams } = this.coordinator.deps;
    const free = this.homes.filter(({ bot }) => !teams.goalOf(bot));
    await Promise.all(free.map(({ bot, at }) => jobs.run(bot, { skill: 'go-to', at }, this.stopped)));
  }

  /** Each crowded bot gets a chest of its own, and fills it with its trophies. */
  private async makeRoom(by: string | null): Promise<void> {
    const { roster, rules, jobs, teams } = this.coordinator.deps;
    const inventory = (bot: string): Stock => roster.get(bot)?.state.inventory ?? {};
    const trophies = (bot: string): string[] =>
      Object.keys(inventory(bot)).filter((item) => item !== 'chest' && this.trophies.has(item));
    const crowded = roster.names.filter(
      (bot) => slotsFor(rules, inventory(bot)) >= CROWDED && trophies(bot).length >= WORTH_A_CHEST,
    );
    if (crowded.length === 0 || this.limitReached()) return;

    const holds = Object.fromEntries(crowded.map((bot) => [bot, { chest: 1 }]));
    const { id } = await this.submit(
      { chest: crowded.length },
      { kind: 'each-bot', holds },
      2 * GRACE_SECONDS,
      by,
    );
    await this.coordinator.verdictOf(id);
    const putAway = async (bot: string): Promise<void> => {
      const stores = trophies(bot).map((item): Order => ({ skill: 'store', item, hold: 0 }));
      for (const order of [{ skill: 'place', item: 'chest' }, ...stores]) {
        if (teams.goalOf(bot) || !(await jobs.run(bot, order, this.stopped)).ok) return;
      }
    };
    await Promise.all(crowded.map(putAway));
  }

  private follow(event: JournalEvent): void {
    if (event.type === 'bot-state') this.curriculum.noteHeld(event.state.inventory, this.seconds());
    if (event.type !== 'model-call' || event.goal !== this.goal?.id) return;
    this.spent.calls++;
    this.spent.tokens += event.promptTokens + event.replyTokens;
    const reason = this.budgetSpent();
    if (reason)
      this.coordinator
        .running()
        .find(({ goal }) => goal.id === event.goal)
        ?.end('failed', reason);
  }

  private budgetSpent(): string | null {
    const { maxCalls, maxTokens } = this.limits;
    const { calls, tokens } = this.spent;
    if (calls === 0) return null;
    if (calls >= maxCalls) return `The budget of ${maxCalls} model calls is used up (--max-calls).`;
    return tokens >= maxTokens ? `The budget of ${maxTokens} model tokens is used up (--max-tokens).` : null;
  }

  private limitReached(): string | null {
    const { timeout } = this.limits;
    if (this.stopped.aborted) return 'An owner stopped it.';
    if (this.seconds() > timeout - SHORTEST_SECONDS)
      return `The ${timeout} game seconds are over (--timeout).`;
    return this.budgetSpent();
  }

  private conclude(reason: string): AutoReport {
    const { made } = this.curriculum;
    this.ended = true;
    if (!this.stopped.aborted)
      this.coordinator.deps.voice.answer(`${reason} We have had ${made.size} different items.`);
    const items = Object.fromEntries(made);
    return {
      reason,
      gameSeconds: this.seconds(),
      goals: this.goals,
      items,
      missed: this.curriculum.missed(),
    };
  }

  private seconds(): number {
    return (this.coordinator.deps.now() - this.began) / TICKS_PER_SECOND;
  }

  private stock(): Stock {
    return pool(Object.values(this.coordinator.deps.roster.inventories()));
  }
}
