import { expect, test } from 'vitest';
import { eventsOf, pursue, startTestCrew } from '../support/crew.js';

const fetches = (crew) => eventsOf(crew, 'task-ended').filter(({ task }) => task.skill === 'fetch');

test('an ore that turns out to be stone leads to another', async () => {
  const decoys = [3, 6].map((x) => ({ x, y: 58, z: 0 }));
  const ores = [...decoys, { x: 14, y: 58, z: 0 }];
  const crew = await startTestCrew(
    {
      blocks: ores.map(({ x, y, z }) => ({ at: [x, y, z], block: 'iron_ore', natural: true })),
      inventories: { Alice: { stone_pickaxe: 1 } },
    },
    { bots: 1 },
  );
  const server = crew.practice!;
  const bared = ({ x, y, z }) =>
    [-1, 1].some((d) =>
      [
        { x: x + d, y, z },
        { x, y: y + d, z },
        { x, y, z: z + d },
      ].some((at) => server.blockAt(at) === 'air'),
    );
  let over = false;
  const result = pursue(crew, '1 raw iron').finally(() => (over = true));
  while (!over) {
    for (const decoy of decoys)
      if (server.blockAt(decoy) === 'iron_ore' && bared(decoy)) server.setBlock(decoy, 'stone');
    await crew.clock!.wait(1);
  }
  expect(await result).toMatchObject({ status: 'met' });
  expect(server.blockAt(ores[2])).toBe('air');
});

test('a goal is met though its only bot dies half-way', async () => {
  const crew = await startTestCrew({ trees: [{ count: 4, at: [14, 0], radius: 7 }] }, { bots: 1 });
  const server = crew.practice!;
  const result = pursue(crew, '10 oak logs');
  while ((server.inventoryOf('Alice').oak_log ?? 0) < 4) await crew.clock!.wait(1);
  server.hurt('Alice', 100);
  expect(await result).toMatchObject({ status: 'met' });
  expect(eventsOf(crew, 'bot-died')).toHaveLength(1);
  expect(server.inventoryOf('Alice').oak_log).toBeGreaterThanOrEqual(10);
});

test('a bot that is full of things worth keeping puts some in a chest', async () => {
  const crew = await startTestCrew(
    {
      trees: [{ at: [8, 0] }],
      containers: [{ at: [-6, 0] }],
      allow: [{ at: [-6, 0], radius: 2 }],
      inventories: { Alice: { glass: 64 * 36 } },
    },
    { bots: 1 },
  );
  expect(await pursue(crew, '3 oak logs')).toMatchObject({ status: 'met' });
  const stored = crew.practice!.contentsAt({ x: -6, y: 64, z: 0 });
  const held = crew.practice!.inventoryOf('Alice');
  expect(stored.glass + (held.glass ?? 0)).toBe(64 * 36);
});

test('rubble makes way for what is crafted', async () => {
  const inventories = { Alice: { oak_log: 2, andesite: 64 * 35 } };
  const crew = await startTestCrew({ inventories }, { bots: 1 });
  expect(await pursue(crew, '4 oak planks')).toMatchObject({ status: 'met' });
});

test('a goal too large to carry goes into chests that the crew makes', async () => {
  const crew = await startTestCrew({}, { bots: 2 });
  crew.practice!.give('Alice', { oak_log: 64 });
  await crew.clock!.wait(4);
  expect(await pursue(crew, '99 wooden shovels and an elytra')).toMatchObject({ status: 'refused' });
  expect(await pursue(crew, '40 wooden shovels')).toMatchObject({ status: 'met' });
  const chests = crew.practice.record.placed.filter(({ block }) => block === 'chest');
  expect(chests.map(({ position }) => crew.practice.contentsAt(position))).toEqual([{ wooden_shovel: 24 }]);
  expect(crew.practice.inventoryOf('Alice').wooden_shovel).toBe(16);
});

test('what is stored for a large goal is not fetched to make up the rest', async () => {
  const crew = await startTestCrew({}, { bots: 1 });
  crew.practice!.give('Alice', { saddle: 24, chest: 1 });
  await crew.clock!.wait(4);
  expect((await pursue(crew, '40 saddles')).status).not.toBe('met');
  expect(fetches(crew)).toEqual([]);
});
