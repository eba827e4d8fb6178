import { expect, test } from 'vitest';
import { breakBlock, setBlock } from '../../src/practice/blocks/changes.js';
import { stateOf } from '../../src/practice/blocks/states.js';
import { ItemEntity } from '../../src/practice/entities/item-entity.js';
import { gameData } from '../../src/practice/game-data.js';
import { Game } from '../../src/practice/game.js';
import { buildWorld } from '../../src/practice/world/build-world.js';
import { rulesFor } from '../../src/rules/rules-for.js';
import { at, steppedServer } from '../support/stepped-server.js';

const STONE = at(2, 64, 0);
const quarry = { blocks: [{ at: [2, 64, 0] as [number, number, number], block: 'stone', natural: true }] };

test('a dig is believed from 70% of its time, and an earlier finish is held until the time is up', async () => {
  const { server, join, step, refusals } = await steppedServer(quarry);
  const alice = await join('Alice');
  server.give('Alice', { wooden_pickaxe: 1 });
  alice.dig(0, STONE, 7);
  await step(10);
  alice.dig(2, STONE, 8);
  await step(11);
  expect(server.blockAt(STONE)).toBe('stone');
  await step(1);
  expect(server.blockAt(STONE)).toBe('air');
  expect(alice.got('acknowledge_player_digging')).toEqual([{ sequenceId: 7 }, { sequenceId: 8 }]);

  server.setBlock(STONE, 'stone');
  alice.dig(0, STONE);
  await step(16);
  alice.dig(2, STONE);
  await step(0);
  expect(server.blockAt(STONE)).toBe('air');
  expect(refusals()).toEqual(['finished too early']);
});

test.each(['in the air', 'under water'])('digging %s takes five times as long', async (where) => {
  const { server, join, step } = await steppedServer();
  const alice = await join('Alice');
  if (where === 'in the air') alice.move(at(0.5, 64.4, 0.5), false);
  else server.setBlock(at(0, 65, 0), 'water');
  alice.dig(0, at(1, 63, 0));
  alice.dig(2, at(1, 63, 0));
  await step(85);
  expect(server.blockAt(at(1, 63, 0))).toBe('grass_block');
  await step(6);
  expect(server.record.broken).toHaveLength(1);
});

test('a dig out of reach or never started is refused, and the true block is sent again', async () => {
  const { server, join, step, refusals } = await steppedServer(quarry);
  const alice = await join('Alice');
  alice.dig(0, at(5, 63, 0));
  alice.dig(2, STONE);
  await step(200);
  expect(refusals()).toEqual(['out of reach', 'never started']);
  expect(alice.got('block_change').map(({ location }) => location)).toEqual([at(5, 63, 0), STONE]);
  expect(server.record.broken).toEqual([]);
});

test('stone drops only to a pickaxe, which wears out', async () => {
  const { server, join, step } = await steppedServer();
  const alice = await join('Alice');
  const mine = async (ticks: number) => {
    server.setBlock(at(4, 64, 0), 'stone');
    alice.dig(0, at(4, 64, 0));
    await step(ticks);
    alice.dig(2, at(4, 64, 0));
    await step(0);
  };
  await mine(150);
  expect([server.record.broken.length, server.looseItems()]).toEqual([1, {}]);
  server.give('Alice', { golden_pickaxe: 1 });
  for (let use = 0; use < 31; use++) await mine(4);
  await step();
  const worn = alice.got('set_slot').findLast(({ slot }) => slot === 36);
  expect(worn.item.components).toEqual([{ type: 'damage', data: 31 }]);
  await mine(4);
  expect(server.inventoryOf('Alice').golden_pickaxe).toBeUndefined();
  expect((server.looseItems().cobblestone ?? 0) + (server.inventoryOf('Alice').cobblestone ?? 0)).toBe(32);
});

test("the record tells a structure's block and another player's from one's own", async () => {
  const { server, join, step } = await steppedServer({ blocks: [{ at: [1, 64, 1], block: 'torch' }] });
  const [alice, bob] = [await join('Alice'), await join('Bob', at(-1.5, 64, 0.5))];
  for (const name of ['Alice', 'Bob']) server.give(name, { torch: 1 });
  alice.use(at(1, 63, 2));
  bob.use(at(1, 63, 0));
  await step();
  for (const z of [0, 1, 2]) alice.dig(0, at(1, 64, z));
  await step();
  expect(server.record.broken.map(({ built, placedBy }) => [built, placedBy])).toEqual([
    [true, 'Bob'],
    [true, null],
    [false, 'Alice'],
  ]);
});

