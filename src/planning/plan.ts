import pluralize from 'pluralize';
import { isGathering } from '../actions/registry.js';
import { takeable, withFetches } from './fetches.js';
import { distance } from '../domain/position.js';
import {
  addTo,
  countOf,
  describeStock,
  isEmpty,
  listed,
  pool,
  shortfall,
  spoken,
  type Stock,
} from '../domain/stock.js';
import type { AssignedTask, Task } from '../domain/task.js';
import type { RuleBook } from '../rules/rule-book.js';
import { STATION_RANGE, STONE_TICKS } from '../actions/costs.js';
import { isTrip, PartialPlan, type Step } from './partial-plan.js';
import { KnownSources, type Viewpoint } from './known-sources.js';
import { Prices } from './prices.js';
import { Search } from './search.js';
import { cheapest } from './searching.js';
import type { Need } from '../actions/making.js';
import { drawnBy, sequence } from './sequence.js';
import { isForOre } from './underground.js';
import { isPickaxe } from '../rules/tools.js';

/** From further off, the crew gathers afresh. */
const CHEST_RANGE = 256;
/** To break a table by hand and pick it up. */
const TAKE_UP_TICKS = 90;

export interface PlanOptions extends Viewpoint {
  readonly stock?: Stock;
  /** The uses that the tools in the stock have had. */
  readonly wear?: Stock;
  /** One of the items, to be had before any trip that it does not need. */
  readonly first?: string;
  /** False leaves out the making of tools. Default: true. */
  readonly tools?: boolean;
}

export interface Plan {
  readonly feasible: boolean;
  /** The raw materials that cannot be had. */
  readonly missing: Stock;
  /** A sentence, unless it is feasible. */
  readonly reason: string | null;
  /** In an order that one bot can follow. Empty unless it is feasible. */
  readonly steps: readonly AssignedTask[];
  /** What it takes from the stock: ingredients, fuel, tables and ovens, and the wanted items themselves. */
  readonly uses: Stock;
  /** An estimate, for one bot. */
  readonly ticks: number;
}

export function tasksOf(plan: Plan): Task[] {
  return plan.steps.map(({ task }) => task);
}

/** Plans how to come to hold `items`. */
export function planGoal(rules: RuleBook, items: Stock, options: PlanOptions = {}): Plan {
  return plannerFor(rules, Object.keys(items), options)(items);
}

/** Plans any amounts of the items named, drawing on the chests before anything is gathered. */
export function plannerFor(
  rules: RuleBook,
  names: readonly string[],
  options: PlanOptions,
): (items: Stock) => Plan {
  const { stock = {}, position = { x: 0, y: 0, z: 0 } } = options;
  const stores = (options.containers ?? [])
    .map((store) => ({ ...store, contents: takeable(rules, store.contents, names) }))
    .filter((store) => !isEmpty(store.contents) && distance(store.position, position) < CHEST_RANGE);
  const fromPockets = new Planner(rules, names, options);
  let fromChests: Planner | undefined;
  return (items) => {
    const plan = fromPockets.plan(items);
    if (stores.length === 0 || (plan.feasible && !plan.steps.some(({ task }) => isGathering(task))))
      return plan;
    fromChests ??= new Planner(rules, names, {
      ...options,
      stock: pool([stock, ...stores.map(({ contents }) => contents)]),
    });
    return withFetches(fromChests.plan(items), stock, stores, position);
  };
}

/** Plans for one bot and stock. Its prices are worked out once, for any amounts of the items named. */
class Planner {
  private readonly known: KnownSources;
  private readonly prices: Prices;
  private readonly stock: Stock;

  constructor(
    private readonly rules: RuleBook,
    items: readonly string[],
    private readonly options: PlanOptions,
  ) {
    this.known = new KnownSources(options);
    this.stock = options.stock ?? {};
    this.prices = new Prices(rules, this.known, items, this.stock);
  }

  plan(items: Stock): Plan {
    const partial = this.search(items);
    if (!isEmpty(partial.missing)) return this.impossible(items, partial.missing);
    const { position } = this.known;
    const table = this.known.find('crafting_table');
    const byTable = table !== undefined && distance(table.position, position) < STATION_RANGE;
    const {
      stock,
      options: { first },
    } = this;
    const steps = sequence(this.rules, partial.steps, { stock, position, byTable, first });
    // Leftovers hide what was drawn from the stock before they were made.
    const net = shortfall(this.stock, partial.stock);
    const uses = pool([net, shortfall(drawnBy(steps), net)]);
    return {
      feasible: true,
      missing: {},
      reason: null,
      steps: this.graph(steps),
      uses,
      ticks: partial.ticks,
    };
  }

