import { CRAFT_TICKS } from '../actions/costs.js';
import { needsOf, remaindersOf, type Need } from '../actions/making.js';
import { addTo, pool, type Stock } from '../domain/stock.js';
import type { CraftingRecipe, RuleBook } from '../rules/rule-book.js';
import { cook, stations } from './by-cooking.js';
import { gather } from './by-gathering.js';
import type { KnownSources } from './known-sources.js';
import type { PartialPlan } from './partial-plan.js';
import { MISSING_TICKS, madeFrom, type Prices } from './prices.js';
import { cheapest, TOP, type Obtained, type Scope, type Searching, type SearchOptions } from './searching.js';
import type { Way } from './ways.js';

/** Ways that are worked out in full before the cheapest is taken. */
const WAYS_COMPARED = 3;
/** After this many trials the first way that works is taken, and after twenty times as many, none. */
const TRIAL_BUDGET = 400;

/** Works backwards from what is wanted to the stock and the world. */
export class Search implements Searching {
  private trials = 0;

  constructor(
    readonly rules: RuleBook,
    readonly known: KnownSources,
    readonly prices: Prices,
    readonly options: SearchOptions,
  ) {}

  /** Claims the needs from stock, then makes the rest from stock, and only then gathers. */
  obtain(from: PartialPlan, needs: readonly Need[], scope: Scope = TOP): Obtained | null {
    let partial = from.copy();
    const taken: Stock = {};
    const open = needs.map(({ anyOf, count }) => ({ anyOf, count: partial.take(anyOf, count, taken) }));
    for (const { anyOf, count } of this.options.reversed ? open.reverse() : open) {
      let lacking = partial.take(anyOf, count, taken);
      for (let part = lacking; part > 0;) {
        const made = this.make(partial, { anyOf, count: part }, { ...scope, stockOnly: true });
        if (made) lacking = (partial = made).take(anyOf, lacking, taken);
        part = made ? Math.min(part, lacking) : Math.floor(part / 2);
        if (scope.stockOnly && part === 0 && lacking > 0) return null;
      }
      if (lacking === 0) continue;
      const made = this.make(partial, { anyOf, count: lacking }, scope);
      if (!made) return null;
      (partial = made).take(anyOf, lacking, taken);
    }
    return { partial, taken };
  }

  private make(partial: PartialPlan, { anyOf, count }: Need, scope: Scope): PartialPlan | null {
    const derivable = scope.stockOnly ? this.prices.derivableFrom(partial.stock) : null;
    const options = anyOf
      .filter((item) => !scope.making.has(item) && (derivable?.has(item) ?? true))
      .flatMap((item) =>
        this.prices.waysTo(item).map((way) => ({ item, way, price: this.prices.ofWay(item, way) })),
      )
      .filter(({ way, price }) => price < Infinity && (!derivable || madeFrom(way, derivable)))
      .sort((a, b) => a.price - b.price);
    if (options.length === 0) return null;
    const inner = { ...scope, making: new Set([...scope.making, ...anyOf]) };
    let best: PartialPlan | null = null;
    let compared = 0;
    for (const { item, way, price } of options) {
      // A way can look cheap for an item in stock that has since been claimed, and turn out to lack it.
      const lacks = best !== null && best.ticks - partial.ticks >= MISSING_TICKS;
      const spent = (this.trials++ > TRIAL_BUDGET || compared >= WAYS_COMPARED) && !lacks;
      if (best && (spent || partial.ticks + price * count >= best.ticks)) break;
      if (this.trials > TRIAL_BUDGET * 20) break;
      const tried = this.follow(partial, item, count, way, inner);
      if (!tried) continue;
      compared += 1;
      best = cheapest([best, tried]);
    }
    return best;
  }

  private follow(from: PartialPlan, item: string, count: number, way: Way, scope: Scope): PartialPlan | null {
    if (way.kind === 'craft') return this.craft(from, way.recipe, count, scope);
    if (way.kind === 'cook') return cook(this, from, way.recipe, count, scope);
    if (way.kind === 'gather') return gather(this, from, way.source, count, scope);
    const partial = from.copy();
    if (way.kind === 'fetch') {
      const { place, ticks } = way;
      const task = { skill: 'fetch', item, count, from: place.name, at: place.position };
      partial.add({ task, gives: { [item]: count }, place }, ticks);
    } else {
      addTo(partial.missing, item, count);
      addTo(partial.stock, item, count);
      partial.ticks += this.prices.ofWay(item, way) * count;
    }
    return partial;
  }

  private craft(from: PartialPlan, recipe: CraftingRecipe, wanted: number, scope: Scope): PartialPlan | null {
    const batches = Math.ceil(wanted / recipe.count);
    const needs = needsOf(recipe).map(({ anyOf, count }) => ({ anyOf, count: count * batches }));
    const inputs = this.obtain(from, needs, scope);
    if (!inputs) return null;
    const equipment = recipe.needsTable ? 'crafting_table' : undefined;
    const partial = equipment
      ? cheapest(stations(this, inputs.partial, equipment, 1, scope))
      : inputs.partial;
    const task = { skill: 'craft', item: recipe.result, count: batches * recipe.count, using: inputs.taken };
    const gives = pool([{ [task.item]: task.count }, remaindersOf(this.rules, inputs.taken)]);
    partial?.add({ task, gives, equipment }, CRAFT_TICKS);
    return partial;
  }
}
