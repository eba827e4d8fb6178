import { z } from 'zod';
import type { Setback } from '../domain/mind.js';
import { describePosition, distance, positionSchema, type Position } from '../domain/position.js';
import {
  addTo,
  countOf,
  describeStock,
  isEmpty,
  listed,
  pool,
  takeAny,
  type Stock,
} from '../domain/stock.js';
import type { Task } from '../domain/task.js';
import type { RuleBook } from '../rules/rule-book.js';
import { homeOf } from '../store/areas.js';
import type { Containers } from '../world/containers.js';
import { nameOf, readAmounts } from './item-list.js';
import type { ObjectiveKind } from './objective.js';
import { after, takeChest } from './words.js';

/** How much further a bot walks to put a thing with its like. */
const DETOUR = 24;

const storeSchema = z.object({
  /** Without a count, all of it. Without `things`, all but the kit. */
  things: z
    .array(
      z.object({ anyOf: z.array(z.string()), count: z.number().optional(), label: z.string().optional() }),
    )
    .optional(),
  at: positionSchema.optional(),
});
type StoreSpec = z.infer<typeof storeSchema>;

/** Tools, armour and food, which a bot keeps unless it is told otherwise. */
export function isKit(item: string, rules: RuleBook): boolean {
  return rules.durability(item) > 0 || rules.food(item) !== null;
}

/** A task for each item that some chest near `from` may still have room for, by chest. */
export function storeTasks(
  items: Stock,
  from: Position,
  chests: readonly Position[],
  containers: Containers,
  setbacks: readonly Setback[],
): Task[] {
  const tasks = Object.entries(items).flatMap(([item, count]) => {
    const hasFailed = (at: Position): boolean =>
      setbacks.some(
        ({ task, failure }) =>
          task.skill === 'store' &&
          task.at &&
          containers.areOne(task.at, at) &&
          (task.item === item || failure.reason !== 'no-room'),
      );
    const cost = (at: Position): number =>
      distance(at, from) - (countOf(containers.at(at)?.contents ?? {}, item) > 0 ? DETOUR : 0);
    const [at] = chests.filter((chest) => !hasFailed(chest)).sort((a, b) => cost(a) - cost(b));
    return at ? [{ skill: 'store', item, count, at }] : [];
  });
  return tasks.sort((a, b) => distance(a.at, from) - distance(b.at, from));
}

export function usableChests(containers: Containers): Position[] {
  return containers.all().flatMap(({ usable, position }) => (usable ? [position] : []));
}

export const store: ObjectiveKind<StoreSpec> = {
  kind: 'store',
  schema: storeSchema,
  describe: ({ things, at }) =>
    `store ${things ? listed(things.map((thing) => `${thing.count ?? 'all'} ${nameOf(thing)}`)) : 'all but our kit'}${at ? ` in the chest at ${describePosition(at)}` : ''}`,

  read(words, context) {
    const what = after('store', words);
    if (what === null) return null;
    const { chest, rest } = takeChest(what, context);
    return { ...(rest !== '' && { things: readAmounts(rest, context) }), ...(chest && { at: chest }) };
  },

  start({ things, at }, { rules, world: { containers }, store: owned }) {
    const stored: Stock = {};

    /** What each bot has yet to put away. */
    function loads(held: Readonly<Record<string, Stock>>): [string, Stock][] {
      const counted = { ...stored };
      const open = things?.map(({ anyOf, count = Infinity }) => ({
        anyOf,
        left: takeAny(counted, anyOf, count, {}),
      }));
      return Object.entries(held).map(([bot, inventory]) => {
        if (!open)
          return [bot, Object.fromEntries(Object.entries(inventory).filter(([item]) => !isKit(item, rules)))];
        const [spare, load] = [{ ...inventory }, {}];
        for (const thing of open) thing.left = takeAny(spare, thing.anyOf, thing.left, load);
        return [bot, load];
      });
    }

    /** By task, how many of its item the bot began with. */
    const before = new Map<string, number>();
    return {
      permits: at ? [{ box: { min: at, max: at }, open: true }] : [],
      follow(entry) {
        if (entry.type === 'task-started') before.set(entry.id, entry.held ?? 0);
        if (entry.type !== 'task-ended' || !entry.task.item) return;
        const { item } = entry.task;
        addTo(stored, item, Math.max(0, (before.get(entry.id) ?? 0) - countOf(entry.inventory, item)));
      },
      assess({ crew, setbacks }) {
        const due = new Map(loads(Object.fromEntries(crew.map(({ name, inventory }) => [name, inventory]))));
        const left = pool(due.values());
        const chests = at ? [at] : usableChests(containers);
        const work = crew
          .filter(({ tasks }) => tasks.length === 0)
          .map(({ name, position }) => ({
            bot: name,
            tasks: storeTasks(due.get(name) ?? {}, homeOf(owned) ?? position, chests, containers, setbacks),
          }))
          .filter(({ tasks }) => tasks.length > 0);
        const idle = crew.length > 0 && crew.every(({ tasks }) => tasks.length === 0);
        const why =
          setbacks.at(-1)?.failure.detail ??
          'we know of no chest that we may use. Stand by one and say !allow, or say !store in this chest';
        return {
          met: idle && isEmpty(left),
          missing: `${describeStock(left)} to put away`,
          work,
          failure:
            idle && work.length === 0 && !isEmpty(left)
              ? `We could not put away ${describeStock(left)}: ${why}.`
              : undefined,
        };
      },
      conclude: ({ status }) =>
        status === 'met'
          ? {
              text: isEmpty(stored)
                ? 'We had nothing of that to put away.'
                : `Done: we have put away ${describeStock(stored)}.`,
            }
          : {},
    };
  },
};
