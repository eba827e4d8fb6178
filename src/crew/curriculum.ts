import type { Stock } from '../domain/stock.js';
import { KnownSources } from '../planning/known-sources.js';
import { planGoal, type PlanOptions } from '../planning/plan.js';
import { MISSING_TICKS, Prices } from '../planning/prices.js';
import type { RuleBook, Source } from '../rules/rule-book.js';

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
/** Recipes divide the price of a missing ingredient among all that they make of it. */
const OUT_OF_REACH = MISSING_TICKS / 64;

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
    const { rules } = this;
    for (const rung of LADDER) {
      const lesson = quickest(
        rules,
        rung.filter((item) => this.isOpen(item)),
        view,
      );
      if (lesson) return lesson;
    }
    // A search may find nothing, so what the crew knows where to get comes first.
    const known = new KnownSources(view);
    const sources = (item: string): Source[] => rules.sources(item).filter(({ from }) => known.find(from));
    return this.variety({ ...rules, sources }, view) ?? this.variety(rules, view);
  }

  private variety(rules: RuleBook, view: PlanOptions): Lesson | null {
    const open = rules.items.filter((item) => this.isOpen(item));
    const prices = new Prices(rules, new KnownSources(view), open, view.stock ?? {});
    const cheapest = open
      .filter((item) => prices.of([item]) < OUT_OF_REACH)
      .sort((a, b) => prices.of([a]) - prices.of([b]));
    return quickest(rules, cheapest, view);
  }

  private isOpen(item: string): boolean {
    const { tries = 0, restsUntil = 0 } = this.misses.get(item) ?? {};
    return !this.made.has(item) && tries < MAX_TRIES && restsUntil <= this.goals;
  }
}

/** A goal of the quickest among the first items that have a plan. */
function quickest(rules: RuleBook, candidates: readonly string[], view: PlanOptions): Lesson | null {
  const planned: { item: string; ticks: number }[] = [];
  for (const item of candidates) {
    const { feasible, ticks } = planGoal(rules, { [item]: 1 }, view);
    if (feasible && planned.push({ item, ticks }) === SHORTLIST) break;
  }
  planned.sort((a, b) => a.ticks - b.ticks);
  // Items that each have a plan may still compete for something scarce.
  for (let size = Math.min(BATCH, planned.length); size > 0; size--) {
    const items = Object.fromEntries(planned.slice(0, size).map(({ item }) => [item, 1]));
    const { feasible, ticks } = planGoal(rules, items, view);
    if (feasible) return { items, ticks };
  }
  return null;
}
