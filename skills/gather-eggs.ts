import { gathering } from '../src/actions/gathering.js';
import { GatherTarget } from '../src/domain/gather-target.js';
import { distance } from '../src/domain/position.js';
import type { Skill } from '../src/domain/skill.js';
import { counted } from '../src/domain/stock.js';
import { failed } from '../src/domain/task.js';

/** A hen lays every 5 to 10 minutes, so one that has not by then never will. */
const PATIENCE_SECONDS = 620;
/** An egg this near a hen is taken for hers, and not for something that a player dropped. */
const ROOST = 24;
const WATCHING_FROM = 8;

export default {
  name: 'gather-eggs',
  description: 'Stays by chickens, and picks up their eggs until it has `count` more. That takes minutes.',
  ...gathering,
  describe: ({ item = 'egg', count = 1 }) => `wait by the chickens for ${counted(count, item)}`,
  deadline: ({ count = 1 }) => 120 + PATIENCE_SECONDS * count,

  async run(body, order) {
    const target = new GatherTarget(body, order, 'gather-eggs');
    await target.seek();
    for (let lastEgg = 0; target.wanted() > 0;) {
      const hens = body.findEntities('animal', ['chicken']);
      const strangers = body
        .findEntities('animal', ['chicken'], { owned: true })
        .filter(({ id }) => body.isOwned(id));
      const nearest = (flock: typeof hens, egg: (typeof hens)[number]): number =>
        Math.min(...flock.map(({ position }) => distance(position, egg.position)));
      const egg = body
        .findEntities('item', [target.item])
        .find((each) => nearest(hens, each) < Math.min(ROOST, nearest(strangers, each)));
      if (!hens[0]) break;
      if (body.seconds() - lastEgg > PATIENCE_SECONDS)
        return failed('none-in-sight', 'the chickens here lay no eggs');
      if (!target.goesOn(egg ? await body.pickUp(egg.id) : await body.follow(hens[0].id, WATCHING_FROM)))
        break;
      if (egg) lastEgg = body.seconds();
      else await body.wait(40);
    }
    return target.outcome();
  },
} satisfies Skill;
