import { z } from 'zod';
import { param } from '../src/actions/action.js';
import { craftEffect } from '../src/actions/making.js';
import type { Body } from '../src/domain/body.js';
import { distance, type Position } from '../src/domain/position.js';
import type { Skill } from '../src/domain/skill.js';
import { done, failed, type Outcome } from '../src/domain/task.js';
import { takeUpTable } from '../src/domain/stations.js';

const NEARBY = 24;
/** With no table to place, a longer walk is still quicker than going for wood. */
const FAR = 56;
/** Placing a table takes about as long as walking to one this far off. */
const QUICKER_TO_WALK = 7;

function tablesWithin(body: Body, range: number): Position[] {
  const tables = body.findBlocks(['crafting_table'], 3).map(({ position }) => position);
  return tables.filter((table) => distance(table, body.position()) <= range);
}

function isInShaft(body: Body): boolean {
  const { x, y, z } = body.position();
  const sides = [-1, 1].flatMap((step) => [
    { x: x + step, y: y + 1, z },
    { x, y: y + 1, z: z + step },
  ]);
  return sides.every((side) => !body.blockAt(side)?.endsWith('air'));
}

/** From the foot of a shaft, a table that is out of reach is a climb away. */
function handyTables(body: Body): Position[] {
  return tablesWithin(body, QUICKER_TO_WALK).filter((table) => body.inReach(table) || !isInShaft(body));
}

export default {
  name: 'craft',
  description:
    'Crafts `count` of `item`, from `using` alone if given, at a crafting table near by or one that the bot holds.',
  role: 'make',
  params: z.object({
    item: param.item,
    count: param.count,
    using: param.using,
    packUp: z.boolean().optional().describe('take the table along afterwards'),
  }),
  effect: craftEffect,
  deadline: () => 60,

  async run(body, { item, count = 1, hold, using = null, packUp: leaving }) {
    if (!item) return failed('bad-task', 'nobody said what to craft');
    const wanted = hold ?? body.count(item) + count;
    const craftAt = async (table: Position | null): Promise<Outcome> => {
      if (body.count(item) >= wanted) return done;
      const made = await body.craft(item, wanted - body.count(item), using, table);
      if (made.ok && table && leaving) await takeUpTable(body);
      return made;
    };

    let outcome = await craftAt(null);
    if (outcome.ok || outcome.reason !== 'missing-station') return outcome;

    if (body.count('crafting_table') > 0 && handyTables(body).length === 0) {
      const placed = await body.place('crafting_table');
      if (!placed.ok) outcome = placed;
    }
    for (const table of tablesWithin(body, body.count('crafting_table') > 0 ? NEARBY : FAR)) {
      // From one shaft to another, the way over the ground may be the quicker.
      if (distance(table, body.position()) > QUICKER_TO_WALK && isInShaft(body)) await body.digTo(table);
      outcome = await body.approach(table);
      if (!outcome.ok) continue;
      outcome = await craftAt(table);
      // A crew mate may have taken its table along meanwhile.
      if (outcome.ok || body.blockAt(table) === 'crafting_table') return outcome;
    }
    if (body.count('crafting_table') === 0) return outcome;

    const placed = await body.place('crafting_table');
    return placed.ok ? craftAt(tablesWithin(body, QUICKER_TO_WALK)[0] ?? null) : placed;
  },
} satisfies Skill;
