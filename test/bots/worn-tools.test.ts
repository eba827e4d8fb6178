import { expect, test } from 'vitest';
import { eventsOf, pursue, startTestCrew } from '../support/crew.js';

test('a pickaxe that would break in the middle of a task is replaced before it', async () => {
  // A golden pickaxe lasts 32 blocks.
  const inventories = { Alice: { golden_pickaxe: 1, stick: 2, oak_planks: 3, crafting_table: 1 } };
  const crew = await startTestCrew(
    { inventories, rocks: [{ at: [6, 0], radius: 4 }] },
    { bots: 1, speed: 100 },
  );
  expect(await pursue(crew, '26 cobblestone')).toMatchObject({ status: 'met' });
  expect(await pursue(crew, '38 cobblestone')).toMatchObject({ status: 'met' });
  const ends = eventsOf(crew, 'task-ended').filter(({ goal }) => goal === 'g2');
  expect(ends.filter(({ outcome }) => !outcome.ok)).toEqual([]);
  expect(ends.map(({ task }) => task.item).join()).toMatch(/(wooden|stone)_pickaxe,cobblestone$/);
});
