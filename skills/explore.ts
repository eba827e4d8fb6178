import { z } from 'zod';
import { param } from '../src/actions/action.js';
import { SEARCH_TICKS } from '../src/actions/costs.js';
import type { Skill } from '../src/domain/skill.js';
import { listed, spoken } from '../src/domain/stock.js';
import { done, failed } from '../src/domain/task.js';
import { describePosition } from '../src/domain/position.js';

const SEARCH_SECONDS = 180;
const MAX_DEAD_ENDS = 5;

export default {
  name: 'explore',
  description: 'Searches new ground until one of `lookFor` is in sight, heading for `at` first if given.',
  role: 'search',
  params: z.object({
    lookFor: z.array(param.from),
    at: param.at.optional(),
    onlyThere: z.boolean().optional().describe('look no further than `at`'),
  }),
  describe: ({ lookFor = [] }) =>
    lookFor.length > 0 ? `look for ${listed(lookFor.slice(0, 3).map(spoken))}` : 'explore',
  cost: ({ at }) => (at ? 0 : SEARCH_TICKS.common),
  deadline: () => SEARCH_SECONDS + 180,

  async run(body, { lookFor = [], at, onlyThere }) {
    if (lookFor.length === 0) return failed('bad-task', 'nobody said what to look for');
    const things = lookFor.slice(0, 3).map(spoken).join(' or ');
    if (at) await body.scout(at, lookFor);
    if (at && onlyThere && !body.sees(lookFor))
      return failed('none-in-sight', `I found no ${things} at ${describePosition(at)}`);

    // With fair sight, an ore is looked for under the ground.
    while (!body.sees(lookFor) && body.seconds() < SEARCH_SECONDS)
      if (!(await body.prospect(lookFor)).ok) break;

    for (let deadEnds = 0; !body.sees(lookFor);) {
      const lookout =
        body.seconds() < SEARCH_SECONDS && deadEnds < MAX_DEAD_ENDS ? body.nextLookout(lookFor) : null;
      if (!lookout) return failed('none-in-sight', `I found no ${things}`);
      deadEnds = (await body.scout(lookout, lookFor)).ok ? 0 : deadEnds + 1;
    }
    return done;
  },
} satisfies Skill;
