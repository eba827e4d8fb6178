import { expect, test } from 'vitest';
import { wilsonInterval } from '../../src/domain/interval.js';
import { idleShare } from '../../src/bench/idle-share.js';
import { judge } from '../../src/bench/judge.js';
import type { JournalEvent } from '../../src/domain/event.js';
import type { Destination, Verdict } from '../../src/domain/goal.js';

const claim: Verdict = {
  status: 'met',
  reason: null,
  rounds: 1,
  gameSeconds: 10,
  inventories: { A: { torch: 2 } },
};
const goalFor = (destination: Destination) => ({ items: { torch: 2 }, destination, timeout: 60 });

test("the server's inventories decide, not the crew's word", () => {
  const split = { A: { torch: 1 }, B: { torch: 1 } };
  expect(judge(goalFor({ kind: 'crew' }), claim, split).status).toBe('met');
  expect(judge(goalFor({ kind: 'one-bot' }), claim, split)).toEqual({
    status: 'failed',
    reason: 'The crew called the goal met, but on the server no one bot holds 2 torches.',
  });
  const each = goalFor({ kind: 'each-bot', holds: split });
  expect(judge(each, claim, split).status).toBe('met');
  expect(judge(each, claim, { A: { torch: 2 }, B: {} }).reason).toContain('B lacks 1 torch');
});

test('a goal met after its time has failed', () => {
  expect(judge(goalFor({ kind: 'crew' }), { ...claim, gameSeconds: 61 }, claim.inventories).status).toBe(
    'failed',
  );
});

test("Wilson's interval has its textbook values", () => {
  const rounded = (met: number, total: number) => wilsonInterval(met, total).map((end) => end.toFixed(4));
  expect(rounded(81, 263)).toEqual(['0.2553', '0.3662']);
  expect(rounded(0, 20)).toEqual(['0.0000', '0.1611']);
  expect(rounded(20, 20)).toEqual(['0.8389', '1.0000']);
});

test('idle share counts only the time within the goal, and a bot that never stirs is idle', () => {
  const state = (time: number, activity: string) => ({
    type: 'bot-state',
    actor: 'A',
    time,
    state: { activity },
  });
  const events = [
    state(0, 'walking'),
    { type: 'goal-started', time: 10 },
    state(12, 'working'),
    state(14, 'waiting'),
    state(19, 'working'),
    { type: 'goal-ended', time: 20 },
    state(30, 'waiting'),
  ] as JournalEvent[];
  expect([idleShare(events, ['A']), idleShare(events, ['A', 'B'])]).toEqual([0.5, 0.75]);
});
