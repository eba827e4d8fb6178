import { gathering } from '../src/actions/gathering.js';
import { GatherTarget } from '../src/domain/gather-target.js';
import type { Skill } from '../src/domain/skill.js';
import { counted, spoken } from '../src/domain/stock.js';
import { failed } from '../src/domain/task.js';

export default {
  name: 'strip',
  description: 'Turns `count` logs that it holds into the stripped logs `item`. It needs an axe.',
  ...gathering,
  describe: ({ item = '', count = 1 }) => `strip ${counted(count, item.replace('stripped_', ''))}`,
  deadline: ({ count = 1 }) => 60 + 10 * count,

  async run(body, order) {
    const target = new GatherTarget(body, order, 'strip');
    const source = body.rules.sources(target.item).find(({ skill }) => skill === 'strip');
    while (source?.container && target.wanted() > 0) {
      const axe = source.tools.find((tool) => body.count(tool) > 0);
      if (!axe) return failed('missing-tool', 'I have no axe');
      if (body.count(source.container) === 0)
        return failed('missing-items', `I have no ${spoken(source.container)}`);
      let outcome = await body.place(source.container);
      const log = body.lastPlaced();
      if (log && outcome.ok) outcome = await body.useOnBlock(log, axe);
      if (log && outcome.ok) outcome = await body.dig(log, target.item);
      if (!target.goesOn(outcome)) break;
    }
    await body.collect([target.item]);
    return target.outcome();
  },
} satisfies Skill;
