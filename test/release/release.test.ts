import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import type { Command } from 'commander';
import { expect, onTestFinished, test } from 'vitest';
import { Player } from '../../benchmarks/faults/player.js';
import { readSuite } from '../../src/bench/suite.js';
import { createProgram } from '../../src/cli/main.js';
import { packagePath } from '../../src/domain/package-path.js';
import * as library from '../../src/index.js';
import { readMemoryFile } from '../../src/memory/memory-file.js';
import { Library } from '../../src/memory/skills/library.js';
import { memoryFiles, Store } from '../../src/memory/store.js';
import { loadWorld } from '../../src/practice/world/load-world.js';
import { startMinecrew, startProgram } from '../support/cli.js';
import { scratchFolder } from '../support/scratch.js';

const released = (...parts: string[]) => path.join(import.meta.dirname, '0.1', ...parts);
const jsonOf = (file: string) => JSON.parse(readFileSync(file, 'utf8'));
const linesOf = (file: string) =>
  readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const recorded = jsonOf(released('recorded.json'));

function copy() {
  const folder = scratchFolder();
  cpSync(released(), folder, { recursive: true });
  return folder;
}

test('every export, command and flag is still there', () => {
  expect(Object.keys(library)).toEqual(expect.arrayContaining(recorded.exports));
  expect(recorded.rules.filter((member) => !(member in library.rulesFor()))).toEqual([]);
  const program = createProgram();
  for (const [name, was] of Object.entries<any>(recorded.commands)) {
    const command = name
      .split(' ')
      .reduce<Command>((parent, word) => parent.commands.find((child) => child.name() === word)!, program);
    const flags = command.options.map(({ long, required }) => `${long}${required ? '=' : ''}`);
    expect(flags, name).toEqual(expect.arrayContaining(was.flags.split(' ').filter(Boolean)));
    const { registeredArguments: args } = command;
    expect(args.length, name).toBeGreaterThanOrEqual(was.arguments);
    expect(args.filter(({ required }) => required).length, name).toBeLessThanOrEqual(was.required);
  }
});

test('settings, a scenario and a suite mean what they meant', async () => {
  expect(library.resolveConfig({})).toMatchObject(recorded.defaults);
  expect(await library.loadConfig({ file: released('settings.yaml'), env: {} })).toMatchObject({
    ...recorded.settings,
    skills: released('skills'),
    data: released('data'),
  });
  expect(await loadWorld(released('glade.yaml'), 1)).toMatchObject(recorded.world);
  const world = released('glade.yaml');
  expect(await readSuite(released('suite.yaml'), library.rulesFor())).toMatchObject(
    recorded.suite.map((entry) => ({ ...entry, task: { ...entry.task, world } })),
  );
});

test('the journal, the memories and a learned skill open whole', async () => {
  const [run] = library.listRuns(released('data'));
  expect(library.readJournal(run!.path)).toMatchObject(linesOf(run!.path));
  const files = memoryFiles(released('data'));
  expect(files).toHaveLength(2);
  for (const file of files) expect(readMemoryFile(file).changes).toMatchObject(linesOf(file).slice(1));
  const skills = await Library.open(released('data', 'skills'));
  const { format: _format, ...skill } = jsonOf(released('data', 'skills', 'dig-dirt.json'));
  expect([skills.broken, skills.find('dig some dirt', 1)]).toMatchObject([[], [skill]]);
});

test('its unfinished goals resume less what was delivered, with its area, and every route answers', async () => {
  const cwd = copy();
  const data = path.join(cwd, 'data');
  const [old] = library.listRuns(data);
  const remembered = memoryFiles(data).map((file) => Store.read(file).stream.size);
  const flags =
    '--world glade.yaml --data data --names Alice,Bob --owner Steve --speed 10 --dashboard-port 0';
  const serve = startMinecrew(['serve', ...flags.split(' ')], { cwd });
  const [, port, dashboard] = await serve.prints(/ready: .*:(\d+), dashboard at (\S+)/);
  const player = new Player(Number(port));
  onTestFinished(() => player.leave());
  await player.join();

  const run = library.listRuns(data).at(-1)!;
  const events = () => library.readJournal(run.path);
  const handed = (item) =>
    events().reduce(
      (sum, event: any) => sum + (event.to === 'Steve' && event.item === item ? event.count : 0),
      0,
    );
  const goals = () => library.goalsOf(events());
  await expect
    .poll(() => handed('dirt') > 0 && goals().every(({ verdict }) => verdict), {
      timeout: 150_000,
      interval: 200,
    })
    .toBe(true);
  expect(goals().slice(0, 2)).toMatchObject([
    { spec: { items: { birch_log: 3 }, resumes: `${old!.id}/g2` }, verdict: { status: 'met' } },
    { spec: { items: { dirt: 2 }, resumes: `${old!.id}/g3` }, verdict: { status: 'met' } },
  ]);
  expect(['oak_log', 'paper', 'birch_log', 'dirt'].map(handed)).toEqual([0, 0, 3, 2]);
  expect(events().filter(({ type }) => type === 'area-protected')).toMatchObject([{ area: { radius: 2 } }]);

  for (const [route, { keys, ...was }] of Object.entries<any>(recorded.routes)) {
    const isLive = route.endsWith('stream');
    const response = await fetch(`${dashboard}${route.replace('RUN', (isLive ? run : old!).id)}`);
    const type = response.headers.get('content-type')?.split(';')[0];
    expect({ status: response.status, type }, route).toEqual(was);
    if (keys)
      expect(Object.keys([await response.json()].flat()[0]), route).toEqual(expect.arrayContaining(keys));
    else await response.body?.cancel();
  }
  const metrics = await (await fetch(`${dashboard}metrics`)).text();
  expect(recorded.metrics.filter((name) => !metrics.includes(`# TYPE ${name} `))).toEqual([]);
  const post = (route, body) =>
    fetch(`${dashboard}${route}`, { method: 'POST', headers: { 'content-type': 'application/json' }, body });
  const queued = await post('api/goals', '{"goal": "64 sticks"}');
  expect([queued.status, await queued.json()]).toMatchObject([202, { items: { stick: 64 } }]);
  expect(await (await post('api/stop', '{}')).json()).toEqual({ stopped: true });

  expect((await serve.stop()).status).toBe(0);
  const sizes = memoryFiles(data).map((file) => Store.read(file).stream.size);
  expect(sizes.map((size, index) => size > remembered[index]!)).toEqual([true, true]);
});

test('a program with a mind and skills of its own does what it did', async () => {
  const cwd = copy();
  mkdirSync(path.join(cwd, 'node_modules'));
  symlinkSync(packagePath(), path.join(cwd, 'node_modules', 'minecrew'), 'junction');
  cpSync(path.join(cwd, 'program.js'), path.join(cwd, 'program.mjs'));
  const { status, stdout, stderr } = await startProgram(process.execPath, ['program.mjs'], { cwd }).ended;
  expect(status, stderr).toBe(0);
  expect(JSON.parse(stdout)).toEqual(recorded.program);
});
