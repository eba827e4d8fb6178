import { describeAnimalWork, gathering } from '../src/actions/gathering.js';
import { GatherTarget } from '../src/domain/gather-target.js';
import type { Skill } from '../src/domain/skill.js';

export default {
  name: 'shear',
  description: 'Shears sheep until it has `count` more of the wool `item`. It needs shears.',
  ...gathering,
  describe: describeAnimalWork,
  deadline: ({ count = 1 }) => 120 + 20 * count,

  async run(body, order) {
    const target = new GatherTarget(body, order, 'shear');
    await target.seek();
    while (target.wanted() > 0) {
      const sheep = target.nextAnimal();
      if (!sheep || !target.goesOn(await body.useOn(sheep.id, 'shears'))) break;
      const collected = await body.collect([target.item]);
      if (!collected.ok) return collected;
    }
    await body.collect([target.item]);
    return target.outcome();
  },
} satisfies Skill;
