import { expect, test } from 'vitest';
import { cellsOf } from '../../src/domain/box.js';
import { pursue, startTestCrew } from '../support/crew.js';

test('lights a protected yard and the inside of its hut, and then has nothing to do', async () => {
  const fills = [
    { from: [4, 64, 4], to: [10, 66, 10], block: 'oak_planks', wallsOnly: true },
    { from: [4, 67, 4], to: [10, 67, 10], block: 'oak_slab[type=bottom]' },
    { from: [10, 64, 9], to: [10, 65, 9], block: 'air' },
  ];
  const protect = [{ centre: { x: 0, y: 64, z: 0 }, radius: 30 }];
  const inventories = { Alice: { stick: 4, coal: 4 } };
  const crew = await startTestCrew({ fills, inventories }, { bots: 1, speed: 100, protect });
  const server = crew.practice!;
  expect(await pursue(crew, 'light at 0 64 0 radius 12')).toMatchObject({ status: 'met', deaths: 0 });
  const ground = [...cellsOf({ min: { x: -12, y: 64, z: -12 }, max: { x: 12, y: 64, z: 12 } })];
  expect(ground.filter((cell) => server.blockAt(cell) === 'air' && server.lightAt(cell).block === 0)).toEqual(
    [],
  );
  const placed = server.record.placed.length;
  expect(placed).toBeLessThan(10);
  expect(server.record.broken).toEqual([]);
  expect(await pursue(crew, 'light at 0 64 0 radius 12')).toMatchObject({ status: 'met' });
  expect(server.record.placed).toHaveLength(placed);
});
