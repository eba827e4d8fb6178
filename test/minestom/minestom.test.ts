import { describe, expect, it, onTestFinished } from 'vitest';
import { startWorker } from '../../src/bots/worker.js';
import { resolveConfig } from '../../src/config/config.js';
import { trySkills } from '../../src/diagnostics/try-skills.js';
import { MemoryLink } from '../support/bots.js';
import { redisUrl, uniqueCrew } from '../support/redis.js';
import { scratchFolder } from '../support/scratch.js';
import { firstOrder, ORDERED } from './first-order.js';
import { obstacle, RELEASES, startMinestom } from './minestom.js';

if (obstacle) console.warn(obstacle);

async function start(version: string, options) {
  const server = await startMinestom(version, { speed: 5, ...options });
  onTestFinished(server.stop);
  return server;
}

describe.skipIf(obstacle).each(Object.keys(RELEASES))('on Minestom %s', (version) => {
  it('a player who shares a spawn point with three bots gets exactly what they ask for', async () => {
    const server = await start(version, { spread: 0 });
    const settings = { data: scratchFolder(), redis: redisUrl(), crew: uniqueCrew() };
    const { events, held } = await firstOrder(server, version, settings);
    expect(events.filter(({ type }) => type === 'goal-ended')).toMatchObject([
      { verdict: { status: 'met' } },
    ]);
    expect(held).toEqual([ORDERED, ORDERED]);
  }, 400_000);

  it('a bot loads the required packs, sprints, is knocked back, and passes try-skills', async () => {
    const { port, look, give, push } = await start(version, {});
    const worker = await startWorker({
      names: ['Alice'],
      crew: ['Alice'],
      server: { host: '127.0.0.1', port, auth: 'offline', tokenFolder: '' },
      link: new MemoryLink(),
      policy: { mode: 'block', protect: [], allow: [] },
      skills: [],
    });
    onTestFinished(() => worker.close());
    worker.botNamed('Alice')!.setControlState('sprint', true);
    await expect.poll(() => look('Alice')).toMatchObject({ packs: 2, sprinting: true });
    const { position } = await push('Alice', { x: 0.4, y: 0.36, z: 0 });
    await expect.poll(() => worker.botNamed('Alice')!.entity.position.x).toBeGreaterThan(position.x + 1.5);
    await give('Alice', 'shears', 1);
    await give('Alice', 'bucket', 2);
    await worker.close();
    await expect.poll(() => look('Alice')).toBeNull();

    const checks: any[] = [];
    for await (const check of trySkills(resolveConfig({ port, data: scratchFolder() }))) checks.push(check);
    expect(checks.filter(({ status }) => status !== 'ok')).toMatchObject([
      { name: 'explore', status: 'skipped' },
      { name: 'harvest', status: 'skipped' },
    ]);
  });
});
