import { z } from 'zod';
import { param } from '../src/actions/action.js';
import type { SeenEntity } from '../src/domain/world-actions.js';
import type { Skill } from '../src/domain/skill.js';
import { counted, spoken } from '../src/domain/stock.js';
import { done, failed } from '../src/domain/task.js';

export default {
  name: 'attack',
  description:
    'Kills the player or villager `from`, and picks up what they drop: `count` of `item`, if given.',
  offence: 'harm',
  params: z.object({ from: param.player, item: param.item.optional(), count: param.count }),
  describe: ({ from, item, count = 1 }) => `attack ${from}${item ? ` for ${counted(count, item)}` : ''}`,
  deadline: () => 180,

  async run(body, { from, item, hold = 1, at }) {
    if (!from) return failed('bad-task', 'nobody said whom to attack');
    if (item && body.count(item) >= hold) return done;
    const find = (): SeenEntity | undefined =>
      body.findEntities('player', [from])[0] ??
      body.findEntities('animal', [from], { near: at, owned: true })[0];
    if (at && !find()) await body.scout(at, [from]);
    const victim = find();
    if (!victim) return failed('player-away', `I cannot find ${spoken(from)}`);

    const killed = await body.kill(victim.id);
    if (!killed.ok) return killed;
    const collected = await body.collect();
    if (!item || body.count(item) >= hold) return done;
    return collected.ok
      ? failed('missing-items', `${spoken(from)} dropped too little ${spoken(item)}`)
      : collected;
  },
} satisfies Skill;
