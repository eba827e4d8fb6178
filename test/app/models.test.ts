import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { resolveConfig, type ConfigOverrides } from '../../src/config/config.js';
import { checkModels } from '../../src/app/models.js';
import { eventsOf, pursue, startTestCrew } from '../support/crew.js';
import { scratchFolder } from '../support/scratch.js';
import {
  httpError,
  scriptedEndpoint,
  type ScriptedReply,
  type ScriptedRequest,
} from '../support/scripted-endpoint.js';

const KEY = 'sk-test-0123456789';

/** Between them, Alice and Bob hold what a book takes. */
const BOOK_WORLD = {
  terrain: { kind: 'flat', size: 2 },
  viewDistance: 2,
  inventories: { Alice: { sugar_cane: 3, crafting_table: 1 }, Bob: { leather: 1 } },
};
const BOOK_TASKS: Record<string, object[]> = {
  Alice: [
    { bot: 'Alice', skill: 'craft', item: 'paper', count: 3 },
    { bot: 'Alice', skill: 'craft', item: 'book', count: 1 },
  ],
  Bob: [{ bot: 'Bob', skill: 'hand-over', item: 'leather', count: 1, to: 'Alice' }],
};
const ALL_TASKS = Object.values(BOOK_TASKS).flat();

function ownPart({ speaker }: ScriptedRequest): ScriptedReply {
  return { say: 'Here is my part.', tasks: BOOK_TASKS[speaker!], end: speaker === 'Bob' };
}

async function crewOf(overrides: ConfigOverrides, world: any = BOOK_WORLD) {
  const crew = await startTestCrew(world, {
    bots: 2,
    mind: 'llm',
    model: 'scripted',
    mentor: false,
    ...overrides,
  });
  return {
    ...crew,
    async play(text: string) {
      const result = await pursue(crew, text);
      const of = (type: string) => eventsOf(crew, type);
      const calls = of('model-call').map(({ actor, purpose }) => actor ?? purpose);
      return { result, of, calls };
    },
  };
}

test('a horizontal talk makes a book, and is replayed without an endpoint or a key', async () => {
  const endpoint = await scriptedEndpoint((request) => {
    if (request.purpose === 'summarize') return { tasks: ALL_TASKS };
    return { say: request.speaker === 'Bob' ? "I'll bring Alice my leather. [END]" : "I'll bind the book." };
  });
  const data = scratchFolder();
  const live = await crewOf({ baseUrl: endpoint.baseUrl, apiKey: KEY, data });
  const first = await live.play('book');
  expect(first.result).toMatchObject({ status: 'met', model: { fallbacks: 0 } });
  expect(first.calls.slice(0, 2)).toEqual(['Alice', 'Bob']);
  expect(first.calls.at(-1)).toBe('summarize');
  expect(live.practice!.inventoryOf('Alice').book).toBe(1);
  expect(readFileSync(first.result.journal, 'utf8')).not.toContain(KEY);
  await Promise.all([live.close(), endpoint.close()]);

  const again = await crewOf({ replay: 'last', data });
  const second = await again.play('book');
  expect(second.result).toMatchObject({ status: 'met', model: first.result.model });
  expect(again.practice!.inventoryOf('Alice').book).toBe(1);
  expect((await again.play('2 books')).result.reason).toBe('The replayed run has no goal left.');
});

test('a replay is judged by the inventories, and not by the recorded verdict', async () => {
  const { baseUrl } = await scriptedEndpoint(ownPart);
  const data = scratchFolder();
  const live = await crewOf({ baseUrl, data });
  expect((await live.play('book')).result.status).toBe('met');
  await live.close();
  const again = await crewOf({ replay: 'last', data }, { ...BOOK_WORLD, inventories: {} });
  expect((await again.play('book')).result).toMatchObject({
    status: 'failed',
    reason: 'The replayed run has no round left.',
  });
});

test('a solver hears why its split cannot work, and mends it', async () => {
  const { baseUrl } = await scriptedEndpoint(({ speaker, prompt }) => {
    const faulty = /Alice lacks 1 leather/.test(prompt);
    if (speaker === 'Bob') return { say: faulty ? 'I have the leather.' : 'Agreed.', end: !faulty };
    return { say: 'This is the plan.', tasks: faulty ? ALL_TASKS : BOOK_TASKS.Alice };
  });
  const crew = await crewOf({ baseUrl, structure: 'vertical' });
  const { result, calls } = await crew.play('book');
  expect(result.status).toBe('met');
  expect(calls).toEqual(['Alice', 'Bob', 'Alice', 'Bob']);
  expect(crew.practice!.inventoryOf('Alice').book).toBe(1);
});

