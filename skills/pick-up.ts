import { z } from 'zod';
import { param } from '../src/actions/action.js';
import type { Skill } from '../src/domain/skill.js';
import { spoken } from '../src/domain/stock.js';
import { done, failed, type Outcome } from '../src/domain/task.js';

export default {
  name: 'pick-up',
  description: 'Picks up `count` of `item` from the ground, going to `at` first if none is in sight.',
  role: 'fetch',
  params: z.object({ item: param.item, count: param.count, at: param.at.optional() }),
  deadline: () => 120,

  async run(body, { item, count = 1, hold, at }) {
    if (!item) return failed('bad-task', 'nobody said what to pick up');
    const wanted = hold ?? body.count(item) + count;
    if (at && body.count(item) < wanted && body.findEntities('item', [item]).length === 0)
      await body.goTo(at, 8);

    let trouble: Outcome = failed('none-in-sight', `I see no ${spoken(item)} lying about`);
    while (body.count(item) < wanted) {
      const [drop] = body.findEntities('item', [item]);
      if (!drop) return trouble;
      const outcome = await body.pickUp(drop.id);
      if (!outcome.ok && outcome.reason === 'no-room') return outcome;
      if (!outcome.ok) trouble = outcome;
    }
    await body.tidy();
    return done;
  },
} satisfies Skill;
