import { expect, test } from 'vitest';
import { pool } from '../../src/domain/stock.js';
import { kitFor } from '../../src/planning/kit.js';
import { darkTicks, isDaytime } from '../../src/rules/daylight.js';
import { rulesFor } from '../../src/rules/rules-for.js';

const rules = rulesFor('1.21.4');
const kit = (timeOfDay, ticks, { underground = false, inventory = {}, difficulty = 'normal' } = {}) =>
  kitFor(
    rules,
    {
      position: { x: 0, y: 64, z: 0 },
      inventory,
      health: 20,
      food: 20,
      activity: 'waiting',
      conditions: { difficulty: difficulty as 'normal', timeOfDay },
    },
    { ticks, underground, inSight: ['oak_log', 'pig'] },
  );

test('beds work from 12,542 to 23,459, and each day has 10,000 dark ticks', () => {
  expect([12_530, 12_550, 23_450, 23_470].map(isDaytime)).toEqual([true, false, false, true]);
  expect([darkTicks(0, 48_000), darkTicks(12_000, 1500), darkTicks(22_000, 5000)]).toEqual([
    20_000, 500, 1000,
  ]);
});

test('a short job by day, or any job on peaceful, needs no kit', () => {
  expect(kit(1000, 2000)).toEqual({});
  expect(kit(13_000, 50_000, { difficulty: 'peaceful' })).toEqual({});
});

test('a job that runs into the night needs a sword, and a long one by day needs food', () => {
  expect(kit(12_000, 2000)).toEqual({ wooden_sword: 1 });
  expect(Object.keys(kit(0, 12_000))).toEqual(['cooked_porkchop']);
});

test('a long job in a mine needs everything, once', () => {
  const all = kit(0, 20_000, { underground: true, inventory: { stone_pickaxe: 1 } });
  expect(Object.keys(all)).toEqual(['stone_sword', 'torch', 'shield', 'iron_chestplate', 'cooked_porkchop']);
  expect(kit(0, 20_000, { underground: true, inventory: pool([all]) })).toEqual({});
});
