import { z } from 'zod';
import { param } from '../src/actions/action.js';
import { describePosition } from '../src/domain/position.js';
import { defineSkill } from '../src/domain/skill.js';

export default defineSkill({
  name: 'look-in',
  description: 'Opens the chest or barrel `at`, so that the crew knows what it holds.',
  role: 'search',
  params: z.object({ at: param.at }),
  describe: ({ at }) => `look in the chest at ${describePosition(at)}`,
  deadline: () => 300,

  async run(body, { at }) {
    if (body.blockAt(at) === null) await body.goTo(at, 16);
    const walk = await body.approach(at);
    return walk.ok ? body.lookIn(at) : walk;
  },
});
