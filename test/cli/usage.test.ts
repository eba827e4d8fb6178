import { writeFileSync } from 'node:fs';
import path from 'node:path';
import getPort from 'get-port';
import { expect, test } from 'vitest';
import { versionOf } from '../../src/bots/join.js';
import { minecrew, startMinecrew } from '../support/cli.js';
import { scratchFolder } from '../support/scratch.js';

test('plan --json prints one document, and exits 1 for what cannot be had', async () => {
  const stick = await minecrew(['plan', '4', 'sticks', '--have', 'oak_planks=2', '--json']);
  expect(stick.status).toBe(0);
  expect(JSON.parse(stick.stdout)).toMatchObject({
    goal: { stick: 4 },
    feasible: true,
    missing: {},
    steps: [{ task: { skill: 'craft', item: 'stick' } }],
  });
  const bedrock = await minecrew(['plan', 'bedrock', '--json']);
  expect(bedrock.status).toBe(1);
  expect(JSON.parse(bedrock.stdout)).toMatchObject({ feasible: false, missing: { bedrock: 1 } });
});

test.each([
  [['run', 'bookshlef', '--world', 'flat'], 'bookshlef: did you mean bookshelf?'],
  [['plan', 'stick', '--mc-version', '1.8.9'], '1.8.9 is not supported'],
  [['run', '-3 paper', '--world', 'flat'], 'the count cannot be negative'],
  [['--bots', 'many'], '--bots must be a whole number'],
  [['try-skills'], 'Add --yes to let them'],
  [['log', 'last'], 'There are no runs'],
  [['runs', '--sped'], 'unknown option'],
])('%j exits 2 with one line', async (args, message) => {
  const { status, stdout, stderr } = await minecrew(args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(message)]);
});

test('minecrew.yaml in the current folder is read, and an error is JSON too with --json', async () => {
  const cwd = scratchFolder();
  writeFileSync(path.join(cwd, 'minecrew.yaml'), 'bots: 2\nonwer: Steve\n');
  const { status, stdout } = await minecrew(['runs', '--json'], { cwd });
  expect(status).toBe(2);
  expect(JSON.parse(stdout).error).toBe(
    'minecrew.yaml, line 2: there is no setting "onwer" (did you mean "owner"?).',
  );
});

test('log says so when its filters leave nothing', async () => {
  const journal = path.resolve('test/journal/format-1.jsonl');
  expect(await minecrew(['log', journal, '--actor', 'Nobody'])).toMatchObject({
    status: 0,
    stdout: '',
    stderr: 'No event of this run matches.\n',
  });
});

test('a misspelt flag is JSON too with --json', async () => {
  const { status, stdout } = await minecrew(['runs', '--sped', '--json']);
  expect(status).toBe(2);
  expect(JSON.parse(stdout).error).toContain("unknown option '--sped'");
});

test('serve takes an unsupported --mc-version for bad input, as plan and run do', async () => {
  const port = String(await getPort({ host: '127.0.0.1' }));
  const { status, stderr } = await minecrew(['serve', '--port', port, '--mc-version', '1.8.9']);
  expect(status).toBe(2);
  expect(stderr).toContain('1.8.9 is not supported');
});

test('world serves the game, and a busy port and an unreachable Redis each exit 1 with one line', async () => {
  const world = startMinecrew(['world', 'flat']);
  const [, port = ''] = await world.prints(/^ready.*:(\d+)$/m);
  expect(await versionOf({ host: '127.0.0.1', port: Number(port), auth: 'offline', tokenFolder: '' })).toBe(
    '1.21.4',
  );
  const closedPort = await getPort({ host: '127.0.0.1' });
  const busy = await minecrew(['world', 'flat', '--port', port]);
  const noRedis = await minecrew(['worker', '--port', port, '--redis', `redis://127.0.0.1:${closedPort}`]);
  expect(busy).toMatchObject({ status: 1, stderr: expect.stringMatching(/^.*already in use\.\n$/) });
  expect(noRedis).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^.*nothing is listening there\.\n$/),
  });
  expect((await world.stop('SIGINT')).status).toBe(0);
});
