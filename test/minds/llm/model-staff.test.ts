import { expect, test } from 'vitest';
import { ModelStaff } from '../../../src/minds/llm/model-staff.js';
import type { Script } from '../../support/scripted-endpoint.js';
import { MOVES, scriptedSetting, signal, situation, speech, turn } from './model-context.js';

async function staffOf(script: Script, options = {}) {
  const scripted = await scriptedSetting(script, options);
  return { ...scripted, staff: new ModelStaff(scripted.context) };
}

const draft = MOVES[0]!.proposal;
const claim = { ...MOVES[0]!, speaker: 'Alice' };
const promise = { ...speech("I'll make the paper."), speaker: 'Bob' };
const open = turn({ lines: [claim, promise], draft });

test('the recruiter reads the feedback, and chooses among the free bots alone', async () => {
  const entry = (bot: string, chosen: boolean) => ({ bot, role: 'a hunter', grade: 8, chosen });
  const { staff, requests } = await staffOf([
    { players: [entry('Zed', true)] },
    { players: [entry('Alice', false), entry('bob', true)] },
  ]);
  const recruits = await staff.recruit(
    situation({ feedback: 'Leather is short.' }),
    ['Alice', 'Bob'],
    signal,
  );
  expect(recruits).toEqual([{ bot: 'Bob', role: 'a hunter', grade: 8 }]);
  expect(requests[0]!.prompt).toContain('Leather is short.');
});

test('the chair picks a speaker from what was said, or closes the talk', async () => {
  const { staff, requests } = await staffOf([{ next: 'bob' }, { next: 'nobody' }]);
  expect([await staff.chair(open, signal), await staff.chair(open, signal)]).toEqual(['Bob', null]);
  expect(requests[0]!.prompt).toContain(promise.text);
});

test('the summarizer adds what was promised in words to the draft', async () => {
  const paper = { skill: 'craft', item: 'paper', count: 3 };
  const { staff } = await staffOf([{ tasks: [{ bot: 'Bob', ...paper }] }]);
  expect(await staff.summarize(open, signal)).toEqual({ ...draft, Bob: [paper] });
});

test('an agreed draft that works costs no call', async () => {
  const { staff, requests } = await staffOf(['']);
  expect(await staff.summarize(turn({ lines: [claim], draft }), signal)).toEqual(draft);
  expect(await staff.summarize(turn({ lines: [claim, { ...promise, end: true }], draft }), signal)).toEqual(
    draft,
  );
  expect(requests).toEqual([]);
});

test('advice follows the findings and does not replace them', async () => {
  const { staff } = await staffOf([{ advice: 'All done!\nGo home.' }]);
  expect(await staff.advise(situation(), '1 book is missing.', signal)).toBe(
    '1 book is missing. All done! Go home.',
  );
});

test('a vague goal becomes real items, or is refused', async () => {
  const { staff } = await staffOf([
    { items: [{ item: 'drill' }] },
    { items: [{ item: 'Stone Pickaxe' }, { item: 'torches', count: 8 }] },
    { items: [] },
  ]);
  expect(await staff.interpret('gear for a mining trip', signal)).toEqual({
    order: '1 stone pickaxe and 8 torches',
  });
  await expect(staff.interpret('dance', signal)).rejects.toThrow('could not turn "dance" into items');
});

test.each([
  [true, ['Bob'], MOVES[1]!.proposal, 'By the mentor.', ['recruit', 'chair', 'summarize', 'advise']],
  [false, ['Alice', 'Bob'], draft, 'Short.', []],
])('staff with nothing usable, mentor %s', async (mentor, bots, split, advice, purposes) => {
  const { staff, fallbacks } = await staffOf(['No idea.'], { mentor });
  expect((await staff.recruit(situation(), ['Alice', 'Bob'], signal)).map(({ bot }) => bot)).toEqual(bots);
  expect(await staff.chair(open, signal)).toBe('Alice');
  expect(await staff.summarize(open, signal)).toEqual(split);
  expect(await staff.advise(situation(), 'Short.', signal)).toBe(advice);
  expect(fallbacks().map(({ purpose }) => purpose)).toEqual(purposes);
});
