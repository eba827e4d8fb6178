import type { Stock } from '../domain/stock.js';
import { Outlook } from '../planning/outlook.js';
import { planGoal, type PlanOptions } from '../planning/plan.js';
import { MISSING_TICKS, Prices } from '../planning/prices.js';
import type { RuleBook } from '../rules/rule-book.js';

/** The tech tree, a goal to a rung. */
const LADDER: readonly (readonly string[])[] = [
  ['wooden_pickaxe'],
  ['stone_pickaxe', 'furnace'],
  ['iron_pickaxe'],
  ['iron_axe', 'iron_shovel', 'iron_sword'],
  ['diamond_pickaxe'],
  ['diamond_axe', 'diamond_sword'],
];
/** New items in one goal, so that several bots have work. */
const BATCH = 6;
/** Prices are rough, so this many of the cheapest items are planned in full. */
const SHORTLIST = 2 * BATCH;
/** An item that was not got is tried again after this many other goals, up to `MAX_TRIES` in all. */
const REST = 4;
const MAX_TRIES = 2;

export interface Lesson {
  readonly items: Stock;
  /** The planner's estimate, for one bot. */
  readonly ticks: number;
}

/** Chooses a crew's next goal from what it has made and failed to make: up the tech tree, then for variety. */
export class Curriculum {
  /** Every item that the crew has held, with the game second at which it first did. */
  readonly made = new Map<string, number>();
  private readonly misses = new Map<string, { tries: number; restsUntil: number }>();
  private goals = 0;

  constructor(private readonly rules: RuleBook) {}

  noteHeld(stock: Stock, seconds: number): void {
    for (const item of Object.keys(stock)) if (!this.made.has(item)) this.made.set(item, seconds);
  }

  /** A goal for these items has ended, however it did. */
  noteTried(items: Stock): void {
    this.goals++;
    for (const item of Object.keys(items).filter((name) => !this.made.has(name))) {
      this.misses.set(item, {
        tries: (this.misses.get(item)?.tries ?? 0) + 1,
        restsUntil: this.goals + REST,
      });
    }
  }

  /** What it tried for and never held. */
  missed(): string[] {
    return [...this.misses.keys()].filter((item) => !this.made.has(item));
  }

  /** Null when nothing new is within reach. */
  next(view: PlanOptions): Lesson | null {
    for (const rung of LADDER) {
      const lesson = this.lesson(
        this.rank(
          rung.filter((item) => this.isOpen(item)),
          rung.length,
          view,
        ),
        view,
      );
      if (lesson) return lesson;
    }
    const open = this.rules.items.filter((item) => this.isOpen(item));
    const prices = new Prices(this.rules, new Outlook(view), open, view.stock ?? {});
    const cheapest = open
      .filter((item) => prices.of([item]) < MISSING_TICKS / 64)
      .sort((a, b) => prices.of([a]) - prices.of([b]));
    return this.lesson(this.rank(cheapest, SHORTLIST, view).slice(0, BATCH), view);
  }

  private isOpen(item: string): boolean {
    const { tries = 0, restsUntil = 0 } = this.misses.get(item) ?? {};
    return !this.made.has(item) && tries < MAX_TRIES && restsUntil <= this.goals;
  }

  /** The first `limit` of the items that have a plan, quickest first. */
  private rank(items: readonly string[], limit: number, view: PlanOptions): string[] {
    const planned: { item: string; ticks: number }[] = [];
    for (const item of items) {
      const { feasible, ticks } = planGoal(this.rules, { [item]: 1 }, view);
      if (feasible && planned.push({ item, ticks }) === limit) break;
    }
    return planned.sort((a, b) => a.ticks - b.ticks).map(({ item }) => item);
  }

  /** Items that each have a plan may still compete for something scarce, and then the last are left out. */
  private lesson(names: readonly string[], view: PlanOptions): Lesson | null {
    if (names.length === 0) return null;
    const items = Object.fromEntries(names.map((item) => [item, 1]));
    const { feasible, ticks } = planGoal(this.rules, items, view);
    return feasible ? { items, ticks } : this.lesson(names.slice(0, -1), view);
  }
}
