import { z } from 'zod';
import type { Skill } from '../src/domain/skill.js';
import { done } from '../src/domain/task.js';

export default {
  name: 'tidy',
  description:
    "Mends what the bot's own work did to the land: holes, treetops, stumps, scaffolding, tables and ovens.",
  params: z.object({}),
  internal: true,
  describe: () => 'tidy up',
  deadline: () => 1200,

  async run(body) {
    await body.tidyLand();
    return done;
  },
} satisfies Skill;
