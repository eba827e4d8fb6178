import { z } from 'zod';
import { TICKS_PER_SECOND } from '../domain/clock.js';
import { describePosition, positionSchema, type Position } from '../domain/position.js';
import { isEmpty, pool, shortfall, type Stock } from '../domain/stock.js';
import { chestful } from './chestfuls.js';
import type { ObjectiveKind } from './objective.js';
import { describeWants, FamilyChoice, isWanted, totalOf, wantsLess } from './wants.js';

/** A chest shows what it holds only to whoever opens it, so a bot looks in this often. */
const LOOK_TICKS = 20 * TICKS_PER_SECOND;

/** Keeps the goal's `items` and `families` in a chest. */
export const stock: ObjectiveKind<{ at: Position }> = {
  kind: 'stock',
  schema: z.object({ at: positionSchema }),
  tier: () => 'standing',
  describe: ({ at }, goal) => `keep ${describeWants(goal)} in the chest at ${describePosition(at)}`,

  start({ at }, { goal, rules, world: { containers } }) {
    const families = new FamilyChoice(rules);
    const mayFetch = (item: string, from: Position): boolean =>
      !isWanted(goal, item) || !containers.areOne(at, from);
    return {
      permits: [{ box: { min: at, max: at }, open: true }],
      mayFetch,
      assess(team) {
        const chest = containers.at(at);
        const kept: Stock = {};
        const short = wantsLess(goal, chest?.contents ?? {}, kept);
        const missing = describeWants(short);
        const idle = team.crew.every(({ tasks }) => tasks.length === 0);
        if (!chest?.contents || (idle && totalOf(short) === 0 && team.now - chest.readAt > LOOK_TICKS))
          return { met: false, missing, work: [{ tasks: [{ skill: 'look-in', at }] }] };
        const unmarked = shortfall(kept, chest.setAside);
        if (!isEmpty(unmarked)) containers.setAside(at, unmarked);
        const stored = pool(containers.sources(mayFetch).map(({ contents }) => contents));
        return {
          met: totalOf(short) === 0,
          missing,
          progress: { done: totalOf(goal) - totalOf(short), total: totalOf(goal) },
          items: chestful(rules, families.resolve(short, team, stored)),
          destination: { kind: 'chest', at },
        };
      },
    };
  },
};
