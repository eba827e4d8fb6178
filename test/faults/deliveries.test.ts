import { expect, test } from 'vitest';
import { Deliveries } from '../../src/goals/deliveries.js';
import { done, failed } from '../../src/domain/task.js';

const task = { skill: 'hand-over', item: 'stick', count: 3, to: 'Steve' };

/** Alice holds five sticks, and has set out to give Steve three. */
function underWay() {
  const deliveries = new Deliveries('Steve');
  function record(entry) {
    if (entry) record(deliveries.follow({ actor: 'Alice', ...entry }));
  }
  record({ type: 'goal-started', inventories: { Alice: { stick: 5 } } });
  record({ type: 'task-started', id: 't1', task });
  return {
    deliveries,
    record,
    throws: () => deliveries.announce('Alice', task),
    holds: (stick) => record({ type: 'bot-state', state: { inventory: { stick } } }),
    sees: (count) => record({ type: 'handed-over', to: 'Steve', item: 'stick', count }),
    ends: (outcome, stick) => record({ type: 'task-ended', id: 't1', task, outcome, inventory: { stick } }),
  };
}

test.each([0, 1, 3])('a finished hand-over counts once, when %i pick-ups got through Redis', (reported) => {
  const { deliveries, throws, sees, ends } = underWay();
  throws();
  if (reported) sees(reported);
  ends(done, 2);
  expect(deliveries.delivered).toEqual({ stick: 3 });
});

test('a pick-up that is reported after it was inferred is not counted again', () => {
  const { deliveries, record, sees, ends } = underWay();
  ends(failed('disconnected', ''), 0);
  record(deliveries.settle('Alice', { stick: 2 }));
  sees(3);
  expect(deliveries.delivered).toEqual({ stick: 3 });
});

test('of what a dead bot no longer holds, only what it threw counts', () => {
  const [before, after] = [underWay(), underWay()];
  after.throws();
  for (const { record, ends } of [before, after]) {
    record({ type: 'bot-died' });
    ends(done, 0);
  }
  expect([before.deliveries.delivered, after.deliveries.delivered]).toEqual([{}, { stick: 3 }]);
});

test('a bot that stays away has delivered what it threw, unless it took that back', () => {
  const [thrown, takenBack] = [underWay(), underWay()];
  for (const { throws, holds } of [thrown, takenBack]) {
    throws();
    holds(2);
  }
  takenBack.holds(5);
  for (const { deliveries, record } of [thrown, takenBack]) record(deliveries.writeOff('Alice'));
  expect([thrown.deliveries.delivered, takenBack.deliveries.delivered]).toEqual([{ stick: 3 }, {}]);
});

test('the rest of a stack that comes back from the cursor does not undo a throw', () => {
  const { deliveries, record, throws, holds } = underWay();
  throws();
  holds(0);
  holds(2);
  record({ type: 'bot-died' });
  expect(deliveries.delivered).toEqual({ stick: 3 });
});

test.each([
  [10, {}],
  [12, { stick: 2 }],
  [20, { stick: 3 }],
])('a bot is lost at a chest of 10 sticks, and a look finds %i', (stick, stored) => {
  const deliveries = new Deliveries(null);
  const at = { x: 1, y: 64, z: 1 };
  const visit = { skill: 'store', item: 'stick', count: 3, at, delivers: true };
  deliveries.follow({ type: 'task-started', actor: 'Alice', id: 't1', task: visit, held: 3 });
  deliveries.seeInside('Alice', { stick: 10 });
  deliveries.writeOff('Alice');
  expect(deliveries.chestInDoubt).toEqual(at);
  deliveries.clearDoubt({ stick });
  expect([deliveries.stored, deliveries.chestInDoubt]).toEqual([stored, undefined]);
});

test('a job that waited in the queue while its bot rejoined counts when it runs', () => {
  const deliveries = new Deliveries(null);
  const visit = { skill: 'store', item: 'stick', count: 3, at: { x: 1, y: 64, z: 1 }, delivers: true };
  const job = { actor: 'Alice', id: 't1', task: visit };
  deliveries.follow({ ...job, type: 'task-started', held: 5 });
  deliveries.rejoin('Alice', { stick: 5 });
  deliveries.follow({ ...job, type: 'task-ended', outcome: done, inventory: { stick: 2 } });
  expect(deliveries.stored).toEqual({ stick: 3 });
});

test('what a bot uses up after a hand-over that never ran is not taken for delivered', () => {
  const { deliveries, record } = underWay();
  record(deliveries.rejoin('Alice', { stick: 5 }));
  record({ type: 'task-started', id: 't2', task: { skill: 'craft', item: 'torch' } });
  record(deliveries.rejoin('Alice', { stick: 1 }));
  expect(deliveries.delivered).toEqual({});
});
