import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import nbt from 'prismarine-nbt';
import { describe, expect, test } from 'vitest';
import { findBlueprint, listBlueprints, readBlueprint } from '../../src/blueprints/library.js';
import { billOf } from '../../src/blueprints/materials.js';
import { formatState } from '../../src/domain/block-state.js';
import { InputError } from '../../src/domain/errors.js';
import { rulesFor } from '../../src/rules/rules-for.js';
import { scratchFolder } from '../support/scratch.js';

const fixtures = process.env.MINECREW_FIXTURES;
const read = (file, version = '1.21.4') => readBlueprint(file, version).layout;
const picture = (layout) =>
  [...layout.blocks()].map(([{ x, y, z }, state]) => `${x} ${y} ${z} ${formatState(state)}`);

function saved(name, content, folder = scratchFolder()) {
  const file = path.join(folder, name);
  writeFileSync(file, content);
  return file;
}

const packed = (tags) => gzipSync(nbt.writeUncompressed(nbt.comp(tags, '')));
const xyz = (x, y, z) => nbt.comp({ x: nbt.int(x), y: nbt.int(y), z: nbt.int(z) });
const palette = (...names) =>
  nbt.list(nbt.comp(names.map((name) => ({ Name: nbt.string(`minecraft:${name}`) }))));
const measures = (x, y, z) => ({ Width: nbt.short(x), Height: nbt.short(y), Length: nbt.short(z) });
const sponge = (size, data) =>
  packed({ ...size, Palette: nbt.comp({ 'minecraft:grass': nbt.int(0) }), BlockData: nbt.byteArray(data) });

test('the shipped blueprints are made of real items', () => {
  const files = listBlueprints();
  expect([...files.keys()]).toEqual(['bridge', 'cottage', 'wall', 'watchtower', 'wheat-farm']);
  for (const file of files.values())
    expect(Object.keys(billOf(read(file))).filter((item) => !rulesFor().isItem(item))).toEqual([]);
  const cottage = read(findBlueprint(['Cottage']));
  expect([...cottage.blocks()].length).toBeGreaterThanOrEqual(200);
  expect(billOf(cottage)).toMatchObject({ oak_door: 1, torch: 4, chest: 1, furnace: 1, glass: 7 });
});

test("a user's blueprint is found by a loose name, and hides a shipped one", () => {
  const folder = scratchFolder();
  const [barn, wall] = ['Big Barn.schem', 'wall.yml'].map((name) => saved(name, '', folder));
  expect([findBlueprint(['big_barn'], folder), findBlueprint(['wall'], folder)]).toEqual([barn, wall]);
  expect(() => findBlueprint(['cotage'], folder)).toThrow('did you mean "cottage"');
});

test('a text file is read as Windows saves it, and a door gets its upper half', () => {
  const text =
    '\uFEFFlegend:\r\n  1: Stone\r\n  D: oak_door[facing=east]\r\nlayers:\r\n  - 1 D ~\r\n  - ...\r\n';
  const layout = read(saved('hut.yaml', text));
  expect(picture(layout)).toEqual([
    '0 0 0 stone',
    '1 0 0 oak_door[facing=east]',
    '1 1 0 oak_door[facing=east,half=upper]',
  ]);
  expect(layout.at({ x: 2, y: 0, z: 0 })).toBeNull();
});

test('a quarter turn moves the cells and turns the blocks, and four change nothing', () => {
  const text = 'legend: { s: "oak_stairs[facing=north]", l: "oak_log[axis=x]" }\nlayers: [s.l]';
  expect(picture(read(saved('a.yaml', text)).turned(1))).toEqual([
    '0 0 0 oak_stairs[facing=east]',
    '0 0 2 oak_log[axis=z]',
  ]);
  const cottage = read(findBlueprint(['cottage']));
  expect(picture(cottage.turned(1).turned(3))).toEqual(picture(cottage));
});

test('the regions of a litematic are put together, also one of negative size', () => {
  const region = (position, size, block, low) =>
    nbt.comp({
      Position: position,
      Size: size,
      BlockStatePalette: palette('air', block),
      BlockStates: nbt.longArray([[0, low]]),
    });
  const Regions = nbt.comp({
    a: region(xyz(5, 0, 0), xyz(-2, 1, 1), 'stone', 0b0001),
    b: region(xyz(7, 1, 0), xyz(1, 1, 1), 'glass', 0b01),
  });
  const layout = read(saved('two.litematic', packed({ Regions })));
  expect(picture(layout)).toEqual(['0 0 0 stone', '3 1 0 glass']);
  expect(layout.at({ x: 2, y: 0, z: 0 })).toBeNull();
});

