import { appendFileSync } from 'node:fs';
import { request } from 'node:http';
import { afterAll, describe, expect, test } from 'vitest';
import { startDashboard, type Dashboard, type DashboardOptions } from '../../src/app/dashboard.js';
import { tokenFor } from '../../src/dashboard/server/access.js';
import { InputError, ServiceError } from '../../src/domain/errors.js';
import { createJournal } from '../../src/journal/index.js';
import { scratchFolder } from '../support/scratch.js';
import { opening, scriptedGoal } from '../support/scripted-run.js';
import { scriptedCrew } from './visitor.js';

const dataDir = scratchFolder();
const [past, damaged, journal] = [0, 1, 2].map(() => createJournal(dataDir, () => 0)) as [any, any, any];
for (const entry of [...opening, ...scriptedGoal('g1')]) past.record(entry);
appendFileSync(damaged.path, 'not an event\n');
for (const entry of opening) journal.record(entry);

const commands: string[] = [];
const crew = scriptedCrew(journal, {
  items: ['paper'],
  async submit(text: string) {
    if (text !== '2 paper') throw new InputError('That is no item.');
    commands.push(text);
    return { id: 'g', text, items: { paper: 2 }, destination: { kind: 'crew' as const }, timeout: 60 };
  },
  stop: () => void commands.push('stop'),
});

const started: Dashboard[] = [];
async function start(options: Partial<DashboardOptions>): Promise<URL> {
  started.push(await startDashboard({ port: 0, dataDir, ...options }));
  return new URL(started.at(-1)!.url);
}
afterAll(() => Promise.all(started.map((dashboard) => dashboard.close())));

/** `fetch` would not let a test set Host. Streams are left after their first piece. */
function call(base: URL, path: string, headers: Record<string, string> = {}, body?: string) {
  return new Promise<{ status: number; headers: any; text: string }>((resolve, reject) => {
    const method = body === undefined ? 'GET' : 'POST';
    request({ host: base.hostname, port: base.port, path, method, headers, agent: false }, (response) => {
      let text = '';
      const finish = () => resolve({ status: response.statusCode!, headers: response.headers, text });
      response.on('close', finish).on('data', (piece) => {
        text += piece;
        if (response.headers['content-type'] === 'text/event-stream') response.destroy();
      });
    })
      .on('error', reject)
      .end(body);
  });
}

const open = await start({ crew, routes: { '/healthz': () => new Response('well') } });
const json = async (path: string) => JSON.parse((await call(open, path)).text);
const GOAL = '{"goal": "2 paper"}';
const GUARDED = [
  '/api/status',
  `/api/runs/${journal.id}/stream`,
  '/api/bots/Alice/view',
  '/dashboard.js',
  '/textures/1.21.4.png',
  '/healthz',
];

describe('the API', () => {
  test('takes a goal and a stop', async () => {
    const reply = await call(open, '/api/goals', {}, GOAL);
    expect([reply.status, JSON.parse(reply.text).items]).toEqual([202, { paper: 2 }]);
    await call(open, '/api/stop', {}, '');
    expect(commands.splice(0)).toEqual(['2 paper', 'stop']);
  });

  test.each([
    ['{"goal": "2 papr"}', 400, 'That is no item.'],
    ['{"gaol": "2 paper"}', 400, '{"goal": "2 paper"}'],
    ['2 paper', 400, 'must be JSON'],
    [JSON.stringify({ goal: 'x'.repeat(20_000) }), 413, 'too large: the limit is 16 KiB'],
  ])('says what is wrong with bad goal %#', async (body, status, sentence) => {
    const reply = await call(open, '/api/goals', {}, body);
    expect([reply.status, JSON.parse(reply.text).error]).toEqual([status, expect.stringContaining(sentence)]);
  });

  test('lists runs, newest first, and a damaged journal with its cause', async () => {
    expect(await json('/api/runs')).toMatchObject([
      { id: journal.id, goals: [] },
      { id: damaged.id, error: expect.stringContaining('Line 1') },
      { id: past.id, crew: ['Alice', 'Bob'], goals: [{ text: '3 paper', status: 'met' }] },
    ]);
  });

  test('gives and streams the events after a sequence number', async () => {
    expect((await json(`/api/runs/${past.id}/events?after=2`))[0].seq).toBe(3);
    const { text } = await call(open, `/api/runs/${journal.id}/stream?after=1`);
    expect(JSON.parse(text.replace('data: ', ''))).toMatchObject([{ seq: 2 }, { seq: 3 }]);
    expect((await call(open, `/api/runs/${past.id}/events?after=soon`)).status).toBe(400);
  });

  test('knows a run by its id, never by a path', async () => {
    expect((await call(open, `/api/runs/${encodeURIComponent(past.path)}/events`)).status).toBe(404);
    expect((await call(open, '/textures/..%2f..%2fpackage.json')).status).toBe(404);
  });

  test('without a crew, reviews but takes no goal', async () => {
    const review = await start({});
    expect((await call(review, `/api/runs/${past.id}/events`)).status).toBe(200);
    expect((await call(review, '/api/goals', {}, GOAL)).status).toBe(409);
  });

  test('reports a busy port in one sentence', async () => {
    const starting = startDashboard({ port: Number(open.port), dataDir, crew });
    await expect(starting).rejects.toThrow(ServiceError);
    await expect(starting).rejects.toThrow(`Port ${open.port} is in use`);
  });
});

describe('access', () => {
  test('is on 127.0.0.1, with no token, by default', async () => {
    expect([open.hostname, open.search]).toEqual(['127.0.0.1', '']);
    expect((await call(open, '/healthz', { host: `localhost:${open.port}` })).text).toBe('well');
  });

  test.each<Record<string, string>>([
    { origin: 'http://elsewhere.example' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
    { 'sec-fetch-site': 'cross-site' },
    { host: 'rebound.example', origin: 'http://rebound.example' },
    { host: '127.0.0.1.rebound.example' },
  ])('refuses goals, streams and files to %o', async (headers) => {
    expect((await call(open, '/api/goals', headers, GOAL)).status).toBe(403);
    for (const path of GUARDED) expect((await call(open, path, headers)).status, path).toBe(403);
    expect(commands).toEqual([]);
  });

  test('with a token, answers only those who give it', async () => {
    const guarded = await start({ crew, token: 'open sesame' });
    for (const path of ['/', ...GUARDED]) {
      expect((await call(guarded, path)).status, path).toBe(401);
      expect((await call(guarded, path, { authorization: 'Bearer wrong' })).status, path).toBe(401);
    }
    expect((await call(guarded, '/api/status', { authorization: 'Bearer open sesame' })).status).toBe(200);

    const welcome = await call(guarded, `/${guarded.search}`);
    expect([welcome.status, welcome.headers.location]).toEqual([302, './']);
    const cookie = welcome.headers['set-cookie'][0].split(';')[0];
    expect((await call(guarded, '/', { cookie, host: 'crew.example:' + guarded.port })).status).toBe(200);
    expect((await call(guarded, '/', { cookie, authorization: 'Basic dXNlcjpwYXNz' })).status).toBe(200);
    expect(
      (await call(guarded, '/api/goals', { cookie, origin: 'http://elsewhere.example' }, GOAL)).status,
    ).toBe(403);
  });

  test('makes up a token for any address but a loopback one', () => {
    for (const host of ['0.0.0.0', '::', '192.168.1.20', 'crew.example'])
      expect(tokenFor(host, '')).toHaveLength(24);
    for (const host of ['127.0.0.1', 'localhost', '::1']) expect(tokenFor(host, undefined)).toBeUndefined();
  });
});
