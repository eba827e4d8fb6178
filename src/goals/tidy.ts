import { z } from 'zod';
import type { Member } from '../domain/mind.js';
import { listed } from '../domain/stock.js';
import { darkTicks } from '../rules/daylight.js';
import type { ObjectiveKind } from './objective.js';

/** With less daylight left than this, the land can wait for the morning. */
const LIGHT_NEEDED_TICKS = 1000;

function hasDaylight({ conditions }: Member): boolean {
  return !conditions || darkTicks(conditions.timeOfDay, LIGHT_NEEDED_TICKS) === 0;
}

/** Each bot mends what its own work has done to the land. The crew gives itself this order. */
export const tidy: ObjectiveKind<object> = {
  kind: 'tidy',
  schema: z.object({}),
  tier: () => 'background',
  describe: () => 'tidy up',
  start: () => ({
    assess({ crew, setbacks }) {
      const untidy = crew.filter((member) => member.untidy);
      const able = untidy.filter(({ name }) => setbacks.filter(({ bot }) => bot === name).length < 2);
      const missing = `the tidying of ${listed(untidy.map(({ name }) => name))}`;
      return {
        met: untidy.length === 0 && crew.every(({ tasks }) => tasks.length === 0),
        missing,
        work: able.filter(hasDaylight).map(({ name }) => ({ bot: name, tasks: [{ skill: 'tidy' }] })),
        ...(untidy.length > 0 && able.length === 0 && { failure: `We gave up ${missing}.` }),
      };
    },
    conclude: () => ({ text: null }),
  }),
};
