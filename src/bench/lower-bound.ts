import { TICKS_PER_SECOND } from '../domain/clock.js';
import { countOf, type Stock } from '../domain/stock.js';
import { needsOf } from '../actions/making.js';
import { neededFor } from '../rules/needs.js';
import type { Ingredient, RuleBook, Source } from '../rules/rule-book.js';

/** Sprinting and jumping, the fastest way over level ground, covers 7.13 blocks a second. */
const TICKS_PER_BLOCK = TICKS_PER_SECOND / 7.13;
/** Blocks that need not be walked: a player's reach and height, and the spread of a crew round the spawn. */
const HEAD_START = 10;

export interface Start {
  readonly bots: number;
  /** Whatever the crew holds, or could take from a container. */
  readonly stock: Stock;
  /** From the spawn to the nearest block or animal of this name. */
  distanceTo(name: string): number;
}

/**
 * Game seconds in which no crew could get `items` with the tools that the goal calls for; null if none could at all.
 * It is the longer of the critical path and of the digging shared perfectly, each by the best recipes and sources
 * for it. Crafting, hunting, picking up, handing over and the way from one source to the next cost nothing.
 */
export function lowerBound(rules: RuleBook, items: Stock, start: Start): number | null {
  const relevant = [...neededFor(Object.keys(items), rules)];
  const tools = [...new Set([...relevant, ...Object.keys(start.stock)])].filter(
    (item) => rules.durability(item) > 0,
  );
  const toolsFor = (source: Source): (string | null)[] =>
    source.tools.length > 0 ? tools.filter((tool) => source.tools.includes(tool)) : [null, ...tools];
  const digTicks = (source: Source, tool: string | null): number =>
    source.skill === 'mine' || source.skill === 'harvest' ? rules.digTicks(source.from, tool) : 0;
  const walks = new Map<string, number>();
  const places = relevant.flatMap((item) => rules.sources(item)).map(({ from }) => from);
  for (const name of new Set([...places, 'crafting_table']))
    walks.set(name, Math.max(0, start.distanceTo(name) - HEAD_START) * TICKS_PER_BLOCK);
  const sourcesOf = (item: string): Source[] =>
    rules.sources(item).filter(({ rarity }) => rarity !== 'elsewhere');

  /** The tick at which the first of an item can exist. */
  const earliest = settle(relevant, start.stock, (item, of) => [
    ...rules
      .craftingFor(item)
      .map((recipe) =>
        Math.max(
          ...needsOf(recipe).map(({ anyOf }) => of(anyOf)),
          recipe.needsTable ? Math.min(of(['crafting_table']), walks.get('crafting_table') ?? 0) : 0,
        ),
      ),
    // The world may have an oven of any kind ready and burning.
    ...rules.cookingFor(item).map(({ input, ticks }) => of(input) + ticks),
    ...sourcesOf(item).flatMap((source) =>
      toolsFor(source).map(
        (tool) => Math.max(walks.get(source.from) ?? 0, tool ? of([tool]) : 0) + digTicks(source, tool),
      ),
    ),
  ]);
  /** The ticks of digging that go into one of an item, with the luckiest drops. */
  const digging = settle(relevant, start.stock, (item, of) => [
    ...rules
      .craftingFor(item)
      .map(
        (recipe) =>
          needsOf(recipe).reduce((sum, need) => sum + of(need.anyOf) * need.count, 0) / recipe.count,
      ),
    ...rules.cookingFor(item).map(({ input }) => of(input)),
    ...sourcesOf(item).flatMap((source) =>
      toolsFor(source).map((tool) => digTicks(source, tool) / mostFrom(rules, source, tool)),
    ),
  ]);

  const wanted = Object.entries(items);
  const path = Math.max(...wanted.map(([item]) => earliest([item])));
  const work = wanted.reduce((sum, [item, count]) => sum + digging([item]) * count, 0);
  const ticks = Math.max(path, work / start.bots);
  return Number.isFinite(ticks) ? Math.floor(ticks) / TICKS_PER_SECOND : null;
}

type Cost = (anyOf: Ingredient) => number;

/** The least cost of each item, given the costs of the ways to it. What is in stock at all costs nothing. */
function settle(items: readonly string[], stock: Stock, ways: (item: string, of: Cost) => number[]): Cost {
  const costs = new Map<string, number>();
  const of: Cost = (anyOf) =>
    Math.min(...anyOf.map((item) => (countOf(stock, item) > 0 ? 0 : (costs.get(item) ?? Infinity))));
  for (let changed = true; changed;) {
    changed = false;
    for (const item of items.toReversed()) {
      const cost = Math.min(...ways(item, of));
      // The margin keeps rounding from going round a cycle such as ingots to nuggets and back.
      if (!(cost < of([item]) - 1e-6)) continue;
      costs.set(item, cost);
      changed = true;
    }
  }
  return of;
}

function mostFrom(rules: RuleBook, { from, item, yield: mean }: Source, tool: string | null): number {
  const drops = rules.blockDrops(from, tool).filter((drop) => drop.item === item);
  return Math.max(
    mean,
    drops.reduce((sum, { max }) => sum + max, 0),
  );
}
