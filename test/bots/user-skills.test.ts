import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { loadUserSkills } from '../../src/bots/user-skills.js';
import { packagePath } from '../../src/domain/package-path.js';
import { minecrew } from '../support/cli.js';
import { eventsOf, pursue, startTestCrew } from '../support/crew.js';
import { scratchFolder } from '../support/scratch.js';
import { scriptedEndpoint } from '../support/scripted-endpoint.js';
import { withSkills } from '../../src/actions/registry.js';
import { checkSplit } from '../../src/crew/check.js';
import { rulesFor } from '../../src/rules/rules-for.js';
import { member, situationOf } from '../support/situation.js';

const manual = readFileSync(packagePath('docs/skills.md'), 'utf8');
const EXAMPLE = [...manual.matchAll(/```js\n([^]*?)```/g)].find(([, code]) => code.includes('mooshroom'))![1];

function folderWith(files: Record<string, string>) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(path.join(folder, name), text);
  return folder;
}

const script = (fields) => `export default { description: 'Does it.', run() {}, ${fields} };`;

test("the manual's example is the shipped one", () => {
  expect(readFileSync(packagePath('examples/skills/ladle-stew.mjs'), 'utf8')).toBe(EXAMPLE);
});

test("planner minds meet a goal with the manual's example", async () => {
  const scenario = {
    trees: [{ kind: 'oak', at: [6, 0] }],
    animals: [{ type: 'mooshroom', at: [-8, -4], count: 3, radius: 2 }],
  };
  const crew = await startTestCrew(scenario, { bots: 2, skills: folderWith({ 'ladle-stew.mjs': EXAMPLE }) });
  expect(await pursue(crew, '2 mushroom stew')).toMatchObject({ status: 'met' });
  const tasks = eventsOf(crew, 'task-started').map(({ task }) => task);
  expect(tasks).toContainEqual(
    expect.objectContaining({ skill: 'ladle-stew', from: 'mooshroom', within: 64 }),
  );
});

test('a model is shown the example with its own parameter, and uses it', async () => {
  const ladle = { skill: 'ladle-stew', item: 'mushroom_stew', count: 1, within: 30 };
  const { baseUrl, requests } = await scriptedEndpoint([{ say: 'Stew.', tasks: [ladle], end: true }]);
  const scenario = {
    inventories: { Alice: { bowl: 1 } },
    animals: [{ type: 'mooshroom', at: [-4, 0], count: 1 }],
  };
  const skills = packagePath('examples/skills');
  const crew = await startTestCrew(scenario, { bots: 1, skills, mind: 'llm', mentor: false, baseUrl });
  expect(await pursue(crew, 'mushroom stew')).toMatchObject({ status: 'met' });
  expect(requests[0]!.prompt).toMatch(/- ladle-stew \{.*within\?[^]*"skill":"ladle-stew".*"within":64/);
  expect(eventsOf(crew, 'task-started')).toMatchObject([{ task: ladle }]);
});

test("the example's own parameter and its effect are checked in a split", async () => {
  const { skills } = await loadUserSkills(packagePath('examples/skills'));
  const faults = (inventory, within) => {
    const situation = situationOf({ mushroom_stew: 2 }, [member('Alice', { inventory })]);
    const split = { Alice: [{ skill: 'ladle-stew', item: 'mushroom_stew', count: 2, within }] };
    return checkSplit(withSkills(rulesFor(), skills), situation, split, true).map(({ reason }) => reason);
  };
  expect(faults({ bowl: 2 }, 8)).toEqual([]);
  expect(faults({ bowl: 1 }, 8)).toEqual(['Alice lacks 1 bowl for mushroom stew']);
  expect(faults({ bowl: 2 }, 'far')).toEqual([expect.stringContaining('bad within')]);
});

test('each broken script is named, and the others still load', async () => {
  const skills = folderWith({
    'ladle-stew.js': `\uFEFF${EXAMPLE.replaceAll('\n', '\r\n').replace("item: 'mushroom_stew'", "item: 'Mushroom Stew'")}`,
    'unparsed.mjs': 'export default {',
    'throws.mjs': '\nthrow new Error("no luck");',
    'empty.mjs': '',
    'misspelt.mjs': script('yeilds: []'),
    'script.mjs': script(''),
    'twin.mjs': script(`name: 'ladle-stew'`),
    'no-item.mjs': script(`yields: [{ item: 'diamnod', from: 'stone' }]`),
    '_shared.mjs': 'export const helper = 1;',
    'notes.txt': 'not a script',
  });
  const { status, stdout, stderr } = await minecrew(['plan', '2 mushroom stew', '--skills', skills]);
  expect(stdout).toContain('use ladle-stew for 2 mushroom stew');
  expect(status).toBe(0);
  for (const fault of [
    /unparsed\.mjs: SyntaxError/,
    /throws\.mjs, line 2: Error: no luck/,
    /empty\.mjs: its default export must be/,
    /misspelt\.mjs: .*did you mean "yields"/,
    /script\.mjs: name: is reserved/,
    /twin\.mjs: the name ladle-stew is taken by ladle-stew\.js/,
    /no-item name diamnod.*did you mean "diamond"/,
  ]) {
    expect(stderr).toMatch(fault);
  }
  expect(stderr).not.toMatch(/_shared|notes|\n\s+at /);
});

test('a folder that is not there is refused', async () => {
  await expect(loadUserSkills(path.join(scratchFolder(), 'absent'))).rejects.toThrow(/no folder of skills/);
});

test.each([
  ['run() {}', 2, { ok: true }],
  ['run: () => ({ ok: true })', 1, { ok: false, reason: 'missing-items' }],
  [
    `run: () => ({ ok: false, reason: 'tired', detail: 'I am tired' })`,
    2,
    { reason: 'pending', detail: 'I am tired' },
  ],
])('with %s and %i of 2 held, the outcome is %j', async (run, held, outcome) => {
  const folder = folderWith({ 'own.mjs': script(`yields: [{ item: 'flint', from: 'gravel' }], ${run}`) });
  const [skill] = (await loadUserSkills(folder)).skills;
  const body: any = { count: () => held };
  expect(await skill.run(body, { skill: 'own', item: 'flint', hold: 2 })).toMatchObject(outcome);
});
