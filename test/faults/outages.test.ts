import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { describe, test, type TestContext } from 'vitest';
import { hasEnded } from '../../benchmarks/faults/faults.js';
import { Rig, type RigOptions } from '../../benchmarks/faults/rig.js';
import { calm, strike } from '../../benchmarks/faults/trial.js';
import { packagePath } from '../../src/domain/package-path.js';
import type { Service } from '../../src/domain/outage.js';
import { wasInterrupted } from '../../src/domain/task.js';
import { memoryFiles } from '../../src/memory/store.js';
import { scratchFolder } from '../support/scratch.js';

const LEASE_MS = 30_000;

async function openRig({ onTestFinished }: TestContext, options: Partial<RigOptions>) {
  const rig = await Rig.open({ folder: scratchFolder(), seed: 1, remoteWorkers: false, ...options });
  onTestFinished(() => rig.close());
  return rig;
}

async function ask(rig: Rig, route: string, body?: object) {
  const [, dashboard] = /dashboard at (\S+)/.exec(rig.coordinator.output)!;
  const post = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  };
  const response = await fetch(`${dashboard}${route}`, body && post);
  return { status: response.status, text: await response.text() };
}

async function order(rig: Rig, line: string, until: 'task-started' | 'goal-ended' | 'area-protected') {
  rig.forget();
  rig.player.say(line);
  await rig.until(`${line} leads to ${until}`, () => rig.of(until).length > 0);
}

const statuses = (rig: Rig) => rig.of('goal-ended').map(({ verdict }) => verdict.reason ?? verdict.status);
const failures = (rig: Rig) =>
  rig.of('task-ended').filter(({ outcome }) => !outcome.ok && !wasInterrupted(outcome));

/** The journal tells the present outage from an earlier stall of a busy machine, whose words stay in the output. */
function isNamed(rig: Rig, service: Service, words: string) {
  const last = rig.events.findLast((event) => 'service' in event && event.service === service);
  return last?.type === 'outage-began' && rig.coordinator.output.includes(words);
}

function cutLine(file: string, number: number) {
  const lines = readFileSync(file, 'utf8').split('\n');
  writeFileSync(file, lines.with(number - 1, lines[number - 1]!.slice(0, 20)).join('\n'));
}

