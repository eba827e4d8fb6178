import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { afterAll, afterEach, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { startWorker } from '../../src/bots/worker.js';
import { buildWorld } from '../../src/practice/world/build-world.js';
import { MemoryLink } from '../support/bots.js';
import { type Practice, startPractice } from '../support/practice.js';
import { scratchFolder } from '../support/scratch.js';

let practice: Practice;
beforeAll(
  async () => void (practice = await startPractice(buildWorld({ terrain: { size: 2 } }), { speed: 5 })),
);
afterEach(() => void (vi.unstubAllGlobals(), vi.restoreAllMocks()));
afterAll(() => practice.stop());

const start = (names, server) =>
  startWorker({
    names,
    crew: names,
    server: {
      host: '127.0.0.1',
      port: practice.server.port,
      version: '1.21.4',
      auth: 'offline',
      tokenFolder: '',
      ...server,
    },
    link: new MemoryLink(),
    clock: practice.clock,
    policy: { mode: 'block', protect: [], allow: [] },
    skills: [],
  });

/** Spigot's rule in front of the practice server: four seconds from one attempt to the next, refused or not. */
async function throttle(host) {
  const admitted: boolean[] = [];
  let last = -Infinity;
  const reason = Buffer.from('"Connection throttled! Please wait before reconnecting."');
  const gate = net.createServer((socket) => {
    const early = Date.now() - last < 4000;
    last = Date.now();
    admitted.push(!early);
    socket.on('error', () => {});
    if (early) {
      const disconnect = Buffer.concat([Buffer.from([reason.length + 2, 0, reason.length]), reason]);
      socket.once('data', () => socket.end(disconnect));
    } else socket.pipe(net.connect(practice.server.port, '127.0.0.1').on('error', () => {})).pipe(socket);
  });
  await once(gate.listen(0, host), 'listening');
  return { gate, admitted, port: (gate.address() as net.AddressInfo).port };
}

// Only Linux answers on the rest of the loopback range.
it.concurrent.runIf(process.platform === 'linux')(
  'spaces its joins, so that a throttle refuses none',
  async () => {
    const { gate, admitted, port } = await throttle('127.0.0.2');
    await (await start(['Alice', 'Bob'], { host: '127.0.0.2', port })).close();
    gate.close();
    expect(admitted).toEqual([true, true]);
  },
);

it.concurrent('gets past a throttle that does not spare 127.0.0.1, as in Docker', async () => {
  const { gate, admitted, port } = await throttle('127.0.0.1');
  await (await start(['Cleo', 'Dan'], { port })).close();
  gate.close();
  expect(admitted).toEqual([true, false, true]);
});

/** Stands in for every service of the sign-in. No request leaves the process. */
function mockMicrosoft(player, expiresIn = 60) {
  const xbox = { Token: 'xbox', NotAfter: '2999-01-01', DisplayClaims: { xui: [{ uhs: 'hash' }] } };
  const code = { user_code: 'AB12CD', verification_uri: 'https://example.test/link', interval: 0.01 };
  const answers = Object.entries({
    oauth20_connect: { ...code, expires_in: expiresIn },
    oauth20_token: { access_token: 'live', refresh_token: 'secret-refresh', expires_in: 86_400 },
    'xboxlive.com': xbox,
    login_with_xbox: { access_token: 'secret-game', expires_in: 86_400 },
    'minecraft/profile': { id: '0'.repeat(32), name: player },
  });
  vi.stubGlobal('fetch', async (url) => {
    const answer = answers.find(([part]) => url.includes(part));
    return Response.json(answer?.[1] ?? {}, { status: answer ? 200 : 404 });
  });
  vi.spyOn(console, 'info').mockImplementation(() => {});
  return vi.spyOn(process.stderr, 'write').mockImplementation(() => true);
}

it('shows a Microsoft code once, and keeps the tokens where only the owner can read them', async () => {
  const tokenFolder = path.join(scratchFolder(), 'accounts');
  mkdirSync(tokenFolder, { mode: 0o755 });
  const shown = mockMicrosoft('Erin');
  for (let visit = 0; visit < 2; visit++)
    await (await start(['Erin'], { auth: 'microsoft', tokenFolder })).close();
  expect(shown.mock.calls).toEqual([
    ['To sign Erin in, open https://example.test/link and enter the code AB12CD.\n'],
  ]);
  expect(statSync(tokenFolder).mode & 0o777).toBe(0o700);
  const kept = readdirSync(tokenFolder).map((file) => readFileSync(path.join(tokenFolder, file), 'utf8'));
  expect(kept.join()).toContain('secret-refresh');
});

it.each([
  ['Somebody', 'plays as Somebody: give that name in --names.'],
  ['Steve', "is Steve's own, and joining with it would throw Steve out."],
])('does not connect with the account of %s, and asks for another next time', async (player, problem) => {
  const { gate, admitted, port } = await throttle('127.0.0.1');
  onTestFinished(() => void gate.close());
  const server = { auth: 'microsoft', tokenFolder: scratchFolder(), owners: ['steve'], port };
  mockMicrosoft(player);
  const refusal = await start(['Finn'], server).catch(({ message }) => message);
  expect(refusal).toContain(`The account signed in for Finn ${problem}`);
  expect(refusal).toContain('To use another account, start again');
  expect(admitted).toEqual([]);

  const shown = mockMicrosoft('Finn').mockClear();
  await (await start(['Finn'], server)).close();
  expect(shown).toHaveBeenCalledOnce();
});
