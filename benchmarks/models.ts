// Model calls and replay, with a scripted endpoint. It takes the mentor's first suggestion or, without one, has a plan of its own.
//   calls    a bookshelf with three model bots, the mentor on and then off: the calls by the result, the dashboard's fold and the endpoint itself
//   replay   the paper's goals in rolling rounds, each recorded and then replayed at another speed
// Usage: npm run build && node dist/benchmarks/models.js calls|replay [RUNS]
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { isDeepStrictEqual } from 'node:util';
import { RunState } from '../src/dashboard/page/fold/run-state.js';
import {
  readJournal,
  resolveConfig,
  startCrew,
  type ConfigOverrides,
  type GoalResult,
} from '../src/index.js';
import { provideRedis } from '../src/queue/index.js';

const MOST_CALLS = 10;
const GOALS = ['2 paper', '1 book', '1 painting', '1 bookshelf'];
const REPLIES: Record<string, object> = {
  summarize: { tasks: [] },
  advise: { advice: 'Try again.' },
  'reflect-questions': { questions: ['What went wrong?'] },
  'reflect-insights': { insights: [] },
};

const PLAN: Record<string, object[]> = {
  Alice: [
    { skill: 'hunt', item: 'leather', count: 3 },
    { skill: 'hand-over', item: 'leather', count: 3, to: 'Charlie' },
  ],
  Bob: [
    { skill: 'mine', item: 'sugar_cane', count: 9 },
    { skill: 'hand-over', item: 'sugar_cane', count: 9, to: 'Charlie' },
  ],
  Charlie: [
    { skill: 'mine', item: 'oak_log', count: 3 },
    ...Object.entries({ oak_planks: 12, crafting_table: 1, paper: 9, book: 3, bookshelf: 1 }).map(
      ([item, count]) => ({ skill: 'craft', item, count }),
    ),
  ],
};

interface Request {
  readonly messages: { content: string }[];
  readonly response_format: { json_schema: { name: string } };
}

function replyTo({ messages, response_format: { json_schema: purpose } }: Request): object {
  const prompt = messages[1]?.content ?? '';
  if (purpose.name !== 'speak') return REPLIES[purpose.name] ?? {};
  if (prompt.includes('Your mentor suggests')) return { suggestion: 1 };
  const tasks = prompt.includes('Round 1.') ? PLAN[/You are (\w+) \(/.exec(prompt)?.[1] ?? ''] : [];
  return { say: 'This is my part.', tasks, end: true };
}

let requests = 0;
const endpoint = createServer((request, response) => {
  requests += 1;
  void json(request).then((body) => {
    const choices = [{ message: { content: JSON.stringify(replyTo(body as Request)) } }];
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify({ choices }));
  });
});
await once(endpoint.listen(0, '127.0.0.1'), 'listening');
const baseUrl = `http://127.0.0.1:${(endpoint.address() as AddressInfo).port}/v1`;
const folder = mkdtempSync(join(tmpdir(), 'minecrew-models-'));
const redis = await provideRedis({ url: undefined, dataDir: folder });

async function play(name: string, goal: string, settings: ConfigOverrides): Promise<GoalResult> {
  const base = { world: 'meadow', speed: 60, mind: 'llm', model: 'scripted', redis: redis.url };
  const crew = await startCrew(resolveConfig({ ...base, crew: name, data: join(folder, name), ...settings }));
  try {
    return await crew.result((await crew.submit(goal)).id);
  } finally {
    await crew.close();
  }
}

async function calls(run: number): Promise<boolean> {
  const [seed, mentor] = [Math.ceil(run / 2), run % 2 === 1];
  requests = 0;
  const { status, rounds, model, journal } = await play(`calls-${run}`, '1 bookshelf', {
    baseUrl,
    seed,
    mentor,
  });
  const events = readJournal(journal);
  const page = new RunState().movedTo(events, events.length);
  const shown = page.calls.filter(({ type }) => type === 'model-call').length;
  console.log(
    `seed ${seed}, mentor ${mentor ? 'on' : 'off'}: ${status} in ${rounds} rounds; calls by result ${model.calls}, dashboard ${shown}, endpoint ${requests}`,
  );
  return status === 'met' && requests <= MOST_CALLS && model.calls === requests && shown === requests;
}

async function replay(run: number): Promise<boolean> {
  const [goal = '', seed] = [GOALS[(run - 1) % GOALS.length], Math.ceil(run / GOALS.length)];
  const first = await play(`recorded-${run}`, goal, { baseUrl, seed });
  const second = await play(`replayed-${run}`, goal, { replay: first.journal, seed, speed: 100 });
  const speeches = ({ journal }: GoalResult): unknown[] =>
    readJournal(journal).flatMap((event) =>
      event.type === 'speech' ? [[event.round, event.actor, event.speech]] : [],
    );
  const isSameTalk = isDeepStrictEqual(speeches(first), speeches(second));
  const sides = [first, second].map(
    ({ status, rounds, gameSeconds }) => `${status} in ${rounds} rounds and ${gameSeconds} s`,
  );
  console.log(
    `${goal}, seed ${seed}: ${sides.join(', then ')}; ${isSameTalk ? 'the same' : 'OTHER'} speeches`,
  );
  return isSameTalk && first.status === second.status && first.reason === second.reason;
}

const [part, given] = process.argv.slice(2);
const [measure, usual] = part === 'calls' ? [calls, 6] : [replay, 20];
const runs = Number(given ?? usual);
let passed = 0;
try {
  for (let run = 1; run <= runs; run++) passed += Number(await measure(run));
} finally {
  endpoint.close();
  await redis.close();
}
console.log(`${passed} of ${runs} passed`);
if (passed === runs) rmSync(folder, { recursive: true });
else console.log(`The journals are in ${folder}`);
process.exitCode = Number(passed < runs);
