import { expect, test } from 'vitest';
import { z } from 'zod';
import type { ObjectiveKind } from '../../src/goals/objective.js';
import { eventsOf, startTestCrew } from '../support/crew.js';
import { scratchFolder } from '../support/scratch.js';

const idle: ObjectiveKind<object> = {
  kind: 'idle',
  schema: z.object({}),
  tier: () => 'standing',
  describe: () => 'idle',
  start: () => ({ assess: () => ({ met: true, missing: 'nothing' }) }),
};

test('a paused goal waits out restarts, and one of an unknown kind waits for a run that knows it', async () => {
  const settings = { data: scratchFolder(), bots: 1, queue: 'memory' };
  const warnings: string[] = [];
  const start = (objectives) =>
    startTestCrew({}, settings, { resume: true, objectives, warn: (text) => warnings.push(text) });
  const queued = (crew) => eventsOf(crew, 'goal-queued').map(({ spec }) => spec);

  const first = await start([idle]);
  await first.submit({ text: 'idle about', items: {}, objective: { kind: 'idle' } });
  first.pause((await first.submit('2 dirt')).id);
  await first.close();

  const second = await start([]);
  expect(warnings).toEqual([expect.stringMatching(/"idle about" is not resumed.* no kind of order called/)]);
  expect(queued(second)).toMatchObject([{ items: { dirt: 2 }, paused: true }]);
  await second.clock!.wait(60);
  expect(eventsOf(second, 'task-started')).toEqual([]);
  second.resume();
  expect(await second.result(queued(second)[0].id)).toMatchObject({ status: 'met' });
  await second.close();

  expect(queued(await start([idle]))).toMatchObject([{ objective: { kind: 'idle' } }]);
});
