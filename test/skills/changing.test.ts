import { expect, test } from 'vitest';
import { eventsOf, pursue, startTestCrew } from '../support/crew.js';

test.each([
  ['6 stripped oak logs', { trees: [{ kind: 'oak', count: 5, radius: 10 }] }],
  ['3 stripped birch logs', { inventories: { Alice: { birch_log: 3, stone_axe: 1 } } }],
  [
    '8 red concrete',
    {
      ponds: [{ at: [8, 0], radius: 3 }],
      inventories: { Alice: { sand: 4, gravel: 4, poppy: 1, oak_log: 4 } },
    },
  ],
  ['2 eggs', { animals: [{ type: 'chicken', at: [8, 8], count: 12, radius: 3 }] }],
])('%s are planned and got', async (goal, scenario) => {
  const crew = await startTestCrew(scenario, { bots: 1, speed: 400 });
  expect(await pursue(crew, goal)).toMatchObject({ status: 'met' });
  const { refused, hurt, placed } = crew.practice!.record;
  expect([...refused, ...hurt, ...eventsOf(crew, 'offence')]).toEqual([]);
  const standing = placed.map(({ position }) => crew.practice!.blockAt(position));
  expect(standing.filter((block) => /log|concrete/.test(block))).toEqual([]);
});
