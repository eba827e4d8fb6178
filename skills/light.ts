import { z } from 'zod';
import { param } from '../src/actions/action.js';
import { defineSkill } from '../src/domain/skill.js';
import { done, type Outcome } from '../src/domain/task.js';

export default defineSkill({
  name: 'light',
  description: 'Stands a torch at each of the `spots`.',
  internal: true,
  params: z.object({ spots: z.array(param.at).min(1) }),
  describe: ({ spots }) => `put up ${spots.length} ${spots.length === 1 ? 'torch' : 'torches'}`,
  effect: ({ spots }) => ({ uses: { torch: spots.length } }),
  site: ({ spots }) => spots[0],
  cost: ({ spots }) => 80 * spots.length,
  deadline: ({ spots }) => 180 + 30 * spots.length,

  async run(body, { spots }) {
    let outcome: Outcome = done;
    for (const spot of spots) {
      if (body.blockAt(spot) === null) await body.goTo(spot, 16);
      const placed = body.blockAt(spot)?.endsWith('torch') ? done : await body.place('torch', spot);
      if (!placed.ok) outcome = placed;
    }
    return outcome;
  },
});
