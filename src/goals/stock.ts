import { z } from 'zod';
import { TICKS_PER_SECOND } from '../domain/clock.js';
import { describePosition, positionSchema, type Position } from '../domain/position.js';
import { isEmpty, pool, shortfall, type Stock } from '../domain/stock.js';
import { NIGHTFALL } from '../rules/daylight.js';
import { chestful } from './chestfuls.js';
import type { ObjectiveKind } from './objective.js';
import { describeWants, FamilyChoice, isWanted, totalOf, wantsLess } from './wants.js';

/** A chest shows what it holds only to whoever opens it, so a bot looks in this often. */
const LOOK_TICKS = 20 * TICKS_PER_SECOND;
/** Among the night's monsters, it looks only after a player has come this near. */
const VISIT_RANGE = 8;

/** Keeps the goal's `items` and `families` in a chest. */
export const stock: ObjectiveKind<{ at: Position }> = {
  kind: 'stock',
  schema: z.object({ at: positionSchema }),
  tier: () => 'standing',
  describe: ({ at }, goal) => `keep ${describeWants(goal)} in the chest at ${describePosition(at)}`,

  start({ at }, { goal, rules, world }) {
    const { containers } = world;
    let visitedAt = -Infinity;
    /** A fault can lose the word of what was put in, so a chest that seems short after a delivery is looked into. */
    let isInDoubt = true;
    const families = new FamilyChoice(rules);
    const mayFetch = (item: string, from: Position): boolean =>
      !isWanted(goal, item) || !containers.areOne(at, from);
    return {
      permits: [{ box: { min: at, max: at }, open: true }],
      mayFetch,
      follow(entry) {
        if (entry.type !== 'task-ended') return;
        if (entry.task.delivers) isInDoubt = true;
        else if (entry.task.skill === 'look-in' && entry.outcome.ok) isInDoubt = false;
      },
      assess(team) {
        const chest = containers.at(at);
        const kept: Stock = {};
        const short = wantsLess(goal, chest?.contents ?? {}, kept);
        const missing = describeWants(short);
        const bots = team.crew.map(({ name }) => name);
        if (world.inSightNear(at, VISIT_RANGE).some((name) => !bots.includes(name))) visitedAt = team.now;
        const tasks = team.crew.flatMap((member) => member.tasks);
        const isSafe = team.crew.every(({ conditions }) => (conditions?.timeOfDay ?? 0) < NIGHTFALL);
        const isDue = ({ readAt }: { readAt: number }): boolean =>
          team.now - readAt > LOOK_TICKS && (isSafe || visitedAt > readAt) && tasks.length === 0;
        const looks = tasks.some(({ skill }) => skill === 'look-in');
        isInDoubt &&= totalOf(short) > 0;
        const isUnknown = !chest?.contents || (isInDoubt && !tasks.some(({ delivers }) => delivers));
        if (isUnknown || (totalOf(short) === 0 && (looks || isDue(chest))))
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
