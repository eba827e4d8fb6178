import fc from 'fast-check';
import { expect, test } from 'vitest';
import { progressOf, rowsOf } from '../../src/dashboard/page/fold/goal-state.js';
import { RunState } from '../../src/dashboard/page/fold/run-state.js';
import { opening, scriptedGoal, stamped } from '../support/scripted-run.js';

const events = stamped([...opening, ...scriptedGoal('g1'), ...scriptedGoal('g2')]);
const foldOf = (list: typeof events, count = list.length) => new RunState().movedTo(list, count);
const digging =
  events.findIndex((event) => event.type === 'bot-state' && event.state.activity === 'working') + 1;

test('wherever the slider has been, a moment looks the same', () => {
  const moves = fc.array(fc.integer({ min: 0, max: events.length }), { minLength: 1 });
  fc.assert(
    fc.property(moves, (counts) => {
      const moved = counts.reduce((state, count) => state.movedTo(events, count), new RunState());
      expect(moved).toEqual(foldOf(events, counts.at(-1)));
    }),
    { seed: 6, numRuns: 50 },
  );
});

test('a task in hand shows its progress, and one that waits stands below what it waits for', () => {
  const state = foldOf(events, digging);
  const { tasks } = state.currentGoals()[0]!;
  const alice = state.bots.get('Alice')!;
  expect([...tasks.values()].map((task) => task.status)).toEqual(['running', 'pending', 'pending']);
  expect(progressOf(alice.task!, alice.state!.inventory)).toBeCloseTo(1 / 3);
  expect(Object.fromEntries(rowsOf(tasks))).toEqual({ 'g1.1': 0, 'g1.2': 1, 'g1.3': 2 });
});

test('a new assignment withdraws what the bot had not begun', () => {
  const tasks = [{ id: 'other', task: { skill: 'explore' }, after: [] }];
  const state = foldOf(
    stamped([...events.slice(0, digging), { type: 'assigned', actor: 'Bob', goal: 'g1', tasks }]),
  );
  expect([...state.currentGoals()[0]!.tasks.keys()]).toEqual(['g1.1', 'g1.2', 'other']);
});

test('a task is linked to an earlier hand-over of what it uses', () => {
  const given = events.findIndex((event) => event.type === 'task-started' && event.actor === 'Bob');
  const task = { skill: 'craft', item: 'sugar', count: 3, using: { sugar_cane: 3 } };
  const bob = { actor: 'Bob', goal: 'g1' };
  const state = foldOf(
    stamped([
      ...events.slice(0, given),
      { type: 'assigned', ...bob, tasks: [{ id: 'late', task, after: [] }] },
      { type: 'task-started', ...bob, id: 'late', task, attempt: 1 },
    ]),
  );
  expect(state.currentGoals()[0]!.tasks.get('late')!.after).toEqual(['g1.2']);
});
