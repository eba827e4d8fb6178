import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { ACTIONS, LOOKS, RULES } from '../../../src/bots/sandbox/calls.js';
import { Machine } from '../../../src/bots/sandbox/machine.js';
import { eventsOf, pursue, startTestCrew } from '../../support/crew.js';
import { scratchFolder } from '../../support/scratch.js';
import { scriptedEndpoint } from '../../support/scripted-endpoint.js';

const SAMPLE = new URL('../../memory/skills/format-1', import.meta.url);
const script = (source) => `async function run(body, order) {\n${source}\n}`;
const MISSPELT = script(`await body.digg(body.position());`);
const FORGETFUL = script(`console.log('all dug'); return { ok: true };`);
const SOUND = script(`
  while (body.count('dirt') < order.hold) {
    await body.dig(body.findBlocks(['grass_block'], 1)[0].position);
    await body.collect();
  }`);
const NEW = {
  use: 'new',
  name: 'digDirt',
  description: 'Digs up soil.',
  effect: 'gain',
  of: 'Dirt',
  count: 2,
};

// Otherwise the first script loads the sandbox within its deadline, which is in game time.
beforeAll(async () => {
  await import('../../../src/bots/sandbox/run-script.js');
  await Machine.create(() => '');
});

/** A lone model that proposes `text` in free words, makes `choice`, and writes `drafts` in order. */
async function crewThatWrites({
  data,
  choice,
  drafts = [],
  text = 'dig 2 soil',
  scenario = {},
  settings = {},
}: any) {
  const left = [...drafts];
  const endpoint = await scriptedEndpoint(({ purpose, prompt }) => {
    const tasks = [{ bot: 'Alice', skill: 'improvise', text }];
    if (purpose === 'choose-skill') return choice;
    if (purpose === 'write-skill') return { code: left.length > 1 ? left.shift() : left[0] };
    if (purpose === 'review-skill')
      return { approved: !prompt.includes('x: 99'), criticism: 'fixed coordinates' };
    if (purpose === 'improvise')
      return { status: 'working', call: { skill: 'mine', item: 'dirt', count: 2 } };
    return { say: 'I will see to it.', tasks, end: true, advice: 'Try again.' };
  });
  const crew = await startTestCrew(scenario, {
    bots: 1,
    mind: 'llm',
    mentor: false,
    learnSkills: true,
    maxRounds: 1,
    baseUrl: endpoint.baseUrl,
    data,
    ...settings,
  });
  const prompts = (name) =>
    endpoint.requests.filter(({ purpose }) => purpose === name).map(({ prompt }) => prompt);
  return { crew, prompts };
}

test('a skill fails, is repaired, is saved, and is used after a restart without being written again', async () => {
  const data = scratchFolder();
  const drafts = [
    script(`await body.dig({ x: 99, y: 63, z: 0 });`),
    MISSPELT,
    FORGETFUL,
    `\`\`\`js\n${SOUND}\n\`\`\``,
  ];
  const first = await crewThatWrites({ data, choice: NEW, drafts });
  expect(await pursue(first.crew, '2 dirt')).toMatchObject({ status: 'met' });
  const [, second, third, fourth] = first.prompts('write-skill');
  expect(second).toContain('the reviewer refused it: fixed coordinates');
  expect(third).toMatch(/digg[^]*TypeError: not a function at line 2/);
  expect(fourth).toContain('I gained 0 of 2 dirt; it printed "all dug"');
  const run = eventsOf(first.crew, 'task-started').flatMap(({ task }) => task.script?.code ?? []);
  expect(run).toEqual([MISSPELT, FORGETFUL, SOUND]);
  expect(eventsOf(first.crew, 'skill-learned')).toMatchObject([
    { actor: 'Alice', name: 'dig-dirt', attempts: 4 },
  ]);
  await first.crew.close();

  const again = await crewThatWrites({
    data,
    text: 'get soil',
    choice: { use: 'learned', name: 'dig-dirt', count: 3 },
  });
  expect(await pursue(again.crew, '3 dirt')).toMatchObject({ status: 'met' });
  expect(again.prompts('choose-skill')).toEqual([expect.stringContaining('- dig-dirt: Digs up soil.')]);
  expect([...again.prompts('write-skill'), ...again.prompts('review-skill')]).toEqual([]);
});

test('a skill that only says it worked is given up after five attempts, and not kept', async () => {
  const data = scratchFolder();
  const { crew, prompts } = await crewThatWrites({ data, choice: NEW, drafts: [FORGETFUL] });
  expect(await pursue(crew, '2 dirt')).toMatchObject({ status: 'failed' });
  expect(prompts('write-skill')).toHaveLength(5);
  expect(existsSync(path.join(data, 'skills'))).toBe(false);
});

test('a saved skill of format 1 still runs, and shows its effect in the world', async () => {
  const data = scratchFolder();
  cpSync(SAMPLE, path.join(data, 'skills'), { recursive: true });
  const choice = { use: 'learned', name: 'raise-pillar', count: 2 };
  const scenario = { inventories: { Alice: { cobblestone: 2 } } };
  const { crew, prompts } = await crewThatWrites({ data, choice, scenario, text: 'make a landmark' });
  await pursue(crew, '1 dirt');
  expect(eventsOf(crew, 'task-ended')[0]).toMatchObject({ task: { skill: 'script' }, outcome: { ok: true } });
  expect(crew.practice!.record.placed).toHaveLength(2);
  expect(prompts('write-skill')).toEqual([]);
});

test('a learned skill that crashes is repaired in place', async () => {
  const data = scratchFolder();
  const file = path.join(data, 'skills', 'dig-dirt.json');
  const saved = () => JSON.parse(readFileSync(file, 'utf8'));
  cpSync(SAMPLE, path.dirname(file), { recursive: true });
  writeFileSync(file, JSON.stringify({ ...saved(), code: MISSPELT }));
  const choice = { use: 'learned', name: 'dig-dirt', count: 2 };
  const { crew, prompts } = await crewThatWrites({ data, choice, drafts: [SOUND] });
  expect(await pursue(crew, '2 dirt')).toMatchObject({ status: 'met' });
  expect(prompts('write-skill')).toEqual([expect.stringMatching(/digg[^]*not a function/)]);
  expect(saved().code).toBe(SOUND);
});

test.each([
  ['the ordinary skills fit', { choice: { use: 'ordinary' } }],
  ['learning is off', { choice: NEW, settings: { learnSkills: false } }],
])('nothing is written when %s', async (_name, options) => {
  const { crew, prompts } = await crewThatWrites({ data: scratchFolder(), ...options });
  expect(await pursue(crew, '2 dirt')).toMatchObject({ status: 'met' });
  expect(prompts('write-skill')).toEqual([]);
});

test('learning without a model is refused', async () => {
  await expect(startTestCrew({}, { learnSkills: true })).rejects.toThrow(/needs a model.*--mind llm/);
});

test('the prompt names every call that a script can make', () => {
  const prompt = readFileSync(new URL('../../../prompts/skill-api.txt', import.meta.url), 'utf8');
  const calls = Object.keys({ ...LOOKS, ...ACTIONS, ...RULES });
  expect(calls.filter((call) => !new RegExp(`\\b${call}\\(`).test(prompt))).toEqual([]);
});
