import { expect, test } from 'vitest';
import { lowerBound } from '../../src/bench/lower-bound.js';
import { buildWorld } from '../../src/practice/world/build-world.js';
import { distancesIn } from '../../src/practice/world/distances.js';
import { rulesFor } from '../../src/rules/rules-for.js';

const rules = rulesFor('1.21.4');
const bound = (items, { bots = 1, stock = {}, away = 0, table = Infinity } = {}) =>
  lowerBound(rules, items, { bots, stock, distanceTo: (name) => (name === 'crafting_table' ? table : away) });

test('one log takes the sprint to it and the digging', () => {
  expect(bound({ oak_log: 1 })).toBe(3);
  expect(bound({ oak_log: 1 }, { away: 10 + 71.31 })).toBe(13);
});

test('digging is shared among the crew, but the critical path is not', () => {
  const alone = (64 * rules.digTicks('oak_log', 'stone_axe')) / 20;
  expect([1, 4, 64].map((bots) => bound({ oak_log: 64 }, { bots }))).toEqual([alone, alone / 4, 3]);
});

test('an ingot waits for a log, two pickaxes, the ore and the furnace', () => {
  const digging =
    60 + rules.digTicks('stone', 'wooden_pickaxe') + rules.digTicks('iron_ore', 'stone_pickaxe');
  expect(bound({ iron_ingot: 1 })).toBe((digging + 100) / 20);
});

test('what is in stock is free, and what cannot be had has no bound', () => {
  expect(bound({ stick: 4 }, { stock: { oak_planks: 2 } })).toBe(0);
  expect(bound({ elytra: 1 })).toBeNull();
});

test('a table that stands in the world saves making one', () => {
  const stock = { wheat: 3 };
  expect([bound({ bread: 1 }, { stock }), bound({ bread: 1 }, { stock, table: 5 })]).toEqual([3, 0]);
});

test('distances are to the nearest of a name, or to the edge of sight', () => {
  const world = buildWorld({ viewDistance: 2, spawn: [0, 0], blocks: [{ at: [20, 64, 0], block: 'sand' }] });
  expect(['stone', 'sand', 'cow'].map(distancesIn(world))).toEqual([4, 19.5, 32]);
});
