import { expect, test } from 'vitest';
import { eventsOf, pursue, startTestCrew } from '../support/crew.js';

const QUARRY = { fills: [{ from: [2, 64, -4], to: [6, 66, 4], block: 'stone', natural: true }] };

async function smelter(items) {
  const crew = await startTestCrew(QUARRY, { bots: 1 });
  crew.practice!.give('Alice', { stone_pickaxe: 1, furnace: 2, coal: 4, ...items });
  await expect.poll(() => eventsOf(crew, 'bot-state').at(-1)?.state.inventory.furnace).toBe(2);
  return crew;
}

test('a bot digs while its ovens burn, and takes them along for the next goal', async () => {
  const crew = await smelter({ raw_iron: 6, raw_gold: 2 });
  const both = await pursue(crew, '6 iron ingots and 24 cobblestone');
  expect(both.status).toBe('met');
  const ends = eventsOf(crew, 'task-ended').map(({ task, inventory }) => [
    task.skill,
    inventory.iron_ingot ?? 0,
  ]);
  expect(ends).toEqual([
    ['smelt', 0],
    ['mine', 0],
    ['unload', 6],
  ]);
  expect(await pursue(crew, '2 gold ingots')).toMatchObject({ status: 'met' });
  expect(eventsOf(crew, 'task-started').filter(({ task }) => task.item === 'furnace')).toEqual([]);
  const waits = eventsOf(crew, 'bot-state').filter(
    ({ goal, state }) => goal === 'g2' && state.activity === 'waiting',
  );
  expect(waits.some(({ state }) => !state.inventory.raw_gold && !state.inventory.gold_ingot)).toBe(true);
});

test('what a cancelled goal left cooking is taken out for the next', async () => {
  const crew = await smelter({ raw_iron: 6 });
  const { id } = await crew.submit('6 iron ingots and 64 cobblestone');
  await expect.poll(() => eventsOf(crew, 'task-started').at(-1)?.task.skill).toBe('mine');
  await crew.cancel(id);
  expect(await pursue(crew, '6 iron ingots')).toMatchObject({ status: 'met' });
  expect(crew.practice!.inventoryOf('Alice').iron_ingot).toBe(6);
});

test('a bot at the foot of a shaft through sand climbs out to set up its table', async () => {
  const fills = [
    { from: [-4, 60, -4], to: [4, 63, 4], block: 'sand', natural: true },
    { from: [0, 60, 0], to: [0, 63, 0], block: 'air' },
  ];
  const inventories = { Alice: { crafting_table: 1, oak_planks: 8, dirt: 8 } };
  const crew = await startTestCrew({ fills, inventories }, { bots: 1 });
  crew.practice!.teleport('Alice', { x: 0.5, y: 60, z: 0.5 });
  await expect.poll(() => eventsOf(crew, 'bot-state').at(-1)?.state.position.y).toBe(60);
  expect(await pursue(crew, '1 chest')).toMatchObject({ status: 'met' });
});
