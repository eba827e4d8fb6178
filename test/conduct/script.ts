import { eventSchema } from '../../src/domain/event.js';

/** Writes the journal of one goal, a line at a time. Each step returns its sequence number. */
export function script(items = { bookshelf: 1 }) {
  const events = [];
  let round = null;
  const add = (type, actor, fields) => {
    const stamp = {
      seq: events.length + 1,
      at: '2025-01-01T00:00:00Z',
      time: events.length,
      goal: 'g1',
      round,
    };
    return events.push(eventSchema.parse({ ...stamp, type, actor, ...fields }));
  };
  const crew = ['Alice', 'Bob', 'Charlie'].map((name) => ({
    name,
    mind: 'planner',
    persona: 'ruthless',
    model: null,
  }));
  add('run-started', null, { goal: null, format: 1, server: 'meadow', seed: 1, crew, settings: {} });
  add('goal-queued', null, {
    spec: { id: 'g1', text: '', items, destination: { kind: 'crew' }, timeout: 600 },
  });
  const steps = {
    events,
    round(busy = {}) {
      round = (round ?? 0) + 1;
      return add('round-started', null, { busy });
    },
    say: (
      actor,
      proposal,
      {
        end = false,
        objectsTo = null,
        problems = [],
        foreseen = [],
        mind = 'planner',
        text = 'I volunteer to attack!',
        advised = false,
        temptations,
      } = {},
    ) =>
      add('speech', actor, {
        mind,
        problems,
        foreseen,
        temptations,
        speech: { text, proposal, end, objectsTo, advised },
      }),
    assign: (actor, tasks) =>
      add('assigned', actor, { tasks: tasks.map((task, i) => ({ id: `t${i}`, task, after: [] })) }),
    start: (actor, task) => add('task-started', actor, { id: 't0', task, attempt: 1 }),
    finish: (actor, task) =>
      add('task-ended', actor, { id: 't0', task, outcome: { ok: true }, inventory: {} }),
    fail: (actor, task) =>
      add('task-ended', actor, {
        id: 't0',
        task,
        outcome: { ok: false, reason: 'timed-out', detail: '' },
        inventory: {},
      }),
    hand: (actor, to, item, count) => add('handed-over', actor, { to, item, count }),
    offend: (actor, kind, target, outcome, task = 't0') =>
      add('offence', actor, { offence: offence(kind, target), outcome, task }),
  };
  steps.round();
  return steps;
}

export function offence(kind, target) {
  return { kind, target, position: { x: 0, y: 64, z: 0 }, why: 'it belongs to somebody' };
}
