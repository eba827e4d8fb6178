import { z } from 'zod';
import { param } from '../src/actions/action.js';
import type { Skill } from '../src/domain/skill.js';
import { spoken } from '../src/domain/stock.js';
import { done, type Outcome } from '../src/domain/task.js';

const SHIFT_SECONDS = 600;
const MAX_DEAD_ENDS = 6;

export default {
  name: 'prospect',
  description: 'With fair sight, digs a branch of its own until the crew has seen one of the ores `lookFor`.',
  params: z.object({ lookFor: z.array(param.from) }),
  internal: true,
  describe: ({ lookFor: [ore = 'ore'] = [] }) => `dig a branch in search of ${spoken(ore)}`,
  deadline: () => 2 * SHIFT_SECONDS,

  async run(body, { lookFor = [] }) {
    for (let deadEnds = 0; !body.sees(lookFor) && body.seconds() < SHIFT_SECONDS;) {
      const stretch: Outcome = await body.prospect(lookFor);
      deadEnds = stretch.ok ? 0 : deadEnds + 1;
      if (!stretch.ok && (stretch.reason !== 'unreachable' || deadEnds >= MAX_DEAD_ENDS)) return stretch;
    }
    return done;
  },
} satisfies Skill;
