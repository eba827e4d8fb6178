import type { Member } from '../../domain/mind.js';
import { addTo, countOf, pool, shortfall, type Stock } from '../../domain/stock.js';
import type { RuleBook } from '../../rules/rule-book.js';

/** Of a bot's 36, leaving some for scaffolding and tools. */
const SLOTS = 32;
/** So many of one item in a row go to the same bot, so that a rare one is not fetched by all. */
const RUN = 12;
const LEAST_LOAD = 48;

export const totalIn = (stock: Stock): number => Object.values(stock).reduce((sum, count) => sum + count, 0);

/** What both have. */
export function common(a: Stock, b: Stock): Stock {
  return shortfall(a, shortfall(a, b));
}

export interface Supplies {
  /** What each block that is still to be laid takes, from the bottom up. */
  readonly blocks: readonly Stock[];
  /** What busy bots have yet to lay. */
  readonly promised: Stock;
  /** In chests, and not promised. */
  readonly stored: Stock;
  readonly crewSize: number;
}

/** What each free bot is to lay: what it holds of the materials, and its share of the next that lie in chests. */
export function allot(
  rules: RuleBook,
  free: readonly Member[],
  { blocks, promised, stored, crewSize }: Supplies,
): Map<Member, Stock> {
  let open = shortfall(pool(blocks), promised);
  const loads = free.map((member) => {
    const using = common(member.inventory, open);
    open = shortfall(open, using);
    const slots = Object.entries(member.inventory).reduce(
      (sum, [item, count]) => sum + Math.ceil(count / rules.stackSize(item)),
      0,
    );
    return { member, using, carried: { ...member.inventory }, slots, total: totalIn(using) };
  });
  const covered = pool([promised, ...loads.map(({ using }) => using)]);
  const left = common(stored, open);
  const fairShare = Math.max(LEAST_LOAD, (1.1 * blocks.length) / crewSize);
  const runs = new Map<string, { load: (typeof loads)[number]; length: number }>();

  for (const [item, count] of blocks.flatMap((block) => Object.entries(block))) {
    if (countOf(covered, item) >= count) addTo(covered, item, -count);
    else if (countOf(left, item) > 0) {
      const takesSlot = ({ carried }: (typeof loads)[number]): boolean =>
        countOf(carried, item) % rules.stackSize(item) === 0;
      const roomy = loads.filter(
        (load) => load.total < fairShare && (load.slots < SLOTS || !takesSlot(load)),
      );
      const run = runs.get(item);
      const goesOn = run && run.length < RUN && roomy.includes(run.load);
      const load = goesOn ? run.load : roomy.sort((a, b) => a.total - b.total)[0];
      // What comes later could not be laid before this.
      if (!load) break;
      runs.set(item, { load, length: goesOn ? run.length + 1 : 1 });
      const taken = Math.min(count, countOf(left, item));
      load.slots += Number(takesSlot(load));
      load.total += taken;
      for (const stock of [load.using, load.carried]) addTo(stock, item, taken);
      addTo(left, item, -taken);
    }
  }
  return new Map(loads.map(({ member, using }) => [member, using]));
}
