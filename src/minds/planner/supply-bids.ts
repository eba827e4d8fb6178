import { distance } from '../../domain/position.js';
import { isEmpty, shortfall, spoken } from '../../domain/stock.js';
import type { BotForecast } from '../../planning/forecast.js';
import { tasksOf } from '../../planning/plan.js';
import type { Board } from '../../schedule/board.js';
import { describeWork, type Bid } from './bid.js';
import { Bidder, OVERHEAD_TICKS, planWithKit, RIVALS } from './bidder.js';
import { dealLots, endOf, shareOf, type Lot } from './lots.js';
import { ticksFor } from '../../planning/timing.js';

/**
 * Bids for one share of each lot, best first: a long one, or one that suits this bot better than the `others`, who
 * have yet to bid. The goal has room for `hands` more bots. Null if the others are better placed for all of it.
 */
export function supplyBids(board: Board, others: readonly BotForecast[], hands: number): Bid[] | null {
  const { me, supplies } = board;
  const names = Object.keys(supplies);
  const bidder = new Bidder(board, me, names);
  const lots = dealLots(board, bidder, Math.min(hands, others.length + 1));
  const needed = Math.min(
    hands,
    lots.reduce((sum, lot) => sum + lot.hands, 0),
  );

  const differs = ({ inventory, position }: BotForecast): boolean =>
    !isEmpty(inventory) || !isEmpty(me.inventory) || distance(position, me.position) > 12;
  const rivals = (lots.length > 1 || needed <= others.length ? others.filter(differs) : [])
    .sort((a, b) => Object.keys(b.inventory).length - Object.keys(a.inventory).length)
    .slice(0, RIVALS)
    .map((rival) => new Bidder(board, rival, names));
  const leads = ({ item }: Lot): number[] =>
    rivals.map(
      (rival) => Math.min(1e6, rival.offer({ [item]: 1 }).ticks) - bidder.offer({ [item]: 1 }).ticks,
    );
  const isOutbid = (lot: Lot): boolean =>
    leads(lot).filter((lead) => lead < -2 * OVERHEAD_TICKS).length >= needed;
  if (lots.length > 0 && lots.every(isOutbid)) return null;

  const alone = soloBid(board, needed === 1 ? Infinity : endOf(lots, needed), hands === 1);
  if (alone) return [alone];
  return lots
    .map((lot) => ({ lot, lead: lots.length > 1 && rivals.length > 0 ? Math.min(...leads(lot)) : 0 }))
    .sort((a, b) => b.lot.ticksWith(b.lot.hands) + 2 * b.lead - (a.lot.ticksWith(a.lot.hands) + 2 * a.lead))
    .map(({ lot, lead }) => {
      const share = shareOf(lot);
      const tasks = bidder.tasksFor(share);
      const left = shortfall(lot.items, share)[lot.item];
      const why = lead > OVERHEAD_TICKS ? `I'm best placed for the ${spoken(lot.item)}, so ` : '';
      const rest = left ? ` That leaves ${left} for someone else.` : '';
      return { proposal: { [me.member.name]: tasks }, text: `${why}I'll ${describeWork(tasks)}.${rest}` };
    });
}

/** A goal that one bot would end within `ticks` is planned to its end, so that the table comes along for the last craft. */
function soloBid(board: Board, ticks: number, isAlone: boolean): Bid | null {
  const { rules, me, graph, busy, owed } = board;
  const endsInCraft = tasksOf(graph).at(-1)?.skill === 'craft';
  if (busy.length > 0 || !isEmpty(shortfall(graph.uses, me.inventory)) || !(isAlone || endsInCraft))
    return null;
  const tasks = tasksOf(planWithKit(board, owed, { ...board.viewpoint(me), stock: me.inventory }));
  if (tasks.length === 0 || ticksFor(rules, me.member, tasks) > ticks) return null;
  return {
    proposal: { [me.member.name]: tasks },
    text: `This is a job for one. I'll ${describeWork(tasks)}.`,
  };
}

/** For the first of the objective's own steps that the bot can get the things for. */
export function workBid(board: Board): Bid | null {
  const { name, inventory } = board.me.member;
  for (const { tasks, uses = {} } of board.work) {
    const plan = planWithKit(board, uses, { ...board.viewpoint(board.me), stock: inventory });
    const all = [...tasksOf(plan), ...tasks];
    if (plan.feasible) return { proposal: { [name]: all }, text: `I'll ${describeWork(all)}.` };
  }
  return null;
}
