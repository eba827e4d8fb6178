import { EventEmitter } from 'node:events';
import { expect, it } from 'vitest';
import { ChatDesk } from '../../src/chat/chat-desk.js';
import { goal } from '../../src/chat/give-orders.js';
import { ask } from '../support/chat.js';
import { eventsOf, joinPlayer, startTestCrew } from '../support/crew.js';

it('takes 20 commands from a player in ten seconds, and says so once', async () => {
  const roster = Object.assign(new EventEmitter(), { names: ['Alice'], ticks: 0 });
  const [taken, answers]: any[][] = [[], []];
  const deps = {
    roster,
    now: () => roster.ticks,
    record: (entry) => taken.push(entry),
    voice: { answer: (text) => answers.push(text) },
  };
  const coordinator = { deps, untilStopped: () => new AbortController().signal };
  new ChatDesk({ coordinator } as any, { owners: [], open: true }).listen();
  const type = (text) =>
    roster.emit('report', {
      type: 'chat',
      bot: 'Alice',
      from: 'Steve',
      text,
      whisper: false,
      tick: roster.ticks,
    });
  for (let number = 0; number < 30; number++) type(`!help ${number}`);
  expect(taken).toHaveLength(20);
  await expect.poll(() => answers).toHaveLength(21);
  expect(answers.filter((text) => !text.startsWith('Orders'))).toEqual([
    'Steve, that is too many commands: wait ten seconds.',
  ]);
  roster.ticks += 201;
  type('!help again');
  expect(taken).toHaveLength(21);
});

it('refuses a stranger who sends a command a second once, in private, and keeps no owner waiting', async () => {
  const crew = await startTestCrew({}, { bots: 2, owners: ['Steve'] });
  const [steve, mallory] = [await joinPlayer(crew), await joinPlayer(crew, 'Mallory')];
  const lines = ['!goal 1 dirt', '!stop', 'Alice, follow me', '!build cottage', '!status'];
  for (let second = 0; second < 55; second++) {
    mallory.bot.chat(lines[second % lines.length]);
    await crew.clock?.wait(22);
  }
  expect(await ask(crew, steve, '!queue')).toBe('No goal is waiting.');
  expect(mallory.heard.filter(({ from }) => from !== 'Steve')).toMatchObject([
    { text: 'Sorry Mallory, only our owners may command us.', whisper: true },
    { text: 'No goal is waiting.' },
  ]);
  expect(steve.heard.filter(({ from }) => from !== 'Mallory')).toHaveLength(1);
  expect(eventsOf(crew, 'chat')).toHaveLength(4);
});

it('does not set the whole crew choosing goals when one bot is told to', async () => {
  const desk = { auto: () => expect.unreachable() };
  expect(await goal(desk as any, { player: 'Steve', bots: ['Alice'], typed: 'auto' } as any)).toContain(
    'only as a whole crew',
  );
});
