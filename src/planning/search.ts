import { firewood, needsOf, remaindersOf, type Need } from '../actions/making.js';
import { addTo, pool, countOf, isEmpty, type Stock } from '../domain/stock.js';
import type { CookingRecipe, CraftingRecipe, RuleBook, Source } from '../rules/rule-book.js';
import {
  CRAFT_TICKS,
  furnacesFor,
  isRock,
  NEXT_VEIN_TICKS,
  reachTicks,
  rockDug,
  sourceTicks,
  STONE_TICKS,
  unitsFor,
} from '../actions/costs.js';
import type { PartialPlan } from './partial-plan.js';
import type { KnownSources } from './known-sources.js';
import { MISSING_TICKS, madeFrom, type Prices } from './prices.js';
import type { Way } from './ways.js';
import { isForOre } from './underground.js';

/** Ways that are worked out in full before the cheapest is taken. */
const WAYS_COMPARED = 3;
/** After this many trials the first way that works is taken, and after twenty times as many, none. */
const TRIAL_BUDGET = 400;
/** For fewer blocks than this, no tool pays for itself. */
const WORTH_A_TOOL = 12;
/** Blocks dug between one ore and the next, and for each block of a shaft's depth. */
const ROCK_PER_ORE = 4;
const ROCK_PER_STEP = 1.25;
/** Items for which even a crew's common bill, which has no tools, has further furnaces. */
const LONG_SMELT = 9;
const QUICK_TOOLS = ['wooden', 'stone'].flatMap((tier) =>
  ['pickaxe', 'axe', 'shovel'].map((kind) => `${tier}_${kind}`),
);

export interface SearchOptions {
  /** False leaves tools to whoever takes the work on, as when a whole crew's needs are added up. */
  readonly tools: boolean;

  /** Makes a recipe's ingredients last to first. */
  readonly reversed: boolean;
  /** Ticks of work that can be done while ovens burn. */
  readonly pastime: number;
}

interface Scope {
  /** What is being made further up. Making it again here would be a cycle. */
  readonly making: ReadonlySet<string>;
  readonly stockOnly: boolean;
  /** Set while a tool is being made for speed alone, so that it gets no such tool of its own. */
  readonly upgrading: boolean;
}

interface Obtained {
  readonly partial: PartialPlan;
  readonly taken: Stock;
}

const TOP: Scope = { making: new Set(), stockOnly: false, upgrading: false };

/** Works backwards from what is wanted to the stock and the world. No method changes the ledger that it is given. */
export class Search {
  private trials = 0;

  constructor(
    private readonly rules: RuleBook,
    private readonly known: KnownSources,
    private readonly prices: Prices,
    private readonly options: SearchOptions,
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
    if (way.kind === 'cook') return this.cook(from, way.recipe, count, scope);
    if (way.kind === 'gather') return this.gather(from, way.source, count, scope);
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
    const partial = equipment ? cheapest(this.stations(inputs.partial, equipment, 1, scope)) : inputs.partial;
    const task = { skill: 'craft', item: recipe.result, count: batches * recipe.count, using: inputs.taken };
    const gives = pool([{ [task.item]: task.count }, remaindersOf(this.rules, inputs.taken)]);
    partial?.add({ task, gives, equipment }, CRAFT_TICKS);
    return partial;
  }

  private cook(from: PartialPlan, recipe: CookingRecipe, count: number, scope: Scope): PartialPlan | null {
    const { input, oven, result, ticks } = recipe;
    const inputs = this.obtain(from, [{ anyOf: input, count }], scope);
    if (!inputs) return null;
    const several = oven === 'furnace' && (this.options.tools || count >= LONG_SMELT);
    const wanted = several ? this.furnaces(inputs.partial, count, scope) : 1;
    const loaded = (equipped: PartialPlan): PartialPlan | null => {
      const ovens = Math.min(count, countOf(equipped.equipment, oven));
      const each = Math.ceil(count / ovens);
      const fuelled = this.fuel(equipped, ovens, each, scope);
      // A standing oven may hold fuel already. That is worth one try when no other is to be seen.
      const gamble =
        this.known.find(oven) &&
        !this.known.hasFailed('smelt', result) &&
        !(fuelled && isSure(fuelled.partial, equipped));
      const chosen = gamble ? { partial: equipped.copy(), taken: {} } : fuelled;
      const task = {
        skill: 'smelt',
        item: result,
        count,
        from: oven,
        using: pool([inputs.taken, chosen?.taken ?? {}]),
      };
      const wait = Math.max(0, each * ticks - this.options.pastime);
      chosen?.partial.add({ task, gives: { [result]: count }, equipment: oven }, wait + 2 * CRAFT_TICKS);
      return chosen?.partial ?? null;
    };
    return cheapest(this.stations(inputs.partial, oven, wanted, scope).map(loaded));
  }

