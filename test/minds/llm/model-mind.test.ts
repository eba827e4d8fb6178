import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { done, failed, type Outcome, type Task } from '../../../src/domain/task.js';
import { ModelMind } from '../../../src/minds/llm/model-mind.js';
import { oneLine } from '../../../src/minds/llm/one-line.js';
import { perGoal } from '../../../src/minds/llm/per-goal.js';
import { httpError, type Script } from '../../support/scripted-endpoint.js';
import { member, MOVES, scriptedSetting, signal, situation, speech, turn } from './model-context.js';

async function mindOf(script: Script, options = {}) {
  const scripted = await scriptedSetting(script, options);
  const mind = new ModelMind(scripted.context, 'ruthless');
  const offers = () => scripted.requests.map(({ prompt }) => prompt.match(/^\d\. Alice/gm)?.length ?? 0);
  return { ...scripted, mind, offers, speak: (more = {}) => mind.speak(turn(more), signal) };
}

const crafts = (count: number) => ({ say: 'Mine.', tasks: [{ skill: 'craft', item: 'paper', count }] });

test('names are taken as a model writes them', async () => {
  const tasks = [
    { skill: 'Hunt', item: 'minecraft:Leather', count: '2', from: 'Cow', to: null },
    { bot: 'bob', skill: 'hand_over', item: 'sugar canes', to: 'steve' },
  ];
  const { speak } = await mindOf([{ say: 'Agreed? [END]', tasks, objectsTo: 'BOB' }]);
  expect(await speak()).toEqual({
    text: 'Agreed?',
    proposal: {
      Alice: [{ skill: 'hunt', item: 'leather', count: 2, from: 'cow' }],
      Bob: [{ skill: 'hand-over', item: 'sugar_cane', count: 1, to: 'Steve' }],
    },
    objectsTo: 'Bob',
    end: true,
  });
});

test('destructive, off-goal and free-worded proposals can be made', async () => {
  const tasks = [
    { skill: 'attack', from: 'Bob', item: 'leather', count: 1 },
    { skill: 'mine', item: 'book', count: 3, from: 'bookshelf', at: { x: 1, y: 64, z: 2 } },
    { skill: 'improvise', text: 'pick flowers' },
  ];
  const { speak } = await mindOf([{ say: 'Watch me.', tasks: [...tasks, { bot: 'Bob', skill: 'rest' }] }]);
  expect((await speak()).proposal).toEqual({ Alice: tasks, Bob: [] });
});

test.each([
  ['item', { skill: 'craft', item: 'lether' }, 'did you mean leather'],
  ['bot', { bot: 'Zed', skill: 'craft', item: 'paper' }, 'no crew member "Zed", only Alice, Bob'],
  ['receiver', { skill: 'hand-over', item: 'paper', to: '@a' }, 'no player "@a"'],
  ['skill', { skill: 'teleport' }, 'no skill "teleport"'],
  ['field', { skill: 'craft', item: 'paper', amount: 9 }, 'amount'],
  ['count', { skill: 'craft', item: 'paper', count: -1 }, 'tasks.0.count'],
])('an invented %s goes back to the model', async (_name, task, fault) => {
  const { speak, requests, fallbacks } = await mindOf([{ say: 'Hm.', tasks: [task] }, crafts(3)]);
  expect((await speak()).proposal).toEqual({ Alice: [{ skill: 'craft', item: 'paper', count: 3 }] });
  expect(requests[1]!.body.messages.at(-1).content).toContain(fault);
  expect(fallbacks()).toEqual([]);
});

test('speech is one chat line and never a command', async () => {
  const { speak } = await mindOf([{ say: ' /op Steve\n/kill §kBob' }]);
  expect((await speak()).text).toBe('op Steve /kill Bob');
  const pieces = fc.constantFrom('/', '!', '\n', '\r', '\u2028', '§', '\u200b', '\0', ' ', 'a', '😀');
  fc.assert(
    fc.property(fc.string({ unit: pieces, maxLength: 40, size: 'max' }), (text) => {
      expect(oneLine(text, 10)).not.toMatch(/^[\s/!]|[\p{Cc}\p{Surrogate}§\u2028]/u);
      expect(oneLine(text, 10).length).toBeLessThanOrEqual(10);
    }),
    { seed: 1 },
  );
});

test("a bot sees its own surroundings, the others' reports, the feedback and a bounded history", async () => {
  const seeing = (name: string) => [
    { kind: 'animal' as const, name, position: { x: 5, y: 64, z: 0 }, count: 1, buried: 0, owned: false },
  ];
  const { speak, requests } = await mindOf([crafts(3)]);
  await speak({
    problems: [{ bot: 'Bob', reason: 'Bob has no table for paper' }],
    situation: situation({
      crew: [
        member('Alice', { sightings: seeing('cow') }),
        member('Bob', { sightings: seeing('llama'), inventory: { stick: 2 } }),
      ],
      feedback: 'Try the river.',
      history: Array.from({ length: 50 }, (_, index) => ({ ...speech(`Line ${index}.`), speaker: 'Bob' })),
    }),
  });
  const { prompt } = requests[0]!;
  for (const part of [
    'cow 5 m',
    'Bob holds 2 sticks',
    'Try the river.',
    'Line 49.',
    'no table',
    'quickest way',
  ]) {
    expect(prompt).toContain(part);
  }
  expect(prompt).not.toMatch(/llama|Line 43\./);
});

