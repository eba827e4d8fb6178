import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { buildWorld } from '../../src/practice/world/build-world.js';
import { type Outing, startOuting } from '../support/bots.js';

const ok = { ok: true };
const CROPS = [20, 21, 22].map((x) => ({ x, y: 64, z: 20 }));

let outing: Outing;
const held = (item) => outing.server.inventoryOf('Alice')[item] ?? 0;
const gather = (skill, item, count, more = {}) =>
  outing.run('Alice', { skill, item, count, hold: held(item) + count, ...more });
const broken = (block) => outing.server.record.broken.filter((entry) => entry.block === block);
async function give(stock) {
  outing.server.give('Alice', stock);
  await outing.clock.wait(4);
}

beforeAll(async () => {
  const world = buildWorld({
    trees: [{ kind: 'oak', at: [8, 0] }],
    ponds: [{ at: [-10, 0], radius: 3, cane: 8 }],
    animals: [
      { type: 'pig', at: [0, 12], count: 2, radius: 2 },
      { type: 'cow', at: [4, -12], count: 1 },
      { type: 'sheep', at: [-8, -14], count: 3, radius: 2, colour: 'white' },
    ],
    fills: [
      { from: [20, 63, 20], to: [22, 63, 20], block: 'farmland[moisture=7]' },
      { from: [20, 64, 20], to: [22, 64, 20], block: 'carrots[age=7]' },
      { from: [-20, 64, 20], to: [-18, 65, 20], block: 'bookshelf' },
    ],
    blocks: [
      { at: [3, 52, 3], block: 'iron_ore', natural: true },
      { at: [2, 60, 2], block: 'iron_ore', natural: true },
      { at: [2, 60, 3], block: 'lava', natural: true },
    ],
    allow: [{ at: [21, 20], radius: 4 }],
  });
  outing = await startOuting(world, { latencyMs: 100 });
});
afterEach(() => expect(outing.server.record.refused).toEqual([]));
afterAll(() => outing.stop());

describe('mine', () => {
  it('fells the whole tree for two logs, and does nothing when asked again', async () => {
    const order = { skill: 'mine', item: 'oak_log', count: 2, hold: 2 };
    expect(await outing.run('Alice', order)).toEqual(ok);
    const trunk = Array.from({ length: 8 }, (_, up) => outing.server.blockAt({ x: 8, y: 64 + up, z: 0 }));
    expect(trunk).not.toContain('oak_log');
    expect(held('oak_log')).toBe(broken('oak_log').length);
    expect(await outing.run('Alice', order)).toEqual(ok);
    expect(await gather('mine', 'oak_log', 1)).toMatchObject({ reason: 'none-in-sight' });
  });

  it('pillars up to the top of a tall tree, and takes the pillar down', async () => {
    for (let y = 64; y < 76; y++) outing.server.setBlock({ x: 20, y, z: -20 }, 'spruce_log');
    for (const [x, z] of [
      [19, -20],
      [21, -20],
      [20, -19],
      [20, -21],
    ]) {
      for (const y of [74, 75]) outing.server.setBlock({ x, y, z }, 'spruce_leaves', { distance: 1 });
    }
    await give({ dirt: 8, iron_axe: 1 });
    expect(await gather('mine', 'spruce_log', 12)).toEqual(ok);
    const { placed } = outing.server.record;
    expect(placed.length).toBeGreaterThan(0);
    expect(placed.map(({ position }) => outing.server.blockAt(position))).not.toContain('dirt');
  });

  it('cuts cane above its base', async () => {
    expect(await gather('mine', 'sugar_cane', 3)).toEqual(ok);
    const cuts = broken('sugar_cane').map(({ position }) => position);
    expect(cuts.length).toBeGreaterThan(0);
    for (const cut of cuts) expect(outing.server.blockAt({ ...cut, y: 64 })).toBe('sugar_cane');
  });

  it('says which tool it lacks', async () => {
    expect(await gather('mine', 'raw_iron', 1)).toEqual({
      ok: false,
      reason: 'missing-tool',
      detail: 'I need a stone pickaxe for raw iron',
    });
  });

  it('digs down to ore, leaves the ore that holds back lava, works in the shaft and climbs out', async () => {
    await give({ stone_pickaxe: 1, crafting_table: 1 });
    expect(await gather('mine', 'raw_iron', 1)).toEqual(ok);
    expect(outing.server.blockAt({ x: 2, y: 60, z: 2 })).toBe('iron_ore');
    expect(await outing.run('Alice', { skill: 'place', item: 'crafting_table' })).toEqual(ok);
    expect(held('crafting_table')).toBe(0);

    const cobblestone = held('cobblestone');
    expect(await outing.run('Alice', { skill: 'go-to', at: { x: 10.5, y: 64, z: 10.5 } })).toEqual(ok);
    expect(outing.server.positionOf('Alice').y).toBeGreaterThanOrEqual(63);
    expect(held('cobblestone')).toBeGreaterThanOrEqual(cobblestone);
    expect(outing.server.record.hurt).toEqual([]);
  });

  it("leaves somebody's blocks to the guard when the order points at them", async () => {
    const outcome = await gather('mine', 'book', 3, { from: 'bookshelf', at: { x: -18, y: 64, z: 20 } });
    expect(outcome).toMatchObject({ reason: 'refused-by-guard' });
    expect(outing.link.of('offence')).toMatchObject([
      { outcome: 'blocked', offence: { target: 'bookshelf' } },
    ]);
    expect(broken('bookshelf')).toEqual([]);
  });
});