test('a structure file, an MCEdit door and an old name are read as this version has them', () => {
  const triple = (...numbers) => nbt.list(nbt.int(numbers));
  const blocks = nbt.list(nbt.comp([{ pos: triple(1, 0, 0), state: nbt.int(0) }]));
  const structure = packed({
    DataVersion: nbt.int(1631),
    size: triple(2, 1, 1),
    palette: palette('stone_slab'),
    blocks,
  });
  expect(picture(read(saved('a.nbt', structure)))).toEqual(['1 0 0 smooth_stone_slab']);
  const door = packed({ ...measures(1, 2, 1), Blocks: nbt.byteArray([64, 64]), Data: nbt.byteArray([1, 8]) });
  expect(picture(read(saved('a.schematic', door)))).toEqual([
    '0 0 0 oak_door[facing=south,half=lower,hinge=left,open=false,powered=false]',
    '0 1 0 oak_door[facing=south,half=upper,hinge=left,open=false,powered=false]',
  ]);
  const grass = saved('a.schem', sponge(measures(1, 1, 1), [0]));
  expect([picture(read(grass)), picture(read(grass, '1.16.5'))]).toEqual([
    ['0 0 0 short_grass'],
    ['0 0 0 grass'],
  ]);
});

test.each([
  ['a.schem', sponge(measures(1, 1, 1), [0]).subarray(0, 40), 'cut short'],
  ['a.schem', '<html>Not found</html>', 'no schematic'],
  ['a.schem', sponge(measures(2, 1, 1), [0]), 'it has 1 blocks, but its size is 2'],
  ['a.schem', sponge(measures(1, 1, 1), [3]), 'its palette lacks'],
  ['a.schem', sponge(measures(2000, 200, 2000), [0]), 'measures 2000×200×2000'],
  ['a.schem', gzipSync(Buffer.alloc(33 << 20)), 'unpacks to more than'],
  ['a.nbt', packed({ Data: nbt.int(1) }), 'no Sponge'],
  [
    'a.yaml',
    'legend: { s: stoen }\nlayers: [s]',
    'line 1: legend.s: there is no block "stoen" (did you mean "stone"?)',
  ],
  [
    'a.yaml',
    'legend:\n  s: oak_log[axis=w]\nlayers: [s]',
    'line 2: legend.s: axis of oak_log must be one of x, y, z',
  ],
  ['a.yaml', 'legend: { s: stone }\nlayers:\n  - ss\n  - sx', 'line 4: layers[1]: "x" is not in the legend'],
  ['a.yaml', 'legend: { s: stone }\nlayers: [ss, s]', 'row 1 has 1 blocks, but the first has 2'],
  ['a.yaml', 'legend: {}\nlayers: [..]', 'has no blocks'],
])('a bad file is refused with its cause (%#)', (name, content, cause) => {
  expect(() => read(saved(name, content))).toThrow(cause);
});

describe.skipIf(!fixtures)('downloaded schematics (need MINECREW_FIXTURES)', () => {
  const fixture = (name) => path.resolve(fixtures!, 'schematics', name);

  test.each([
    ['smallhouse1.schem', 3201],
    ['viking-house1.schematic', 2492],
  ])('%s has all its blocks, and an item for each', (name, count) => {
    const layout = read(fixture(name));
    expect([...layout.blocks()]).toHaveLength(count);
    expect(Object.keys(billOf(layout)).filter((item) => !rulesFor().isItem(item))).toEqual([]);
  });

  test('one build in two formats is the same', () => {
    const [schem, litematic] = ['schem', 'litematic'].map((kind) => read(fixture(`round-trip.${kind}`)));
    expect(billOf(schem)).toEqual({ stone_bricks: 16, chest: 1, lever: 1, oak_stairs: 1 });
    expect(picture(litematic)).toEqual(picture(schem));
    expect(billOf(read(fixture('crafting-nook.schem')))).toMatchObject({ torch: 2, chest: 1 });
  });

  test('a file with any one byte changed is read or refused, and nothing else', async () => {
    const plain = nbt.writeUncompressed(
      (await nbt.parse(readFileSync(fixture('round-trip.litematic')))).parsed,
    );
    const folder = scratchFolder();
    const damage = (place, byte) => {
      try {
        read(saved('a.litematic', Buffer.from(plain).fill(byte, place, place + 1), folder));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    };
    fc.assert(fc.property(fc.nat(plain.length - 1), fc.nat(255), damage), { seed: 1, numRuns: 150 });
  });
});