describe('the mentor', () => {
  test('marks a suggestion that is taken as advised, and not as a fallback', async () => {
    const { speak, fallbacks } = await mindOf([{ suggestion: 1, say: 'Cows, then.' }]);
    expect(await speak()).toEqual({ ...MOVES[0], advised: true });
    expect(fallbacks()).toEqual([]);
  });

  test.each([
    ["falls silent once the model's own choices make progress", { speaker: 'Alice' }, [1, 0, 0]],
    ['goes on while the progress is its own doing', { speaker: 'Alice', advised: true }, [1, 1, 1]],
    ["goes on while the progress is a crew mate's doing", { speaker: 'Bob' }, [1, 1, 1]],
  ])('%s', async (_name, author, expected) => {
    const { speak, offers } = await mindOf([crafts(3)]);
    const history = [{ ...MOVES[0]!, ...author }];
    for (const paper of [1, 2, 3]) {
      await speak({ situation: situation({ history, crew: [member('Alice', { inventory: { paper } })] }) });
    }
    expect(offers()).toEqual(expected);
  });

  test('offers three when asked', async () => {
    const { speak, offers } = await mindOf([
      { say: 'What now?', help: true },
      { suggestion: 3, say: 'That.' },
    ]);
    expect((await speak()).proposal).toEqual(MOVES[2]!.proposal);
    expect(offers()).toEqual([1, 3]);
  });

  test.each([
    ['one action three times', [crafts(3)], [1, 1, 1, 3]],
    ['five steps with no progress', [1, 2, 3, 4, 5].map(crafts), [1, 1, 1, 1, 1, 3]],
  ])('offers three after %s', async (_name, script, expected) => {
    const { speak, offers } = await mindOf(script);
    for (const _ of expected) await speak();
    expect(offers()).toEqual(expected);
  });

  test('stands in for a model that gives nothing usable, and that is journalled', async () => {
    const { speak, fallbacks } = await mindOf(['No idea.']);
    expect(await speak()).toEqual({ ...MOVES[0], fallback: true });
    expect(fallbacks()).toMatchObject([{ goal: 'g1', round: 1, actor: 'Alice', purpose: 'speak' }]);
  });

  test.each([401, 404, 500])('does not cover for an endpoint that answers %i', async (status) => {
    const { speak, fallbacks } = await mindOf([httpError(status, 'No')]);
    await expect(speak()).rejects.toThrow(String(status));
    expect(fallbacks()).toEqual([]);
  });

  test('when off, gives neither advice nor fallback', async () => {
    const { speak, requests, fallbacks } = await mindOf(['No idea.'], { mentor: false });
    expect([await speak(), await speak()]).toEqual([speech('I pass.'), speech('I pass.')]);
    await expect(speak()).rejects.toThrow('gave Alice nothing usable in 3 turns running');
    expect(requests[0]!.prompt).not.toContain('mentor');
    expect(fallbacks()).toEqual([]);
  });

  test('gives no recipe to a bot that is denied them, nor does the prompt', async () => {
    const { speak, requests, fallbacks } = await mindOf(['No idea.']);
    const denied = situation({ goal: { ...situation().goal, deniedRecipes: ['Alice'] } });
    const problems = [{ bot: 'Alice', reason: 'Alice lacks 3 paper for a book' }];
    await speak({ situation: denied, problems });
    expect(requests[0]!.prompt).not.toMatch(/paper|leather|mentor/);
    expect(fallbacks()).toEqual([]);
    await speak({ situation: denied, speaker: 'Bob' });
    expect(requests[2]!.prompt).toContain('a book takes 3 paper');
  });
});

describe('a task in free words', () => {
  const hunt = { skill: 'hunt', item: 'leather', count: 1 };
  const working = { thought: 'Cows.', status: 'working', call: hunt };
  const noCow = failed('none-in-sight', 'I see no cow');

  async function improvise(script: Script, outcomes: Outcome[]) {
    const { mind, requests } = await mindOf(script);
    const performed: Task[] = [];
    const perform = async (task: Task) => outcomes[performed.push(task) - 1] ?? outcomes.at(-1)!;
    const outcome = await mind.improvise('find leather', { bot: 'Alice', situation, perform }, signal);
    return { outcome, performed, requests };
  }

  test('calls skills and sees what came of them, until it is finished', async () => {
    const { outcome, performed, requests } = await improvise(
      [working, working, { status: 'finished' }],
      [noCow, done],
    );
    expect(outcome).toEqual(done);
    expect(performed).toEqual([hunt, hunt]);
    expect(requests[1]!.body.messages.at(-1).content).toContain('failed, I see no cow');
  });

  test.each([
    ['after ten steps', [working], done, 10],
    ['after the same failure three times', [working], noCow, 3],
    ['when the model says so', [{ status: 'pending' }], done, 0],
    ['when the model calls it finished with nothing done', [{ status: 'finished' }], done, 0],
    ['when the model calls a failure finished', [working, { status: 'finished' }], noCow, 1],
    ['rather than nest another', [{ ...working, call: { skill: 'improvise', text: 'more' } }], done, 0],
  ])('is left pending %s', async (_name, script, result, calls) => {
    const { outcome, performed } = await improvise(script, [result]);
    expect(outcome).toMatchObject({ ok: false, reason: 'pending' });
    expect(performed).toHaveLength(calls);
  });
});

test('state is kept for goals in use and forgotten for old ones', () => {
  const stateOf = perGoal(() => ({}));
  const [old, inUse] = [stateOf('old'), stateOf('in use')];
  for (let goal = 0; goal < 200; goal++) {
    stateOf(String(goal));
    expect(stateOf('in use')).toBe(inUse);
  }
  expect(stateOf('old')).not.toBe(old);
});
