import { gathering } from '../src/actions/gathering.js';
import { counted } from '../src/domain/stock.js';
import { GatherTarget } from '../src/domain/gather-target.js';
import type { Skill } from '../src/domain/skill.js';
import { failed } from '../src/domain/task.js';

export default {
  name: 'fill-bucket',
  description: 'Fills `count` empty buckets at still water or lava. `item` is water_bucket or lava_bucket.',
  ...gathering,
  describe: ({ item = '', count = 1 }) => `fill ${counted(count, item)}`,
  deadline: ({ count = 1 }) => 300 + 10 * count,

  async run(body, order) {
    const target = new GatherTarget(body, order, 'fill-bucket');
    await target.seek();
    while (target.wanted() > 0) {
      if (body.count('bucket') === 0) return failed('missing-items', 'I have no empty bucket');
      const liquid = target.nextBlock();
      if (!liquid || !target.goesOn(await body.scoop(liquid.position, 'bucket'))) break;
    }
    return target.outcome();
  },
} satisfies Skill;
