import { z } from 'zod';
import { param } from '../src/actions/action.js';
import { describePosition } from '../src/domain/position.js';
import { defineSkill } from '../src/domain/skill.js';
import { done, failed } from '../src/domain/task.js';

export default defineSkill({
  name: 'look-over',
  description: 'Walks towards `at` until the land there is in sight.',
  internal: true,
  role: 'move',
  params: z.object({ at: param.at }),
  describe: ({ at }) => `look over the site at ${describePosition(at)}`,
  deadline: () => 600,

  async run(body, { at }) {
    if (body.blockAt(at) === null) await body.scout(at, []);
    return body.blockAt(at) === null
      ? failed('unreachable', `I cannot get near ${describePosition(at)}`)
      : done;
  },
});
