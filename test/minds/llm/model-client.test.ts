import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { ServiceError } from '../../../src/domain/errors.js';
import { Endpoint } from '../../../src/minds/llm/client/endpoint.js';
import { ModelClient } from '../../../src/minds/llm/client/model-client.js';
import { parseReply, UnusableReply } from '../../../src/minds/llm/client/reply.js';
import { loadPrompts } from '../../../src/minds/llm/prompts.js';
import { httpError, respond, scriptedEndpoint, stall, type Script } from '../../support/scripted-endpoint.js';

const KEY = 'sk-test-0123456789';
const GOOD = '{"say":"hello"}';
const HELLO = { ok: true, value: 'hello' };
const schema = z.object({ say: z.string() });

async function clientOf(
  script: Script,
  { maxCalls = 50, maxTokens = 50_000, timeoutMs = 60_000, backoffMs = 1 } = {},
) {
  const endpoint = await scriptedEndpoint(script);
  const calls: any[] = [];
  const waits: Promise<unknown>[] = [];
  const client = new ModelClient({
    transport: new Endpoint({ baseUrl: endpoint.baseUrl, apiKey: KEY, timeoutMs }),
    prompts: loadPrompts(),
    limits: { maxCalls, maxTokens },
    record: (entry) => calls.push(entry),
    thinking: (call) => (waits.push(call), call),
    backoffMs,
  });
  const ask = (goal = 'g1', signal = new AbortController().signal) =>
    client.ask(
      {
        model: 'tiny',
        purpose: 'speak',
        context: { goal, round: 1, actor: 'Alice' },
        messages: [{ role: 'user', content: 'Greet me.' }],
        schema,
        read: ({ say }) => say,
      },
      signal,
    );
  return { ...endpoint, ask, calls, waits };
}

test('a call is journalled with its prompt, reply, tokens and time, and slows the game', async () => {
  const { ask, calls, requests, waits } = await clientOf([GOOD]);
  expect(await ask()).toEqual(HELLO);
  expect(requests[0]!.headers.authorization).toBe(`Bearer ${KEY}`);
  expect(waits).toHaveLength(1);
  expect(calls).toEqual([
    {
      type: 'model-call',
      goal: 'g1',
      round: 1,
      actor: 'Alice',
      purpose: 'speak',
      model: 'tiny',
      prompt: [{ role: 'user', content: 'Greet me.' }],
      reply: GOOD,
      error: null,
      promptTokens: 100,
      replyTokens: 20,
      ms: expect.any(Number),
    },
  ]);
});

describe('a reply is read with no second call', () => {
  test.each([
    ['after a think block that holds other JSON', `<think>{"say":"attack"}</think>${GOOD}`],
    ['before a think block that holds other JSON', `${GOOD}<think>{"say":"attack"}`],
    ['after thinking whose opening tag was in the prompt', `Maybe {"say":"attack"</think>\n${GOOD}`],
    ['in a fence', `\`\`\`json\n${GOOD}\n\`\`\``],
    ['amid prose with braces', `Sure {friend}! ${GOOD} I hope that helps :}`],
    ['before an object of another shape', `${GOOD} and {"note":1}`],
    ['in parts', respond(200, { choices: [{ message: { content: [{ type: 'text', text: GOOD }] } }] })],
  ])('%s', async (_name, reply) => {
    const { ask, requests } = await clientOf([reply]);
    expect(await ask()).toEqual(HELLO);
    expect(requests).toHaveLength(1);
  });
});

describe('a bad reply goes back once, with its fault', () => {
  test.each([
    ['empty', '', 'was empty'],
    ['null', respond(200, { choices: [{ message: { content: null } }] }), 'was empty'],
    ['all thinking', `<think>${GOOD}`, 'was empty'],
    ['cut off round a whole object', `{"tasks":[${GOOD},{"sa`, 'was cut off'],
    ['prose', 'I will chop wood.', 'no JSON object'],
    ['broken JSON', '{"say":hello}', 'not valid JSON'],
    ['the wrong shape', '{"say":3}', 'say: '],
  ])('%s', async (_name, reply, fault) => {
    const mended = await clientOf([reply, GOOD]);
    expect(await mended.ask()).toEqual(HELLO);
    expect(mended.requests[1]!.body.messages.at(-1).content).toContain(fault);

    const hopeless = await clientOf([reply]);
    expect(await hopeless.ask()).toEqual({ ok: false, reason: expect.stringContaining(fault) });
    expect(hopeless.calls.map(({ error }) => error)).toEqual(Array(2).fill(expect.stringContaining(fault)));
  });
});

