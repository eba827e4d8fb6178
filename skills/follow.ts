import { z } from 'zod';
import { param } from '../src/actions/action.js';
import type { Skill } from '../src/domain/skill.js';
import { done, failed } from '../src/domain/task.js';

/** Near enough to keep up, and far enough not to push the player or pick up what they drop. */
const BESIDE = 2.5;
const STINT_SECONDS = 600;

export default {
  name: 'follow',
  description: 'Keeps beside the player `to`, last seen at `at`, for ten minutes.',
  role: 'move',
  internal: true,
  params: z.object({ to: param.player, at: param.at.optional() }),
  describe: ({ to }) => `follow ${to}`,
  deadline: () => STINT_SECONDS + 300,

  async run(body, { to = '', at }) {
    let lastSeen = at;
    while (body.seconds() < STINT_SECONDS) {
      const [player] = body.findEntities('player', [to]);
      if (player) {
        lastSeen = player.position;
        const reached = await body.follow(player.id, BESIDE);
        // One who flies or rides out of reach is waited for.
        await body.wait(reached.ok ? 1 : 20);
      } else if (lastSeen) {
        await body.scout(lastSeen, [to]);
        lastSeen = undefined;
      } else {
        return failed('player-away', `I have lost sight of ${to}`);
      }
    }
    return done;
  },
} satisfies Skill;
