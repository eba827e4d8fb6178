import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { readJournal } from '../../src/journal/index.js';
import { minecrew, startMinecrew } from '../support/cli.js';
import { scratchFolder } from '../support/scratch.js';

const torches = {
  type: 'techtree',
  agent_count: 2,
  target: 'torch',
  number_of_target: 4,
  timeout: 300,
  initial_inventory: { 0: { coal: 1 }, 1: { stick: 1 } },
};

test('bench plays a task file past a bad task and an interruption, by real hand-overs', async () => {
  const cwd = scratchFolder();
  writeFileSync(
    path.join(cwd, 'tasks.json'),
    JSON.stringify({ bad: { ...torches, target: 'troch' }, torches }),
  );
  const args = ['bench', 'tasks.json', '--json'];

  const first = startMinecrew(args, { cwd });
  await first.prints(/\[1\/2\]/);
  expect(await first.stop('SIGINT')).toMatchObject({ status: 1 });

  const { status, stdout, stderr } = await minecrew(args, { cwd });
  expect(stderr).toContain('Resuming after 1 of 2');
  expect(status).toBe(0);
  const report = JSON.parse(stdout);
  expect(report).toMatchObject({
    met: 1,
    total: 2,
    tasks: [
      { id: 'bad', status: 'refused', reason: expect.stringContaining('did you mean "torch"?') },
      { id: 'torches', status: 'met', reason: null, gameSeconds: expect.any(Number) },
    ],
  });
  expect(readJournal(report.tasks[1].journal).map(({ type }) => type)).toContain('handed-over');
  expect(existsSync(report.files.html)).toBe(true);
});

test.each([
  [['paper', '--compare', 'rounds=rolling,lokstep'], '--rounds must be rolling or lockstep'],
  [['paper', '--persona', 'Zed=bossy'], '--persona names Zed'],
])('bench %j is refused before any trial', async (args, cause) => {
  const { status, stderr, cwd } = await minecrew(['bench', ...args]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  expect(existsSync(path.join(cwd, '.minecrew'))).toBe(false);
});

test("bench judges a family of items in a chest by what the server's chest has gained", async () => {
  const cwd = scratchFolder();
  const yard = {
    containers: [{ at: [3, 0], items: { oak_log: 9 } }],
    inventories: { Alice: { oak_log: 1, birch_log: 2 } },
  };
  const tasks = { logs: { goal: '3 logs into chest at 3 64 0', bots: 1 } };
  writeFileSync(path.join(cwd, 'yard.json'), JSON.stringify(yard));
  writeFileSync(path.join(cwd, 'suite.json'), JSON.stringify({ world: 'yard.json', tasks }));
  const { stdout, stderr } = await minecrew(['bench', 'suite.json', '--json'], { cwd });
  expect(JSON.parse(stdout), stderr).toMatchObject({ met: 1, total: 1 });
});
