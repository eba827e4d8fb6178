import { z } from 'zod';
import { param } from '../src/actions/action.js';
import { CONTAINERS } from '../src/rules/block-lists.js';
import type { Skill } from '../src/domain/skill.js';
import { done, failed, type Outcome } from '../src/domain/task.js';

export default {
  name: 'store',
  description:
    'Puts `count` of `item` into the chest or barrel `at`, or into those in sight, or one that the bot holds.',
  role: 'give',
  params: z.object({ item: param.item, count: param.count, at: param.at.optional() }),
  effect: ({ item = '', count = 1 }) => ({ uses: { [item]: count } }),
  deadline: () => 300,

  async run(body, { item, count = 1, hold, at }) {
    if (!item) return failed('bad-task', 'nobody said what to store');
    const keep = hold ?? body.count(item) - count;
    if (body.count(item) <= keep) return done;

    const held = CONTAINERS.find((kind) => body.count(kind) > 0 && kind !== item);
    if (!at && held && body.findBlocks(CONTAINERS, 1).length === 0) {
      const placed = await body.place(held);
      if (!placed.ok) return placed;
    }
    if (at && body.blockAt(at) === null) await body.goTo(at, 16);
    let outcome: Outcome = failed('missing-station', 'I see no chest that we may use');
    for (const chest of at ? [at] : body.findBlocks(CONTAINERS, 6).map(({ position }) => position)) {
      outcome = await body.approach(chest);
      if (outcome.ok) outcome = await body.store(item, body.count(item) - keep, chest);
      if (outcome.ok || outcome.reason === 'missing-items') break;
    }
    return outcome;
  },
} satisfies Skill;
