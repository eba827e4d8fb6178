import { z } from 'zod';
import { param } from '../src/actions/action.js';
import { takeUpOvens } from '../src/domain/stations.js';
import { defineSkill } from '../src/domain/skill.js';
import { counted, spoken } from '../src/domain/stock.js';
import { done, failed, type Outcome } from '../src/domain/task.js';

export default defineSkill({
  name: 'unload',
  description:
    'Takes `count` of `item` out of the ovens that the bot has left cooking, or out of the oven `at`.',
  role: 'fetch',
  offence: 'theft',
  params: z.object({
    item: param.item,
    count: param.count,
    at: param.at.optional(),
    packUp: z.boolean().optional().describe('take the ovens along afterwards'),
  }),
  describe: ({ item, count = 1 }) => `take ${counted(count, item)} out of the ovens`,
  deadline: ({ count = 1 }) => 300 + 12 * count,

  async run(body, { item, count = 1, hold, at, ovens = at ? [at] : [], packUp }) {
    const wanted = hold ?? body.count(item) + count;
    let outcome: Outcome = done;
    for (let left = ovens; left[0] && outcome.ok;) {
      const [first] = left;
      if (body.blockAt(first) === null) await body.goTo(first, 16);
      outcome = await body.approach(first);
      const atHand = left.filter((oven) => oven === first || body.inReach(oven));
      if (outcome.ok) outcome = await body.unload(item, atHand);
      if (outcome.ok && packUp) await takeUpOvens(body, atHand);
      left = left.filter((oven) => !atHand.includes(oven));
    }
    if (body.count(item) >= wanted) return done;
    return outcome.ok ? failed('missing-items', `the ovens held too little ${spoken(item)}`) : outcome;
  },
});
