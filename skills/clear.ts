import { z } from 'zod';
import { param } from '../src/actions/action.js';
import { defineSkill } from '../src/domain/skill.js';

export default defineSkill({
  name: 'clear',
  description:
    'Digs its share, about `blocks`, of what must go from the site whose corner is `at`, and keeps the drops.',
  internal: true,
  params: z.object({ at: param.at, blocks: z.number(), byHand: z.array(z.string()).optional() }),
  describe: ({ blocks }) => `clear ${blocks} ${blocks === 1 ? 'block' : 'blocks'} from the site`,
  effect: () => ({}),
  cost: ({ blocks }) => 20 * blocks,
  deadline: ({ blocks }) => 600 + 10 * blocks,

  run: (body, { at, byHand }) => body.workOn(at, { waits: true, byHand }),
});
