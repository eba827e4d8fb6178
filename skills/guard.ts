import { z } from 'zod';
import { param } from '../src/actions/action.js';
import { distance } from '../src/domain/position.js';
import { defineSkill } from '../src/domain/skill.js';
import { done, failed } from '../src/domain/task.js';

/** A monster goes for the nearest player, so a guard stands this far out from the one that it guards. */
const POST = 3;
const LEEWAY = 2;
const STINT_SECONDS = 600;

export default defineSkill({
  name: 'guard',
  description:
    'Keeps near the player `to`, last seen at `at`, for ten minutes, and fights what threatens them.',
  role: 'move',
  internal: true,
  params: z.object({
    to: param.player,
    at: param.at.optional(),
    side: z.number().optional().describe('where to stand, as a share of the way round the player'),
  }),
  describe: ({ to }) => `guard ${to}`,
  deadline: () => STINT_SECONDS + 300,

  async run(body, { to, at, side = 0 }) {
    const [dx, dz] = [POST * Math.cos(2 * Math.PI * side), POST * Math.sin(2 * Math.PI * side)];
    let lastSeen = at;
    body.protect(to);
    while (body.seconds() < STINT_SECONDS) {
      const [player] = body.findEntities('player', [to]);
      if (!player) {
        if (!lastSeen) return failed('player-away', `I have lost sight of ${to}`);
        await body.scout(lastSeen, [to]);
        lastSeen = undefined;
        continue;
      }
      const { x, y, z } = (lastSeen = player.position);
      // A post that takes digging or a drop to reach is no use.
      const post = [0, 1, -1].map((dy) => ({ x: x + dx, y: y + dy, z: z + dz })).find(body.canStand);
      if (distance(body.position(), player.position) > POST + LEEWAY) await body.follow(player.id, POST + 1);
      else if (post && distance(body.position(), post) > LEEWAY) await body.goTo(post, 1);
      await body.wait(5);
    }
    return done;
  },
});
