import { once } from 'node:events';
import { Vec3 } from 'vec3';
import { afterAll, expect, test } from 'vitest';
import { buildWorld } from '../../src/practice/world/build-world.js';
import { startPractice } from '../support/practice.js';

const world = buildWorld({
  viewDistance: 3,
  inventories: { Alice: { oak_log: 3, raw_iron: 1 } },
  containers: [{ at: [1, 3], block: 'furnace', items: { coal: 1 } }],
  blocks: [{ at: [10, 64, 8], block: 'oak_slab' }],
});
const { server, join, stop } = await startPractice(world, { latencyMs: 100 });
const [alice, bob] = await Promise.all([join('Alice'), join('Bob')]);
const id = (item: string) => alice.registry.itemsByName[item]!.id;
afterAll(stop);

test('stock bots hear chat and whispers, and see each other and the edge of the world', async () => {
  alice.chat('hello');
  expect((await once(bob, 'chat')).slice(0, 2)).toEqual(['Alice', 'hello']);
  alice.whisper('bob', 'psst');
  expect((await once(bob, 'whisper')).slice(0, 2)).toEqual(['Alice', 'psst']);
  await expect.poll(() => bob.players.Alice?.entity?.heldItem?.name).toBe('oak_log');
  await expect.poll(() => bob.blockAt(new Vec3(32, 70, 0))?.name).toBe('barrier');
});

test('a stock bot walks up a slab unchallenged', async () => {
  server.teleport('Bob', { x: 10.5, y: 64, z: 10 });
  await once(bob, 'forcedMove');
  await bob.look(0, 0, true);
  bob.setControlState('forward', true);
  await expect.poll(() => server.positionOf('Bob').z).toBeLessThan(7);
  bob.clearControlStates();
  expect(server.record.refused).toEqual([]);
});

test('a stock bot crafts, places, smelts, digs and picks up', async () => {
  server.teleport('Alice', { x: 0.5, y: 64, z: 0.5 });
  await once(alice, 'forcedMove');
  await alice.craft(alice.recipesFor(id('oak_planks'), null, 1, null)[0]!, 1);
  await expect.poll(() => server.inventoryOf('Alice').oak_planks).toBe(4);
  server.give('Alice', { crafting_table: 1 });
  await expect.poll(() => alice.inventory.count(id('crafting_table'), null)).toBe(1);
  await alice.equip(id('crafting_table'), 'hand');
  await alice.placeBlock(alice.blockAt(new Vec3(0, 63, 2))!, new Vec3(0, 1, 0));
  const table = alice.blockAt(new Vec3(0, 64, 2))!;
  await alice.craft(alice.recipesFor(id('oak_slab'), null, 1, table)[0]!, 1, table);

  const furnace = await alice.openFurnace(alice.blockAt(new Vec3(1, 64, 3))!);
  await furnace.putInput(id('raw_iron'), null, 1);
  await expect.poll(() => furnace.outputItem()?.name).toBe('iron_ingot');
  await furnace.takeOutput();
  await furnace.close();

  await alice.dig(alice.blockAt(new Vec3(0, 63, 0))!);
  await expect
    .poll(() => server.inventoryOf('Alice'))
    .toEqual({ oak_log: 2, oak_planks: 1, oak_slab: 6, iron_ingot: 1, dirt: 1 });
});

test('a stock bot dies and respawns', async () => {
  server.hurt('Bob', 20);
  await once(bob, 'death');
  await once(bob, 'spawn');
  expect(bob.health).toBe(20);
});
