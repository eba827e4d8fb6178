import { z } from 'zod';
import { param } from '../src/actions/action.js';
import { defineSkill } from '../src/domain/skill.js';
import { stockSchema, type Stock } from '../src/domain/stock.js';

const blocksIn = (using: Stock): number => Object.values(using).reduce((sum, count) => sum + count, 0);

export default defineSkill({
  name: 'build',
  description:
    'Lays what it can of `using` on the site whose corner is `at`, and leaves it with no scaffolding up.',
  internal: true,
  params: z.object({ at: param.at, what: z.string(), using: stockSchema, waits: z.boolean().optional() }),
  describe({ what, using }) {
    const count = blocksIn(using);
    return count === 0
      ? `make way for the ${what}`
      : `lay ${count} ${count === 1 ? 'block' : 'blocks'} of the ${what}`;
  },
  effect: ({ using }) => ({ uses: using }),
  cost: ({ using }) => 10 * blocksIn(using),
  // Its blocks may be for layers that others have yet to reach.
  deadline: ({ using }) => 1800 + 2 * blocksIn(using),

  run: (body, { at, using, waits }) => body.workOn(at, { using, waits }),
});
