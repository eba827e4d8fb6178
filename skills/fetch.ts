import { z } from 'zod';
import { param } from '../src/actions/action.js';
import { CONTAINERS } from '../src/rules/block-lists.js';
import type { Skill } from '../src/domain/skill.js';
import { done, failed, type Outcome } from '../src/domain/task.js';

export default {
  name: 'fetch',
  description: 'Takes `count` of `item` from the chest or barrel `at`, or from those in sight.',
  role: 'fetch',
  offence: 'theft',
  params: z.object({ item: param.item, count: param.count, at: param.at.optional() }),
  deadline: () => 300,

  async run(body, { item, count = 1, hold, at }) {
    if (!item) return failed('bad-task', 'nobody said what to fetch');
    const wanted = hold ?? body.count(item) + count;

    if (at && body.blockAt(at) === null) await body.goTo(at, 16);
    let outcome: Outcome = failed('missing-station', 'I see no chest that we may use');
    for (const chest of at ? [at] : body.findBlocks(CONTAINERS, 6).map(({ position }) => position)) {
      if (body.count(item) >= wanted) break;
      outcome = await body.approach(chest);
      if (outcome.ok) outcome = await body.fetch(item, wanted - body.count(item), chest);
      if (!outcome.ok && outcome.reason === 'no-room') break;
    }
    return body.count(item) >= wanted ? done : outcome;
  },
} satisfies Skill;
