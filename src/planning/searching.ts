import type { Need } from '../actions/making.js';
import { isEmpty, type Stock } from '../domain/stock.js';
import type { RuleBook } from '../rules/rule-book.js';
import type { KnownSources } from './known-sources.js';
import type { PartialPlan } from './partial-plan.js';
import type { Prices } from './prices.js';

export interface SearchOptions {
  /** False leaves tools to whoever takes the work on, as when a whole crew's needs are added up. */
  readonly tools: boolean;
  /** Makes a recipe's ingredients last to first. */
  readonly reversed: boolean;
  /** Ticks of work that can be done while ovens burn. */
  readonly pastime: number;
}

export interface Scope {
  /** What is being made further up. Making it again here would be a cycle. */
  readonly making: ReadonlySet<string>;
  readonly stockOnly: boolean;
  /** Set while a tool is being made for speed alone, so that it gets no such tool of its own. */
  readonly upgrading: boolean;
}

export interface Obtained {
  readonly partial: PartialPlan;
  readonly taken: Stock;
}

export const TOP: Scope = { making: new Set(), stockOnly: false, upgrading: false };

/** What each way of getting an item asks of the search. Nothing changes a partial plan that it is given. */
export interface Searching {
  readonly rules: RuleBook;
  readonly known: KnownSources;
  readonly prices: Prices;
  readonly options: SearchOptions;
  obtain(from: PartialPlan, needs: readonly Need[], scope?: Scope): Obtained | null;
}

export function cheapest(partials: readonly (PartialPlan | null | undefined)[]): PartialPlan | null {
  return partials.reduce<PartialPlan | null>(
    (best, next) => (next && (!best || next.ticks < best.ticks) ? next : best),
    null,
  );
}

/** Whether what `partial` adds to `before` rests on nothing missing or unseen. */
export function isSure(partial: PartialPlan, before: PartialPlan): boolean {
  const unseen = partial.steps.slice(before.steps.length).some((step) => step.place === null);
  return !unseen && (isEmpty(partial.missing) || !isEmpty(before.missing));
}
