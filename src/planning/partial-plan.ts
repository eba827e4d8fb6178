import { addTo, takeAny, type Stock } from '../domain/stock.js';
import type { Task } from '../domain/task.js';
import type { Ingredient } from '../rules/rule-book.js';
import type { Place } from './known-sources.js';

/** A task of a plan, with what the plan knows about it. */
export interface Step {
  readonly task: Task & { readonly item: string; readonly count: number };
  /** What it leaves in the inventory, remainders included. */
  readonly gives: Stock;
  /** The tool, table or oven that must be at hand. */
  readonly equipment?: string;
  /** Only on steps that take from the world: where, or null when nobody has seen a source. */
  readonly place?: Place | null;
  /** Takes the bot to where the step is done. */
  readonly lead?: Task;
  /** A step that must come first, though it gives this one nothing to hold. */
  readonly follows?: Step;
}

export function isTrip(step: Step): boolean {
  return step.place !== undefined;
}

export function apply(step: Step, held: Stock): void {
  for (const [item, count] of Object.entries(step.task.using ?? {})) addTo(held, item, -count);
  for (const [item, count] of Object.entries(step.gives)) addTo(held, item, count);
}

/** A plan in the making. It is copied to try a way, and the copy is kept if the way proves best. */
export class PartialPlan {
  ticks = 0;
  steps: readonly Step[] = [];
  missing: Stock = {};
  /** Uses left in the tools that are set aside, and the number of each table or oven. */
  equipment: Stock = {};

  /** `stock` is what nothing has claimed yet, leftovers included. */
  constructor(public stock: Stock) {}

  copy(): PartialPlan {
    const { missing, equipment, ticks, steps } = this;
    return Object.assign(new PartialPlan({ ...this.stock }), {
      missing: { ...missing },
      equipment: { ...equipment },
      ticks,
      steps,
    });
  }

  add(step: Step, ticks: number): void {
    this.steps = [...this.steps, step];
    this.ticks += ticks;
    for (const [item, count] of Object.entries(step.gives)) addTo(this.stock, item, count);
  }

  take(anyOf: Ingredient, count: number, taken: Stock): number {
    return takeAny(this.stock, anyOf, count, taken);
  }
}