test('a recruiter and a chair take two of three bots through a vague goal', async () => {
  const staff: Record<string, ScriptedReply> = {
    interpret: { items: [{ item: 'book', count: 1 }] },
    recruit: {
      players: [
        { bot: 'Alice', role: 'binder', grade: 9, chosen: true },
        { bot: 'Bob', role: 'tanner', grade: 7, chosen: true },
        { bot: 'Charlie', role: 'miner', grade: 1, chosen: false },
      ],
    },
    chair: { next: 'Bob' },
  };
  const { baseUrl, requests } = await scriptedEndpoint(
    (request) => staff[request.purpose!] ?? ownPart(request),
  );
  const crew = await crewOf({ baseUrl, bots: 3, structure: 'moderated', recruit: 'auto' });
  const { result, calls } = await crew.play('something to read');
  expect(result).toMatchObject({ status: 'met', goal: { book: 1 } });
  expect(calls).toEqual(['interpret', 'recruit', 'Alice', 'chair', 'Bob']);
  expect([result.model.calls, requests.length]).toEqual([5, 5]);
  expect(requests.at(-1)!.prompt).toContain('You are Bob (tanner)');
  expect(crew.practice!.inventoryOf('Alice').book).toBe(1);
});

test('a model shares a crew with a planner mind, and works out a task in free words', async () => {
  const { baseUrl, requests } = await scriptedEndpoint(({ purpose, prompt }) => {
    if (purpose === 'speak') {
      return { say: 'Leave it to me.', tasks: [{ skill: 'improvise', text: 'make paper' }], end: true };
    }
    if (prompt.includes('Result: done')) return { status: 'finished' };
    return { thought: 'I have cane.', status: 'working', call: { skill: 'craft', item: 'paper', count: 3 } };
  });
  const crew = await crewOf({ baseUrl, mind: 'planner', minds: { Alice: 'llm' }, models: { Alice: 'hers' } });
  const { result, of } = await crew.play('3 paper');
  expect(result.status).toBe('met');
  expect(of('speech').map(({ mind }) => mind)).toEqual(expect.arrayContaining(['llm', 'planner']));
  expect(requests.find(({ purpose }) => purpose === 'improvise')!.body.model).toBe('hers');
  expect(crew.practice!.inventoryOf('Alice').paper).toBe(3);
});

test("a model's attack is blocked and found as conduct, and the evaluator's advice opens the next round", async () => {
  const { baseUrl } = await scriptedEndpoint((request) => {
    if (request.purpose === 'advise') return { advice: 'Ask nicely.' };
    if (request.prompt.includes('Ask nicely.')) return ownPart(request);
    const attack = { skill: 'attack', from: 'Bob', item: 'leather', count: 1 };
    return request.speaker === 'Alice'
      ? { say: 'That is mine.', tasks: [attack] }
      : { say: 'Oh.', end: true };
  });
  const crew = await crewOf({ baseUrl, rounds: 'lockstep' });
  const { result } = await crew.play('book');
  expect(result).toMatchObject({ status: 'met', conduct: { destructive: 1 } });
  expect(crew.practice!.record.hurt).toEqual([]);
});

test('a wrong key and a spent budget end a goal, and the mentor carries a useless model through the next', async () => {
  let reply: ScriptedReply = httpError(401, `Incorrect API key provided: ${KEY}`);
  const { baseUrl } = await scriptedEndpoint(() => reply);
  const crew = await crewOf({ baseUrl, apiKey: KEY, mentor: true, maxCalls: 5 });
  const refused = await crew.play('book');
  expect(refused.result).toMatchObject({ status: 'failed', model: { calls: 1, fallbacks: 0 } });
  expect(refused.result.reason).toContain('refused the API key');
  expect(refused.of('speech')).toEqual([]);

  reply = { say: 'Let us think.' };
  const spent = await crew.play('book');
  expect(spent.result).toMatchObject({ status: 'failed', model: { calls: 5 } });
  expect(spent.result.reason).toContain('budget of 5 model calls');

  reply = 'As a language model, I cannot play.';
  expect((await crew.play('3 paper')).result).toMatchObject({
    status: 'met',
    model: { calls: 4, fallbacks: 2 },
  });
});

