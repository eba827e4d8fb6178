import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { readSuite } from '../../src/bench/suite.js';
import { packagePath } from '../../src/domain/package-path.js';
import { rulesFor } from '../../src/rules/rules-for.js';
import { scratchFolder } from '../support/scratch.js';

const rules = rulesFor('1.21.4');
const torch = { type: 'techtree', agent_count: 2, target: 'torch', number_of_target: 4, timeout: 60 };

function read(content: unknown) {
  const file = path.join(scratchFolder(), 'tasks.json');
  writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content, null, 2));
  return readSuite(file, rules);
}

test('a crafting task gives its inventories, its target for one bot, and who has no recipes', async () => {
  const task = {
    ...torch,
    initial_inventory: { 0: { 'minecraft:Coal': 1, stick: 0 }, 1: { stick: 1 } },
    blocked_actions: { 0: [], 1: ['!getCraftingPlan'] },
    depth: 0,
  };
  const saved = `\uFEFF${JSON.stringify({ task }, null, '\t').replaceAll('\n', '\r\n')}`;
  expect((await read(saved))[0].task).toMatchObject({
    world: 'forest',
    bots: [2],
    items: { torch: 4 },
    holder: 'one-bot',
    inventories: [{ coal: 1 }, { stick: 1 }],
    deniedRecipes: [1],
    timeout: 60,
  });
});

test("in Hell's Kitchen each bot has its own dish", async () => {
  const [{ task }] = await read({
    a: { type: 'cooking', agent_count: 2, target: ['bread', 'cake'], blocked_access_to_recipe: ['0'] },
  });
  expect(task).toMatchObject({
    world: 'kitchen',
    items: { bread: 1, cake: 1 },
    holder: [{ bread: 1 }, { cake: 1 }],
    deniedRecipes: [0],
  });
});

test.each([
  [{ target: 'troch' }, 'line 5: target: there is no item "troch" (did you mean "torch"?).'],
  [{ initial_inventory: { 1: { unobtainium: 1 } } }, 'there is no item "unobtainium"'],
  [{ initial_inventory: { 0: { iron_axe: 40 } } }, 'more than one bot can carry'],
  [{ initial_inventroy: {} }, 'did you mean "initial_inventory"?'],
  [{ type: 'mining' }, 'type: expected one of techtree, cooking'],
  [{ number_of_target: 0 }, 'must be at least 1'],
  [{ agent_count: 65 }, 'must be at most 64'],
  [{ target: {} }, 'it names no item'],
  [{ target: ['bread', 'cake', 'cookie'] }, 'but 2 bots'],
])('a bad task keeps its cause, and the rest are read: %j', async (change, cause) => {
  const [bad, good] = await read({ bad: { ...torch, ...change }, good: torch });
  expect(bad.task).toContain(cause);
  expect(good.task).toMatchObject({ items: { torch: 4 } });
});

test.each([
  ['{}', 'has no tasks'],
  ['[1]', 'expected keys with values'],
  ['{"a": ', 'not valid YAML or JSON'],
  ['{"name": "minecrew"}', 'neither a suite nor a MineCollab task file'],
  ['tasks:\n  a: { goal: 1 bookshlef }', 'line 2: tasks.a.goal: bookshlef: did you mean bookshelf?'],
  ['tasks:\n  a: { goal: 1 book, bot: 2 }', 'did you mean "bots"?'],
])('a file that is no suite is refused: %s', async (text, cause) => {
  await expect(read(text)).rejects.toThrow(cause);
});

test("the shipped suites and the manual's example are read", async () => {
  const [, example] = /```yaml\n(.*?)```/s.exec(readFileSync(packagePath('docs/bench.md'), 'utf8'))!;
  expect((await read(example))[0].task).toMatchObject({
    items: { white_bed: 2 },
    bots: [1, 2],
    holder: 'crew',
  });
  const suites = await Promise.all(['Paper', 'tech-tree', 'scaling'].map((name) => readSuite(name, rules)));
  expect(suites.map((suite) => suite.length)).toEqual([5, 4, 1]);
});

const fixtures = process.env.MINECREW_FIXTURES;

describe.skipIf(!fixtures)("MineCollab's own files (skipped unless MINECREW_FIXTURES is set)", () => {
  test('every training task can be played', async () => {
    const folder = path.resolve(fixtures!, 'minecollab');
    const files = readdirSync(folder).filter((file) => file.endsWith('.json'));
    const entries = (
      await Promise.all(files.map((file) => readSuite(path.join(folder, file), rules)))
    ).flat();
    expect(entries).toHaveLength(65 + 187 + 24);
    expect(entries.filter(({ task }) => typeof task === 'string')).toEqual([]);
  });
});

test('a suite takes any order that ends and names its place', async () => {
  const suite = (goal) => read({ tasks: { one: { goal } } });
  expect((await suite('3 logs'))[0].task).toMatchObject({
    items: {},
    order: { families: [{ count: 3, label: 'logs' }] },
  });
  expect((await suite('farm at 1 64 2'))[0].task).toMatchObject({ order: { objective: { kind: 'farm' } } });
  await expect(suite('farm')).rejects.toThrow('Give the place');
  await expect(suite('keep farming at 1 64 2')).rejects.toThrow('an order that ends');
});