test('a block is not placed in an entity, out of reach or without support', async () => {
  const { server, join, step, refusals } = await steppedServer();
  const alice = await join('Alice');
  server.give('Alice', { dirt: 1, sugar_cane: 1 });
  alice.use(at(0, 63, 0));
  alice.use(at(6, 63, 0));
  alice.select(1);
  alice.use(at(2, 63, 0));
  await step();
  expect(refusals()).toEqual(['an entity is in the way', 'out of reach', 'nothing to hold it']);
  expect(server.inventoryOf('Alice')).toEqual({ dirt: 1, sugar_cane: 1 });
});

test('a door has two halves that open together and drop one door', async () => {
  const { server, join, step } = await steppedServer();
  const alice = await join('Alice');
  server.give('Alice', { oak_door: 1 });
  alice.use(at(4, 63, 0));
  alice.use(at(4, 64, 0));
  await step();
  expect(server.propertiesAt(at(4, 65, 0))).toMatchObject({ half: 'upper', open: true });
  server.setBlock(at(4, 63, 0), 'air');
  await step(5);
  expect([server.blockAt(at(4, 65, 0)), server.looseItems()]).toEqual(['air', { oak_door: 1 }]);
});

test('sugar cane pops above a cut', async () => {
  const { server, step } = await steppedServer();
  server.setBlock(at(1, 63, 0), 'water');
  for (const y of [64, 65, 66]) server.setBlock(at(0, y, 0), 'sugar_cane');
  await step(5);
  expect(server.looseItems()).toEqual({});
  server.setBlock(at(0, 64, 0), 'air');
  await step(5);
  expect(server.looseItems()).toEqual({ sugar_cane: 2 });
});

test('leaves decay once their log is gone', async () => {
  const { server, step } = await steppedServer();
  server.setBlock(at(0, 70, 0), 'oak_log');
  for (const x of [1, 2]) server.setBlock(at(x, 70, 0), 'oak_leaves');
  await step(20_000);
  expect(server.propertiesAt(at(2, 70, 0)).distance).toBe(2);
  server.setBlock(at(0, 70, 0), 'air');
  await step(20_000);
  expect([1, 2].map((x) => server.blockAt(at(x, 70, 0)))).toEqual(['air', 'air']);
});

test('seeds are planted in tilled ground, and ripen', async () => {
  const { server, join, step } = await steppedServer();
  const alice = await join('Alice');
  server.give('Alice', { wooden_hoe: 1, wheat_seeds: 1 });
  server.setBlock(at(4, 63, 1), 'water');
  alice.use(at(4, 63, 0));
  alice.select(1);
  alice.use(at(4, 63, 0));
  await step();
  expect(server.propertiesAt(at(4, 64, 0))).toEqual({ age: 0 });
  server.kick('Alice', 'Come back at harvest');
  await step(100_000);
  expect(server.propertiesAt(at(4, 64, 0))).toEqual({ age: 7 });
  server.setBlock(at(4, 63, 0), 'dirt');
  await step();
  expect(server.looseItems().wheat).toBe(1);
});

test('a column of gravel falls, and breaks on a torch', async () => {
  const { server, step } = await steppedServer();
  for (const y of [68, 69]) server.setBlock(at(0, y, 0), 'gravel');
  server.setBlock(at(3, 64, 0), 'torch');
  server.setBlock(at(3, 68, 0), 'sand');
  await step(40);
  expect([64, 65, 66, 68].map((y) => server.blockAt(at(0, y, 0)))).toEqual([
    'gravel',
    'gravel',
    'air',
    'air',
  ]);
  expect(server.looseItems()).toEqual({ sand: 1 });
});

