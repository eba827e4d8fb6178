import type { Stock } from '../domain/stock.js';
import { neededFor } from '../rules/needs.js';
import type { Ingredient, RuleBook, Source } from '../rules/rule-book.js';
import { CRAFT_TICKS, SEARCH_TICKS, sourceTicks } from '../actions/costs.js';
import type { KnownSources } from './known-sources.js';
import { waysTo, type Way } from './ways.js';

/** Dearer than any real way to an item. */
export const MISSING_TICKS = 1e7;
/** A trip or a tool is taken to serve this many items when ways are ranked. */
const TYPICAL_LOAD = 4;
/** A price that falls by less than this does not change any ranking that matters. */
const SETTLED = 0.97;

/** Closures kept for each rule book. One discussion asks for the same few on every turn. */
const CLOSURES_KEPT = 256;
const closures = new WeakMap<RuleBook, Map<string, readonly string[]>>();

/** Ingredients before their products, an order in which prices settle in few passes. */
function closureOf(rules: RuleBook, items: readonly string[]): readonly string[] {
  let kept = closures.get(rules);
  if (!kept || kept.size >= CLOSURES_KEPT) closures.set(rules, (kept = new Map<string, readonly string[]>()));
  const closure = kept.get(items.join()) ?? [...neededFor([...items, 'stone_pickaxe'], rules)].reverse();
  kept.set(items.join(), closure);
  return closure;
}

/** Rough ticks for one of each item that a goal might need. They rank the ways; the plan counts the real cost. */
export class Prices {
  private readonly ways = new Map<string, Way[]>();
  private readonly prices = new Map<string, number>();
  private readonly trips = new Map<Source, number>();
  private readonly efforts = new Map<Source, number>();
  private readonly derivable = new Map<string, Set<string>>();

  constructor(
    private readonly rules: RuleBook,
    private readonly known: KnownSources,
    items: readonly string[],
    private readonly stock: Stock,
  ) {
    const closure = closureOf(rules, items);
    for (const item of Object.keys(stock)) this.prices.set(item, 0);
    for (let changed = true; changed;) {
      changed = false;
      for (const item of closure) {
        for (const way of this.waysTo(item)) {
          const price = this.ofWay(item, way);
          if (!(price < (this.prices.get(item) ?? Infinity) * SETTLED)) continue;
          this.prices.set(item, price);
          changed = true;
        }
      }
    }
  }

  waysTo(item: string): readonly Way[] {
    let ways = this.ways.get(item);
    if (!ways) this.ways.set(item, (ways = waysTo(this.rules, this.known, item)));
    return ways;
  }

  of(anyOf: Ingredient): number {
    let lowest = Infinity;
    for (const item of anyOf) lowest = Math.min(lowest, this.prices.get(item) ?? Infinity);
    return lowest;
  }

  ofWay(item: string, way: Way): number {
    switch (way.kind) {
      case 'craft':
        return (
          way.needs.reduce((sum, { anyOf, count }) => sum + this.of(anyOf) * count, CRAFT_TICKS) /
          way.recipe.count
        );
      case 'cook': {
        const { oven, input, ticks } = way.recipe;
        const available = oven === 'furnace' || this.known.find(oven) || Object.hasOwn(this.stock, oven);
        return available ? this.of(input) + ticks : Infinity;
      }
      case 'gather': {
        const { tools, container } = way.source;
        const setUp = this.trip(way.source) + (tools.length > 0 ? this.of(tools) : 0);
        const each = this.effort(way.source);
        return setUp / TYPICAL_LOAD + each + (container ? this.of([container]) : 0);
      }
      case 'fetch':
        return way.ticks / TYPICAL_LOAD;
      case 'miss':
        // What the game offers somewhere is named before what it does not, as raw iron is before iron ore.
        return MISSING_TICKS * (this.rules.sources(item).length > 0 ? 1 : 100);
    }
  }

  /** To reach a source or, if nobody has seen one, to find it. */
  trip(source: Source): number {
    let ticks = this.trips.get(source);
    if (ticks === undefined) {
      const reach = this.known.find(source.from)?.ticks ?? SEARCH_TICKS[source.rarity];
      this.trips.set(source, (ticks = reach + this.known.penalty(source.from)));
    }
    return ticks;
  }

  private effort(source: Source): number {
    let ticks = this.efforts.get(source);
    if (ticks === undefined) {
      this.efforts.set(
        source,
        (ticks = sourceTicks(this.rules, source, source.tools[0] ?? null) / source.yield),
      );
    }
    return ticks;
  }

  /** Items for which the stock holds every kind of ingredient, whatever the amounts. */
  derivableFrom(stock: Stock): ReadonlySet<string> {
    const held = Object.keys(stock).filter((item) => this.ways.has(item));
    const key = held.sort().join();
    const known = this.derivable.get(key);
    if (known) return known;
    const found = new Set(held);
    for (let size = 0; size < found.size;) {
      size = found.size;
      for (const [item, ways] of this.ways) {
        if (!found.has(item) && ways.some((way) => madeFrom(way, found))) found.add(item);
      }
    }
    this.derivable.set(key, found);
    return found;
  }
}

export function madeFrom(way: Way, items: ReadonlySet<string>): boolean {
  return 'needs' in way && way.needs.every(({ anyOf }) => anyOf.some((item) => items.has(item)));
}
