import type { Destination, Family, Goal } from '../domain/goal.js';
import { counted, countOf, listed, pool, shortfall, takeAny, type Stock } from '../domain/stock.js';
import type { RuleBook } from '../rules/rule-book.js';
import type { TeamView } from './objective.js';

/** Exact items, and counts that any members of a family make up. */
export type Wants = Pick<Goal, 'items' | 'families'>;

/** "2 paper and 64 logs". */
export function describeWants({ items, families = [] }: Wants): string {
  const exact = Object.entries(items).map(([item, count]) => counted(count, item));
  return listed([...exact, ...families.map(({ count, label }) => `${count} ${label}`)]) || 'nothing';
}

export function totalOf({ items, families = [] }: Wants): number {
  return [...Object.values(items), ...families.map(({ count }) => count)].reduce((sum, n) => sum + n, 0);
}

export function isWanted({ items, families = [] }: Wants, item: string): boolean {
  return countOf(items, item) > 0 || families.some(({ anyOf }) => anyOf.includes(item));
}

/** What is still wanted once `stock` is counted. What counted goes into `taken`. */
export function wantsLess({ items, families }: Wants, stock: Stock, taken: Stock = {}): Wants {
  const spare = { ...stock };
  for (const [item, count] of Object.entries(items)) takeAny(spare, [item], count, taken);
  const open = families
    ?.map((family) => ({ ...family, count: takeAny(spare, family.anyOf, family.count, taken) }))
    .filter(({ count }) => count > 0);
  return { items: shortfall(items, stock), ...(open && { families: open }) };
}

/** What keeps the items from being where they belong. For a player or a chest, they are what has yet to go there. */
export function missingFor(
  { items, destination }: { readonly items: Stock; readonly destination: Destination },
  inventories: Readonly<Record<string, Stock>>,
): Stock {
  switch (destination.kind) {
    case 'crew':
      return shortfall(items, pool(Object.values(inventories)));
    case 'each-bot':
      return pool(
        Object.entries(destination.holds).map(([bot, holds]) => shortfall(holds, inventories[bot] ?? {})),
      );
    case 'one-bot': {
      const gaps = Object.values(inventories).map((inventory) => shortfall(items, inventory));
      return gaps.sort((a, b) => totalOf({ items: a }) - totalOf({ items: b }))[0] ?? items;
    }
    default:
      return items;
  }
}

type Choosers = Pick<TeamView, 'held' | 'setbacks' | 'plan'>;

/** Turns families into items: the members that the team holds or has in chests, then the one that is quickest to get. */
export class FamilyChoice {
  private readonly chosen = new Map<string, { item: string; setbacks: number }>();

  constructor(private readonly rules: RuleBook) {}

  resolve(wants: Wants, team: Choosers, stored: Stock): Stock {
    const taken: Stock = {};
    const rest = wantsLess(wantsLess(wants, pool(Object.values(team.held)), taken), stored, taken);
    const members = (rest.families ?? []).map((family) => ({ [this.choose(family, team)]: family.count }));
    return pool([taken, rest.items, ...members]);
  }

  /** A choice stands until a task fails. */
  private choose({ anyOf, count, label }: Family, team: Choosers): string {
    const setbacks = team.setbacks.length;
    const known = this.chosen.get(label);
    if (known?.setbacks === setbacks) return known.item;
    const held = pool(Object.values(team.held));
    const priced = anyOf
      .filter((item) => this.rules.isItem(item))
      .map((item) => ({ item, ticks: team.plan({ [item]: countOf(held, item) + count }).ticks }));
    const { item = '' } = priced.sort((a, b) => a.ticks - b.ticks || 0)[0] ?? {};
    this.chosen.set(label, { item, setbacks });
    return item;
  }
}
