import { afterAll, beforeAll, expect, it } from 'vitest';
import { buildWorld } from '../../src/practice/world/build-world.js';
import { type Outing, startOuting } from '../support/bots.js';

let outing: Outing;
const held = (item) => outing.server.inventoryOf('Alice')[item] ?? 0;
const SHELF = { x: 12, y: 64, z: -3 };

beforeAll(async () => {
  const world = buildWorld({
    ponds: [{ at: [-10, 0], radius: 3, cane: 8 }],
    fills: [
      { from: [8, 64, -4], to: [16, 67, 2], block: 'oak_planks' },
      { from: [9, 64, -3], to: [15, 66, 2], block: 'air' },
      { from: [9, 64, -3], to: [15, 65, -3], block: 'bookshelf' },
    ],
  });
  outing = await startOuting(world, { policy: { mode: 'observe', protect: [], allow: [] } });
});
afterAll(() => outing.stop());

it.each([
  ['the block itself', 'book', 9, { from: 'bookshelf', at: SHELF }],
  ['a block that is gone by now', 'book', 6, { from: 'bookshelf', at: SHELF }],
  ['a block that is not named', 'book', 6, { at: { x: 15, y: 64, z: -3 } }],
  ['a wall', 'oak_planks', 6, { from: 'oak_planks', at: { x: 8, y: 65, z: 0 } }],
  ['the water beside the plants', 'sugar_cane', 9, { at: { x: -10, y: 63, z: 0 } }],
])('mine gets its whole count when `at` is %s', async (_, item, count, place) => {
  const hold = held(item) + count;
  expect(await outing.run('Alice', { skill: 'mine', item, count, hold, ...place })).toEqual({ ok: true });
  expect(held(item)).toBeGreaterThanOrEqual(hold);
});