  private furnaces({ steps, stock }: PartialPlan, count: number, { making }: Scope): number {
    // The shaft to what the metal is for is dug first, if that is deep.
    const ahead = [...making]
      .flatMap((item) => this.rules.sources(item))
      .map(({ from }) => this.known.find(from));
    const shaft = Math.max(
      0,
      ...[...ahead, ...steps.map(({ place }) => place)].map((place) => place?.buried ?? 0),
    );
    const dug = steps.reduce((sum, { task }) => sum + rockDug(task.from ?? '', task.count), shaft);
    const wanted = this.options.pastime / STONE_TICKS;
    return furnacesFor(count, {
      held: countOf(stock, 'furnace'),
      stone: Math.max(0, dug - wanted),
      pastime: Math.max(0, wanted - dug) * STONE_TICKS,
    });
  }

  private fuel(partial: PartialPlan, ovens: number, itemsEach: number, scope: Scope): Obtained | null {
    const options = firewood(this.rules).flatMap((anyOf) => {
      const count = ovens * Math.ceil((itemsEach * 200) / this.rules.fuelTicks(anyOf[0] ?? ''));
      const making = new Set([...scope.making, 'charcoal']);
      return this.obtain(partial, [{ anyOf, count }], { ...scope, making, stockOnly: false }) ?? [];
    });
    return options.sort((a, b) => a.partial.ticks - b.partial.ticks)[0] ?? null;
  }

  /** The ways to be sure of a table or an oven: up to `wanted` to carry, or those that stand somewhere. */
  private stations(from: PartialPlan, station: string, wanted: number, scope: Scope): PartialPlan[] {
    if (countOf(from.equipment, station) > 0) return [from];
    const carried = this.obtain(from, [{ anyOf: [station], count: wanted }], {
      ...scope,
      stockOnly: false,
    })?.partial;
    // Further ones only save time, so they are no reason to search, or to give up.
    if (wanted > 1 && !(carried && isSure(carried, from) && carried.ticks < MISSING_TICKS))
      return this.stations(from, station, wanted - 1, scope);
    if (carried) addTo(carried.equipment, station, wanted);
    const place = this.known.find(station);
    if (!place || place.owned) return carried ? [carried] : [];
    const standing = from.copy();
    const last = from.steps.findLast((step) => step.place)?.place;
    // The way back from a mine is the way down again.
    standing.ticks += last
      ? reachTicks(last.position, { ...place, buried: place.buried + last.buried })
      : place.ticks;
    addTo(standing.equipment, station, place.inSight ? place.count : 1);
    return carried ? [carried, standing] : [standing];
  }

