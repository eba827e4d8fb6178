import { once } from 'node:events';
import { connect } from 'node:net';
import protocol from 'minecraft-protocol';
import { expect, test } from 'vitest';
import { TickClock } from '../../src/domain/clock.js';
import { ServiceError } from '../../src/domain/errors.js';
import { between, seededRandom } from '../../src/domain/random.js';
import { startPracticeServer } from '../../src/practice/practice-server.js';
import { RECORD_LIMIT, Recorder } from '../../src/practice/record.js';
import { buildWorld } from '../../src/practice/world/build-world.js';
import { at, RawClient, steppedServer } from '../support/stepped-server.js';

test('a status request gives the version, and a busy port one sentence', async () => {
  const { port } = (await steppedServer()).server;
  expect(await protocol.ping({ host: '127.0.0.1', port })).toMatchObject({ version: { name: '1.21.4' } });
  const clock = new TickClock();
  clock.stop();
  await expect(startPracticeServer({ world: buildWorld({}), clock, seed: 1, port })).rejects.toMatchObject({
    name: ServiceError.name,
    message: `The practice server cannot listen on 127.0.0.1:${port}: the port is already in use.`,
  });
});

test('a second login replaces the first, with its place and its items, even those in the grid', async () => {
  const { server, join, step } = await steppedServer({ inventories: { Alice: { stick: 2 } } });
  const first = await join('Alice', at(9.5, 64, 9.5));
  first.click(0, 36);
  first.click(0, 1, 1);
  await step();
  const second = new RawClient(server.port, 'Alice');
  await Promise.all([first.ended, second.next('update_health')]);
  expect(first.kickReason).toContain('duplicate_login');
  expect(second.got('position')).toMatchObject([at(9.5, 64, 9.5)]);
  expect([server.players(), server.inventoryOf('Alice')]).toEqual([['Alice'], { stick: 2 }]);
});

test('latency delays a round trip by game ticks', async () => {
  const { server, tick } = await steppedServer({}, { latencyMs: 200 });
  const alice = new RawClient(server.port, 'Alice');
  await expect.poll(() => server.players()).toEqual(['Alice']);
  tick();
  tick();
  await alice.next('update_health');
  const sent = server.tick();
  alice.send('chat_command', { command: 'op Alice' });
  await expect.poll(() => (tick(), server.record.refused)).toHaveLength(1);
  expect(server.tick() - sent).toBeGreaterThanOrEqual(2);
  await new Promise((resolve) => setTimeout(resolve, 50));
  expect(alice.got('system_chat')).toEqual([]);
  tick();
  tick();
  await alice.next('system_chat');
});

test('chunks and players come and go with distance, and the edge of the world is a wall', async () => {
  const { server, join, step, refusals } = await steppedServer();
  const [alice, bob] = [await join('Alice', at(-20.5, 64, 0.5)), await join('Bob', at(-20.5, 64, 2.5))];
  await step(20);
  server.teleport('Alice', at(31.5, 64, 0.5));
  await step(20);
  expect(alice.got('unload_chunk')).toContainEqual({ chunkX: -4, chunkZ: 0 });
  expect(alice.got('map_chunk').some(({ x }) => x === 3)).toBe(true);
  expect(bob.got('entity_destroy')).toEqual([{ entityIds: [alice.id] }]);
  alice.move(at(32, 64, 0.5));
  await step();
  expect(refusals()).toEqual(['moved into a block']);
});

test('impossible moves are teleported back, and a burst of possible ones is not', async () => {
  const { server, join, step, refusals } = await steppedServer({
    fills: [{ from: [2, 64, -1], to: [2, 66, 1], block: 'stone' }],
  });
  const alice = await join('Alice');
  for (const target of [at(-11, 64, 0.5), at(2.5, 64, 0.5), at(3.5, 64, 0.5)]) {
    alice.move(target);
    await step();
    expect(alice.got('position').at(-1)).toMatchObject(at(0.5, 64, 0.5));
  }
  for (let stride = 1; stride <= 80; stride++) alice.move(at(0.5 - stride / 4, 64, 0.5));
  await step();
  expect(server.positionOf('Alice').x).toBe(-19.5);
  expect(refusals()).toEqual(['moved too quickly', 'moved into a block', 'moved through a block']);
});

test.each<[string, (client: RawClient) => unknown]>([
  ['flying', (client) => Array.from({ length: 81 }, () => client.move(at(0.5, 66, 0.5), false))],
  ['invalid_player_movement', (client) => client.move(at(NaN, 64, 0))],
  ['spam', (client) => Array.from({ length: 11 }, () => client.chat('hello'))],
  ['illegal_characters', (client) => client.chat('§chello')],
  ['illegal_characters', (client) => client.chat('two\nlines')],
  ['longer than 256', (client) => client.chat('a'.repeat(257))],
  ['invalid_entity_attacked', (client) => client.attack(client.id)],
  ['no click mode', (client) => client.click(0, 9, 0, 7)],
  ['Invalid packet', (client) => client.client.writeRaw(Buffer.from([0x1c, 1]))],
])('a client is kicked for %s', async (reason, misbehave) => {
  const { server, join } = await steppedServer();
  const alice = await join('Alice');
  misbehave(alice);
  await alice.ended;
  expect([alice.kickReason, server.players()]).toEqual([expect.stringContaining(reason), []]);
});

test('a message a second is not spam, and commands other than whispers are refused', async () => {
  const { server, join, step, refusals } = await steppedServer();
  const alice = await join('Alice');
  for (let second = 0; second < 15; second++) {
    alice.chat('a'.repeat(256));
    await step(20);
  }
  for (const command of ['give Alice diamond', 'msg Nobody hello']) alice.send('chat_command', { command });
  await step();
  expect([server.players(), refusals()]).toEqual([['Alice'], ['unknown command', 'no such player']]);
});

test('random bytes cost only the client that sent them', async () => {
  const { server, join, step } = await steppedServer();
  await join('Alice');
  const random = seededRandom(1);
  const noise = (length: number) =>
    Array.from({ length }, () => between(random, 0, random() < 0.7 ? 3 : 255));
  for (let round = 0; round < 20; round++) {
    const socket = connect(server.port, '127.0.0.1').resume();
    socket.end(Buffer.from(noise(200)));
    await once(socket, 'close');
  }
  let noisy = await join('Noisy');
  for (let id = 0; id < 64; id++) {
    noisy.client.writeRaw(Buffer.from([id, ...noise(40)]));
    await step();
    if (!server.players().includes('Noisy')) noisy = await join('Noisy');
  }
  expect(server.record.refused.some(({ action }) => action === 'packet')).toBe(true);
  expect(server.players()).toContain('Alice');
});

test('the record keeps only its latest entries', () => {
  const record = new Recorder(() => 0);
  for (let n = 0; n <= RECORD_LIMIT; n++)
    record.add('refused', { player: 'Alice', action: 'dig', reason: `${n}` });
  expect([record.lists.refused.length, record.lists.refused[0]?.reason]).toEqual([RECORD_LIMIT, '1']);
});
