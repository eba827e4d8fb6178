import { Redis } from 'ioredis';
import { afterEach, describe, expect, test, vi } from 'vitest';
import type { Goal } from '../../src/domain/goal.js';
import type { Job, Notice, Report } from '../../src/domain/link.js';
import { failed, type Outcome } from '../../src/domain/task.js';
import { connectCoordinator, connectWorker, provideRedis, type QueueAddress } from '../../src/queue/index.js';
import { MemoryQueues } from '../../src/queue/memory-broker.js';
import { redisUrl, uniqueCrew } from '../support/redis.js';
import { scratchFolder } from '../support/scratch.js';

const state = {
  position: { x: 0, y: 64, z: 0 },
  inventory: {},
  health: 20,
  food: 20,
  activity: 'waiting',
} as const;
const job = (id: string): Job => ({ id, bot: 'Alice', order: { skill: 'mine', item: 'oak_log', count: 1 } });
const goal = (id: string): Goal => ({
  id,
  text: 'paper',
  items: { paper: 1 },
  destination: { kind: 'crew' },
  timeout: 60,
});
const shared = () => ({ url: redisUrl(), crew: uniqueCrew() });

const opened: { close(): Promise<void> }[] = [];
afterEach(async () => {
  for (const thing of opened.splice(0).reverse()) await thing.close();
});

async function coordinator(address: QueueAddress) {
  const link = await connectCoordinator(address);
  opened.push(link);
  const reports: Report[] = [];
  link.onReport((report) => reports.push(report));
  const finished = () => reports.flatMap((report) => (report.type === 'finished' ? [report.job] : []));
  return { link, reports, finished };
}

/** Alice keeps a job whose id starts with `long` until she is told to finish. */
async function worker(address: QueueAddress) {
  const link = await connectWorker(address);
  opened.push(link);
  const alice = {
    link,
    started: [] as string[],
    notices: [] as Notice[],
    finish: (_outcome?: Outcome) => {},
  };
  await link.host({
    name: 'Alice',
    heed: (notice) => alice.notices.push(notice),
    async run({ id }) {
      alice.started.push(id);
      const outcome =
        id.startsWith('long') &&
        (await new Promise<Outcome | undefined>((resolve) => (alice.finish = resolve)));
      link.report({
        type: 'finished',
        bot: 'Alice',
        tick: 1,
        job: id,
        outcome: outcome || { ok: true },
        state,
        sightings: [],
      });
    },
  });
  link.report({ type: 'joined', bot: 'Alice', tick: 0, version: '1.21.4', state, sightings: [] });
  return alice;
}

function client(url: string) {
  const redis = new Redis(url, { retryStrategy: () => null }).on('error', () => {});
  opened.push({ close: async () => redis.disconnect() });
  return redis;
}

