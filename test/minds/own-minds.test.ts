import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { SKILLS } from '../../skills/index.js';
import { makeMinds } from '../../src/app/minds.js';
import { resolveConfig } from '../../src/config/config.js';
import { loadConfig } from '../../src/config/load.js';
import { packagePath } from '../../src/domain/package-path.js';
import { rulesFor } from '../../src/rules/rules-for.js';
import { startProgram } from '../support/cli.js';
import { eventsOf, pursue, startTestCrew } from '../support/crew.js';
import { scratchFolder } from '../support/scratch.js';
import { scriptedEndpoint } from '../support/scripted-endpoint.js';
import { member, signal, situation, turn } from './llm/model-context.js';

const WORLD = {
  terrain: { kind: 'flat', size: 2 },
  viewDistance: 2,
  inventories: { Alice: { sugar_cane: 3, crafting_table: 1 }, Bob: { leather: 1 } },
};

async function speakAs(mind, settings = {}) {
  const config = resolveConfig({ mind, ...settings });
  const { mindOf } = await makeMinds({
    config,
    rules: rulesFor(),
    skills: SKILLS,
    record() {},
    thinking: (call) => call,
  });
  const crew = [member('Alice'), member('Bob', { inventory: { leather: 1 } })];
  return mindOf('Alice').speak(turn({ situation: situation({ crew }) }), signal);
}

function moduleOf(source) {
  const file = path.join(scratchFolder(), 'Mind.mjs');
  writeFileSync(file, source);
  return file;
}

test('the examples in JavaScript and in Python make a book together', async () => {
  const python = startProgram('python3', [packagePath('examples', 'minds', 'gatherers.py'), '0']);
  const [url] = await python.prints(/http:\S+/);
  const foreman = packagePath('examples', 'minds', 'foreman.js');
  for (const minds of [
    { Alice: foreman, Bob: url },
    { Alice: url, Bob: foreman },
  ]) {
    const crew = await startTestCrew(WORLD, { bots: 2, minds });
    expect((await pursue(crew, 'book')).status).toBe('met');
    expect(new Set(eventsOf(crew, 'speech').map(({ mind }) => mind))).toEqual(
      new Set(['foreman.js', new URL(url).host]),
    );
    await crew.close();
  }
});

test('a mind is told no more than a model would be', async () => {
  const file = moduleOf(`export default ({ bot }) => ({
    speak: ({ steps, situation }) => ({ text: '/' + [bot, steps.length > 0, 'leather' in situation.crew[1].inventory] }),
  });`);
  expect((await speakAs(file)).text).toBe('Alice,true,true');
  expect((await speakAs(file, { hints: 'none', inventories: 'private' })).text).toBe('Alice,false,false');
});

test.each([
  ['export default {', 'does not load: '],
  ['export const speak = 1', 'must be an object with a speak method'],
  ['export default { speak() { throw new Error("oops") } }', 'The mind Mind.mjs failed: oops.'],
  ['export default { speak: () => ({ say: "Hi" }) }', 'gave a bad text'],
  [
    'export default { speak: () => ({ text: "Hi", proposal: { Bob: [{ count: 1 }] } }) }',
    'bad proposal.Bob.0.skill',
  ],
  [
    'export default { speak: () => ({ text: "Hi", proposal: { Zed: [] } }) }',
    '"Zed", who is not in the crew',
  ],
  ['export default { speak: () => new Promise(() => {}) }', 'gave no speech in 0.2 s'],
])('a faulty module is named with its fault: %s', async (source, fault) => {
  await expect(speakAs(moduleOf(source), { modelTimeout: 0.2 })).rejects.toThrow(fault);
});

test('a mind that a program gives is checked too', async () => {
  const proposal = { Alice: [{ skill: 'mine', item: 'dirt', count: 0 }] };
  const Alice = { kind: 'mine', speak: async () => ({ text: 'None.', proposal }) };
  const crew = await startTestCrew(WORLD, { bots: 2 }, { minds: { Alice } });
  expect((await pursue(crew, 'book')).reason).toContain('The mind mine gave a bad proposal.Alice.0.count');
});

test.each([
  [async () => undefined, 'The mind mine gave a bad outcome'],
  [(_, { perform }) => perform({ skill: 'mine', item: 'dirt', count: 0 }), 'The mind mine gave a bad count'],
])('what a mind improvises is checked: %#', async (improvise, fault) => {
  const proposal = { Alice: [{ skill: 'improvise', text: 'find a book' }] };
  const Alice = { kind: 'mine', speak: async () => ({ text: 'Mine.', proposal, end: true }), improvise };
  const crew = await startTestCrew(
    { ...WORLD, inventories: { Alice: { paper: 3, leather: 1 } } },
    { bots: 1 },
    { minds: { Alice } },
  );
  expect((await pursue(crew, 'book')).reason).toContain(fault);
});

test('the lines that a program gives are checked at the start', async () => {
  const lines = { Alice: [{ text: 'None.', proposal: { Alice: [{ skill: 'mine', count: 0 }] } }] };
  await expect(makeMinds({ config: resolveConfig({}), rules: rulesFor() }, { lines })).rejects.toThrow(
    'The lines: Alice[0].proposal.Alice[0].count',
  );
});

test('a mind that nobody serves is named with the cause', async () => {
  const { baseUrl, close } = await scriptedEndpoint([]);
  await close();
  await expect(speakAs(baseUrl)).rejects.toThrow(/The mind 127.0.0.1:\d+ failed: .*ECONNREFUSED/);
});

test("a mind's path keeps its letter case, and in a file starts from that file", async () => {
  const file = path.join(scratchFolder(), 'crew.yaml');
  writeFileSync(file, 'mind: [Ours/Mind.js, Bob=http://127.0.0.1:9/Mind.js, Charlie=Planner]');
  expect(await loadConfig({ file, env: {} })).toMatchObject({
    mind: path.join(path.dirname(file), 'Ours/Mind.js'),
    minds: { Bob: 'http://127.0.0.1:9/Mind.js', Charlie: 'planner' },
  });
});
