import { once } from 'node:events';
import { setImmediate as turn } from 'node:timers/promises';
import mineflayer from 'mineflayer';
import { describe, expect, it, onTestFinished } from 'vitest';
import { attachChat } from '../../../src/bots/chat/chat.js';
import { join } from '../../../src/bots/join.js';
import { TickClock } from '../../../src/domain/clock.js';
import { between, seededRandom } from '../../../src/domain/random.js';
import { startCheckingServer } from './checking-server.js';

const host = '127.0.0.1';

/** Says 200 lines and 20 whispers, or as many as come before a kick, while others chat and a moderator deletes. */
async function evening(version: string, { stock = false, signs = true } = {}) {
  const server = await startCheckingServer(version);
  const { port, state } = server;
  const clock = new TickClock(500);
  const { bot } = stock
    ? { bot: mineflayer.createBot({ host, port, version, username: 'Alice', auth: 'offline' }) }
    : await join(
        'Alice',
        { host, port, auth: 'offline', tokenFolder: '' },
        version,
        clock,
        async () => {},
      ).then((joining) => (joining.spawned.catch(() => {}), joining));
  onTestFinished(() => {
    bot.end();
    server.close();
    clock.stop();
  });
  await once(bot._client, 'declare_commands');
  // The server sends no chat types, by which Mineflayer would lay the lines out.
  bot._client.removeAllListeners('playerChat');
  if (signs) server.issueKey(bot._client);
  const chat = attachChat({ bot, clock, crew: ['Alice'], report() {} } as any);

  const random = seededRandom(1);
  for (let said = 0; said < 220 && !state.kick; said++) {
    const others = said === 100 ? 150 : between(random, 0, 2);
    const signatures = Array.from({ length: others }, () => server.broadcast('hello'));
    if (!stock && said % 50 === 30) server.remove(signatures[0] ?? server.broadcast('rude'));
    chat.say({ text: `línea ${said}`, to: said % 11 === 5 ? 'Steve' : undefined, urgent: true });
    while (state.lines.length + state.whispers.length <= said && !state.kick) await turn();
  }
  return { lines: state.lines.length, whispers: state.whispers.length, kick: state.kick };
}

describe.each(['1.21.8', '26.1'])('on %s', (version) => {
  it('200 signed lines and 20 whispers draw no kick', async () => {
    expect(await evening(version)).toEqual({ lines: 200, whispers: 20, kick: null });
  });
});

it('nor do those of a bot that has no key, among players who sign', async () => {
  expect(await evening('1.21.8', { signs: false })).toEqual({ lines: 200, whispers: 20, kick: null });
});

it('Mineflayer by itself is kicked, so the server does check', async () => {
  expect(await evening('1.21.8', { stock: true })).toMatchObject({ kick: 'wrong checksum' });
});