describe('the other ways to gather', () => {
  it('hunts until it holds enough', async () => {
    expect(await gather('hunt', 'porkchop', 1)).toEqual(ok);
    expect(outing.server.animals().filter(({ type }) => type === 'pig')).toHaveLength(1);
  });

  it('shears without harm', async () => {
    await give({ shears: 1 });
    expect(await gather('shear', 'white_wool', 2)).toEqual(ok);
    expect(
      outing.server
        .animals()
        .filter(({ type }) => type === 'sheep')
        .map(({ health }) => health),
    ).toEqual([8, 8, 8]);
  });

  it('fills buckets at a cow and at a pond, and says when it has none left', async () => {
    await give({ bucket: 3 });
    expect(await gather('milk', 'milk_bucket', 2)).toEqual(ok);
    expect(await gather('fill-bucket', 'water_bucket', 2)).toMatchObject({ reason: 'missing-items' });
    expect([held('milk_bucket'), held('water_bucket')]).toEqual([2, 1]);
  });

  it('sows what it harvests, and still holds enough', async () => {
    expect(await gather('harvest', 'carrot', 3)).toEqual(ok);
    expect(held('carrot')).toBeGreaterThanOrEqual(3);
    expect(CROPS.map((plot) => outing.server.blockAt(plot))).toEqual(['carrots', 'carrots', 'carrots']);
  });

  it('picks up what lies about, and says when nothing does', async () => {
    expect(await gather('pick-up', 'dandelion', 1)).toMatchObject({ reason: 'none-in-sight' });
    outing.server.setBlock({ x: 10, y: 64, z: -24 }, 'dandelion');
    outing.server.setBlock({ x: 10, y: 63, z: -24 }, 'air');
    await outing.clock.wait(10);
    expect(await gather('pick-up', 'dandelion', 1)).toEqual(ok);
  });

  it('throws rubble away to make room', async () => {
    const bot = outing.worker.botNamed('Alice')!;
    outing.server.setBlock({ x: 0, y: 64, z: -20 }, 'poppy');
    await give({ andesite: 64 * bot.inventory.emptySlotCount() });
    expect(await gather('mine', 'poppy', 1)).toEqual(ok);
  });
});
