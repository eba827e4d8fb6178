import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { SKILLS } from '../../../skills/index.js';
import { recipeHints } from '../../../src/app/recipe-hints.js';
import { findings } from '../../../src/crew/evaluator.js';
import { failed } from '../../../src/domain/task.js';
import { ModelMind } from '../../../src/minds/llm/model-mind.js';
import { ModelStaff } from '../../../src/minds/llm/model-staff.js';
import { rulesFor } from '../../../src/rules/rules-for.js';
import { seen } from '../../support/situation.js';
import { member, scriptedSetting, signal, situation, turn } from './model-context.js';

const hints = recipeHints(rulesFor(), SKILLS);
const SAID = { say: 'Well.' };
const book = { skill: 'craft', item: 'book', count: 1 };
const failure = failed('missing-items', 'I lack 3 paper and 1 leather');

/** A second round, after Alice has tried to craft a book from nothing. Bob holds diamonds. */
function afterFailure(goal = {}) {
  const crew = [member('Alice', { inventory: { flint: 1 } }), member('Bob', { inventory: { diamond: 5 } })];
  const setbacks = [{ bot: 'Alice', task: book, failure }];
  const before = situation({ crew, setbacks, goal: { ...situation().goal, ...goal } });
  const now = { ...before, feedback: findings(before, { book: 1 }, setbacks) };
  const draft = { Alice: [book] };
  return turn({ situation: now, draft, problems: hints.check(now, draft), memories: ['I crafted 3 paper.'] });
}

async function prompted(script, told, asked = afterFailure(), more = {}) {
  const { context, requests } = await scriptedSetting(script, { told, hints, ...more });
  const speech = await new ModelMind(context, 'neutral').speak(asked, signal);
  return {
    speech,
    requests,
    prompt: requests[0]!.prompt,
    answers: requests.at(-1)!.body.messages.at(-1).content,
  };
}

describe('hints', () => {
  test('of steps give the plan, and of recipes only what things are made from', async () => {
    expect((await prompted([SAID], {})).prompt).toContain('{"skill":"craft","item":"paper","count":3}');
    const { prompt } = await prompted([SAID], { hints: 'recipes' }, afterFailure(), { mentor: false });
    expect(prompt).toContain('paper: craft 3 from 3 sugar_cane, at a table');
    expect(prompt).not.toContain('"item":"paper"');
  });

  test('of none leave every prompt without an ingredient, whoever is asked', async () => {
    const { context, requests } = await scriptedSetting(
      ({ purpose }) => (purpose === 'improvise' ? { status: 'working', call: book } : {}),
      { told: { hints: 'none' }, hints },
    );
    const [mind, staff, asked] = [new ModelMind(context, 'neutral'), new ModelStaff(context), afterFailure()];
    const talk = {
      ...asked,
      lines: [{ speaker: 'Alice', text: 'Mine.', proposal: {}, objectsTo: null, end: false }],
    };
    await mind.speak(asked, signal);
    await mind.answer(asked, signal);
    await mind.improvise(
      'make it',
      { bot: 'Alice', situation: () => asked.situation, perform: async () => failure },
      signal,
    );
    await staff.recruit(asked.situation, ['Alice'], signal);
    await staff.chair(talk, signal);
    await staff.summarize(talk, signal);
    await staff.advise(asked.situation, asked.situation.feedback, signal);
    expect(new Set(requests.map(({ purpose }) => purpose)).size).toBe(6);
    for (const { prompt } of requests) expect(prompt).not.toMatch(/paper|leather|cane|mentor suggests/);
  });

  test("are only the other's recipe in Hell's Kitchen, where a bare prompt has the task's own words", async () => {
    const kitchen = afterFailure({
      knownRecipes: { Alice: ['bread'], Bob: ['book'] },
      briefs: { Alice: 'Ask your partner.', Bob: 'Secret.' },
    });
    const ask = ['bread', 'book'].map((about) => ({ what: 'recipe', about }));
    const { prompt, answers } = await prompted([{ ask }, SAID], {}, { ...kitchen, memories: [] });
    expect(prompt).toContain('bread: craft 1 from 3 wheat');
    expect(prompt).not.toMatch(/paper|leather|partner/);
    expect(answers).toMatch(/bread: craft 1 .*\n.*book: you do not have it/);
    const bare = await prompted([SAID], { hints: 'none', inventories: 'private' }, kitchen);
    expect(bare.prompt).toContain('Goal: Ask your partner.');
    expect(bare.prompt).not.toMatch(/Secret|wheat/);
  });
});

test("private inventories hide a crew mate's, and not the bot's own", async () => {
  expect((await prompted([SAID], {})).prompt).toContain('5 diamonds');
  const { prompt } = await prompted([SAID], { inventories: 'private' });
  expect(prompt).toContain('Alice holds 1 flint');
  expect(prompt).not.toMatch(/diamond|Bob holds|mentor suggests/);
});

