import type { Coordinator } from '../crew/coordinator.js';
import { TICKS_PER_SECOND } from '../domain/clock.js';
import {
  addTo,
  common,
  describeStock,
  isEmpty,
  listed,
  pool,
  shortfall,
  takeAny,
  type Stock,
} from '../domain/stock.js';
import { withoutFetching } from '../goals/fetching.js';
import { nameOf, readAmounts } from '../goals/item-list.js';
import { isKit } from '../goals/store.js';
import type { RuleBook } from '../rules/rule-book.js';
import { apportion } from '../world/belongings.js';
import { numberOf, required, sentences, type Command } from './desk.js';

/** A player throws several stacks in a row, and is thanked once. */
const THANKS_AFTER_TICKS = 2 * TICKS_PER_SECOND;
const ALL = /^(?:all|everything|it all)(?: back)?$/;
const THEIR_OWN = /^(?:back|mine|(?:it |them )back|(?:back )?my (?:stuff|things|items)(?: back)?)$/;

/** What the words name, out of `stock`. A thing without a number means all of it. */
function choose(
  words: string,
  stock: Stock,
  rules: RuleBook,
): { items: Stock; lacking: string[]; doubts: string[] } {
  const [items, spare, doubts]: [Stock, Stock, string[]] = [{}, { ...stock }, []];
  const things = readAmounts(words, { rules, speaker: null, doubt: (doubt) => doubts.push(doubt) });
  const lacking = things.flatMap((thing) => {
    const { anyOf, count, label } = thing;
    if (count === undefined && !anyOf.some((item) => item in spare)) return nameOf(thing);
    const short = takeAny(spare, anyOf, count ?? Infinity, items);
    if (count === undefined || short === 0) return [];
    return label ? `${short} ${label}` : describeStock({ [anyOf[0] ?? '']: short });
  });
  return { items, lacking, doubts };
}

/** Hands over what the bots hold, ahead of every goal. What is another player's stays. */
export const give: Command = async ({ coordinator, orders }, { player, bots, words, whisper }) => {
  const { rules, roster, world, voice } = coordinator.deps;
  const inventories = roster.inventories();
  const others = apportion(world.belongings.reserved(player, true), inventories);
  const pockets = Object.entries(inventories)
    .filter(([bot]) => bots.length === 0 || bots.includes(bot))
    .map(([bot, stock]) => ({ bot, stock: shortfall(stock, others.get(bot) ?? {}) }));
  const held = pool(pockets.map(({ stock }) => stock));
  const own = common(pool(Object.values(world.belongings.of(player))), held);
  const loose = Object.entries(shortfall(held, own)).filter(([item]) => !isKit(item, rules));
  const what = required(
    withoutFetching(words.replace(/^(?:me|us)\b ?/, '')) || words,
    '!give 3 leather, !give glass or !give all',
  );
  const whole = ALL.test(what) ? pool([own, Object.fromEntries(loose)]) : THEIR_OWN.test(what) ? own : null;
  const { items, lacking, doubts } = whole
    ? { items: whole, lacking: [], doubts: [] }
    : choose(what.replace(/^back | back$/, ''), held, rules);
  const lack = listed(lacking);
  const short = lacking.length > 0 && `We are short of ${lack}. Say !goal ${lack} and we will get it.`;
  if (isEmpty(items))
    return sentences(
      ...doubts,
      short || `We have nothing ${THEIR_OWN.test(what) ? 'of yours' : 'but our kit'}.`,
    );

  const holders = pockets.filter(({ stock }) => !isEmpty(common(stock, items))).map(({ bot }) => bot);
  const destination = { kind: 'player' as const, name: player };
  const text = describeStock(items);
  const goal = await orders.place(
    { text, items, destination, bots: holders, urgent: true, returns: true },
    player,
  );
  voice.open(goal.id, { whisper, shared: true });
  return sentences(
    ...doubts,
    short,
    `On it: ${goal.title}. Order ${numberOf(goal)}.`,
    coordinator.paused && 'We are paused: say !resume.',
  );
};

/** Makes what a player lent, or what was kept for them, the crew's own. */
export const donate: Command = ({ coordinator }, { player, words }) => {
  const { rules, world } = coordinator.deps;
  const own = pool(Object.values(world.belongings.of(player)));
  const items = words === '' || ALL.test(words) ? own : choose(words, own, rules).items;
  if (isEmpty(items)) return `We hold nothing ${isEmpty(own) ? '' : 'like that '}of yours.`;
  world.belongings.release(player, items);
  for (const run of coordinator.running()) run.stir();
  return `Thank you, ${player}. We will use ${describeStock(items)} for anybody's orders.`;
};

/** Notes what owners throw to the bots as theirs, and says so. */
export function acceptLoans({ deps }: Coordinator, isOwner: (player: string) => boolean): void {
  const unthanked = new Map<string, { items: Stock; tick: number }>();
  deps.roster.on('report', (report) => {
    if (report.type === 'received' && isOwner(report.from)) {
      const { items = {} } = unthanked.get(report.from) ?? {};
      addTo(items, report.item, report.count);
      unthanked.set(report.from, { items, tick: deps.now() });
      deps.world.belongings.lend(report.from, { [report.item]: report.count });
    }
    for (const [player, { items, tick }] of unthanked) {
      if (deps.now() - tick < THANKS_AFTER_TICKS) continue;
      unthanked.delete(player);
      deps.voice.answer(
        `Thanks, ${player}: we have your ${describeStock(items)}, for your orders only. Say !give back for it, or !donate to make it ours.`,
      );
    }
  });
}
