import { Quarry } from '../src/domain/quarry.js';
import type { Skill } from '../src/domain/skill.js';

export default {
  name: 'shear',
  description: 'Shears sheep until it has `count` more of the wool `item`. It needs shears.',
  deadline: ({ count = 1 }) => 120 + 20 * count,

  async run(body, order) {
    const quarry = new Quarry(body, order, 'shear');
    await quarry.seek();
    while (quarry.wanted() > 0) {
      const sheep = quarry.nextAnimal();
      if (!sheep || !quarry.goesOn(await body.useOn(sheep.id, 'shears'))) break;
      const collected = await body.collect([quarry.item]);
      if (!collected.ok) return collected;
    }
    await body.collect([quarry.item]);
    return quarry.outcome();
  },
} satisfies Skill;
