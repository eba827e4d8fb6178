import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../src/domain/package-path.js';
import { findRun, goalsOf, readJournal } from '../../src/journal/index.js';
import { buildWorld } from '../../src/practice/world/build-world.js';
import { loadWorld } from '../../src/practice/world/load-world.js';
import { minecrew, startMinecrew, startProgram } from '../support/cli.js';
import { startPractice } from '../support/practice.js';
import { redisUrl, startTlsRedis, uniqueCrew } from '../support/redis.js';
import { scratchFolder } from '../support/scratch.js';

const ONE_BOT = ['--bots', '1', '--world', 'yard.yaml', '--speed', '20'];

/** A folder with a small world, in which Alice has what it takes for sticks, and for minutes of smelting. */
function yard() {
  const cwd = scratchFolder();
  const scenario = {
    terrain: { kind: 'flat', size: 2 },
    viewDistance: 2,
    inventories: { Alice: { oak_planks: 2, furnace: 16, raw_iron: 64, coal: 8 } },
  };
  writeFileSync(path.join(cwd, 'yard.yaml'), JSON.stringify(scenario));
  return cwd;
}

async function postGoal(dashboard: string, goal: string) {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(`${dashboard}api/goals`, {
    method: 'POST',
    headers,
    body: JSON.stringify({ goal }),
  });
  expect(response.status).toBe(202);
}

/** Runs the command where no file may grow beyond `blocks`, as if the disk were full. */
async function withFileLimit(blocks: number, args: string[], cwd: string) {
  // Builds first, if need be, without the limit.
  await minecrew(['--version']);
  const command = [process.execPath, packagePath('bin', 'minecrew.js'), ...args];
  return startProgram('sh', ['-c', `ulimit -f ${blocks} && exec "$@"`, 'sh', ...command], { cwd }).ended;
}

const lastEvents = (cwd: string) => readJournal(findRun(path.join(cwd, '.minecrew'), 'last').path);
const redisFolders = (cwd: string) =>
  readdirSync(path.join(cwd, '.minecrew')).filter((name) => name.startsWith('redis'));

test('with no arguments and no terminal, the demo hands the visitor a bookshelf and builds a cottage', async () => {
  const { status, stdout, stderr, cwd } = await minecrew([
    '--speed',
    '30',
    '--dashboard-port',
    '0',
    '--json',
  ]);
  expect(status, stderr).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    status: 'met',
    received: { bookshelf: 1 },
    cottage: { status: 'met' },
  });
  const firstGoal = stderr
    .slice(0, stderr.indexOf('Goal met'))
    .split('\n')
    .map((line) => line.replace(/^ *\d+:\d+ +/, ''))
    .filter((line) => !line.startsWith('Still working'));
  expect(firstGoal).toEqual([...new Set(firstGoal)]);
  expect(stderr).not.toContain('Split sent back');
  expect(stderr).toMatch(/^ready.*dashboard at http:\/\/127\.0\.0\.1/m);
  expect(redisFolders(cwd)).toEqual([]);
}, 480_000);

test('run --json gives the verdict, and runs and log show it afterwards', async () => {
  const cwd = yard();
  const run = await minecrew(['run', '4 sticks', ...ONE_BOT, '--json', '--log-format', 'json'], { cwd });
  expect(run.status, run.stderr).toBe(0);
  const result = JSON.parse(run.stdout);
  expect(result).toMatchObject({
    status: 'met',
    reason: null,
    goal: { stick: 4 },
    inventories: { Alice: { stick: 4 } },
  });
  const logged = run.stderr.split('\n').flatMap((line) => (line.startsWith('{') ? JSON.parse(line) : []));
  expect(logged).toContainEqual(expect.objectContaining({ level: 'info', type: 'goal-ended' }));

  const [runs, log] = await Promise.all([
    minecrew(['runs', '--json'], { cwd }),
    minecrew(['log', result.journal, '--actor', 'alice', '--type', 'task-ended']),
  ]);
  expect(JSON.parse(runs.stdout)).toMatchObject([{ goals: [{ goal: { stick: 4 }, status: 'met' }] }]);
  expect(log.stdout).toMatch(/^ *#\d+ .* Alice finished: craft 4 sticks?\n$/);
});

test('after kill -9 nothing is left locked or running, and serve takes up the goal again, even after a start on a full disk', async () => {
  const cwd = yard();
  const args = ['serve', '--bots', '1', '--world', 'yard.yaml', '--dashboard-port', '0', '--keep-runs', '1'];
  const first = startMinecrew(args, { cwd });
  const [, dashboard = ''] = await first.prints(/^ready.*dashboard at (\S+)/m);
  const second = await minecrew(args, { cwd });
  expect(second).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Another Minecrew is using.*\n$/),
  });
  await postGoal(dashboard, '64 iron ingots');
  await first.prints(/Round 1/);
  await first.stop('SIGKILL');
  await expect.poll(() => redisFolders(cwd)).toEqual([]);

  if (process.platform !== 'win32')
    expect((await withFileLimit(0, args, cwd)).stderr).toMatch(/cannot be written/);

  const third = startMinecrew(args, { cwd });
  await third.prints(/Goal queued: 64 iron ingot[^]*Round 1/);
  expect((await third.stop('SIGINT')).status).toBe(0);
  expect(lastEvents(cwd).at(-1)?.type).toBe('run-ended');
  expect(goalsOf(lastEvents(cwd))).toMatchObject([{ state: 'running' }]);
  expect(readdirSync(path.join(cwd, '.minecrew', 'runs'))).toHaveLength(1);
});

