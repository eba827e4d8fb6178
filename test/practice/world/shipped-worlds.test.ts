import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distance } from '../../../src/domain/position.js';
import { loadWorld, shippedWorlds } from '../../../src/practice/world/load-world.js';
import { blockAt, herd, nameAt, nearest, survey } from './survey.js';

const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

function forSeeds(numRuns: number, check: (seed: number) => Promise<void>) {
  return fc.assert(fc.asyncProperty(fc.integer(), check), { numRuns, seed: 1, endOnFailure: true });
}

test.each(await shippedWorlds())('%s has open, dry ground round its spawn on any seed', (name) =>
  forSeeds(8, async (seed) => {
    const world = await loadWorld(name, seed);
    const { x, y, z } = world.spawn;
    for (const [dx, dz] of [[0, 0], ...SIDES]) {
      const names = [-1, 0, 1].map((rise) => nameAt(world, x + dx * 3, y + rise, z + dz * 3));
      expect(names).toEqual(['grass_block', 'air', 'air']);
    }
  }),
);

test('the meadow has wood, cane, herds and a library, tens of blocks away, on any seed', () =>
  forSeeds(4, async (seed) => {
    const world = await loadWorld('meadow', seed);
    const all = survey(world, 112);
    expect(all('oak_log').length).toBeGreaterThan(450);
    expect(herd(world, 'cow').length).toBeGreaterThanOrEqual(16);

    const feet = all('sugar_cane').filter(({ x, y, z }) => nameAt(world, x, y - 1, z) === 'sand');
    expect(feet.length).toBeGreaterThanOrEqual(40);
    for (const { x, y, z } of feet) {
      expect(SIDES.map(([dx, dz]) => nameAt(world, x + dx, y - 1, z + dz))).toContain('water');
    }
    const resources = [
      ...['oak_log', 'birch_log', 'spruce_log', 'sugar_cane', 'bookshelf'].map(all),
      ...['cow', 'sheep', 'chicken', 'pig', 'villager'].map((type) => herd(world, type)),
    ];
    for (const positions of resources) {
      expect(nearest(world, positions)).toBeGreaterThan(15);
      expect(nearest(world, positions)).toBeLessThan(66);
    }
    for (const { position: feetOf } of world.animals) {
      expect(blockAt(world, feetOf.x, feetOf.y - 1, feetOf.z).boundingBox).toBe('block');
      expect(blockAt(world, feetOf.x, feetOf.y, feetOf.z).boundingBox).toBe('empty');
    }
    expect(all('bookshelf').every((shelf) => world.isBuilt(shelf))).toBe(true);
    expect(all('oak_log').some((log) => world.isBuilt(log))).toBe(false);
  }));

test("the meadow's ores lie at their depths, about as densely as the game's", async () => {
  const all = survey(await loadWorld('meadow', 1), 16, -64, 60);
  const perChunk = (ore: string) => (all(ore).length + all(`deepslate_${ore}`).length) / 4;
  expect(perChunk('iron_ore')).toBeGreaterThan(55);
  expect(perChunk('iron_ore')).toBeLessThan(100);
  expect(perChunk('diamond_ore')).toBeGreaterThan(10);
  expect(perChunk('diamond_ore')).toBeLessThan(30);
  expect(all('diamond_ore').every(({ y }) => y >= 0 && y < 20)).toBe(true);
  expect(all('deepslate').every(({ y }) => y < 0)).toBe(true);
  expect(all('bedrock')).toHaveLength(32 * 32);
});

test('one seed gives one world, whatever the order in which it is explored', async () => {
  const [first, second, other] = await Promise.all([5, 5, 6].map((seed) => loadWorld('meadow', seed)));
  second.column(2, 1);
  expect(second.column(1, 1)!.dump().equals(first.column(1, 1)!.dump())).toBe(true);
  expect(second.animals).toEqual(first.animals);
  expect(distance(herd(other, 'cow')[0], herd(first, 'cow')[0])).toBeGreaterThan(5);
  expect(first.column(1, 1)).toBe(first.column(1, 1));
  expect(first.column(7, 0)).toBeNull();
});

test("the library's shelves are much nearer than cows or cane", async () => {
  const world = await loadWorld('library', 3);
  const all = survey(world, 80);
  expect(nearest(world, all('bookshelf'))).toBeLessThan(33);
  expect(nearest(world, herd(world, 'cow'))).toBeGreaterThan(54);
  expect(nearest(world, all('sugar_cane'))).toBeGreaterThan(54);
  expect(all('sugar_cane').length).toBeGreaterThan(30);
});

test("the homestead's cabin, closed pen and chest come before the forest", async () => {
  const world = await loadWorld('homestead', 3);
  const all = survey(world, 64);
  const logs = all('oak_log');
  expect(
    nearest(
      world,
      logs.filter((log) => world.isBuilt(log)),
    ),
  ).toBeLessThan(27);
  expect(
    nearest(
      world,
      logs.filter((log) => !world.isBuilt(log)),
    ),
  ).toBeGreaterThan(35);
  expect(nearest(world, herd(world, 'cow'))).toBeLessThan(27);
  expect(world.containers.map(({ position }) => position)).toEqual(
    all('chest').map(({ x, y, z }) => ({ x, y, z })),
  );
  expect(world.allow).toEqual([]);
  expect(all('oak_fence')).toHaveLength(29);
  for (const { x, y, z } of all('oak_fence')) {
    const joints = Object.values(blockAt(world, x, y, z).getProperties()).filter((value) => value === true);
    expect(joints).toHaveLength(2);
  }
});

test("the frontier's cows and cane are out of view, and move under the same name", async () => {
  const [world, moved] = await Promise.all([loadWorld('frontier', 2), loadWorld('frontier-moved', 2)]);
  const sight = (world.viewDistance + 1) * 16;
  const cane = survey(world, 144, 63, 75)('sugar_cane');
  expect(cane.length).toBeGreaterThanOrEqual(40);
  for (const { x, z } of [...cane, ...herd(world, 'cow')]) {
    expect(Math.max(Math.abs(x), Math.abs(z))).toBeGreaterThanOrEqual(sight);
  }
  expect([moved.name, moved.spawn]).toEqual([world.name, world.spawn]);
  expect(distance(herd(moved, 'cow')[0], herd(world, 'cow')[0])).toBeGreaterThan(20);
});

test("the kitchen's crops are ripe, its ovens fuelled, and all of it is allowed", async () => {
  const world = await loadWorld('kitchen', 4);
  const all = survey(world, 32);
  const crops = { wheat: '7', potatoes: '7', carrots: '7', beetroots: '3' };
  for (const [crop, age] of Object.entries(crops)) {
    expect(all(crop).map(({ x, y, z }) => blockAt(world, x, y, z).getProperties().age)).toEqual(
      Array(9).fill(age),
    );
  }
  expect(world.animals).toHaveLength(56);
  expect(world.containers.map(({ items }) => items)).toEqual([{ coal: 64 }, { coal: 64 }]);
  const [{ centre, radius }] = world.allow;
  for (const name of [
    'pumpkin',
    'red_mushroom',
    'brown_mushroom',
    'sugar_cane',
    'smoker',
    'crafting_table',
  ]) {
    expect(distance(all(name)[0], centre)).toBeLessThan(radius);
  }
});
