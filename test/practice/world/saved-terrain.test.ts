import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { deflateSync, gzipSync } from 'node:zlib';
import { NbtChunk, NbtRegion } from 'deepslate/nbt';
import nbt from 'prismarine-nbt';
import { describe, expect, test } from 'vitest';
import { loadWorld } from '../../../src/practice/world/load-world.js';
import { scratchFolder } from '../../support/scratch.js';
import { blockAt, herd, nameAt } from './survey.js';

function saveWorld(region: Uint8Array, level?: Buffer) {
  const folder = scratchFolder();
  mkdirSync(path.join(folder, 'region'));
  writeFileSync(path.join(folder, 'region/r.-1.0.mca'), region);
  if (level) writeFileSync(path.join(folder, 'level.dat'), level);
  return folder;
}

function encode(tags: Record<string, unknown>) {
  return nbt.writeUncompressed(nbt.comp(tags, '') as nbt.NBT);
}

function regionOf(...chunks: Record<string, unknown>[]) {
  return new NbtRegion(chunks.map((tags, x) => new NbtChunk(x, 0, 2, 0, deflateSync(encode(tags))))).write();
}

/** A chunk whose sections from y=0 up are each one block throughout. */
function chunkOf(status: string, ...blocks: string[]) {
  const sections = blocks.map((name, y) => ({
    Y: nbt.byte(y),
    block_states: nbt.comp({ palette: nbt.list(nbt.comp([{ Name: nbt.string(name) }])) }),
  }));
  return { Status: nbt.string(status), sections: nbt.list(nbt.comp(sections)) };
}

test("a saved world starts at its level.dat's spawn, with blocks mapped by name", async () => {
  const level = gzipSync(encode({ Data: nbt.comp({ SpawnX: nbt.int(-505), SpawnZ: nbt.int(9) }) }));
  const region = regionOf(
    chunkOf('minecraft:full', 'mod:marble', 'minecraft:grass', 'minecraft:leaf_litter'),
    chunkOf('minecraft:carvers', 'minecraft:stone'),
  );
  const world = await loadWorld(saveWorld(region, level), 1);
  expect([world.spawn, world.difficulty]).toEqual([{ x: -504.5, y: 16, z: 9.5 }, 'normal']);
  expect([0, 16, 32].map((y) => nameAt(world, -505, y, 9))).toEqual(['stone', 'short_grass', 'air']);
  expect(world.column(-31, 0)).toBeNull();
});

test.each([
  [() => scratchFolder(), 'has no region folder'],
  [() => saveWorld(new Uint8Array()), 'it has no finished chunks'],
  [() => saveWorld(Buffer.alloc(20_000, 7)), 'its chunks are damaged'],
  [() => saveWorld(regionOf({ Level: nbt.comp({}) })), 'before Minecraft 1.18'],
  [() => saveWorld(regionOf(chunkOf('full', 'water'))), 'no dry ground'],
  [() => saveWorld(regionOf(chunkOf('full', 'stone')), Buffer.from('rubbish')), 'level.dat is damaged'],
])('a folder that cannot be played says why: %#', async (folder, cause) => {
  await expect(loadWorld(folder(), 1)).rejects.toThrow(cause);
});

const fixtures = process.env.MINECREW_FIXTURES;

describe.skipIf(!fixtures)(
  'terrain that the game generated (skipped unless MINECREW_FIXTURES is set)',
  () => {
    test.each([
      ['forest-1.19.4', 144],
      ['plains-1.21.1', 16],
    ])('%s has its %i finished chunks, and stays unchanged on disk', async (name, finished) => {
      const folder = path.resolve(fixtures!, 'terrain', name);
      const before = readFileSync(path.join(folder, 'region/r.0.0.mca'));
      const [world, other] = [await loadWorld(folder, 1), await loadWorld(folder, 2)];
      const columns = Array.from({ length: 1024 }, (_, index) => world.column(index & 31, index >> 5));
      expect(columns.filter(Boolean)).toHaveLength(finished);

      const { x, y, z } = world.spawn;
      expect([-1, 0, 1].map((rise) => blockAt(world, x, y + rise, z).boundingBox)).toEqual([
        'block',
        'empty',
        'empty',
      ]);
      expect(nameAt(world, x, -64, z)).toBe('bedrock');
      expect(other.spawn).not.toEqual(world.spawn);
      expect(readFileSync(path.join(folder, 'region/r.0.0.mca')).equals(before)).toBe(true);
    });

    test('a scenario puts animals on it', async () => {
      const file = path.join(scratchFolder(), 'herd.json');
      const terrain = { kind: 'saved', folder: path.resolve(fixtures!, 'terrain/forest-1.19.4') };
      writeFileSync(
        file,
        JSON.stringify({ terrain, sites: { herd: { animals: [{ type: 'cow', count: 8 }] } } }),
      );
      const world = await loadWorld(file, 1);
      const ground = herd(world, 'cow').map(({ x, y, z }) => blockAt(world, x, y - 1, z).boundingBox);
      expect(ground).toEqual(Array(8).fill('block'));
    });
  },
);
