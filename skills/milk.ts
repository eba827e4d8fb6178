import { describeAnimalWork, gathering } from '../src/actions/gathering.js';
import { GatherTarget } from '../src/domain/gather-target.js';
import type { Skill } from '../src/domain/skill.js';
import { failed } from '../src/domain/task.js';

export default {
  name: 'milk',
  description: 'Fills `count` empty buckets from a cow. `item` is milk_bucket.',
  ...gathering,
  describe: describeAnimalWork,
  deadline: ({ count = 1 }) => 120 + 5 * count,

  async run(body, order) {
    const target = new GatherTarget(body, { item: 'milk_bucket', ...order }, 'milk');
    await target.seek();
    while (target.wanted() > 0) {
      if (body.count('bucket') === 0) return failed('missing-items', 'I have no empty bucket');
      const cow = target.nextAnimal();
      if (!cow || !target.goesOn(await body.useOn(cow.id, 'bucket'))) break;
    }
    await body.collect([target.item]);
    return target.outcome();
  },
} satisfies Skill;
