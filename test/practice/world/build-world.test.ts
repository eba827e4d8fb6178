import fc from 'fast-check';
import { Vec3 } from 'vec3';
import { expect, test } from 'vitest';
import { buildWorld } from '../../../src/practice/world/build-world.js';
import { cellIndex, emptyCells, toColumn } from '../../../src/practice/world/column.js';
import { blockAt, nameAt, survey } from './survey.js';

test('blocks take their properties, and count as built unless natural', () => {
  const world = buildWorld({
    blocks: [{ at: [-3, 64, 2], block: 'oak_stairs[half=top,facing=east]' }],
    fills: [{ from: [4, 4], to: [6, 6], block: 'stone', wallsOnly: true, natural: true }],
  });
  expect(blockAt(world, -3, 64, 2).getProperties()).toEqual({
    half: 'top',
    facing: 'east',
    shape: 'straight',
    waterlogged: false,
  });
  expect([nameAt(world, 4, 64, 5), nameAt(world, 5, 64, 5)]).toEqual(['stone', 'air']);
  expect(world.isBuilt({ x: -2.5, y: 64, z: 2.5 })).toBe(true);
  expect(world.isBuilt({ x: 4, y: 64, z: 5 })).toBe(false);
  expect(blockAt(world, 0, 64, 0).skyLight).toBe(15);
});

test('every leaf is one further from a log than its nearest neighbour, as in the game', () => {
  const kinds = ['oak', 'birch', 'spruce'];
  const world = buildWorld({ trees: kinds.map((kind) => ({ kind, count: 4, at: [14, 14], radius: 9 })) }, 3);
  const all = survey(world, 32);
  const reach = ({ x, y, z }: Vec3) => {
    const block = blockAt(world, x, y, z);
    return block.name.endsWith('_log') ? 0 : Number(block.getProperties().distance ?? 7);
  };
  const leaves = kinds.flatMap((kind) => all(`${kind}_leaves`));
  expect(leaves.length).toBeGreaterThan(400);
  for (const leaf of leaves) {
    const sides = [1, -1].flatMap((step) => [
      leaf.offset(step, 0, 0),
      leaf.offset(0, step, 0),
      leaf.offset(0, 0, step),
    ]);
    expect(reach(leaf)).toBe(Math.min(...sides.map(reach)) + 1);
    expect(reach(leaf)).toBeLessThan(7);
  }
});

test('a column holds the cells that it was packed from, whatever the size of the palette', () => {
  const kinds = fc.constantFrom(1, 2, 16, 17, 33, 65, 129, 256, 257, 2000);
  fc.assert(
    fc.property(kinds, fc.integer({ min: 0, max: 25_000 }), (count, first) => {
      const cells = emptyCells();
      const start = cellIndex(0, 16, 0);
      for (let cell = 0; cell < 4096; cell++) cells[start + cell] = first + (cell % count);
      const column = toColumn(cells);
      const read = Uint16Array.from({ length: 4096 }, (_, cell) =>
        column.getBlockStateId(new Vec3(cell & 15, 16 + (cell >> 8), (cell >> 4) & 15)),
      );
      expect(read.join()).toBe(cells.subarray(start, start + 4096).join());
    }),
    { numRuns: 50, seed: 1 },
  );
});

test.each([
  [{ blocks: [{ at: [99, 0], block: 'stone' }] }, 'the point [99, 0] lies outside the world'],
  [{ blocks: [{ at: [0, 999, 0], block: 'stone' }] }, 'the block at 0, 999, 0 lies outside the world'],
  [{ trees: [{ count: 50, radius: 8 }] }, 'no room for 50 oak trees'],
  [{ sites: { far: { distance: 500 } } }, 'no dry room for the site "far"'],
  [{ animals: [1, 2].map(() => ({ type: 'cow', count: 600 })) }, 'limit of 1000 animals'],
  [
    { terrain: { size: 64 }, fills: [{ from: [-500, 0, -500], to: [500, 99, 500], block: 'stone' }] },
    'limit of 2000000 blocks',
  ],
])('a scenario that cannot be built says why: %#', (scenario, cause) => {
  expect(() => buildWorld(scenario)).toThrow(cause);
});