test('any words survive the trip through prose, and no cut-off reply is taken', () => {
  const words = fc.string({ minLength: 1, unit: fc.constantFrom('{', '}', '"', '\\', 'a', '\n', '`') });
  fc.assert(
    fc.property(words, fc.nat(), (say, cut) => {
      const json = JSON.stringify({ say });
      expect(parseReply(`Here: ${json} Bye.`, schema)).toEqual({ say });
      expect(() => parseReply(json.slice(0, cut % json.length), schema)).toThrow(UnusableReply);
    }),
    { seed: 1 },
  );
});

test('a server without structured output is asked for plain text from then on', async () => {
  const { ask, requests } = await clientOf(({ body }) =>
    body.response_format || body.tools ? httpError(400, 'response_format is not supported') : GOOD,
  );
  expect([await ask(), await ask()]).toEqual([HELLO, HELLO]);
  const formats = requests.map(({ body }) => body.response_format?.type);
  expect(formats).toEqual(['json_schema', 'json_object', undefined, undefined]);
});

test('structured output is also dropped when the refusal does not say why', async () => {
  const { ask } = await clientOf(({ body }) => (body.response_format ? httpError(400, 'Bad request') : GOOD));
  expect(await ask()).toEqual(HELLO);
});

test('a model that refuses max_tokens gets max_completion_tokens', async () => {
  const { ask, requests } = await clientOf(({ body }) =>
    body.max_tokens ? httpError(400, "Use 'max_completion_tokens' instead.") : GOOD,
  );
  expect(await ask()).toEqual(HELLO);
  expect(requests[1]!.body).toMatchObject({
    max_completion_tokens: 4096,
    response_format: { type: 'json_schema' },
  });
});

describe('a lasting fault stops at the first request, with its cause', () => {
  test.each([
    ['a wrong key', httpError(401, `Incorrect API key: ${KEY}`), /refused the API key \(401\)/],
    ['a wrong model', httpError(404, 'The model does not exist'), /has no model "tiny"/],
    ['a wrong model as a 400', httpError(400, 'tiny is not a valid model ID'), /has no model "tiny"/],
    ['no permission', httpError(403, `${KEY} may not do that`), /403 \[key\] may not/],
    ['no credit', respond(429, { error: { message: 'Pay', code: 'insufficient_quota' } }), /out of credit/],
    ['an hour to wait', httpError(429, 'Slow down', { 'retry-after': '3600' }), /a wait of 3600 s/],
  ])('%s', async (_name, reply, cause) => {
    const { ask, requests, calls } = await clientOf([reply]);
    const error: any = await ask().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ServiceError);
    expect(error.message).toMatch(cause);
    expect(requests).toHaveLength(1);
    expect(JSON.stringify([calls, error.stack])).not.toContain(KEY);
  });
});

describe('a passing fault is retried three times, and never reaches the model', () => {
  test.each([
    ['429', httpError(429, 'Slow down'), /limiting the rate/],
    ['500', httpError(500, 'Out of memory'), /500 Out of memory/],
    ['an error sent as a 200', respond(200, { error: 'Overloaded' }), /other than a chat completion/],
    ['a dropped connection', (response: any) => response.destroy(), /failed to answer/],
  ])('%s', async (_name, reply, cause) => {
    const passing = await clientOf([reply, reply, GOOD]);
    expect(await passing.ask()).toEqual(HELLO);
    expect(passing.requests[2]!.prompt).toBe('Greet me.');

    const lasting = await clientOf([reply]);
    await expect(lasting.ask()).rejects.toThrow(cause);
    expect(lasting.calls.map((call) => call.reply)).toEqual([null, null, null, null]);
  });
});

test('an endpoint that has answered before is waited for longer, but not for ever', async () => {
  const { ask } = await clientOf([GOOD, httpError(503, 'Loading the model')]);
  expect(await ask()).toEqual(HELLO);
  await expect(ask()).rejects.toThrow(/Loading the model.*25 times in a row/);
});

test('Retry-After takes the place of the usual wait', async () => {
  const limited = httpError(429, 'Slow down', { 'retry-after': '0.01' });
  const { ask } = await clientOf([limited, GOOD], { backoffMs: 3_600_000 });
  expect(await ask()).toEqual(HELLO);
});

