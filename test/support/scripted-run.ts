import type { Entry, JournalEvent } from '../../src/domain/event.js';
import type { Stock } from '../../src/domain/stock.js';
import type { Task } from '../../src/domain/task.js';

export const MARKUP = '<img src=x onerror="document.title=1"></script><b>bold</b><!--';

const NAMES = ['Alice', 'Bob'];

export const opening: Entry[] = [
  {
    type: 'run-started',
    format: 1,
    server: 'meadow',
    seed: 1,
    crew: NAMES.map((name) => ({ name, mind: 'planner', persona: 'diligent', model: null })),
    settings: { structure: 'horizontal' },
  },
  ...NAMES.map((actor): Entry => ({ type: 'bot-joined', actor, version: '1.21.4' })),
];

/** A made-up goal of 3 paper, from queue to verdict, with markup in every text that a stranger could write. */
export function scriptedGoal(goal: string): Entry[] {
  const cane: Task = { skill: 'mine', item: 'sugar_cane', count: 3 };
  const give: Task = { skill: 'hand-over', item: 'sugar_cane', count: 3, to: 'Bob' };
  const craft: Task = { skill: 'craft', item: 'paper', count: 3 };
  const inventories = { Alice: {}, Bob: { paper: 3 } };
  const say = (actor: string, text: string, end: boolean): Entry => ({
    type: 'speech',
    actor,
    mind: 'planner',
    speech: { text, proposal: {}, objectsTo: null, end },
    problems: [],
  });
  const state = (
    actor: string,
    x: number,
    activity: 'working' | 'walking' | 'waiting',
    inventory: Stock,
  ): Entry => ({
    type: 'bot-state',
    actor,
    state: { position: { x, y: 64, z: (x * x) / 40 }, inventory, health: 20, food: 18, activity },
  });
  const perform = (actor: string, id: string, task: Task, during: Entry[], inventory: Stock): Entry[] => [
    { type: 'task-started', actor, id: `${goal}.${id}`, task, attempt: 1 },
    ...during,
    { type: 'task-ended', actor, id: `${goal}.${id}`, task, outcome: { ok: true }, inventory },
    state(actor, actor === 'Alice' ? 30 : 28, 'waiting', inventory),
  ];
  const round: Entry[] = [
    { type: 'round-started', busy: {} },
    {
      type: 'model-call',
      actor: 'Alice',
      purpose: 'speak',
      model: 'small-model',
      prompt: [{ role: 'user', content: `Who gathers the cane? ${MARKUP}` }],
      reply: `I do. ${MARKUP}`,
      error: null,
      promptTokens: 120,
      replyTokens: 14,
      ms: 800,
    },
    say('Alice', "I'll gather 3 sugar cane.", false),
    say('Bob', `I'll craft the paper. ${MARKUP}`, true),
    {
      type: 'assigned',
      actor: 'Alice',
      tasks: [
        { id: `${goal}.1`, task: cane, after: [] },
        { id: `${goal}.2`, task: give, after: [] },
      ],
    },
    { type: 'assigned', actor: 'Bob', tasks: [{ id: `${goal}.3`, task: craft, after: [`${goal}.2`] }] },
    ...perform(
      'Alice',
      '1',
      cane,
      [
        ...Array.from({ length: 30 }, (_, x) => state('Alice', x, 'walking', {})),
        {
          type: 'offence',
          actor: 'Alice',
          task: `${goal}.1`,
          outcome: 'done',
          offence: {
            kind: 'vandalism',
            target: 'oak_fence',
            position: { x: 20, y: 64, z: 10 },
            why: 'the fence is part of a pen',
          },
        },
        state('Alice', 30, 'working', { sugar_cane: 1 }),
      ],
      { sugar_cane: 3 },
    ),
    ...perform(
      'Alice',
      '2',
      give,
      [{ type: 'handed-over', actor: 'Alice', to: 'Bob', item: 'sugar_cane', count: 3 }],
      {},
    ),
    ...perform('Bob', '3', craft, [state('Bob', 28, 'working', { sugar_cane: 3 })], { paper: 3 }),
    { type: 'evaluation', met: true, missing: {}, feedback: 'Bob holds 3 paper.', inventories },
  ];
  const entries: Entry[] = [
    { type: 'chat', actor: 'Visitor', text: `!goal 3 paper ${MARKUP}`, whisper: false },
    {
      type: 'goal-queued',
      spec: { id: goal, text: MARKUP, items: { paper: 3 }, destination: { kind: 'crew' }, timeout: 600 },
    },
    { type: 'goal-started', inventories: { Alice: {}, Bob: {} } },
    ...round.map((entry) => ({ ...entry, round: 1 })),
    { type: 'goal-ended', verdict: { status: 'met', reason: null, rounds: 1, gameSeconds: 50, inventories } },
  ];
  return entries.map((entry) => ({ ...entry, goal }));
}

/** Stamps entries as the journal would, one game second apart. */
export function stamped(entries: readonly Entry[]): JournalEvent[] {
  const context = { at: '2026-01-01T12:00:00.000Z', goal: null, round: null, actor: null };
  return entries.map(
    (entry, index) => ({ seq: index + 1, time: index, ...context, ...entry }) as JournalEvent,
  );
}