/** They run side by side, since they mostly wait. */
describe.concurrent('with real processes', { timeout: 400_000 }, () => {
  test('a frozen game server, and then a frozen or dead Redis, is named and waited for', async (context) => {
    const { expect } = context;
    const rig = await openRig(context, {});
    await order(rig, '!goal 6 oak_log', 'task-started');
    await rig.atRealTime(async () => {
      rig.game.signal('SIGSTOP');
      await rig.until('it is named', () => isNamed(rig, 'game-server', 'The game server is silent'));
      const moves = rig.of('bot-state').length;
      expect(await ask(rig, 'healthz')).toEqual({
        status: 503,
        text: expect.stringMatching(/game server is silent/),
      });
      await sleep(23_000);
      await rig.until('the journal is read', () => true);
      expect(rig.of('bot-state')).toHaveLength(moves);
      rig.game.signal('SIGCONT');
    });
    await rig.until('the goal ends', () => hasEnded(rig));
    await calm(rig);
    expect([statuses(rig), failures(rig), rig.held('Steve', 'oak_log')]).toEqual([['met'], [], 6]);
    expect(rig.coordinator.output).toMatch(/The game server is back after \d+ s/);
    expect((await ask(rig, 'healthz')).status).toBe(200);

    await order(rig, '!goal 3 dirt', 'task-started');
    await rig.atRealTime(async () => {
      // With Redis frozen until they have answered, a route that waited for it would never answer.
      rig.redis.signal('SIGSTOP');
      const health = await ask(rig, 'healthz');
      expect([health.status, JSON.parse(health.text).problem]).toEqual([
        503,
        'Redis is down or does not answer.',
      ]);
      expect((await ask(rig, 'metrics')).text).toContain('minecrew_redis_up 0');
      expect((await ask(rig, 'api/goals', { goal: '1 stick' })).status).toBe(202);
      await rig.until('it is named', () => isNamed(rig, 'redis', 'Redis is down'));
      await sleep(14_000);
      await rig.redis.kill();
      await sleep(14_000);
      await rig.redis.start();
    });
    await rig.until('both goals end', () => statuses(rig).length === 2);
    await calm(rig);
    expect([statuses(rig), rig.of('bot-left'), rig.held('Steve', 'dirt')]).toEqual([['met', 'met'], [], 3]);
  });

  test('a game server that is frozen until the connections drop costs neither the goal nor the next', async (context) => {
    const rig = await openRig(context, { queue: 'memory' });
    await order(rig, '!goal 6 oak_log', 'task-started');
    await strike(rig, 'server frozen', { bot: 'Alice', seconds: 60 });
    await rig.until('the goal ends', () => hasEnded(rig));
    context.expect(statuses(rig)).toEqual(['met']);
    await calm(rig);
    await order(rig, '!goal 6 oak_log', 'goal-ended');
    await calm(rig);
    context.expect([statuses(rig), rig.held('Steve', 'oak_log')]).toEqual([['met'], 12]);
  });

  test('a coordinator that wakes after its lease stops, and its successor works', async (context) => {
    const { expect } = context;
    const rig = await openRig(context, {});
    const first = rig.coordinator;
    await rig.atRealTime(async () => {
      first.signal('SIGSTOP');
      await sleep(LEASE_MS + 500);
      // Bob's name is shared, and Alice stays on the server beside the new crew.
      rig.coordinator = rig.serve({ names: 'Bob,Cleo', data: scratchFolder() });
      await rig.coordinator.start();
    });
    rig.player.say('!goal 3 dirt');
    await rig.until('the successor has the goal', () => rig.coordinator.output.includes('Goal queued'));
    first.signal('SIGCONT');
    expect((await first.ended)[0]).toBe(1);
    expect(first.output).toMatch(/Another coordinator took over the crew "default"/);
    expect(first.output).not.toMatch(/Goal queued/);
    await rig.until('the goal ends', () => /Goal (met|failed)/.test(rig.coordinator.output));
    expect(rig.coordinator.output).not.toMatch(/ left: /);
    // The verdict can overtake the server's view, which a call brings up to date.
    const players = await rig.game.call('players');
    expect([players.toSorted(), rig.held('Steve', 'dirt')]).toEqual([['Bob', 'Cleo', 'Steve'], 3]);
  });

  test('with no Redis, a goal and an area outlast kill -9, failed starts and a new address, and end once', async (context) => {
    const { expect } = context;
    const rig = await openRig(context, { queue: 'memory' });
    const runs = () => readdirSync(path.join(rig.data, 'runs'));
    expect(rig.coordinator.output).toMatch(/in-memory queue/);
    await order(rig, '!protect 2', 'area-protected');
    await order(rig, '!goal 6 oak_log', 'task-started');
    await rig.atRealTime(async () => {
      await rig.until('memories are saved', () => memoryFiles(rig.data).length > 0);
      await rig.coordinator.kill();
      expect(hasEnded(rig)).toBe(false);
      const listing = [packagePath('bin', 'minecrew.js'), 'runs', '--data', rig.data];
      expect((await promisify(execFile)(process.execPath, listing)).stdout).toContain('(unfinished)');
      const [memory = ''] = memoryFiles(rig.data);
      cutLine(memory, 2);
      await expect(rig.coordinator.start()).rejects.toThrow(/Line 2 of .* is damaged/);
      expect(runs()).toHaveLength(1);
      rmSync(memory);
      rig.coordinator = rig.serve({ host: 'localhost', 'keep-runs': '1' });
      await rig.startCoordinator();
    });
    await rig.until('the goal ends', () => hasEnded(rig));
    await calm(rig);
    expect([statuses(rig), rig.held('Steve', 'oak_log')]).toEqual([['met'], 6]);
    expect(rig.of('area-protected')).toMatchObject([{ area: { radius: 2 } }]);

    await rig.coordinator.kill();
    rig.forget();
    cutLine(rig.journalPath, 10);
    await rig.atRealTime(() => rig.startCoordinator());
    await calm(rig);
    expect([rig.of('goal-queued').length, rig.of('area-protected').length]).toEqual([0, 1]);
  });
});
