import type { Goal, Verdict } from '../domain/goal.js';
import { describeStock, isEmpty, pool, shortfall, type Stock } from '../domain/stock.js';
import { describeWants, totalOf, wantsLess } from '../goals/wants.js';

/** In `held`, what the goal's chest has gained. No player can have this name. */
export const CHEST = 'the chest';

type Demand = Pick<Goal, 'items' | 'families' | 'objective' | 'destination' | 'timeout'>;

/** Goes by `held`, the server's own inventories, or by the `score` of a building on it. The crew's verdict only tells when it stopped, and why. */
export function judge(
  goal: Demand,
  verdict: Verdict,
  held: Readonly<Record<string, Stock>>,
  score?: number,
): Pick<Verdict, 'status' | 'reason'> {
  if (goal.objective && score === undefined) return { status: verdict.status, reason: verdict.reason };
  const lack =
    score === undefined ? lackOf(goal, held) : score < 1 && 'the building differs from its blueprint';
  const isLate = verdict.gameSeconds > goal.timeout;
  if (!lack && !isLate) return { status: 'met', reason: null };
  if (verdict.status !== 'met') return { status: verdict.status, reason: verdict.reason };
  const reason = lack
    ? `The crew called the goal met, but on the server ${lack}.`
    : `The goal was met only after its ${goal.timeout} seconds.`;
  return { status: 'failed', reason };
}

function lackOf(
  { items, families, destination }: Demand,
  held: Readonly<Record<string, Stock>>,
): string | undefined {
  const lacks = (who: string, wanted: Stock, stock: Stock = {}): string | undefined => {
    const missing = wantsLess({ items: wanted, families }, stock);
    return totalOf(missing) === 0 ? undefined : `${who} lacks ${describeWants(missing)}`;
  };
  switch (destination.kind) {
    case 'crew':
      return lacks('the crew', items, pool(Object.values(held)));
    case 'chest':
      return lacks('the chest', items, held[CHEST]);
    case 'player':
      return lacks(destination.name, items, held[destination.name]);
    case 'one-bot':
      return Object.values(held).some((stock) => isEmpty(shortfall(items, stock)))
        ? undefined
        : `no one bot holds ${describeStock(items)}`;
    case 'each-bot':
      return Object.entries(destination.holds)
        .map(([bot, wanted]) => lacks(bot, wanted, held[bot]))
        .find(Boolean);
  }
}
