import { once } from 'node:events';
import net from 'node:net';
import protocol from 'minecraft-protocol';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startWorker } from '../../src/bots/worker.js';
import { ServiceError } from '../../src/domain/errors.js';
import { reportSchema } from '../../src/domain/link.js';
import { buildWorld } from '../../src/practice/world/build-world.js';
import { MemoryLink, type Outing, startOuting } from '../support/bots.js';

const skill = (name, run, deadline = 600) => ({ name, description: '', deadline: () => deadline, run });
const idle = (body) => body.wait(1e9);
const skills = [
  skill('idle', idle),
  skill('dawdle', idle, 1),
  skill('break', () => Promise.reject(new Error('oops'))),
];

describe('a hosted bot', () => {
  let outing: Outing;
  beforeAll(async () => {
    const world = buildWorld({
      trees: [{ kind: 'oak', at: [14, 0] }],
      fills: [{ from: [4, 64, 0], to: [4, 66, 2], block: 'oak_log' }],
      blocks: [{ at: [0, 55, 0], block: 'coal_ore', natural: true }],
      animals: [{ type: 'sheep', at: [0, 9], count: 2, colour: 'black' }],
    });
    outing = await startOuting(world, { skills });
  });
  afterAll(() => outing.stop());

  it("reports what it sees, somebody's apart from nobody's", () => {
    const [{ sightings, version }] = outing.link.of('joined');
    const seen = (name) => sightings.filter((sighting) => sighting.name === name);
    expect(version).toBe('1.21.4');
    expect(seen('oak_log')).toMatchObject([
      { owned: false, position: { x: 14 } },
      { owned: true, position: { x: 4 } },
    ]);
    expect(seen('coal_ore')).toMatchObject([{ count: 1, buried: 8 }]);
    expect(seen('black_sheep')).toMatchObject([{ kind: 'animal', count: 2, owned: false }]);
  });

  it('stops a job when it is cancelled, before or after it arrives', async () => {
    outing.link.notify('Alice', { type: 'cancel', job: 'early' });
    expect(await outing.run('Alice', { skill: 'idle' }, 'early')).toMatchObject({ reason: 'cancelled' });

    const walk = outing.run('Alice', { skill: 'go-to', at: { x: -28, y: 64, z: -28 } }, 'late');
    await outing.clock.wait(20);
    outing.link.notify('Alice', { type: 'cancel', job: 'late' });
    expect(await walk).toMatchObject({ reason: 'cancelled' });
    await outing.clock.wait(100);
    expect(outing.server.positionOf('Alice').x).toBeGreaterThan(-10);
  });

  it('gives a reason for a skill that is late, broken or unknown', async () => {
    expect(await outing.run('Alice', { skill: 'dawdle' })).toMatchObject({ reason: 'timed-out' });
    expect(await outing.run('Alice', { skill: 'break' })).toMatchObject({
      reason: 'crashed',
      detail: expect.stringContaining('oops'),
    });
    expect(await outing.run('Alice', { skill: 'fly' })).toMatchObject({ reason: 'bad-task' });
  });

  it('comes back after a kick, but not after a ban', async () => {
    const job = outing.run('Alice', { skill: 'idle' });
    outing.server.kick('Alice', 'Restarting');
    expect(await job).toMatchObject({ reason: 'disconnected' });
    await expect.poll(() => outing.link.of('joined')).toHaveLength(2);
    expect(await outing.run('Alice', { skill: 'mine', item: 'dirt', count: 1 })).toEqual({ ok: true });

    outing.server.kick('Alice', 'You are banned from this server');
    await expect
      .poll(() => outing.link.of('left'))
      .toMatchObject([
        { reason: 'Alice was kicked: Restarting', final: false },
        { reason: 'Alice is banned from the server.', final: true },
      ]);
    for (const report of outing.link.reports) reportSchema.parse(report);
  });
});

describe('a worker that cannot join', () => {
  const start = (port, version?) =>
    startWorker({
      names: ['Alice'],
      crew: ['Alice'],
      server: { host: '127.0.0.1', port, version, auth: 'offline', tokenFolder: '' },
      link: new MemoryLink(),
      policy: { mode: 'block', protect: [], allow: [] },
      skills: [],
    });

  async function against(version, translate) {
    const server = protocol.createServer({ host: '127.0.0.1', port: 0, version, 'online-mode': false });
    await once(server, 'listening');
    server.on('connection', (client) =>
      client.prependOnceListener('login_start', () =>
        client.write('disconnect', { reason: JSON.stringify({ translate }) }),
      ),
    );
    try {
      return await start((server as any).socketServer.address().port).catch((error) => error);
    } finally {
      server.close();
    }
  }

  it.each([undefined, '1.21.4'])('names the address where nothing listens (version %s)', async (version) => {
    const probe = net.createServer().listen(0, '127.0.0.1');
    await once(probe, 'listening');
    const { port } = probe.address() as net.AddressInfo;
    await once(probe.close(), 'close');
    await expect(start(port, version)).rejects.toThrow(
      `No Minecraft server answers at 127.0.0.1:${port} (ECONNREFUSED).`,
    );
  });

  it.each([
    ['1.21.4', 'multiplayer.disconnect.not_whitelisted', "Alice is not on the server's whitelist."],
    ['1.21.4', 'multiplayer.disconnect.server_full', 'Alice cannot join because the server is full.'],
    ['1.21.4', 'multiplayer.disconnect.banned.reason', 'Alice is banned from the server.'],
    ['1.8.8', '', 'Minecraft 1.8'],
  ])('says in words why a %s server will not have it (%s)', async (version, translate, words) => {
    const error = await against(version, translate);
    expect(error).toBeInstanceOf(ServiceError);
    expect(error.message).toContain(words);
  });
});
