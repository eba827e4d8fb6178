/** Bids for what a crew mate has claimed already. */
import { isGathering } from '../../actions/registry.js';
import { counted, countOf, listed, pool, shortfall, type Stock } from '../../domain/stock.js';
import type { Split, Task } from '../../domain/task.js';
import { ticksFor } from '../../planning/timing.js';
import { neededFor } from '../../rules/needs.js';
import type { RuleBook } from '../../rules/rule-book.js';
import type { Board } from '../../schedule/board.js';
import { claimsOf, type Claim } from '../../schedule/claims.js';
import { describeWork, type Bid } from './bid.js';
import { Bidder, OVERHEAD_TICKS, overhead, RIVALS } from './bidder.js';

/** Hunters beyond those that a forecast calls for. More would only thin the herd. */
const SPARE_HUNTERS = 2;
/** A large claim is divided in this many parts at most. */
const PARTS = 128;
/** By this share of its length a forecast may be off. A bot that has work does not change it for less. */
const DOUBT = 0.1;

/**
 * Takes a part of the claims of whoever will finish last, so that all end together. `helpers` bots are free to take as
 * much again. The bot may be between tasks, and then adds that to its own claims.
 */
export function reliefBid(board: Board, helpers: number): Bid | null {
  const { rules, me, busy, situation } = board;
  const useful = neededFor(Object.keys(situation.goal.items), rules);
  const claims = busy
    .flatMap((mate) => claimsOf(rules, mate))
    .filter(
      ({ item, most, trip }) =>
        most > 0 && useful.has(item) && (!me.member.cookingTicks || trip.item === item),
    );
  const gains = Object.entries(shortfall(me.inventory, me.member.inventory));
  const own = Object.fromEntries(
    gains.filter(([item]) => item in board.reserved && supplies(me.tasks, item)),
  );
  const slowest = claims.filter(
    ({ holder }) => busy.indexOf(holder) <= RIVALS && holder.ticks > me.ticks + OVERHEAD_TICKS,
  );
  const items = [...new Set(slowest.map(({ item }) => item))];
  if (items.length === 0) return null;
  const bidder = new Bidder(board, me, [...new Set([...items, ...Object.keys(own)])]);
  const [best] = items
    .flatMap(
      (item) =>
        level(
          board,
          bidder,
          own,
          claims.filter((claim) => claim.item === item),
          helpers,
        ) ?? [],
    )
    .sort((a, b) => b.gain - a.gain);
  if (!best) return null;

  const { item, cuts } = best;
  const count = [...cuts.values()].reduce((sum, cut) => sum + cut, 0);
  const tasks = bidder.tasksFor(pool([own, { [item]: count }]));
  const mates = [...cuts.keys()].map(({ holder }) => holder.member.name);
  const theirs = [...cuts.keys()].reduce((sum, claim) => sum + claim.count, 0);
  const opening = me.tasks.length > 0 ? `I'm ahead` : `I'm free`;
  return {
    proposal: { [me.member.name]: tasks, ...lessened(cuts) },
    text: `${opening}, and ${listed(mates)} still ${mates.length > 1 ? 'have' : 'has'} ${counted(theirs, item)} to get. I'll ${describeWork(tasks)}; ${describeCuts(cuts)}`,
  };
}

function supplies(tasks: readonly Task[], item: string): boolean {
  return tasks.some((task) => task.item === item && (isGathering(task) || task.skill === 'smelt'));
}

/** Takes from whichever of the claims ends last, until the bidder itself would. `gain` is the time that this saves. */
function level(
  board: Board,
  bidder: Bidder,
  own: Stock,
  claims: readonly Claim[],
  helpers: number,
): { item: string; cuts: Map<Claim, number>; gain: number } | null {
  const [{ item, holder: last } = { item: '', holder: board.me }] = claims;
  const total = claims.reduce((sum, { most }) => sum + most, 0);
  const mine = (count: number): number => bidder.offer(pool([own, { [item]: count }])).ticks;
  const margin =
    board.me.tasks.length > 0 ? OVERHEAD_TICKS / 2 + DOUBT * last.ticks : overhead(board, item, mine(1));
  if (mine(1) + margin > last.ticks) return null;
  const probe = Math.ceil(total / (helpers + claims.length));
  const each = Math.max(1, (mine(probe + 1) - mine(1)) / probe);
  const ends = claims.map((claim) => ({
    claim,
    cut: 0,
    each: (claim.holder.ticks - ticksWithout(board.rules, claim, claim.most)) / claim.most,
  }));
  const endOf = (end: (typeof ends)[number]): number => end.claim.holder.ticks - end.each * end.cut * helpers;
  const part = Math.ceil(total / PARTS);
  for (let count = 0; ; count += part) {
    const [next] = ends
      .filter(({ claim, cut }) => cut + part <= claim.most)
      .sort((a, b) => endOf(b) - endOf(a));
    if (!next || next.cut * helpers >= next.claim.most || mine(1) + each * (count + part - 1) >= endOf(next))
      break;
    next.cut += part;
  }
  const saved = ({ claim, cut }: (typeof ends)[number]): number =>
    claim.holder.ticks - ticksWithout(board.rules, claim, cut);
  const worth = ends.filter((end) => end.cut > 0 && saved(end) >= margin);
  const count = worth.reduce((sum, { cut }) => sum + cut, 0);
  const [first] = worth;
  if (!first || mine(count) + margin > first.claim.holder.ticks) return null;
  const { ticks } = first.claim.holder;
  const gain = ticks - Math.max(mine(count), ticks - saved(first)) - ((board.busy[0]?.ticks ?? 0) - ticks);
  return { item, cuts: new Map(worth.map(({ claim, cut }) => [claim, cut])), gain };
}

