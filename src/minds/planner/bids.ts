import { isGathering } from '../../actions/registry.js';
import type { Situation } from '../../domain/mind.js';
import { isEmpty } from '../../domain/stock.js';
import type { Split } from '../../domain/task.js';
import type { RuleBook } from '../../rules/rule-book.js';
import { Board } from '../../schedule/board.js';
import type { Bid } from './bid.js';
import { Bidder, planWithKit } from './bidder.js';
import { makingBid, rendezvousBid } from './making-bids.js';
import { cutBack, hedgeBid, reliefBid } from './relief-bids.js';
import { supplyBids, workBid } from './supply-bids.js';

/** What a free bot could take on, given what the others have. Best first; empty when it had better wait. */
export function bidsFor(board: Board, undecided: readonly string[]): Bid[] {
  const work = workBid(board);
  if (work) return [work];
  const cut = cutBack(board);
  if (!cut) return openBids(board, undecided);
  const [next] = openBids(board.after(cut.proposal), undecided);
  return [
    { proposal: { ...cut.proposal, ...next?.proposal }, text: `${cut.text} ${next?.text ?? ''}`.trim() },
  ];
}

function openBids(board: Board, undecided: readonly string[]): Bid[] {
  const { me, maker, crew, busy, supplies, forecast, owed, situation } = board;
  const others = crew.filter((mate) => mate !== me && undecided.includes(mate.member.name));
  const hands = (situation.hands ?? crew.length) - busy.length;
  if (crew.length === 1)
    return compact([
      makingBid(board, planWithKit(board, owed, { ...board.viewpoint(me), stock: me.inventory })),
    ]);
  if (isEmpty(supplies)) {
    const relief =
      hands > 0 ? (reliefBid(board, Math.min(hands, others.length + 1)) ?? hedgeBid(board)) : null;
    return compact([
      relief,
      makingBid(board, board.leanGraph()) ?? (hands > 0 ? rendezvousBid(board) : null),
    ]);
  }
  const bids = hands > 0 ? supplyBids(board, others, hands) : null;
  if (bids?.length !== 0) return bids ?? [];
  // When no bot can manage a supply alone, the pooled stock may still make the tool for it.
  const somebodyCan = crew.some((mate) => {
    const bidder = mate !== me && new Bidder(board, mate, Object.keys(supplies));
    return (
      bidder &&
      Object.entries(supplies).some(([item, count]) => bidder.offer({ [item]: count }).ticks < Infinity)
    );
  });
  return somebodyCan ? [] : compact([makingBid(board, board.planFrom(maker, forecast.stock, true))]);
}

/** Bids for each of `bots` in turn, as each would for itself. */
export function splitAmong(
  rules: RuleBook,
  situation: Situation,
  draft: Split,
  bots: readonly string[],
  waiting: readonly string[] = [],
): Split {
  const proposal: Split = Object.fromEntries(bots.map((bot) => [bot, []]));
  const crew = situation.crew.map((member) =>
    bots.includes(member.name) ? { ...member, tasks: [] } : member,
  );
  for (const [index, bot] of bots.entries()) {
    const board = new Board(rules, { ...situation, crew }, bot, { ...draft, ...proposal });
    Object.assign(proposal, bidsFor(board, [...bots.slice(index + 1), ...waiting])[0]?.proposal);
  }
  return proposal;
}

/** What a bot that is between two tasks has to bid, if anything. */
export function bidBetweenTasks(rules: RuleBook, situation: Situation, bot: string): Bid | null {
  if (!situation.crew.some(({ name, tasks }) => name !== bot && tasks.some(isGathering))) return null;
  const board = new Board(rules, situation, bot, {});
  // It plans its tasks afresh, so they must be for supplies alone.
  const last = board.me.tasks.at(-1);
  const mayReplan = last && (isGathering(last) || ['smelt', 'unload'].includes(last.skill));
  return cutBack(board) ?? (mayReplan && isEmpty(board.supplies) ? reliefBid(board, 1) : null);
}

function compact(bids: readonly (Bid | null)[]): Bid[] {
  return bids.filter((bid) => bid !== null);
}
