import { addTo, countOf, type Stock } from '../../domain/stock.js';
import type { Oven, RuleBook } from '../../rules/rule-book.js';

/** Smokers and blast furnaces cook and burn twice as fast, so fuel goes equally far in all three. */
const FUEL_TICKS_PER_ITEM = 200;

export interface FreeOven {
  readonly kind: Oven;
  /** Furnace ticks of the fuel that is in it already. */
  readonly fuelTicks: number;
}

/** What to feed one oven. */
export interface OvenLoad {
  readonly inputs: Stock;
  readonly fuel: Stock;
}

/** Left to itself a bot burns only these, in this order, and never its tools or furniture. */
function everydayFuels(rules: RuleBook): string[] {
  return ['coal', 'charcoal', ...rules.itemTag('planks'), ...rules.itemTag('logs'), 'stick', 'coal_block'];
}

/**
 * Shares the cooking of `count` items among as many of the ovens as the fuel allows, one load to each, or says
 * what is lacking. With `anyFuel`, everything in `stock` that burns may be burnt.
 */
export function shareOut(
  rules: RuleBook,
  item: string,
  count: number,
  stock: Stock,
  anyFuel: boolean,
  ovens: readonly FreeOven[],
): OvenLoad[] | 'input' | 'fuel' {
  const left = { ...stock };
  const cooksEverywhere = (input: string): boolean =>
    ovens.every(({ kind }) => rules.cookingOf(input, kind)?.result === item);
  const inputs = Object.entries(stock)
    .flatMap(([input, held]) => (cooksEverywhere(input) ? Array<string>(held).fill(input) : []))
    .slice(0, count);
  if (inputs.length < count) return 'input';
  for (const input of inputs) addTo(left, input, -1);
  const everyday = everydayFuels(rules).filter((fuel) => fuel !== item);
  const fuels = [...everyday, ...(anyFuel ? Object.keys(left) : [])].filter(
    (fuel) => rules.fuelTicks(fuel) > 0,
  );

  // Every oven wastes the end of its last piece of fuel, so fewer ovens may manage where more cannot.
  for (let used = ovens.length; used > 0; used--) {
    const loads = deal(rules, inputs, fuels, { ...left }, ovens.slice(0, used));
    if (loads) return loads;
  }
  return 'fuel';
}

function deal(
  rules: RuleBook,
  inputs: readonly string[],
  fuels: readonly string[],
  stock: Stock,
  ovens: readonly FreeOven[],
): OvenLoad[] | null {
  const loads = ovens.map(({ kind, fuelTicks }) => ({
    inputs: {} as Stock,
    fuel: {} as Stock,
    heat: fuelTicks,
    pace: kind === 'furnace' ? 2 : 1,
    time: 0,
  }));
  const stoke = (load: (typeof loads)[number]): boolean => {
    while (load.heat < FUEL_TICKS_PER_ITEM) {
      const fuel = fuels.find((name) => countOf(stock, name) > 0);
      if (!fuel) return false;
      addTo(stock, fuel, -1);
      addTo(load.fuel, fuel, 1);
      load.heat += rules.fuelTicks(fuel);
    }
    return true;
  };
  for (const input of inputs) {
    const load = loads.toSorted((a, b) => a.time + a.pace - b.time - b.pace).find(stoke);
    if (!load) return null;
    addTo(load.inputs, input, 1);
    load.heat -= FUEL_TICKS_PER_ITEM;
    load.time += load.pace;
  }
  return loads;
}
