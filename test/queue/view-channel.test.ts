import { expect, onTestFinished, test } from 'vitest';
import type { ViewFrame, ViewSource } from '../../src/domain/view-feed.js';
import { MemoryQueues } from '../../src/queue/memory-broker.js';
import { serveViews, watchViews } from '../../src/queue/view-channel.js';
import { redisUrl, uniqueCrew } from '../support/redis.js';

function countedSource() {
  const feeds = { running: 0, ever: 0 };
  const source: ViewSource = (send) => {
    feeds.running += 1;
    feeds.ever += 1;
    const timer = setInterval(() => send([{ type: 'reset' }]), 10);
    return () => {
      feeds.running -= 1;
      clearInterval(timer);
    };
  };
  return { feeds, source };
}

test.for(['Redis', 'memory'])(
  'on %s, a view runs only for the bot that is watched, and only while it is',
  async (kind) => {
    const address =
      kind === 'Redis' ? { url: redisUrl(), crew: uniqueCrew() } : { memory: new MemoryQueues('default') };
    const [alice, bob] = [countedSource(), countedSource()];
    const worker = await serveViews(
      address,
      new Map([
        ['Alice', alice.source],
        ['Bob', bob.source],
      ]),
    );
    const views = await watchViews(address);
    onTestFinished(() => [worker, views].forEach((end) => end.close()));
    expect(alice.feeds.ever).toBe(0);

    const frames: ViewFrame[] = [];
    const stop = views.of('Alice')((sent) => frames.push(...sent));
    await expect.poll(() => frames[0]).toEqual({ type: 'reset' });
    stop();
    await expect.poll(() => alice.feeds).toEqual({ running: 0, ever: 1 });
    expect(bob.feeds.ever).toBe(0);
  },
);

test('a watcher finds a worker that starts later, and a dashboard that vanishes ends the feed', async () => {
  const address = { url: redisUrl(), crew: uniqueCrew() };
  const views = await watchViews(address);
  let heard = 0;
  onTestFinished(views.of('Alice')(() => (heard += 1)));
  const { feeds, source } = countedSource();
  const worker = await serveViews(address, new Map([['Alice', source]]));
  onTestFinished(() => worker.close());
  await expect.poll(() => heard).toBeGreaterThan(0);
  views.close();
  await expect.poll(() => feeds.running).toBe(0);
});
