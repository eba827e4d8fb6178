import minecraftData from 'minecraft-data';
import { expect, test } from 'vitest';
import { Terrain } from '../../src/dashboard/page/viewer/terrain.js';
import { blockModels } from '../../src/dashboard/server/block-models.js';
import { itemIcon } from '../../src/dashboard/server/item-icon.js';
import type { SectionFrame } from '../../src/domain/view-feed.js';
import { NEWEST_VERSION } from '../../src/rules/rules-for.js';

const AIR = { name: 'air', properties: {}, cube: false, transparent: true };
const MIDDLE = 8 * 256 + 8 * 16 + 8;

/** What the mesher draws of one block in the middle of a section of air. */
async function drawn(name: string, properties: Record<string, string> = {}, y = 64) {
  const at = { x: -16, y, z: 32 };
  const palette = [AIR, { name, properties, cube: name === 'stone', transparent: false }];
  const frame: SectionFrame = {
    type: 'section',
    at,
    biome: 'plains',
    palette,
    runs: [0, MIDDLE, 1, 1, 0, 4095 - MIDDLE],
  };
  const terrain = new Terrain();
  terrain.learn(await blockModels(terrain.strangers([frame])));
  terrain.put(frame);
  const geometry = terrain.mesh(at);
  return { faces: (geometry?.positions.length ?? 0) / 12, centre: geometry?.sy };
}

const STAIRS = { facing: 'east', half: 'bottom', shape: 'straight' };

test('blocks below y=0 are drawn, at their own height', async () => {
  expect(await drawn('stone', {}, -48)).toEqual({ faces: 6, centre: -40 });
});

test.each([
  ['oak_stairs', STAIRS, 11],
  ['chest', { facing: 'south', type: 'single' }, 18],
  ['red_bed', { facing: 'west', part: 'head' }, 18],
  ['red_bed', { facing: 'west', part: 'foot' }, 12],
  ['oak_wall_sign', { facing: 'north' }, 6],
  ['pale_oak_stairs', STAIRS, 11],
  ['waxed_copper_chest', { facing: 'south' }, 18],
  ['block_of_next_year', {}, 6],
])('%s %o is drawn with %i faces', async (name, properties, faces) => {
  expect((await drawn(name, properties)).faces).toBe(faces);
});

test('every block of the newest game version has a model', async () => {
  const models = await blockModels(minecraftData(NEWEST_VERSION).blocksArray.map((block) => block.name));
  expect(Object.keys(models).filter((name) => !models[name]?.variants && !models[name]?.multipart)).toEqual(
    [],
  );
});

test('an item is a sprite, a block is a cube, and a stranger is a question mark', () => {
  const images = (item: string) => itemIcon(item).match(/<image/g)?.length ?? 0;
  expect(['paper', 'bookshelf', 'oak_log', 'furnace', 'poppy', 'oak_stairs'].map(images)).toEqual([
    1, 3, 3, 3, 1, 6,
  ]);
  for (const item of ['no_such_item', '../blocks/stone']) expect(itemIcon(item)).toContain('>?</text>');
});