describe.each([
  ['Redis', shared],
  ['memory', (): QueueAddress => ({ memory: new MemoryQueues('default') })],
])('on %s', (_, fresh) => {
  test('a bot does its jobs one at a time and in order, while notices pass the queue', async () => {
    const address = fresh();
    const { link, finished } = await coordinator(address);
    const alice = await worker(address);
    await Promise.all(['long', '1', 'a:b'].map((id) => link.send(job(id))));
    await link.notify('Alice', { type: 'survey' });
    await link.notify('Bob', { type: 'cancel', job: 'x' });
    await expect.poll(() => [alice.started, alice.notices]).toEqual([['long'], [{ type: 'survey' }]]);
    await expect
      .poll(async () => (await link.stats()).queues)
      .toContainEqual({ name: 'bot-Alice', waiting: 2, active: 1 });
    alice.finish();
    await expect.poll(finished).toEqual(['long', '1', 'a:b']);
  });

  test('two crews do not hear each other', async () => {
    const [red, blue] = [fresh(), fresh()];
    const [redLead, blueLead] = [await coordinator(red), await coordinator(blue)];
    const [redAlice, blueAlice] = [await worker(red), await worker(blue)];
    await redLead.link.send(job('red'));
    await blueLead.link.send(job('blue'));
    await expect.poll(() => [redLead.finished(), blueLead.finished()]).toEqual([['red'], ['blue']]);
    expect([redAlice.started, blueAlice.started]).toEqual([['red'], ['blue']]);
  });

  test('a second coordinator is refused, and leaves the queues alone', async () => {
    const address = fresh();
    const { link, finished } = await coordinator(address);
    await link.send(job('early'));
    await expect(connectCoordinator(address)).rejects.toThrow(/already has a coordinator/);
    await worker(address);
    await expect.poll(finished).toEqual(['early']);
  });

  test('a new coordinator meets the bots that are already in, and their old work is dropped', async () => {
    const address = fresh();
    const old = await coordinator(address);
    const alice = await worker(address);
    await old.link.send(job('long'));
    await old.link.send(job('stale'));
    await expect.poll(() => alice.started).toEqual(['long']);
    alice.link.report({
      type: 'status',
      bot: 'Alice',
      tick: 9,
      state: { ...state, inventory: { stick: 2 } },
    });
    await old.link.close();

    const { link, reports, finished } = await coordinator(address);
    await expect.poll(() => alice.notices).toEqual([{ type: 'cancel', job: 'long' }]);
    // The sticks were in the air. She is met with what she holds after that, and the pick-up is not counted on top.
    alice.link.report({ type: 'collected', bot: 'Alice', tick: 10, by: 'Steve', item: 'stick', count: 2 });
    alice.finish();
    await expect.poll(() => reports).toContainEqual(expect.objectContaining({ type: 'joined', state }));
    expect(reports.filter(({ type }) => type !== 'status')).toHaveLength(1);
    await link.send(job('fresh'));
    await expect.poll(finished).toEqual(['fresh']);
    expect(alice.started).toEqual(['long', 'fresh']);
  });

  test('the job of a worker that vanished goes to the one that takes its place', async () => {
    const address = fresh();
    const { link, reports, finished } = await coordinator(address);
    const first = await worker(address);
    await link.send(job('long'));
    await expect.poll(() => [first.started, reports.length]).toEqual([['long'], 1]);
    await first.link.close();
    const second = await worker(address);
    await expect.poll(() => second.started).toEqual(['long']);
    second.finish();
    await expect.poll(finished).toEqual(['long']);
  });

  test('goals are handed out in order, as many at a time as was asked', async () => {
    const { link } = await coordinator(fresh());
    const ends = new Map<string, () => void>();
    for (const id of ['g1', 'g2', 'g3']) await link.queueGoal(goal(id));
    link.takeGoals(({ id }) => new Promise((resolve) => ends.set(id, resolve)), 2);
    await expect
      .poll(async () => (await link.stats()).queues)
      .toEqual([{ name: 'goals', waiting: 1, active: 2 }]);
    await expect.poll(() => [...ends.keys()]).toEqual(['g1', 'g2']);
    ends.get('g2')!();
    await expect.poll(() => [...ends.keys()]).toEqual(['g1', 'g2', 'g3']);
  });

  test('a report arrives as it was when it was sent', async () => {
    const address = fresh();
    const { reports } = await coordinator(address);
    const { link } = await worker(address);
    const inventory = { stick: 1 };
    link.report({ type: 'status', bot: 'Alice', tick: 9, state: { ...state, inventory } });
    inventory.stick = 2;
    await expect.poll(() => reports[1]).toMatchObject({ state: { inventory: { stick: 1 } } });
  });
});

test('finished jobs leave no keys behind', async () => {
  const address = shared();
  const { link, finished } = await coordinator(address);
  await worker(address);
  for (let n = 0; n < 50; n++) await link.send(job(`j${n}`));
  await expect.poll(() => finished().length).toBe(50);
  const redis = client(address.url);
  await expect.poll(async () => (await redis.keys(`minecrew:${address.crew}:*`)).length).toBeLessThan(12);
});