test('a worker that shares only Redis, over TLS and with a password, does the work, and both ends report their health', async () => {
  const world = await startPractice(await loadWorld(path.join(yard(), 'yard.yaml'), 1), { speed: 10 });
  onTestFinished(world.stop);
  const port = String(world.server.port);
  const tls = await startTlsRedis();
  const launch = {
    env: { REDIS_URL: tls?.url ?? redisUrl(), ...(tls && { NODE_EXTRA_CA_CERTS: tls.certificate }) },
  };
  const shared = ['--bots', '1', '--port', port, '--crew', uniqueCrew()];
  const serve = startMinecrew(['serve', '--remote-workers', '--dashboard-port', '0', ...shared], launch);
  const worker = startMinecrew(['worker', '--metrics-port', '0', ...shared], launch);
  const [, metrics = ''] = await worker.prints(/^ready.*metrics at (\S+)/m);
  const [, dashboard = ''] = await serve.prints(/^ready.*dashboard at (\S+)/m);
  await serve.prints(/--owner NAME/);
  await postGoal(dashboard, '4 sticks');
  await serve.prints(/Goal met/);

  const text = async (url: string) => (await fetch(url)).text();
  expect(await text(`${dashboard}metrics`)).toContain('minecrew_goals_total{status="met"} 1');
  expect(await text(metrics)).toContain('minecrew_jobs_total{outcome="done"} 1');
  expect(JSON.parse(await text(`${dashboard}healthz`))).toEqual({
    ok: true,
    redis: true,
    bots: { Alice: true },
  });
  const doctor = await minecrew(['doctor', '--json', ...shared], launch);
  expect(JSON.parse(doctor.stdout).checks).toContainEqual(
    expect.objectContaining({ name: 'accounts', status: 'skipped' }),
  );

  await world.stop();
  await expect.poll(async () => (await fetch(`${dashboard}healthz`)).status).toBe(503);
  expect([(await worker.stop()).status, (await serve.stop()).status]).toEqual([0, 0]);
});

test('doctor passes a working set-up, and names each fault of a broken one', async () => {
  const world = await startPractice(buildWorld({ viewDistance: 2 }), { speed: 1 });
  onTestFinished(world.stop);
  const port = String(world.server.port);
  const healthy = await minecrew(['doctor', '--port', port, '--bots', '1', '--owner', 'Steve']);
  expect(healthy.status, healthy.stdout).toBe(0);
  expect(healthy.stdout).toMatch(/runs Minecraft 1\.21\.4[^]*Alice can join/);

  await world.stop();
  const cwd = scratchFolder();
  mkdirSync(path.join(cwd, 'mine'));
  writeFileSync(path.join(cwd, 'mine', 'wave.mjs'), 'export default { name: "wave" };');
  const broken = await minecrew(
    ['doctor', '--json', '--port', port, '--redis', `redis://127.0.0.1:${port}`, '--skills', 'mine'],
    { cwd, env: { MINECREW_CHAT_PATTERN: '(\\w+): .*' } },
  );
  const failed = JSON.parse(broken.stdout).checks.filter(({ status }: any) => status === 'failed');
  expect(broken.status).toBe(1);
  expect(failed.map(({ name }: any) => name)).toEqual(['redis', 'server', 'chat', 'skills']);
});

test.skipIf(process.platform === 'win32')(
  'a journal that cannot grow stops the crew and stays readable',
  async () => {
    const cwd = yard();
    const { status, stderr } = await withFileLimit(8, ['run', '64 iron ingots', ...ONE_BOT], cwd);
    expect({ status, stderr }).toEqual({
      status: 1,
      stderr: expect.stringMatching(/^The journal .* cannot be written.*\n$/),
    });
    expect(goalsOf(lastEvents(cwd))).toHaveLength(1);
  },
);

test('the library example meets its goal with its own mind and skill, and the process ends by itself', async () => {
  const { status, stdout, stderr } = await startProgram(process.execPath, [
    packagePath('examples', 'own-crew.js'),
  ]).ended;
  expect(status, stderr).toBe(0);
  expect(stdout).toMatch(/No hurry[^]*Alice finished: use breathe[^]*Goal met/);
});