test.each([
  ['water', 7],
  ['lava', 3],
])('%s spreads %i blocks, and drains when its source is gone', async (fluid, reach) => {
  const { server, step } = await steppedServer();
  server.setBlock(at(0, 64, 0), fluid);
  await step(200);
  expect([reach, reach + 1].map((x) => server.blockAt(at(x, 64, 0)))).toEqual([fluid, 'air']);
  server.setBlock(at(2, 63, 0), 'air');
  await step(40);
  expect(server.blockAt(at(2, 63, 0))).toBe(fluid);
  server.setBlock(at(0, 64, 0), 'air');
  await step(600);
  expect([at(1, 64, 0), at(2, 63, 0)].map((cell) => server.blockAt(cell))).toEqual(['air', 'air']);
});

test('a bucket takes the source that is looked at, and its water turns lava to obsidian', async () => {
  const { server, join, step, refusals } = await steppedServer();
  const alice = await join('Alice');
  server.give('Alice', { bucket: 1 });
  server.setBlock(at(0, 63, 2), 'water');
  server.setBlock(at(0, 63, -3), 'lava');
  alice.useItem(90, 40);
  alice.useItem(0, 40);
  await step();
  expect(refusals()).toEqual(['no source in the line of sight']);
  expect([server.inventoryOf('Alice'), server.blockAt(at(0, 63, 2))]).toEqual([{ water_bucket: 1 }, 'air']);
  alice.useItem(180, 40);
  await step(20);
  expect([server.inventoryOf('Alice'), server.blockAt(at(0, 63, -3))]).toEqual([{ bucket: 1 }, 'obsidian']);
});

test('a drop can be picked up after 10 ticks', async () => {
  const { server, join, step } = await steppedServer({ blocks: [{ at: [0, 64, 0], block: 'torch' }] });
  const alice = await join('Alice');
  alice.dig(0, at(0, 64, 0));
  await step(9);
  expect(server.inventoryOf('Alice')).toEqual({});
  await step(1);
  expect(server.inventoryOf('Alice')).toEqual({ torch: 1 });
  expect(alice.got('collect')).toMatchObject([{ collectorEntityId: alice.id, pickupItemCount: 1 }]);
});

test('a toss flies the way one looks, and goes to whoever is there after 40 ticks', async () => {
  const { server, join, step } = await steppedServer();
  const alice = await join('Alice');
  await join('Bob', at(0.5, 64, 3.5));
  server.give('Alice', { paper: 5 });
  alice.dig(3, at(0, 0, 0));
  await step(39);
  expect(server.looseItems()).toEqual({ paper: 5 });
  await step(1);
  expect(server.record.pickUps).toMatchObject([
    { player: 'Bob', tossedBy: 'Alice', item: 'paper', count: 5 },
  ]);
});

test('items that lie together merge, and are gone after five minutes', async () => {
  const { server, join, step } = await steppedServer();
  const alice = await join('Alice');
  server.give('Alice', { paper: 2 });
  alice.dig(4, at(0, 0, 0));
  alice.dig(4, at(0, 0, 0));
  await step(5990);
  expect([alice.got('entity_destroy').length, server.looseItems()]).toEqual([1, { paper: 2 }]);
  await step(20);
  expect(server.looseItems()).toEqual({});
});

test('every block can be set, left to settle and dug, and drops real items', () => {
  const game = new Game(buildWorld({}), rulesFor(), 1, 1);
  const cell = at(0, 65, 0);
  const dropped = new Set<string>();
  for (const { name } of gameData.blocksArray) {
    setBlock(game, cell, stateOf(name));
    game.tick();
    breakBlock(game, cell, game.rules.harvestTools(name)[0] ?? null);
    game.tick();
    for (const entity of game.entities.values()) {
      if (entity instanceof ItemEntity) dropped.add(entity.stack.item);
      entity.remove();
    }
  }
  expect([...dropped].filter((item) => !game.rules.isItem(item))).toEqual([]);
  expect(dropped.size).toBeGreaterThan(700);
});

test('running water carries a drop away', async () => {
  const { server, join, step } = await steppedServer({
    fills: [{ from: [-1, 64, -1], to: [8, 66, 1], block: 'stone', wallsOnly: true }],
  });
  await join('Alice', at(7.5, 64, 0.5));
  server.setBlock(at(2, 64, 0), 'torch');
  server.setBlock(at(0, 64, 0), 'water');
  await step(200);
  expect(server.inventoryOf('Alice')).toEqual({ torch: 1 });
});