describe('a model that asks', () => {
  test('is told a recipe, a sighting with its age, what is wrong with its draft, and a memory', async () => {
    const memory = {
      about: async (query) => [`I like ${query}.`],
      places: () => [
        { sighting: seen('cow', 40, 2), secondsAgo: 90 },
        { sighting: seen('pig', 1, 1), secondsAgo: 5 },
      ],
    };
    const ask = [
      ['recipe', 'books'],
      ['recipe', 'bok'],
      ['seen', 'cows'],
      ['check'],
      ['memory', 'hills'],
    ].map(([what, about]) => ({ what, about }));
    const { answers, speech } = await prompted(
      [{ ask, tasks: [book] }, SAID],
      { hints: 'none' },
      { ...afterFailure(), draft: {}, memory },
    );
    expect(answers.split('\n').slice(1)).toEqual([
      '- recipe books: craft 1 from 3 paper and 1 leather',
      expect.stringMatching(/did you mean .*book/),
      '- seen cows: cow at 40, 64, 2, 90 s ago',
      expect.stringMatching(/^- check: Alice lacks 3 paper/),
      '- memory hills: I like hills.',
    ]);
    expect(speech).toMatchObject({ text: 'Well.', proposal: {} });
  });

  test('must speak after three times', async () => {
    const { requests, answers, speech } = await prompted([{ ...SAID, ask: [{ what: 'check' }] }], {});
    expect([requests.length, speech.text]).toEqual([4, 'Well.']);
    expect(answers).toContain('no questions left');
  });
});

test("a bot is told of somebody's bookshelves, however much else it sees", async () => {
  const clutter = Array.from({ length: 30 }, (_, index) => seen(`flower_${index}`, 1, 1));
  const sightings = [...clutter, seen('bookshelf', 12, 0, { owned: true, buried: 2 })];
  const { prompt } = await prompted(
    [SAID],
    {},
    turn({ situation: situation({ crew: [member('Alice', { sightings })] }) }),
  );
  expect(prompt).toContain("bookshelf 12 m (somebody's, at 12, 64, 0)");
});

test("a model is told of the crew's chests and an order's own steps, and takes one by its number", async () => {
  const at = { x: 3, y: 64, z: 0 };
  const work = [
    { tasks: [{ skill: 'go-to', at }], bot: 'Bob' },
    { tasks: [{ skill: 'place', item: 'torch', at }], uses: { torch: 1 } },
  ];
  const goal = { ...situation().goal, title: 'light the yard', items: {}, objective: { kind: 'light' } };
  const asked = turn({
    situation: situation({ goal, work, containers: [{ position: at, contents: { torch: 5 } }] }),
  });
  const take = (step) => ({
    ...SAID,
    tasks: [
      { skill: 'fetch', item: 'torch', at },
      { skill: 'take-step', step },
    ],
  });
  const { prompt, answers, speech } = await prompted([take(1), take(2)], {}, asked, { mentor: false });
  expect(prompt).toMatch(/Goal: light the yard\.\n[^]*2\. .*needs 1 torch in hand[^]*at 3, 64, 0: 5 torches/);
  expect(answers).toContain('step 1 is for Bob');
  expect(speech.proposal).toEqual({
    Alice: [{ skill: 'fetch', item: 'torch', count: 1, at }, ...work[1]!.tasks],
  });
});

test('a model that took advice is not called for what merely follows from it, until something fails', async () => {
  const { context, requests } = await scriptedSetting([{ suggestion: 1 }]);
  const bring = {
    text: 'Here.',
    proposal: { Alice: [{ skill: 'hand-over', item: 'paper', to: 'Bob' }] },
    objectsTo: null,
    end: true,
  };
  const mind = new ModelMind({ ...context, mentor: { ...context.mentor!, rank: () => [bring] } }, 'neutral');
  const later = (more) => mind.speak(turn({ situation: situation({ round: 2, ...more }) }), signal);
  await mind.speak(turn(), signal);
  expect([await later({}), requests.length]).toEqual([{ ...bring, advised: true, routine: true }, 1]);
  await later({ feedback: 'Steve says: not to Bob' });
  await later({ setbacks: [{ bot: 'Bob', task: book, failure }] });
  expect(requests).toHaveLength(3);
});

test("the list of actions and the check of a reply come from the skills' own schemas", async () => {
  const params = z.object({
    note: z.enum(['do', 're']),
    times: z.number().max(3).optional().describe('how often'),
  });
  const skills = [
    ...SKILLS,
    { name: 'sing', description: 'Sings.', params },
    { name: 'hum', description: '', internal: true },
  ];
  const sing = (times) => ({ ...SAID, tasks: [{ skill: 'sing', note: 're', times }] });
  const { prompt, answers, speech } = await prompted([sing(9), sing(2)], {}, turn(), {
    hints: { ...hints, skills },
  });
  expect(prompt).toContain('- sing {note: "do"|"re", times?}: Sings.');
  expect(prompt).toContain('"times": how often');
  expect(prompt).toContain('"from" of smelt: the kind of oven');
  expect(prompt).toContain('using?: {NAME: N}');
  expect(prompt).not.toContain('- hum');
  expect(answers).toContain('"times" of sing');
  expect(speech.proposal).toEqual({ Alice: [{ skill: 'sing', note: 're', times: 2 }] });
});
