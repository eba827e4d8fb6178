import { stopAbove } from '../src/domain/shaft.js';
import type { Skill } from '../src/domain/skill.js';
import { done, failed } from '../src/domain/task.js';

const BESIDE_PLAYER = 3;
const AT_PLACE = 1.5;

export default {
  name: 'go-to',
  description: 'Walks to the player `to`, last seen at `at`, or to the place `at`.',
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