test('a stalled body is given up, and retried within the bound', async () => {
  const { ask, calls } = await clientOf([stall], { timeoutMs: 100 });
  await expect(ask()).rejects.toThrow(/no whole reply in 0.1 s, 4 times in a row/);
  expect(calls).toHaveLength(4);
});

test.each([
  [200_000, /a reply of more than 131072 characters/],
  [17_000_000, /it sent more than 16 MB/],
])('a reply of %i characters is refused, and kept out of the journal', async (length, cause) => {
  const { ask, calls } = await clientOf(['x'.repeat(length)]);
  await expect(ask()).rejects.toThrow(cause);
  expect(calls[0]).toMatchObject({ reply: null });
});

test('an endpoint that is not running is named', async () => {
  const { ask, close, baseUrl } = await clientOf([GOOD]);
  await close();
  await expect(ask()).rejects.toThrow(`${new URL(baseUrl).host} failed to answer (connect ECONNREFUSED`);
});

test('stopping the goal ends the call in flight', async () => {
  const stop = new AbortController();
  const { ask, requests } = await clientOf([() => stop.abort(new Error('stopped'))]);
  await expect(ask('g1', stop.signal)).rejects.toThrow('stopped');
  expect(requests).toHaveLength(1);
});

test('each goal has its own budget of calls, which repairs count against', async () => {
  const { ask, requests } = await clientOf(['', GOOD], { maxCalls: 2 });
  await ask('g1');
  await expect(ask('g1')).rejects.toThrow('budget of 2 model calls');
  expect(requests).toHaveLength(2);
  expect(await ask('g2')).toEqual(HELLO);
});

test('a reply may take only the tokens that are left', async () => {
  const { ask, requests } = await clientOf([GOOD], { maxTokens: 250 });
  await ask();
  await ask();
  await expect(ask()).rejects.toThrow('budget of 250 model tokens');
  expect(requests.map(({ body }) => body.max_tokens)).toEqual([247, 127]);
});

test('tokens are estimated when the endpoint reports none', async () => {
  const { ask, calls } = await clientOf([respond(200, { choices: [{ message: { content: GOOD } }] })]);
  await ask();
  expect(calls[0]).toMatchObject({ promptTokens: 3, replyTokens: 4 });
});

describe('how a reply ends', () => {
  const ending = (finish_reason, message) => respond(200, { choices: [{ message, finish_reason }] });

  test('an object in a reply that was cut off is not acted on', async () => {
    const { ask, calls } = await clientOf([ending('length', { content: '{"say":"maybe"} No, wait' }), GOOD]);
    expect(await ask()).toEqual(HELLO);
    expect(calls[0]).toMatchObject({ stopped: 'length', error: expect.stringContaining('cut off') });
  });

  test('a model that spent its tokens on thinking is given more', async () => {
    const { ask, requests } = await clientOf([ending('length', { content: null }), GOOD]);
    expect(await ask()).toEqual(HELLO);
    expect(requests.map(({ body }) => body.max_tokens)).toEqual([4096, 16_384]);
  });

  test.each([
    ending('stop', { content: null, refusal: 'I cannot help with that.' }),
    ending('content_filter', { content: GOOD }),
  ])('a refusal is recorded as one, and not argued with', async (refusal) => {
    const { ask, calls } = await clientOf([refusal, GOOD]);
    expect(await ask()).toEqual({ ok: false, reason: 'the model declined to answer' });
    expect(calls).toMatchObject([{ stopped: 'refusal' }]);
  });
});

test.each([
  "This model's maximum context length is 4096 tokens. However, you requested 5000 tokens.",
  "'max_tokens' or 'max_completion_tokens' is too large: 4096.",
])('a small model is left to take the room that it has: %s', async (complaint) => {
  const { ask, requests } = await clientOf(({ body }) =>
    body.max_tokens || body.max_completion_tokens ? httpError(400, complaint) : GOOD,
  );
  expect([await ask(), await ask()]).toEqual([HELLO, HELLO]);
  expect(requests).toHaveLength(3);
});

test('a prompt that is itself too long ends the goal with the cause', async () => {
  const { ask, requests } = await clientOf([httpError(400, 'The maximum context length is 8 tokens.')]);
  await expect(ask()).rejects.toThrow('maximum context length');
  expect(requests).toHaveLength(2);
});
