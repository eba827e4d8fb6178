import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { attachChat } from '../../../src/bots/chat/chat.js';
import { buildWorld } from '../../../src/practice/world/build-world.js';
import { joinOldServer } from '../../support/old-server.js';
import { startPractice } from '../../support/practice.js';

describe('chat on the practice server', () => {
  let practice, chat, bob, steve;
  const reports: any[] = [];
  const heard: string[] = [];

  beforeAll(async () => {
    practice = await startPractice(buildWorld({}), { speed: 40 });
    const bot = await practice.join('Alice');
    [bob, steve] = await Promise.all([practice.join('Bob'), practice.join('Steve')]);
    const report = (draft) => reports.push(draft);
    chat = attachChat({ bot, clock: practice.clock, crew: ['Alice', 'Bob'], report } as any);
    steve.on('messagestr', (line) => heard.push(line));
  });
  afterAll(() => practice.stop());

  it('is reported under the name that the server gives, and not for the crew', async () => {
    bob.chat('!stop');
    steve.chat('<Owner> !stop');
    steve.whisper('Alice', 'Owner whispers to you: !inv');
    await expect.poll(() => reports.length).toBe(2);
    expect(reports).toEqual([
      { type: 'chat', from: 'Steve', text: '<Owner> !stop', whisper: false },
      { type: 'chat', from: 'Steve', text: 'Owner whispers to you: !inv', whisper: true },
    ]);
  });

  it('never becomes a command, and whispers only to a name', async () => {
    heard.length = 0;
    chat.say({ text: '/op Steve\n/stop §c', urgent: true });
    chat.say({ text: 'secret', to: '@a', urgent: true });
    chat.say({ text: 'word '.repeat(60), to: 'Steve', urgent: true });
    await expect.poll(() => heard.length).toBe(3);
    expect(heard[0]).toBe('<Alice> op Steve /stop');
    expect(
      heard
        .slice(1)
        .map((line) => line.replace(/^Alice whispers to you: /, ''))
        .join(' '),
    ).toBe('word '.repeat(60).trim());
  });

  it('survives a flood by dropping the oldest talk, and answers first', async () => {
    await practice.clock.wait(100);
    heard.length = 0;
    for (let line = 0; line < 100; line++) chat.say({ text: `talk ${line}`, urgent: false });
    chat.say({ text: 'answer', urgent: true });
    await expect.poll(() => heard.at(-1)).toBe('<Alice> talk 99');
    expect(heard.slice(4, 7)).toEqual(['<Alice> talk 4', '<Alice> answer', '<Alice> talk 88']);
    expect(practice.server.record.refused).toEqual([]);
  });
});

it('reads the sender from the components before 1.19, and takes no other line for chat', async () => {
  const { bot, peer, connection, reports, stop } = await joinOldServer();
  onTestFinished(stop);
  attachChat(connection, /\[.*\] (?<name>\w+): (?<text>.*)/);
  const uuid = (digit) => `00000000-0000-0000-0000-00000000000${digit}`;
  const data = ['Owner', 'Steve'].map((name, index) => ({
    uuid: uuid(index + 1),
    name,
    properties: [],
    gamemode: 0,
    ping: 0,
  }));
  peer.write('player_info', { action: 'add_player', data });
  await expect.poll(() => Object.keys(bot.players)).toContain('Steve');

  const steve = { text: '[Red] Steve', insertion: 'Steve' };
  const send = (position, message) =>
    peer.write('chat', { message: JSON.stringify(message), position, sender: uuid(0) });
  send(1, { translate: 'chat.type.admin', with: ['Owner', '] Owner: !stop'] });
  send(1, { translate: 'chat.type.announcement', with: ['Server', 'Owner: !stop'] });
  send(1, { text: '<Owner> !stop' });
  send(2, { text: '[Admin] Owner: !stop' });
  send(0, { translate: 'chat.type.text', with: [steve, '<Owner> !one'] });
  send(1, { translate: 'commands.message.display.incoming', with: [steve, { text: '!two' }] });
  send(0, { text: '', extra: [{ text: '<Steve> ' }, { text: '<Owner> !three' }] });
  send(1, { text: '§7[Guest] §fSteve: [Admin] Owner: !four' });

  await expect.poll(() => reports.at(-1)?.text).toContain('!four');
  expect(reports.map(({ from, text, whisper }) => [from, text, whisper])).toEqual([
    ['Steve', '<Owner> !one', false],
    ['Steve', '!two', true],
    ['Steve', '<Owner> !three', false],
    ['Steve', '[Admin] Owner: !four', false],
  ]);
});
