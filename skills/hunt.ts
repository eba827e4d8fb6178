import pluralize from 'pluralize';
import { describeAnimalWork, gathering } from '../src/actions/gathering.js';
import { GatherTarget } from '../src/domain/gather-target.js';
import type { Skill } from '../src/domain/skill.js';
import { spoken } from '../src/domain/stock.js';
import { failed } from '../src/domain/task.js';

export default {
  name: 'hunt',
  description:
    'Kills animals until it has `count` more of `item`, starting with the animal `from` near `at` if given.',
  ...gathering,
  offence: 'harm',
  describe: describeAnimalWork,
  deadline: ({ count = 1 }) => 120 + 60 * count,

  async run(body, order) {
    const target = new GatherTarget(body, order, 'hunt');
    await target.seek();
    let spared: string | undefined;
    while (target.wanted() > 0) {
      const animal = target.nextAnimal();
      if (animal && body.sparesForBreeding(animal.id)) {
        spared = animal.name;
        continue;
      }
      if (!animal || !target.goesOn(await body.kill(animal.id))) break;
      const collected = await body.collect([target.item]);
      if (!collected.ok) return collected;
    }
    await body.collect([target.item]);
    const outcome = target.outcome();
    if (outcome.ok || outcome.reason !== 'none-in-sight' || !spared) return outcome;
    return {
      ...failed('none-in-sight', `I leave the last ${pluralize(spoken(spared))} here to breed`),
      spared,
    };
  },
} satisfies Skill;
