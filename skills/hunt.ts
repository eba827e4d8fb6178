import { Quarry } from '../src/domain/quarry.js';
import type { Skill } from '../src/domain/skill.js';

export default {
  name: 'hunt',
  description:
    'Kills animals until it has `count` more of `item`, starting with the animal `from` near `at` if given.',
  deadline: ({ count = 1 }) => 120 + 60 * count,

  async run(body, order) {
    const quarry = new Quarry(body, order, 'hunt');
    await quarry.seek();
    while (quarry.wanted() > 0) {
      const animal = quarry.nextAnimal();
      if (!animal || !quarry.goesOn(await body.kill(animal.id))) break;
      const collected = await body.collect([quarry.item]);
      if (!collected.ok) return collected;
    }
    await body.collect([quarry.item]);
    return quarry.outcome();
  },
} satisfies Skill;
