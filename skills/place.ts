import { z } from 'zod';
import { param } from '../src/actions/action.js';
import type { Skill } from '../src/domain/skill.js';
import { done, failed } from '../src/domain/task.js';

export default {
  name: 'place',
  description: 'Places one `item`, at `at` if given and otherwise on free ground near by.',
  params: z.object({ item: param.item, at: param.at.optional() }),
  // A table or an oven then stands ready.
  effect: ({ item = '' }, { stations }) =>
    stations.has(item) ? { uses: { [item]: 1 } } : { keeps: { [item]: 1 }, station: item },
  deadline: ({ at }) => (at ? 180 : 45),

  async run(body, { item, at }) {
    if (!item) return failed('bad-task', 'nobody said what to place');
    if (at && body.blockAt(at) === null) await body.goTo(at, 16);
    return at && body.blockAt(at) === item ? done : body.place(item, at);
  },
} satisfies Skill;