function ticksWithout(rules: RuleBook, claim: Claim, count: number): number {
  return ticksFor(rules, claim.holder.member, claim.less(count));
}

/** Tells crew mates to bring less, when luck or a windfall has brought the crew part of what they are after. */
export function cutBack(board: Board): Bid | null {
  const { rules, busy, forecast, graph } = board;
  const spare = shortfall(forecast.stock, graph.uses);
  const cuts = new Map<Claim, number>();
  for (const mate of busy) {
    for (const claim of claimsOf(rules, mate).filter(({ item }) => countOf(graph.uses, item) > 0)) {
      const { item, count, most } = claim;
      // Several may be after what any one of them might not get, so only what is in hand counts.
      const isGamble = isChancy(rules, claim.trip) && mate.tasks.length === 1;
      const cut = isGamble ? count - lackOf(board, item) : Math.min(most, countOf(spare, item));
      if (cut <= 0 || (!isGamble && mate.ticks - ticksWithout(rules, claim, cut) < OVERHEAD_TICKS)) continue;
      cuts.set(claim, cut);
      spare[item] = countOf(spare, item) - cut;
      break;
    }
  }
  return cuts.size > 0
    ? { proposal: lessened(cuts), text: `We have more than we counted on. ${describeCuts(cuts)}` }
    : null;
}

/** Joins a search or a hunt, which any one bot may be unlucky in. Whoever is luckier ends it. */
export function hedgeBid(board: Board): Bid | null {
  const { rules, me, busy, forecast, graph, situation } = board;
  const { name } = me.member;
  for (const { tasks, member } of busy.slice(0, RIVALS + 1)) {
    const [task] = tasks;
    const { item = '', lookFor: [sought] = [] } = task ?? {};
    // A bot that has run out of places to look would only fail again at once, and use up the crew's attempts.
    const hasLooked = situation.setbacks.some(
      ({ bot, task }) => bot === name && !task.at && task.lookFor?.includes(sought ?? ''),
    );
    if (task && sought && !task.at && !hasLooked)
      return {
        proposal: { [name]: [task] },
        text: `I'm free, so I'll help ${member.name} ${describeWork([task])}.`,
      };
    if (!task || !isChancy(rules, task) || tasks.length > 1 || member.tasks.length === 0) continue;
    const lack = lackOf(board, item);
    if (
      lack === 0 ||
      lack === Infinity ||
      countOf(shortfall(forecast.stock, graph.uses), item) >= SPARE_HUNTERS
    )
      continue;
    const hunt = [...new Bidder(board, me, [item]).offer({ [item]: 1 }).tasks];
    if (hunt.length === 1 && hunt.every(isGathering))
      return {
        proposal: { [name]: hunt },
        text: `I'm free, and ${member.name} may be unlucky. I'll ${describeWork(hunt)} too.`,
      };
  }
  return null;
}

/** How many of an item that the goal takes are not in the crew's hands yet. Infinity for one that is still to be cooked or the like. */
function lackOf({ graph, situation, forecast }: Board, item: string): number {
  const held = shortfall(pool(situation.crew.map(({ inventory }) => inventory)), forecast.delivered);
  const spoken = situation.crew.some(({ tasks }) => tasks.some(({ using = {} }) => countOf(using, item) > 0));
  return spoken || countOf(graph.uses, item) === 0 ? Infinity : countOf(shortfall(graph.uses, held), item);
}

function isChancy(rules: RuleBook, { skill, from = '', item }: Task): boolean {
  const drops = skill === 'hunt' ? rules.animalDrops(from) : [];
  return drops.some((drop) => drop.item === item && (drop.min === 0 || drop.chance < 1));
}

function lessened(cuts: ReadonlyMap<Claim, number>): Split {
  return Object.fromEntries([...cuts].map(([claim, cut]) => [claim.holder.member.name, claim.less(cut)]));
}

function describeCuts(cuts: ReadonlyMap<Claim, number>): string {
  const told = [...cuts].map(
    ([{ holder, count, item }, cut]) =>
      `${holder.member.name}, ${cut < count ? `you only need ${counted(count - cut, item)}` : 'leave that'}.`,
  );
  return told.join(' ');
}
