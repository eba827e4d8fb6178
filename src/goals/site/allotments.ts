import type { Member, StoredItems } from '../../domain/mind.js';
import type { Position } from '../../domain/position.js';
import { addTo, common, countOf, pool, shortfall, type Stock } from '../../domain/stock.js';
import type { Task } from '../../domain/task.js';
import type { RuleBook } from '../../rules/rule-book.js';

/** Of a bot's 36, leaving some for scaffolding and tools. */
const SLOTS = 32;
/** An item with fewer blocks than this for each bot is not worth a slot in every pocket. */
const RARE = 3;
const LEAST_LOAD = 48;

export const totalIn = (stock: Stock): number => Object.values(stock).reduce((sum, count) => sum + count, 0);

export interface Supplies {
  /** What each block that is still to be laid takes, from the bottom up. */
  readonly blocks: readonly { readonly cell: Position; readonly takes: Stock }[];
  /** The middle of the site. */
  readonly centre: Position;
  /** What busy bots have yet to lay. */
  readonly promised: Stock;
  /** In chests, and not promised. */
  readonly stored: Stock;
  readonly crewSize: number;
}

interface Load {
  readonly member: Member;
  readonly using: Stock;
  readonly carried: Stock;
  slots: number;
  total: number;
}

/**
 * What each free bot is to lay: what it holds of the materials, and its share of the next that lie in chests. A share
 * is for one slice of the building, so that the bot finds what it needs to hand.
 */
export function allot(rules: RuleBook, free: readonly Member[], supplies: Supplies): Map<Member, Stock> {
  const { blocks, centre, promised, stored, crewSize } = supplies;
  let open = shortfall(pool(blocks.map(({ takes }) => takes)), promised);
  const loads = free.map((member): Load => {
    const using = common(member.inventory, open);
    open = shortfall(open, using);
    const stacks = Object.entries(member.inventory).map(([item, count]) =>
      Math.ceil(count / rules.stackSize(item)),
    );
    return {
      member,
      using,
      carried: { ...member.inventory },
      slots: stacks.reduce((a, b) => a + b, 0),
      total: totalIn(using),
    };
  });
  const covered = pool([promised, ...loads.map(({ using }) => using)]);
  const left = common(stored, open);
  const fairShare = Math.max(LEAST_LOAD, (1.1 * blocks.length) / crewSize);

  const carrierOf = (cell: Position, item: string): Load | undefined => {
    const hasStack = ({ carried }: Load): boolean => countOf(carried, item) % rules.stackSize(item) > 0;
    const roomy = loads.filter((load) => load.total < fairShare && (load.slots < SLOTS || hasStack(load)));
    const turn = Math.atan2(cell.z - centre.z, cell.x - centre.x) / (2 * Math.PI) + 0.5;
    const own = roomy.find((load) => load === loads[Math.floor(turn * loads.length) % loads.length]);
    const holders = roomy.filter(hasStack).sort((a, b) => a.total - b.total);
    const isRare = countOf(open, item) < RARE * loads.length;
    if (own && (hasStack(own) || !isRare)) return own;
    return holders[0] ?? own ?? roomy.sort((a, b) => a.slots - b.slots)[0];
  };
  const give = (cell: Position, item: string, count: number): boolean => {
    const wanted = Math.min(count - countOf(covered, item), countOf(left, item));
    addTo(covered, item, -count);
    const load = wanted > 0 && carrierOf(cell, item);
    if (!load) return wanted <= 0;
    const stacks = (): number => Math.ceil(countOf(load.carried, item) / rules.stackSize(item));
    load.slots -= stacks();
    for (const stock of [load.using, load.carried]) addTo(stock, item, wanted);
    load.slots += stacks();
    load.total += wanted;
    addTo(left, item, -wanted);
    return true;
  };
  // What comes after a block that nobody has room for could not be laid before it.
  blocks.every(({ cell, takes }) => Object.entries(takes).every(([item, count]) => give(cell, item, count)));
  return new Map(loads.map(({ member, using }) => [member, using]));
}

/** The tasks that get the items, which are taken off what the chests hold. */
export function fetchesOf(items: Stock, chests: readonly StoredItems[]): Task[] {
  const lacking = { ...items };
  return chests.flatMap(({ position, contents, isOven }) =>
    Object.entries(common(lacking, contents)).map(([item, count]) => {
      for (const stock of [lacking, contents]) addTo(stock, item, -count);
      return { skill: isOven ? 'unload' : 'fetch', item, count, at: position };
    }),
  );
}
