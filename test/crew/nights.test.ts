import { once } from 'node:events';
import { expect, test } from 'vitest';
import { nextEvent } from '../support/chat.js';
import { eventsOf, joinPlayer, startTestCrew } from '../support/crew.js';

const NIGHT = { difficulty: 'normal', time: 14_000, spawnMonsters: false };
const FAST = { speed: 100, queue: 'memory' };

test('guards kill the zombies that come for their player', async () => {
  const inventories = { Alice: { stone_sword: 1 }, Bob: { stone_sword: 1 } };
  const crew = await startTestCrew({ ...NIGHT, inventories }, { ...FAST, bots: 2 });
  const server = crew.practice!;
  await joinPlayer(crew);
  server.teleport('Steve', { x: 15.5, y: 64, z: 15.5 });
  await crew.submit('guard Steve');
  const isNear = (bot) => Math.hypot(server.positionOf(bot).x - 15.5, server.positionOf(bot).z - 15.5) < 5;
  while (!['Alice', 'Bob'].every(isNear)) await crew.clock!.wait(10);
  for (const z of [1, 29]) server.spawnAnimal({ type: 'zombie', position: { x: 20.5, y: 64, z } });
  while (server.animals().length > 0) await crew.clock!.wait(10);
  expect(server.record.hurt.filter(({ victim }) => victim === 'Steve')).toEqual([]);
});

test('the crew logs out for a sleeper, and then meets its goal', async () => {
  const blocks = ['foot', 'head'].map((part, x) => ({
    at: [x + 8, 64, 0],
    block: `red_bed[part=${part},facing=east]`,
  }));
  const crew = await startTestCrew({ ...NIGHT, blocks }, { ...FAST, bots: 2 });
  const server = crew.practice!;
  const { bot } = await joinPlayer(crew);
  server.teleport('Steve', { x: 8.5, y: 64, z: 1.5 });
  await once(bot, 'forcedMove');
  const started = nextEvent(crew, ({ type }) => type === 'task-started');
  const goal = await crew.submit('24 dirt');
  await started;
  const cursor = { cursorX: 0.5, cursorY: 0.5, cursorZ: 0.5, insideBlock: false, worldBorderHit: false };
  bot._client.write('block_place', {
    hand: 0,
    location: { x: 8, y: 64, z: 0 },
    direction: 1,
    ...cursor,
    sequence: 0,
  });
  await crew.clock!.wait(600);
  expect(server.time()).toBeGreaterThan(24_000);
  expect(await crew.result(goal.id)).toMatchObject({ status: 'met' });
});

test('a result counts the deaths', async () => {
  const crew = await startTestCrew({}, { ...FAST, bots: 1 });
  const started = nextEvent(crew, ({ type }) => type === 'task-started');
  const goal = await crew.submit('4 dirt');
  await started;
  crew.practice!.hurt('Alice', 100);
  expect(await crew.result(goal.id)).toMatchObject({ status: 'met', deaths: 1 });
});

test('a bot climbs out to look in a stocked chest at night only once a player has been there', async () => {
  const containers = [{ at: [8, 64, 0], items: { dirt: 4 } }];
  const crew = await startTestCrew({ ...NIGHT, containers }, { ...FAST, bots: 1 });
  const looks = () => eventsOf(crew, 'task-ended').map(({ outcome }) => outcome.ok);
  await crew.submit('keep 4 dirt in chest at 8 64 0');
  await crew.clock!.wait(1000);
  expect(looks()).toEqual([true]);
  const looked = nextEvent(crew, ({ type }) => type === 'task-ended');
  await joinPlayer(crew);
  crew.practice!.teleport('Steve', { x: 8.5, y: 64, z: 2.5 });
  expect(await looked).toMatchObject({ task: { skill: 'look-in' }, outcome: { ok: true } });
});