  private gather(from: PartialPlan, source: Source, count: number, scope: Scope): PartialPlan | null {
    const { container, item } = source;
    const inputs = this.obtain(from, container ? [{ anyOf: [container], count }] : [], scope);
    if (!inputs) return null;
    const place = this.known.find(source.from) ?? null;
    const units = Math.ceil(count / source.yield);

    const using = container ? inputs.taken : undefined;
    // Rock lies under every place, and what is nearest now may be far behind when its turn comes.
    const anywhere = source.skill === 'mine' && source.tools.length > 0 && place?.inSight && !place.owned;
    const task = {
      ...source.params,
      skill: source.skill,
      item,
      count,
      from: source.from,
      at: anywhere ? undefined : place?.position,
      using,
    };
    return cheapest(
      this.toolChoices(inputs.partial, source, units, scope).map((tool) => {
        // A tool made for speed may need the very item that it is to gather, as a stone pickaxe does.
        const needed = tool === source.tools[0] || scope.upgrading;
        const equipped = this.equip(
          inputs.partial,
          tool,
          units,
          needed ? scope : { ...TOP, upgrading: true },
        );
        // The rock on the way to an ore wears pickaxes out too. Stone ones are cheap enough to bring spares.
        const tunnelling = source.from.endsWith('_ore') && tool !== 'wooden_pickaxe' && !scope.upgrading;
        const rock = Math.ceil(units * ROCK_PER_ORE + (place?.buried ?? 0) * ROCK_PER_STEP);
        const spared =
          equipped && tunnelling && this.options.tools
            ? this.equip(equipped, 'stone_pickaxe', rock, { ...TOP, upgrading: true })
            : null;
        const partial = equipped && spared && isSure(spared, equipped) ? spared : equipped;
        // Speed is no reason to go searching for a tool's materials.
        if (partial && tool !== (source.tools[0] ?? null) && !isSure(partial, inputs.partial)) return null;
        const had = (partial?.steps ?? [])
          .filter((step) => step.task.from === source.from)
          .reduce((sum, step) => sum + step.task.count, 0);
        const more = unitsFor(source, had + count) - unitsFor(source, had);
        const isBelow = place?.inSight && isRock(source.from) && from.steps.some(isForOre);
        const trip = Math.min(
          this.prices.trip(source),
          isBelow ? NEXT_VEIN_TICKS + place.buried * STONE_TICKS : Infinity,
        );
        const spoil = Math.min(
          this.options.pastime,
          (rockDug(source.from, more) + (place?.buried ?? 0)) * STONE_TICKS,
        );
        const ticks =
          (had > 0 ? 0 : trip) + more * sourceTicks(this.rules, source, tool) - (isBelow ? spoil : 0);
        const equipment = this.options.tools ? (tool ?? undefined) : undefined;
        partial?.add({ task, gives: { [item]: count }, equipment, place }, ticks);
        return partial;
      }),
    );
  }

  /** The least tool that will do, the best one at hand, and any that may pay for its making. */
  private toolChoices(partial: PartialPlan, source: Source, units: number, scope: Scope): (string | null)[] {
    const least = source.tools[0] ?? null;
    if (!this.options.tools) return [least];
    const ticks = (tool: string | null): number => sourceTicks(this.rules, source, tool);
    const serves = (tool: string): boolean =>
      least ? source.tools.includes(tool) : ticks(tool) < ticks(null);
    const held = [...Object.keys(partial.stock), ...Object.keys(partial.equipment)]
      .filter((item) => this.rules.durability(item) > 0 && serves(item))
      .sort((a, b) => ticks(a) - ticks(b));
    const worthMaking = source.skill === 'mine' && units >= WORTH_A_TOOL && !scope.upgrading;
    return [...new Set([...held.slice(0, 1), least, ...(worthMaking ? QUICK_TOOLS.filter(serves) : [])])];
  }

  private equip(from: PartialPlan, tool: string | null, uses: number, scope: Scope): PartialPlan | null {
    if (!tool) return from.copy();
    if (!this.options.tools)
      return Object.assign(from.copy(), { ticks: from.ticks + this.prices.of([tool]) });
    const durability = this.rules.durability(tool) || Infinity;
    const lacking = uses - countOf(from.equipment, tool);
    const count = lacking > 0 ? Math.max(1, Math.ceil(lacking / durability)) : 0;
    const partial = this.obtain(from, [{ anyOf: [tool], count }], scope)?.partial;
    if (!partial) return null;
    // One use is kept back, so that a tool that was made always shows as equipment.
    partial.equipment[tool] = Math.max(
      1,
      countOf(partial.equipment, tool) + count * Math.min(durability, 1e6) - uses,
    );
    return partial;
  }
}

export function cheapest(partials: readonly (PartialPlan | null | undefined)[]): PartialPlan | null {
  return partials.reduce<PartialPlan | null>(
    (best, next) => (next && (!best || next.ticks < best.ticks) ? next : best),
    null,
  );
}

/** Whether what `ledger` adds to `before` rests on nothing missing or unseen. */
function isSure(partial: PartialPlan, before: PartialPlan): boolean {
  const unseen = partial.steps.slice(before.steps.length).some((step) => step.place === null);
  return !unseen && (isEmpty(partial.missing) || !isEmpty(before.missing));
}
