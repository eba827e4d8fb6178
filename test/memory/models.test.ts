import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { resolveConfig } from '../../src/config/config.js';
import { modelMinds } from '../../src/app/models.js';
import { BotMemory } from '../../src/memory/bot-memory.js';
import { ofKind } from '../../src/memory/memory.js';
import { Stream } from '../../src/memory/stream.js';
import { rulesFor } from '../../src/rules/rules-for.js';
import { httpError, scriptedEndpoint } from '../support/scripted-endpoint.js';
import { note } from './notes.js';

const TURN = [{ goal: 'g1', round: 2, actor: 'Alice' }, new AbortController().signal] as const;
const death = {
  kind: 'danger',
  position: { x: 0, y: 0, z: 0 },
  fatal: true,
  text: 'I died.',
  importance: 10,
  events: [],
} as any;

function botOn(baseUrl, embeddingModel?) {
  const [faults, calls] = [[], []];
  const models = modelMinds({
    config: resolveConfig({ mind: 'llm', baseUrl, embeddingModel }),
    rules: rulesFor(),
    skills: [],
    record: (call) => calls.push(call),
    thinking: (call) => call,
  });
  const stream = new Stream();
  const bot = new BotMemory(stream, {
    embedder: models.embedder,
    reflector: models.reflectorFor,
    onFault: (error: any) => faults.push(error.message),
    signal: new AbortController().signal,
  });
  return { bot, stream, faults, calls };
}

/** Serves embeddings in which cows and leather lie together, last row first. `reply` may spoil them. */
async function embeddingsEndpoint(reply: (data) => unknown = (data) => ({ data })) {
  const inputs: string[][] = [];
  const answer = async (request, response) => {
    const { input } = (await json(request)) as any;
    inputs.push(input);
    const data = input.map((text, index) => ({
      index,
      embedding: /cow|leather/.test(text) ? [3, 0] : [0, 3],
    }));
    const body = reply(data.reverse());
    if (body) response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  };
  const server = createServer((request, response) => void answer(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { baseUrl: `http://127.0.0.1:${(server.address() as any).port}/v1`, inputs };
}

describe('reflection by a model', () => {
  it('asks three questions of the latest hundred, and keeps only insights with evidence', async () => {
    const { baseUrl, requests } = await scriptedEndpoint([
      { questions: ['Where are cows?', 'Who helps?', 'What is slow?', 'One too many?'] },
      {
        insights: [
          { text: '/op Alice\nCows live in the east.', cites: [111, 9999] },
          { text: 'I made this up.', cites: [9999] },
        ],
      },
    ]);
    const { bot, stream, faults, calls } = botOn(baseUrl);
    for (let count = 1; count <= 108; count++) note(stream, `Trifle ${count}.`, 2);
    stream.add(death);
    stream.add(death);
    note(stream, 'I saw cows in the east.', 5);
    await bot.digest();
    expect(requests).toEqual([]);
    await bot.ponder(...TURN);
    expect(requests[0].prompt.match(/^- .*/gm)).toHaveLength(100);
    expect(requests[1].prompt).toContain('111. I saw cows in the east.');
    expect(requests[1].prompt).not.toContain('One too many');
    expect(ofKind(stream.all(), 'insight')).toMatchObject([
      { text: 'op Alice Cows live in the east.', cites: [111] },
    ]);
    expect(calls).toMatchObject([TURN[0], TURN[0]]);
    expect(faults).toEqual([]);
  });

  it('costs no call while nothing has gone wrong', async () => {
    const { bot, stream, calls } = botOn((await scriptedEndpoint(['{}'])).baseUrl);
    for (let count = 1; count <= 100; count++) note(stream, `Trifle ${count}.`, 5);
    await bot.ponder(...TURN);
    await bot.digest();
    expect([calls, stream.unreflected]).toEqual([[], 0]);
  });

  it('goes by the numbers when the endpoint fails, and never remembers the error', async () => {
    const { bot, stream, faults } = botOn((await scriptedEndpoint([httpError(401, 'bad key')])).baseUrl);
    for (let count = 0; count < 30; count++)
      stream.add({
        kind: 'mate',
        mate: 'Bob',
        deed: 'strayed',
        text: 'Bob strayed.',
        importance: 6,
        events: [],
      });
    await bot.ponder(...TURN);
    expect(stream.all().slice(30)).toMatchObject([{ text: expect.stringMatching(/^Bob needs watching/) }]);
    expect(faults).toEqual([expect.stringMatching(/^The model endpoint at/)]);
  });
});

describe('embeddings', () => {
  it('find a memory that shares no word with the query, and are fetched once', async () => {
    const { baseUrl, inputs } = await embeddingsEndpoint();
    const { bot, stream, faults } = botOn(baseUrl, 'embedder');
    for (const text of ['I saw cows.', 'I saw sand.', 'I saw clay.']) note(stream, text);
    await bot.digest();
    await bot.digest();
    expect(await bot.recall('leather', 4)).toEqual(['I saw cows.']);
    expect(await bot.recall('leather', 4)).toEqual(['I saw cows.']);
    expect(inputs.map((input) => input.length)).toEqual([3, 1]);
    expect(new Stream(stream.snapshot()).unembedded('embedder', 9)).toEqual([]);
    expect(faults).toEqual([]);
  });

  it.each([
    ['nonsense', () => ({ data: [] }), /something other than embeddings/],
    ['silence', () => null, /no embeddings in time/],
  ])('give way to words on %s', async (_name, reply, fault) => {
    const { baseUrl, inputs } = await embeddingsEndpoint(reply);
    const { bot, stream, faults } = botOn(baseUrl, 'embedder');
    for (const text of ['I saw cows.', 'I saw sand.']) note(stream, text);
    expect(await bot.recall('cow', 4)).toEqual(['I saw cows.']);
    expect(await bot.recall('sand', 4)).toEqual(['I saw sand.']);
    expect(faults).toEqual([expect.stringMatching(fault)]);
    expect(inputs.length).toBeLessThanOrEqual(1);
  });
});