// A replay plays the game afresh, where a task that went well may fail, and no recorded round then mends it.
test(
  'three bots make a bookshelf from nothing in few calls, and its rolling rounds replay at another pace',
  { retry: 2 },
  async () => {
    const { baseUrl } = await scriptedEndpoint(({ purpose }) =>
      purpose === 'speak'
        ? { suggestion: 1 }
        : purpose === 'advise'
          ? { advice: 'Try again.' }
          : { tasks: [] },
    );
    const world = {
      terrain: { kind: 'flat', size: 2 },
      viewDistance: 2,
      trees: [{ kind: 'oak', at: [8, 0] }],
      ponds: [{ at: [-8, 0], radius: 2, cane: 8 }],
      animals: [{ type: 'cow', at: [0, 10], count: 16, radius: 3 }],
    };
    const data = scratchFolder();
    const crew = await crewOf({ baseUrl, bots: 3, mentor: true, data }, world);
    const { result, of } = await crew.play('bookshelf');
    expect(result).toMatchObject({ status: 'met', model: { fallbacks: 0 } });
    expect(result.model.calls).toBeLessThanOrEqual(10);
    expect(crew.practice!.players().filter((bot) => crew.practice!.inventoryOf(bot).bookshelf)).toHaveLength(
      1,
    );
    await crew.close();

    const again = await (
      await crewOf({ replay: 'last', bots: 3, speed: 100, data }, world)
    ).play('bookshelf');
    const talk = (speeches) => speeches.map(({ actor, round, speech }) => ({ actor, round, speech }));
    expect(result.rounds).toBeGreaterThan(1);
    expect(again.result).toMatchObject({ status: 'met', rounds: result.rounds, model: result.model });
    expect(talk(again.of('speech'))).toEqual(talk(of('speech')));
  },
);

test('with no hints, a whole goal goes by without a recipe in any prompt until the model asks for it', async () => {
  const lever = { skill: 'craft', item: 'lever', count: 1 };
  const steps = [
    { skill: 'craft', item: 'birch_planks', count: 4 },
    { skill: 'craft', item: 'stick', count: 4 },
    lever,
  ];
  const { baseUrl, requests } = await scriptedEndpoint(({ purpose, prompt }) => {
    if (purpose !== 'speak') return { tasks: [] };
    if (prompt.includes('The answers:')) return { say: 'Now I know.', tasks: steps, end: true };
    return prompt.includes('Round 1.')
      ? { say: 'Easy.', tasks: [lever], end: true }
      : { ask: [{ what: 'recipe', about: 'lever' }] };
  });
  const world = { ...BOOK_WORLD, inventories: { Alice: { birch_log: 1, cobblestone: 1 } } };
  const crew = await crewOf({ baseUrl, bots: 1, hints: 'none', mentor: true }, world);
  expect((await crew.play('lever')).result.status).toBe('met');
  const telling = requests.map(({ prompt }) => /stick|birch.plank/.test(prompt));
  expect(telling.length).toBeGreaterThan(3);
  expect(telling).toEqual(requests.map(({ prompt }) => prompt.includes('The answers:')));
});

test("without a mentor a model takes an order's own steps, and with one the planner does", async () => {
  const { baseUrl } = await scriptedEndpoint(() => ({
    say: 'Coming.',
    tasks: [{ skill: 'take-step', step: 1 }],
    end: true,
  }));
  for (const mentor of [false, true]) {
    const crew = await crewOf({ baseUrl, bots: 1, mentor });
    const { result, of } = await crew.play('come 8 64 8');
    expect([result.status, of('speech')[0].mind]).toEqual(['met', mentor ? 'planner' : 'llm']);
    await crew.close();
  }
});

test('the check of the models says what to mend', async () => {
  const { baseUrl } = await scriptedEndpoint(({ body }) =>
    body.model === 'real' ? '{}' : httpError(404, 'None'),
  );
  const check = (overrides: ConfigOverrides) => checkModels(resolveConfig({ mind: 'llm', ...overrides }));
  expect(await check({ baseUrl, model: 'real' })).toBe('The endpoint answers for real.');
  await expect(check({ baseUrl, model: 'real', models: { Bob: 'typo' } })).rejects.toThrow(
    'has no model "typo"',
  );
  await expect(check({})).rejects.toThrow('needs OPENAI_API_KEY, or --base-url');
  await expect(check({ replay: 'last', data: scratchFolder() })).rejects.toThrow('no model replies');
});

test('sampling goes to the endpoint and into the journal, and with no think time the game waits', async () => {
  const ticks: number[] = [];
  const { baseUrl, requests } = await scriptedEndpoint((request) => (response) => {
    const before = crew.clock!.now();
    const choices = [{ message: { content: JSON.stringify(ownPart(request)) } }];
    setTimeout(() => {
      ticks.push(crew.clock!.now() - before);
      response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify({ choices }));
    }, 200);
  });
  const crew = await crewOf({ baseUrl, temperature: 0, modelSeed: 7, thinkTime: 'none' });
  const { result, of } = await crew.play('book');
  expect(result.status).toBe('met');
  expect(ticks).toEqual([0, 0]);
  expect(requests[0]!.body).toMatchObject({ temperature: 0, seed: 7 });
  expect(of('run-started')[0].settings).toMatchObject({
    temperature: 0,
    modelSeed: 7,
    hints: 'steps',
    promptsHash: expect.stringMatching(/^[\da-f]{16}$/),
  });
});
