import { expect, test } from 'vitest';
import { buildWorld } from '../../src/practice/world/build-world.js';
import { at, steppedServer } from '../support/stepped-server.js';

const NIGHT = { difficulty: 'normal', time: 14_000, spawnMonsters: false };
const fill = (from, to, block, more = {}) => ({ from, to, block, ...more });
const hurts = (server) => server.record.hurt.filter(({ victim }) => victim === 'Alice');

async function behindShield(scenario, yaw) {
  const game = await steppedServer({ ...NIGHT, ...scenario });
  const alice = await game.join('Alice');
  game.server.give('Alice', { shield: 1 });
  alice.useItem(yaw);
  await game.step(200);
  return game.server;
}

test('light fades by one a block, goes round corners and not through walls', async () => {
  const { server } = await steppedServer({
    fills: [fill([0, 60, 0], [20, 60, 0], 'air'), fill([0, 60, 0], [0, 63, 0], 'air')],
    blocks: [{ at: [20, 60, 0], block: 'torch' }],
  });
  expect([0, 5, 19].map((x) => server.lightAt(at(x, 60, 0)))).toEqual([
    { sky: 15, block: 0 },
    { sky: 10, block: 0 },
    { sky: 0, block: 13 },
  ]);
  expect(server.lightAt(at(20, 64, 0)).block).toBe(0);
  server.setBlock(at(0, 63, 0), 'stone');
  expect(server.lightAt(at(5, 60, 0)).sky).toBe(0);
});

test('by day monsters spawn only in a dark cave, and not in a lit one', async () => {
  const caves = [fill([10, 30, -30], [30, 32, 30], 'air'), fill([-30, 30, -30], [-10, 32, 30], 'air')];
  const torches = [-25, -15].map((x) => fill([x, 30, -30], [x, 30, 30], 'torch'));
  const { server, join, step } = await steppedServer({
    difficulty: 'normal',
    time: 2000,
    fills: [...caves, ...torches],
  });
  await join('Alice');
  await step(600);
  expect(server.animals().length).toBeGreaterThan(3);
  expect(server.animals().filter(({ position }) => position.x < 0 || position.y > 33)).toEqual([]);
});

test('the night fills the land with every kind, none nearer than 24 blocks', async () => {
  const { server, join, step } = await steppedServer({
    ...NIGHT,
    spawnMonsters: true,
    viewDistance: 6,
    terrain: { kind: 'flat', size: 12 },
  });
  await join('Alice');
  await step(60);
  const monsters = server.animals();
  expect(monsters.length).toBeGreaterThan(40);
  expect(monsters.length).toBeLessThan(55);
  expect(monsters.map(({ type }) => type)).toEqual(
    expect.arrayContaining(['zombie', 'skeleton', 'creeper', 'spider']),
  );
  expect(Math.min(...monsters.map(({ position: { x, z } }) => Math.hypot(x, z)))).toBeGreaterThan(20);
});

test.each([
  ['easy', 2.5],
  ['normal', 3],
  ['hard', 4.5],
])('on %s a zombie walks round a fence and hits for %f', async (difficulty, amount) => {
  const { server, join, step } = await steppedServer({
    ...NIGHT,
    difficulty,
    fills: [fill([4, 64, -6], [4, 64, 6], 'oak_fence')],
    monsters: [{ type: 'zombie', at: [8, 0] }],
  });
  await join('Alice');
  await step(220);
  expect(hurts(server)[0]).toMatchObject({ attacker: 'zombie', amount });
});

test('a creeper blows up a wall 30 ticks after it lights, unless the player gets 7 blocks away', async () => {
  const { server, join, step } = await steppedServer({
    ...NIGHT,
    fills: [fill([0, 64, 2], [5, 65, 2], 'oak_planks')],
  });
  const alice = await join('Alice');
  server.spawnAnimal({ type: 'creeper', position: at(3, 64, 0.5) });
  await step(25);
  server.teleport('Alice', at(-20, 64, 0.5));
  await step(40);
  expect(server.record.explosions).toEqual([]);
  const { position } = server.animals()[0]!;
  server.teleport('Alice', { ...position, x: position.x - 2.9 });
  await step(29);
  expect(server.record.explosions).toEqual([]);
  await step(12);
  expect(server.record.explosions[0]?.built).toBeGreaterThan(2);
  expect(hurts(server)[0]?.amount).toBeCloseTo(17.5, 0);
  expect(alice.got('explosion')[0].playerKnockback.x).toBeLessThan(0);
});