  private search(items: Stock): PartialPlan {
    const start = new PartialPlan({ ...this.stock });
    const worn = Object.entries(this.options.wear ?? {}).filter(([tool]) => countOf(this.stock, tool) > 0);
    for (const [tool, uses] of worn) start.equipment[tool] = -uses;
    const pastime = countOf(shortfall(items, this.stock), 'cobblestone') * STONE_TICKS;
    const needs = Object.entries(items).map(([item, count]) => ({ anyOf: [item], count }));
    const searchFrom = (
      partial: PartialPlan,
      wanted: readonly Need[],
      reversed = false,
    ): PartialPlan | undefined => {
      const options = { tools: this.options.tools ?? true, reversed, pastime };
      return new Search(this.rules, this.known, this.prices, options).obtain(partial, wanted)?.partial;
    };
    const pickaxeFirst = (): PartialPlan | undefined => {
      const stone = this.rules.itemTag('stone_tool_materials').some((item) => countOf(this.stock, item) >= 3);
      const armed = Object.keys(this.stock).some(isPickaxe);
      const partial =
        stone && !armed && this.options.tools !== false
          ? searchFrom(start, [{ anyOf: ['stone_pickaxe'], count: 1 }])
          : undefined;
      if (partial) addTo(partial.stock, 'stone_pickaxe', 1);
      return partial && searchFrom(partial, needs);
    };
    // An ingredient that any wood would make may have used up the one kind that a later ingredient needs, and
    // stone that is wanted for itself may be better spent on the pickaxe for more.
    const first = searchFrom(start, needs);
    const fromStock = first && isEmpty(first.missing) && !first.steps.some(isTrip);
    const best =
      fromStock || Object.keys(this.stock).length < 2
        ? first
        : cheapest([first, searchFrom(start, needs, true), pickaxeFirst()]);
    // A bot that starts from bare hands fells a whole tree. A second table of that is quicker than breaking the first.
    const crafts = (item: string): boolean => best?.steps.some(({ task }) => task.item === item) ?? false;
    const startsMine = crafts('crafting_table') && crafts('wooden_pickaxe') && best?.steps.some(isForOre);
    const spared = best && startsMine && searchFrom(best, [{ anyOf: ['crafting_table'], count: 1 }]);
    return (
      (spared && spared.ticks < best.ticks + TAKE_UP_TICKS ? spared : best) ??
      Object.assign(start, { missing: shortfall(items, this.stock) })
    );
  }

  /** Adds the walks and searches that the steps need, and links each task to those that supply it. */
  private graph(steps: readonly Step[]): AssignedTask[] {
    const nodes: AssignedTask[] = [];
    const suppliers = new Map<string, string[]>();
    const ids = new Map<Step, string>();
    const add = (task: Task, after: string[]): string => {
      nodes.push({ id: `s${nodes.length + 1}`, task, after });
      return `s${nodes.length}`;
    };
    const carried = pool([this.stock, ...steps.map((step) => step.gives)]);
    let position = this.known.position;
    for (const step of steps) {
      const inputs = [...Object.keys(step.task.using ?? {}), step.equipment ?? ''];
      const after = inputs.flatMap((item) => suppliers.get(item) ?? []);
      const before = step.follows && ids.get(step.follows);
      if (before) after.push(before);
      if (step.lead) after.push(add(step.lead, []));
      const station = step.equipment && !countOf(carried, step.equipment) && this.known.find(step.equipment);
      if (isTrip(step) && !step.place?.inSight) {
        after.push(
          add(
            {
              skill: 'explore',
              lookFor: this.lookFor(step),
              at: step.place?.position,
              ...(step.place && { onlyThere: true }),
            },
            [],
          ),
        );
      } else if (station && distance(position, station.position) > STATION_RANGE) {
        after.push(add({ skill: 'go-to', at: (position = station.position) }, []));
      }
      position = step.place?.position ?? position;
      const id = add(step.task, after);
      ids.set(step, id);
      for (const item of Object.keys(step.gives)) suppliers.set(item, [...(suppliers.get(item) ?? []), id]);
    }
    return nodes;
  }

  /** The chosen source, then others of its item or, since one log is as good as another, of its family. */
  private lookFor({ task, place }: Step): string[] {
    const family = ['logs', 'wool']
      .map((tag) => this.rules.itemTag(tag))
      .find((tag) => tag.includes(task.item));
    const others = (place ? [] : (family ?? [task.item]))
      .flatMap((item) => this.rules.sources(item))
      .filter(({ from, rarity }) => rarity !== 'elsewhere' && !this.known.find(from));
    return [...new Set([task.from ?? task.item, ...others.map(({ from }) => from)])];
  }

  private impossible(items: Stock, missing: Stock): Plan {
    const sought = Object.keys(missing)
      .flatMap((item) => this.rules.sources(item))
      .filter(({ from }) => this.known.penalty(from) === Infinity);
    const names = [...new Set(sought.map(({ from }) => spoken(from)))];
    const spared = sought.find(({ from }) => this.known.isSpared(from));
    const cause = spared
      ? `we leave the last pair of ${pluralize(spoken(spared.from))} to breed, and found no others`
      : names.length > 0
        ? `we looked for ${listed(names)} and could get none`
        : 'there is no source in the overworld that we can use, and no recipe from what we have';
    const others = { ...missing };
    for (const item of Object.keys(items)) addTo(others, item, -Infinity);
    const lack = isEmpty(others) ? '' : ` without ${describeStock(missing)}`;
    const reason = `We cannot get ${describeStock(items)}${lack}: ${cause}.`;
    return { feasible: false, missing, reason, steps: [], uses: {}, ticks: Infinity };
  }
}
