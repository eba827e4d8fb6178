import { z } from 'zod';
import { param } from '../src/actions/action.js';
import { distance } from '../src/domain/position.js';
import type { Skill } from '../src/domain/skill.js';
import { done } from '../src/domain/task.js';

const LEEWAY = 2;
const STINT_SECONDS = 600;

export default {
  name: 'stay',
  description: 'Stands at `at` for ten minutes, and goes back there after a fight or a push.',
  role: 'move',
  internal: true,
  params: z.object({ at: param.at }),
  describe: () => 'stay put',
  deadline: () => STINT_SECONDS + 300,

  async run(body, { at = body.position() }) {
    while (body.seconds() < STINT_SECONDS) {
      const back = distance(body.position(), at) > LEEWAY ? await body.goTo(at, 1) : done;
      if (!back.ok) return back;
      await body.wait(20);
    }
    return done;
  },
} satisfies Skill;
