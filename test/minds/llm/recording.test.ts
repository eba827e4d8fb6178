import { expect, test } from 'vitest';
import { recordingOf } from '../../../src/minds/llm/recording.js';
import { member, situation, speech } from './model-context.js';

const hunt = (count) => ({ skill: 'hunt', item: 'leather', count });
const cane = { skill: 'mine', item: 'sugar_cane', count: 3 };
const give = { skill: 'hand-over', item: 'leather', count: 2, to: 'Bob' };

/** Bob's cane is done first. Alice is called off with one leather, picks up another, and hands both over. */
function journal() {
  const events: any[] = [];
  let round = 0;
  const add = (type, actor, more = {}) =>
    events.push({ seq: events.length + 1, goal: 'g1', round, type, actor, ...more });
  const open = (text, bot, id, task) => {
    round += 1;
    add('round-started', null);
    add('speech', bot, { speech: speech(text) });
    add('assigned', bot, { tasks: [{ id, task }] });
  };
  add('goal-queued', null, { spec: situation().goal });
  open('One.', 'Alice', 't1', hunt(5));
  add('assigned', 'Bob', { tasks: [{ id: 't2', task: cane }] });
  add('task-started', 'Alice', { id: 't1', task: hunt(5) });
  add('task-started', 'Bob', { id: 't2', task: cane });
  add('task-ended', 'Bob', { id: 't2', outcome: { ok: true }, inventory: { sugar_cane: 4 } });
  open('Two.', 'Alice', 't3', give);
  add('task-ended', 'Alice', {
    id: 't1',
    outcome: { ok: false, reason: 'cancelled' },
    inventory: { leather: 1 },
  });
  add('bot-state', 'Alice', { state: { inventory: { leather: 2 } } });
  add('task-started', 'Alice', { id: 't3', task: give });
  add('task-ended', 'Alice', { id: 't3', outcome: { ok: true }, inventory: {} });
  add('goal-ended', null, { verdict: { status: 'failed', reason: 'Out of calls.' } });
  return events;
}

test('a round waits for what had ended before it, and tasks go as far as they went', () => {
  const recording = recordingOf(journal());
  const cue = (round, Alice, Bob) =>
    recording(situation({ round, crew: [member('Alice', { tasks: Alice }), member('Bob', { tasks: Bob })] }));
  expect(cue(0, [], [])).toEqual({
    entries: [{ type: 'speech', actor: 'Alice', speech: speech('One.') }],
    split: { Alice: [hunt(2)], Bob: [{ ...cane, count: 4 }] },
  });
  expect(cue(1, [], [cane])).toBe('wait');
  expect(cue(1, [hunt(1)], [])).toMatchObject({ split: { Alice: [hunt(1), give] } });
  expect(cue(2, [give], [])).toBe('wait');
  expect(cue(2, [], [])).toEqual({ ending: { status: 'failed', reason: 'Out of calls.' } });
});
