import { EventEmitter } from 'node:events';
import { expect, it } from 'vitest';
import { ChatDesk } from '../../src/chat/chat-desk.js';

it('takes 20 commands from a player in ten seconds, and says so once', () => {
  const roster = Object.assign(new EventEmitter(), { names: ['Alice'], ticks: 0 });
  const [taken, answers]: any[][] = [[], []];
  const parts = {
    roster,
    now: () => roster.ticks,
    record: (entry) => taken.push(entry),
    voice: { answer: (text) => answers.push(text) },
  };
  new ChatDesk({ coordinator: { deps: parts } } as any, { owners: [], open: true }).listen();
  const type = (text) =>
    roster.emit('report', {
      type: 'chat',
      bot: 'Alice',
      from: 'Steve',
      text,
      whisper: false,
      tick: roster.ticks,
    });
  for (let number = 0; number < 30; number++) type(`!dance ${number}`);
  expect(taken).toHaveLength(20);
  expect(answers.slice(20)).toEqual(['Steve, that is too many commands: wait ten seconds.']);
  roster.ticks += 201;
  type('!dance again');
  expect(taken).toHaveLength(21);
});
