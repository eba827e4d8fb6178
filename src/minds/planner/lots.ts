/** How the open supplies are best dealt among the free bots, if each has the same costs as the bidder. */
import { isGathering } from '../../actions/registry.js';
import type { Stock } from '../../domain/stock.js';
import type { Board } from '../../schedule/board.js';
import { overhead, type Bidder } from './bidder.js';

/** Supplies that are got together, by bots that each bring an equal share of all of them. */
export interface Lot {
  /** Those that others are made with come first. */
  readonly items: Stock;
  /** Its last item, by whose count it is divided. */
  readonly item: string;
  readonly overhead: number;
  hands: number;
  ticksWith(this: void, hands: number): number;
}

export function shareOf({ items, hands }: Pick<Lot, 'items' | 'hands'>): Stock {
  return Object.fromEntries(Object.entries(items).map(([item, count]) => [item, Math.ceil(count / hands)]));
}

/** Joins supplies into one lot wherever the way to one passes another and that ends the whole sooner. */
export function dealLots(board: Board, bidder: Bidder, free: number): Lot[] {
  const tasksFor = (item: string): ReturnType<Bidder['offer']> => bidder.offer({ [item]: 1 });
  const names = Object.keys(board.supplies)
    .filter((item) => bidder.offer({ [item]: board.supplies[item] ?? 1 }).ticks < Infinity)
    .sort((a, b) => tasksFor(a).tasks.length - tasksFor(b).tasks.length);
  const passes = (group: readonly string[], other: readonly string[]): boolean =>
    group.some((item) =>
      tasksFor(item).tasks.some((task) => isGathering(task) && other.includes(task.item ?? '')),
    );
  const deal = (groups: readonly (readonly string[])[]): Lot[] =>
    allotHands(
      groups.map((group) =>
        lotOf(
          board,
          bidder,
          names.filter((item) => group.includes(item)),
          free,
        ),
      ),
      free,
    );

  let groups = names.map((item) => [item]);
  for (let best = endOf(deal(groups), free); ;) {
    const current = groups;
    const joinings = current.flatMap((group) =>
      current
        .filter((other) => other !== group && passes(group, other))
        .map((other) => [
          [...group, ...other],
          ...current.filter((rest) => rest !== group && rest !== other),
        ]),
    );
    const [next] = joinings
      .map((joined) => ({ joined, score: endOf(deal(joined), free) }))
      .sort((a, b) => a.score - b.score);
    if (!next || next.score >= best) return deal(groups);
    [groups, best] = [next.joined, next.score];
  }
}

/** Its time is taken to be a straight line in the size of a share, from the smallest to the whole. */
function lotOf(board: Board, bidder: Bidder, names: readonly string[], free: number): Lot {
  const items = Object.fromEntries(names.map((name) => [name, board.supplies[name] ?? 1]));
  const item = names.at(-1) ?? '';
  const count = items[item] ?? 1;
  const most = Math.min(free, count);
  const [alone, shared] = [1, most].map((hands) => bidder.offer(shareOf({ items, hands })).ticks) as [
    number,
    number,
  ];
  const smallest = Math.ceil(count / most);
  const each = count > smallest ? Math.max(0, alone - shared) / (count - smallest) : 0;
  return {
    items,
    item,
    hands: 1,
    overhead: overhead(board, item, Math.max(0, alone - each * count)),
    ticksWith: (hands) => alone - each * (count - Math.ceil(count / hands)) || alone,
  };
}

/** Gives spare hands to the longest lot that gains by them. One hand more may gain nothing where two do. */
function allotHands(lots: Lot[], free: number): Lot[] {
  const open = new Set(lots);
  for (let spare = free - lots.length; spare > 0 && open.size > 0;) {
    const lot = [...open].reduce((a, b) => (b.ticksWith(b.hands) > a.ticksWith(a.hands) ? b : a));
    const { hands, ticksWith } = lot;
    const gains = (more: number): boolean => ticksWith(hands) - ticksWith(hands + more) > lot.overhead * more;
    const more = Array.from({ length: spare }, (_, index) => index + 1).find(gains) ?? 0;
    if (more === 0) open.delete(lot);
    lot.hands += more;
    spare -= more;
  }
  return lots;
}

/** When the lots would be done, and brought together. */
export function endOf(lots: readonly Lot[], free: number): number {
  const times = lots.map(({ ticksWith, hands }) => ticksWith(hands));
  const labour = lots.reduce((sum, lot) => sum + lot.hands * lot.ticksWith(lot.hands), 0);
  const handOvers = lots.reduce((sum, lot) => sum + lot.hands * lot.overhead, 0);
  // One of the hands keeps what it brings.
  return Math.max(...times, labour / free) + handOvers - Math.min(...lots.map((lot) => lot.overhead));
}
