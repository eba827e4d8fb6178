import { z } from 'zod';
import { param } from '../src/actions/action.js';
import { describePosition } from '../src/domain/position.js';
import { stopAbove } from '../src/domain/shaft.js';
import type { Skill } from '../src/domain/skill.js';
import { done, failed } from '../src/domain/task.js';

const BESIDE_PLAYER = 3;
const AT_PLACE = 1.5;

export default {
  name: 'go-to',
  description: 'Walks to the player `to`, last seen at `at`, or to the place `at`.',
  role: 'move',
  params: z.object({ to: param.player.optional(), at: param.at.optional() }),
  describe: ({ to, at }) => `go to ${to ?? (at ? describePosition(at) : 'a place')}`,
  deadline: () => 300,

  async run(body, { to, at, mate }) {
    if (to === undefined) return at ? body.goTo(at, AT_PLACE) : failed('bad-task', 'nobody said where to go');
    const inSight = (): number | undefined => body.findEntities('player', [to])[0]?.id;
    if (at && inSight() === undefined) await body.scout(at, [to]);

    if (mate && (await stopAbove(body, to))) return done;
    const player = inSight();
    const outcome = player === undefined ? undefined : await body.follow(player, BESIDE_PLAYER);
    return outcome && inSight() !== undefined ? outcome : failed('player-away', `I cannot find ${to}`);
  },
} satisfies Skill;
