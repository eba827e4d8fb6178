import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/domain/errors.js';
import { packagePath } from '../../../src/domain/package-path.js';
import { loadWorld } from '../../../src/practice/world/load-world.js';
import { scratchFolder } from '../../support/scratch.js';
import { herd, nameAt, survey } from './survey.js';

function save(text: string | Buffer) {
  const file = path.join(scratchFolder(), 'mine.yaml');
  writeFileSync(file, text);
  return file;
}

test("the manual's example loads", async () => {
  const [, example] = /```yaml\n(.*?)```/s.exec(readFileSync(packagePath('docs/worlds.md'), 'utf8'))!;
  const world = await loadWorld(save(example), 1);
  const all = survey(world, 48);
  expect(all('wheat')).toHaveLength(9);
  expect(all('sugar_cane').length).toBeGreaterThanOrEqual(8);
  expect(herd(world, 'sheep')).toHaveLength(4);
  expect(world.inventories).toEqual({ Alice: { stone_axe: 1 } });
});

test.each([
  'blocks:\n  - { at: [1, 1], block: oak_log }\ninventories:\n  Bob: { stick: 2 }\n',
  '\uFEFFblocks:\r\n  - { at: [1, 1], block: "Minecraft:OAK_LOG" }\r\ninventories:\r\n  Bob: { Stick: 1, "minecraft:stick": 1 }',
  '{\n\t"blocks": [{ "at": [1, 1], "block": "Oak Log" }],\n\t"inventories": { "Bob": { "stick": 2 } }\n}',
])('a scenario means the same however it was saved: %#', async (text) => {
  const world = await loadWorld(save(text), 1);
  expect([nameAt(world, 1, 64, 1), world.inventories]).toEqual(['oak_log', { Bob: { stick: 2 } }]);
});

test('a scenario changes only what it names in the world that it extends', async () => {
  const world = await loadWorld(save('extends: Meadow\nsites:\n  pigs: null\n  sheep: { distance: 90 }'), 1);
  expect(world.name).toBe('mine');
  expect([herd(world, 'pig').length, herd(world, 'sheep').length]).toEqual([0, 10]);
  expect(Math.min(...herd(world, 'sheep').map(({ x, z }) => Math.hypot(x, z)))).toBeGreaterThan(80);
});

test.each([
  ['name: a\nanimls: []', 'line 2: unknown key "animls" (did you mean "animals"?).'],
  [
    'sites:\n  a:\n    radius: 2\n    levl: true',
    'line 4: sites.a: unknown key "levl" (did you mean "level"?).',
  ],
  [
    'blocks:\n  - at: [0, 0]\n    block: stoen',
    'line 3: blocks[0].block: unknown block "stoen" (did you mean "stone"?).',
  ],
  [
    'blocks:\n  - at: [0, 0]\n    block: wheat[age=9]',
    'line 3: blocks[0].block: age of wheat is one of 0, 1',
  ],
  ['blocks:\n  - at: [0, 0]', 'line 2: blocks[0].block: missing.'],
  ['animals:\n  - type: cwo', 'line 2: animals[0].type: unknown animal "cwo"'],
  ['inventories:\n  Bob:\n    stick: 1\n    papr: 1', 'line 4: inventories.Bob.papr: unknown item "papr"'],
  ['inventories:\n  Bob: { iron_axe: 37 }', 'need 37 slots, and there are 36'],
  ['containers:\n  - { at: [1, 1], block: furnace, items: { coal: 65 } }', 'an oven holds one stack of fuel'],
  ['terrain:\n  size: 65', 'line 2: terrain.size: must be at most 64.'],
  ['river:\n  distance: [9, 3]', 'line 2: river.distance: the smaller number goes first.'],
  ['name: a\nname: b', 'line 2: not valid YAML or JSON'],
  ['- a', 'line 1: expected keys with values.'],
  ['# nothing', 'is empty.'],
  ['extends: mine.yaml', 'extends itself.'],
  ['extends: medow', 'extends a world that does not exist'],
  [Buffer.from('\uFEFFname: a', 'utf16le'), 'it is not UTF-8 text.'],
  ['#'.repeat(1_000_001), 'is too large'],
])('a broken scenario gets one sentence: %#', async (text, message) => {
  const loading = loadWorld(save(text), 1);
  await expect(loading).rejects.toThrow(InputError);
  await expect(loading).rejects.toThrow(message);
});

test('an unknown world gets the list of shipped ones', async () => {
  await expect(loadWorld('medow', 1)).rejects.toThrow(/There is no world "medow".*meadow/);
});
