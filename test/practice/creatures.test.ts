import { expect, test } from 'vitest';
import { at, steppedServer } from '../support/stepped-server.js';

test('hits obey reach, invulnerability and the cooldown, and name the attacker', async () => {
  const { server, join, step, refusals } = await steppedServer();
  const [alice, bob] = [await join('Alice'), await join('Bob', at(2.5, 64, 0.5))];
  const carol = await join('Carol', at(-3.5, 64, 0.5));
  server.give('Alice', { iron_axe: 1 });
  await step(30);
  alice.attack(carol.id);
  alice.attack(bob.id);
  await step(9);
  alice.attack(bob.id);
  await step(1);
  alice.attack(bob.id);
  await step();
  expect(refusals()).toEqual(['out of reach']);
  expect(
    server.record.hurt.map(({ attacker, victim, amount }) => [attacker, victim, Math.round(amount)]),
  ).toEqual([
    ['Alice', 'Bob', 9],
    ['Alice', 'Bob', 2],
  ]);
  expect(bob.got('damage_event')[0]).toMatchObject({ entityId: bob.id, sourceCauseId: alice.id + 1 });
  expect(bob.got('entity_velocity')[0].velocity).toEqual({ x: 3200, y: 3200, z: 0 });
});

test('a sword kills a named sheep for its wool, and its sweep hurts the tame wolf beside it', async () => {
  const { server, join, step } = await steppedServer();
  const alice = await join('Alice');
  server.give('Alice', { netherite_sword: 1 });
  await step(30);
  const sheep = server.spawnAnimal({
    type: 'sheep',
    colour: 'red',
    customName: 'Dolly',
    position: at(2.5, 64, 0.5),
  });
  const wolf = server.spawnAnimal({ type: 'wolf', tamed: true, position: at(2.5, 64, 1.5) });
  alice.attack(sheep);
  await step();
  const metadata = (id: number) =>
    alice.got('entity_metadata').find(({ entityId }) => entityId === id).metadata;
  expect(metadata(sheep)).toContainEqual({ key: 17, type: 'byte', value: 14 });
  expect(metadata(wolf)).toContainEqual({ key: 17, type: 'byte', value: 4 });
  expect(server.record.hurt).toMatchObject([
    { victim: 'sheep', named: true, tamed: false, killed: true },
    { victim: 'wolf', named: false, tamed: true, amount: 1 },
  ]);
  expect(server.looseItems().red_wool).toBe(1);
});

test('a sheep is shorn once, a cow gives milk and a mooshroom stew, and a calf nothing', async () => {
  const { server, join, step } = await steppedServer();
  const alice = await join('Alice');
  server.give('Alice', { shears: 1, bucket: 2, bowl: 1 });
  const use = (slot: number, type: string, baby = false) => {
    const id = server.spawnAnimal({ type, baby, position: at(2.5, 64, 0.5) });
    alice.select(slot);
    alice.interact(id);
    return id;
  };
  const sheep = use(0, 'sheep');
  await step(0);
  const wool = server.looseItems();
  alice.interact(sheep);
  use(1, 'cow');
  use(1, 'cow', true);
  use(2, 'mooshroom');
  await step(0);
  expect(wool.white_wool).toBeGreaterThan(0);
  expect(server.looseItems()).toEqual(wool);
  expect(server.inventoryOf('Alice')).toEqual({ shears: 1, bucket: 1, milk_bucket: 1, mushroom_stew: 1 });
});

test('animals wander by the seed, stay behind fences and keep out of lava', async () => {
  const wander = async (seed: number) => {
    const { server, join, step } = await steppedServer(
      {
        fills: [
          { from: [4, 64, 4], to: [12, 64, 12], block: 'oak_fence', wallsOnly: true },
          { from: [10, 63, 10], to: [11, 63, 11], block: 'lava' },
        ],
      },
      { seed },
    );
    await join('Alice');
    for (const type of ['cow', 'sheep', 'chicken', 'villager'])
      server.spawnAnimal({ type, position: at(6.5, 64, 6.5) });
    await step(3000);
    expect(server.record.hurt).toEqual([]);
    return server.animals().map(({ position }) => position);
  };
  const places = await wander(1);
  expect(
    places.filter(({ x, z }) => Math.min(x, z) > 4.5 && Math.max(x, z) < 12.5 && x !== 6.5),
  ).toHaveLength(4);
  expect(await wander(1)).toEqual(places);
  expect(await wander(2)).not.toEqual(places);
});