test.each([
  ['normal', 40],
  ['hard', 21],
])('on %s a skeleton shoots every %i ticks', async (difficulty, interval) => {
  const { server, join, step } = await steppedServer({
    ...NIGHT,
    difficulty,
    monsters: [{ type: 'skeleton', at: [5, 0] }],
  });
  await join('Alice');
  await step(80);
  const [first, second] = hurts(server);
  expect(first).toMatchObject({ cause: 'arrow', attacker: 'skeleton' });
  expect(Math.abs(second.tick - first.tick - interval)).toBeLessThan(3);
});

test.each(['skeleton', 'creeper', 'zombie'])(
  'a shield stops a %s in front, and not one behind',
  async (type) => {
    const corridor = [-1, 1].map((z) => fill([-9, 64, z], [9, 66, z], 'obsidian'));
    const scenario = { monsters: [{ type, at: [6, 0] }], fills: corridor };
    expect(hurts(await behindShield(scenario, -90))).toEqual([]);
    expect(hurts(await behindShield(scenario, 90))).not.toEqual([]);
  },
);

test('an enderman minds only a player who looks it in the eyes', async () => {
  const { server, join, step } = await steppedServer({
    ...NIGHT,
    fills: [fill([3, 64, -1], [5, 64, 1], 'oak_fence', { wallsOnly: true })],
    monsters: [{ type: 'enderman', at: [4, 0] }],
  });
  const alice = await join('Alice');
  const angry = () =>
    alice
      .got('entity_metadata')
      .some(({ metadata }) => metadata.some(({ key, value }) => key === 17 && value === true));
  alice.useItem(-90, 10);
  await step(40);
  expect(angry()).toBe(false);
  const { x, z } = server.animals()[0]!.position;
  alice.useItem((Math.atan2(0.5 - x, z - 0.5) * 180) / Math.PI, -13);
  await step(11);
  expect(angry()).toBe(true);
});

test('the night is skipped once everyone sleeps, and not with a monster near', async () => {
  const blocks = [
    { at: [2, 0], block: 'red_bed[part=foot,facing=east]' },
    { at: [3, 0], block: 'red_bed[part=head,facing=east]' },
  ];
  const { server, join, step, refusals } = await steppedServer({ ...NIGHT, blocks });
  const [alice, bob] = [await join('Alice'), await join('Bob', at(-5, 64, 0))];
  alice.use(at(2, 64, 0));
  await step(200);
  expect(server.time()).toBe(14_200);
  expect(JSON.stringify(bob.got('system_chat').at(-1))).toContain('sleep.players_sleeping');
  server.kick('Bob', 'Good night');
  await bob.ended;
  await step(2);
  expect(Math.floor(server.time() / 10)).toBe(2400);
  alice.use(at(2, 64, 0));
  await step();
  server.setTime(14_000);
  server.spawnAnimal({ type: 'zombie', position: at(9, 64, 0) });
  alice.use(at(2, 64, 0));
  await step();
  expect(refusals()).toEqual(['no sleep', 'not safe']);
});

test('on hard the starving die', async () => {
  const { server, join, step } = await steppedServer({ difficulty: 'hard', spawnMonsters: false });
  await join('Alice');
  server.setFood('Alice', 0);
  await step(1600);
  expect(hurts(server).at(-1)).toMatchObject({ cause: 'starve', killed: true });
});

test('a peaceful scenario with monsters is refused', () => {
  expect(() => buildWorld({ monsters: [{ type: 'creeper' }] })).toThrow(/need a difficulty/);
});