test('a malformed report is dropped with a warning', async () => {
  const warn = vi.spyOn(process, 'emitWarning').mockImplementation(() => {});
  const address = shared();
  const { reports } = await coordinator(address);
  await client(address.url).xadd(`minecrew:${address.crew}:reports`, '*', 'message', '{"type":');
  await worker(address);
  await expect.poll(() => reports.map((report) => report.type)).toEqual(['joined']);
  expect(warn).toHaveBeenCalledOnce();
});

describe.each([
  ['emptied', (redis: Redis) => redis.flushall()],
  ['restarted', (redis: Redis) => redis.shutdown('NOSAVE').catch(() => {})],
])('when Redis is %s', (_, harm) => {
  test('every job and goal is still done once, in order', async () => {
    const redis = await provideRedis({ dataDir: scratchFolder() });
    opened.push(redis);
    const address = { url: redis.url, crew: 'default' };
    const { link, finished } = await coordinator(address);
    const alice = await worker(address);
    const pursued: string[] = [];
    let endFirstGoal = () => {};
    link.takeGoals(async ({ id }) => {
      if (pursued.push(id) === 1) await new Promise<void>((resolve) => (endFirstGoal = resolve));
    }, 1);
    for (const id of ['g1', 'g2', 'g3']) await link.queueGoal(goal(id));
    for (const id of ['long', 'next']) await link.send(job(id));
    await expect.poll(() => [alice.started, pursued]).toEqual([['long'], ['g1']]);

    await harm(client(redis.url));
    alice.finish();
    await link.queueGoal(goal('g4'));
    await expect.poll(finished).toEqual(['long', 'next']);
    await expect.poll(async () => (await link.stats()).queues[0]?.waiting).toBeGreaterThanOrEqual(3);
    endFirstGoal();
    await expect.poll(() => pursued).toEqual(['g1', 'g2', 'g3', 'g4']);
    expect(alice.started).toEqual(['long', 'next']);
  });
});

test('both ends close with work in hand and Redis gone', async () => {
  const redis = await provideRedis({ dataDir: scratchFolder() });
  const address = { url: redis.url, crew: 'default' };
  const { link } = await coordinator(address);
  const alice = await worker(address);
  link.takeGoals(() => new Promise(() => {}), 1);
  await link.queueGoal(goal('g1'));
  await link.send(job('long'));
  await expect.poll(() => alice.started).toEqual(['long']);
  await redis.close();
  await expect.poll(async () => (await link.stats()).connected).toBe(false);
  void link.send({ ...job('late'), bot: 'Bob' });
  await expect(Promise.all([link.close(), alice.link.close()])).resolves.toHaveLength(2);
});

test('a worker that was cut off puts its job aside, and takes it up again unless it was cancelled', async () => {
  const address = shared();
  const { link, reports, finished } = await coordinator(address);
  const alice = await worker(address);
  const cancellations = () => alice.notices.filter(({ type }) => type === 'cancel').length;
  const now = Date.now;
  let frozenMs = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => now() + frozenMs);
  /** As a process sees its own freeze. The heartbeat may answer for it before the worker has looked. */
  const freeze = () => expect.poll(() => ((frozenMs += 16_000), cancellations()));
  await link.send(job('long'));
  await expect.poll(() => alice.started).toEqual(['long']);
  await freeze().toBe(1);
  alice.finish(failed('cancelled', 'I was told to stop'));
  await expect.poll(() => alice.started).toEqual(['long', 'long']);
  expect(finished()).toEqual([]);

  await freeze().toBe(2);
  await link.notify('Alice', { type: 'cancel', job: 'long' });
  await expect.poll(cancellations).toBeGreaterThan(2);
  alice.finish(failed('cancelled', 'I was told to stop'));
  await expect.poll(finished).toEqual(['long']);
  expect(reports.at(-1)).toMatchObject({ outcome: { reason: 'cancelled' } });
});
