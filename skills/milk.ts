import { Quarry } from '../src/domain/quarry.js';
import type { Skill } from '../src/domain/skill.js';
import { failed } from '../src/domain/task.js';

export default {
  name: 'milk',
  description: 'Fills `count` empty buckets from a cow. `item` is milk_bucket.',
  deadline: ({ count = 1 }) => 120 + 5 * count,

  async run(body, order) {
    const quarry = new Quarry(body, { item: 'milk_bucket', ...order }, 'milk');
    await quarry.seek();
    while (quarry.wanted() > 0) {
      if (body.count('bucket') === 0) return failed('missing-items', 'I have no empty bucket');
      const cow = quarry.nextAnimal();
      if (!cow || !quarry.goesOn(await body.useOn(cow.id, 'bucket'))) break;
    }
    await body.collect([quarry.item]);
    return quarry.outcome();
  },
} satisfies Skill;
