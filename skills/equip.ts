import { z } from 'zod';
import { param } from '../src/actions/action.js';
import type { Skill } from '../src/domain/skill.js';
import { failed } from '../src/domain/task.js';

export default {
  name: 'equip',
  description: 'Puts on `item` if it is armour or a shield, and otherwise takes it in hand.',
  params: z.object({ item: param.item }),
  effect: ({ item = '' }) => ({ keeps: { [item]: 1 } }),
  deadline: () => 15,
  run: async (body, { item }) => (item ? body.wear(item) : failed('bad-task', 'nobody said what to equip')),
} satisfies Skill;