test('a cow that is hit runs', async () => {
  const { server, join, step } = await steppedServer();
  const alice = await join('Alice');
  alice.attack(server.spawnAnimal({ type: 'cow', position: at(2.5, 64, 0.5) }));
  await step(40);
  const path = alice.got('sync_entity_position');
  const length = path
    .slice(1)
    .reduce((sum, { x, z }, i) => sum + Math.hypot(x - path[i].x, z - path[i].z), 0);
  expect(length).toBeGreaterThan(6);
});

test.each([
  ['normal', 13_000, true],
  ['normal', 0, false],
  ['peaceful', 13_000, false],
] as const)('on %s from time %i, monsters come and attack: %s', async (difficulty, time, attacked) => {
  const { server, join, step } = await steppedServer({ difficulty, terrain: { kind: 'flat', size: 8 } });
  await join('Alice');
  server.setTime(time);
  await step(9000);
  expect(server.record.hurt.some(({ victim, cause }) => victim === 'Alice' && cause === 'mob_attack')).toBe(
    attacked,
  );
});

test('a fall hurts by its height, unless it ends in water', async () => {
  const { server, join, step } = await steppedServer();
  const alice = await join('Alice');
  server.setBlock(at(5, 63, 0), 'water');
  for (const landing of [at(0.5, 64, 0.5), at(5.5, 63, 0.5)]) {
    server.teleport('Alice', { ...landing, y: 72 });
    await step(20);
    alice.move({ ...landing, y: 68 }, false);
    alice.move(landing);
    await step();
  }
  expect(server.record.hurt).toMatchObject([{ cause: 'fall', amount: 5 }]);
});

test.each([
  ['lava', 'lava', 1],
  ['fire', 'in_fire', 1],
  ['stone', 'in_wall', 1],
  ['water', 'drown', 320],
])('a head in %s is hurt by %s at tick %i', async (block, cause, tick) => {
  const { server, join, step } = await steppedServer();
  await join('Alice');
  server.setBlock(at(0, 65, 0), block);
  await step(tick);
  expect(server.record.hurt).toMatchObject([{ cause, tick }]);
});

test('the starving are hurt, eating takes 32 ticks, and the fed heal', async () => {
  const { server, join, step } = await steppedServer({ difficulty: 'normal' });
  const alice = await join('Alice');
  const vitals = () => alice.got('update_health').at(-1);
  server.give('Alice', { cooked_beef: 3 });
  server.setFood('Alice', 0);
  await step(80);
  alice.useItem();
  await step(31);
  expect(vitals()).toMatchObject({ health: 19, food: 0 });
  await step(1);
  expect(vitals().food).toBe(8);
  for (let meal = 0; meal < 2; meal++) {
    alice.useItem();
    await step(45);
  }
  expect([vitals().health, server.inventoryOf('Alice')]).toEqual([20, {}]);
});

test('the dead drop everything, and respawn on asking', async () => {
  const { server, join, step } = await steppedServer();
  const alice = await join('Alice', at(20.5, 64, 0.5));
  server.give('Alice', { paper: 3, stick: 2 });
  alice.click(0, 36);
  await step();
  server.hurt('Alice', 20);
  await step(100);
  expect([server.inventoryOf('Alice'), server.looseItems()]).toEqual([{}, { paper: 3, stick: 2 }]);
  alice.send('client_command', { actionId: 'perform_respawn' });
  await step();
  expect(alice.got('update_health').map(({ health }) => health)).toEqual([20, 0, 20]);
  expect(server.positionOf('Alice').x).toBeLessThan(3);
});
