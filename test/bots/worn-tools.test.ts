import { expect, test } from 'vitest';
import { eventsOf, pursue, startTestCrew } from '../support/crew.js';

test('a pickaxe that breaks in the middle of a task is replaced', async () => {
  // A golden pickaxe lasts 32 blocks.
  const inventories = { Alice: { golden_pickaxe: 1, stick: 2, oak_planks: 3, crafting_table: 1 } };
  const crew = await startTestCrew(
    { inventories, rocks: [{ at: [6, 0], radius: 4 }] },
    { bots: 1, speed: 100 },
  );
  expect(await pursue(crew, '26 cobblestone')).toMatchObject({ status: 'met' });
  expect(await pursue(crew, '38 cobblestone')).toMatchObject({ status: 'met' });
  const held = crew.practice!.inventoryOf('Alice');
  expect(Object.keys(held).filter((item) => item.endsWith('_pickaxe'))).toEqual([
    expect.stringMatching(/^(wooden|stone)/),
  ]);
  expect(eventsOf(crew, 'task-ended').map(({ outcome }) => outcome.reason)).toContain('missing-tool');
});
