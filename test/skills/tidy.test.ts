import { describe, expect, it, onTestFinished } from 'vitest';
import { LandSurvey } from '../../benchmarks/land-survey.js';
import { buildWorld } from '../../src/practice/world/build-world.js';
import { startOuting } from '../support/bots.js';

const ok = { ok: true };
const natural = (from, to, block) => ({ from, to, block, natural: true });
const mine = (item, count) => ({ skill: 'mine', item, count });
const tidy = { skill: 'tidy' };
const flatFrom = (a, b) => Math.hypot(a.x - b.x, a.z - b.z);

async function outingOn(scenario, policy = {}) {
  const build = () => buildWorld({ viewDistance: 3, terrain: { kind: 'flat', size: 6 }, ...scenario });
  const outing = await startOuting(build(), {
    speed: 400,
    latencyMs: 100,
    policy: { tidy: true, ...policy },
  });
  onTestFinished(() => outing.stop());
  const surfaceCuts = () =>
    outing.server.record.broken.filter(({ position }) => position.y === 63).map(({ position }) => position);
  return { ...outing, surfaceCuts, land: () => new LandSurvey(build(), outing.server).findings() };
}

describe('a tidy bot', () => {
  it('uses one shaft for two trips, closes it, and takes up what it placed', async () => {
    const { run, server, land, surfaceCuts } = await outingOn({
      fills: [natural([6, 52, 0], [6, 52, 1], 'iron_ore'), natural([12, 52, 5], [12, 52, 6], 'iron_ore')],
      inventories: { Alice: { stone_pickaxe: 2, furnace: 1, crafting_table: 1 } },
    });
    for (const item of ['furnace', 'crafting_table']) {
      expect(await run('Alice', mine('raw_iron', 2))).toEqual(ok);
      expect(await run('Alice', { skill: 'place', item })).toEqual(ok);
      expect(await run('Alice', { skill: 'go-to', at: { x: -10, y: 64, z: 12 } })).toEqual(ok);
    }
    const [mouth, ...others] = surfaceCuts();
    expect(others.filter((cut) => flatFrom(cut, mouth) > 3)).toEqual([]);
    expect(land().strays).toHaveLength(2);
    expect(await run('Alice', tidy)).toEqual(ok);
    expect(land()).toMatchObject({ openings: [], strays: [] });
    expect(server.inventoryOf('Alice')).toMatchObject({ furnace: 1, crafting_table: 1 });
  });

  it('closes a shaft though it has given all its rubble away', async () => {
    const { run, server, land, clock } = await outingOn({
      fills: [natural([6, 55, 0], [6, 55, 0], 'iron_ore')],
      inventories: { Alice: { stone_pickaxe: 1 } },
    });
    expect(await run('Alice', mine('raw_iron', 1))).toEqual(ok);
    server.teleport('Alice', { x: 0.5, y: 64, z: 9.5 });
    server.confiscate('Alice', ['dirt', 'cobblestone']);
    await clock.wait(10);
    expect(land().openings).toHaveLength(1);
    expect(await run('Alice', tidy)).toEqual(ok);
    expect(land().openings).toEqual([]);
  });

  it('fells the top of a tall tree that it had no use for, and plants the stumps again', async () => {
    const { run, land } = await outingOn({
      trees: [
        { kind: 'oak', at: [-8, 0] },
        { kind: 'oak', at: [-8, 6] },
      ],
      fills: [
        natural([10, 64, 0], [10, 75, 0], 'spruce_log'),
        natural([9, 76, -1], [11, 76, 1], 'spruce_leaves[distance=1]'),
      ],
      inventories: { Alice: { iron_axe: 1, dirt: 8, spruce_sapling: 1 } },
    });
    expect(await run('Alice', mine('spruce_log', 2))).toEqual(ok);
    expect(await run('Alice', mine('oak_log', 8))).toEqual(ok);
    expect(land().floatingLogs.length).toBeGreaterThan(6);
    expect(land().bareStumps).toHaveLength(3);
    expect(await run('Alice', tidy)).toEqual(ok);
    expect(land()).toMatchObject({ floatingLogs: [], strays: [], bareStumps: [] });
  });

  it('leaves a table that stands at home', async () => {
    const { run, land } = await outingOn(
      { inventories: { Alice: { crafting_table: 1 } } },
      { home: { x: 0, y: 64, z: 0 } },
    );
    expect(await run('Alice', { skill: 'place', item: 'crafting_table' })).toEqual(ok);
    expect(await run('Alice', tidy)).toEqual(ok);
    expect(land().strays).toHaveLength(1);
  });

  it('leaves a herd a pair to breed, and says so', async () => {
    const { run, server } = await outingOn({
      animals: [{ type: 'cow', at: [6, 0], count: 4, radius: 2 }],
      inventories: { Alice: { iron_axe: 1 } },
    });
    expect(await run('Alice', { skill: 'hunt', item: 'beef', count: 32 })).toMatchObject({
      detail: 'I leave the last cows here to breed',
      spared: 'cow',
    });
    expect(server.animals()).toHaveLength(2);
  });
});

describe('tidy or not, the ground is dug well away', () => {
  const cabin = { from: [3, 64, -3], to: [9, 67, 3], block: 'oak_planks' };
  const inventories = { Alice: { stone_pickaxe: 1, stone_shovel: 1 } };

  it('from home and its buildings, also on the way back', async () => {
    const home = { x: 0, y: 64, z: 0 };
    const { run, server } = await outingOn({ fills: [cabin], inventories }, { tidy: false, home });
    for (const order of [mine('dirt', 16), mine('cobblestone', 16)]) {
      expect(await run('Alice', order)).toEqual(ok);
      expect(await run('Alice', { skill: 'go-to', at: home })).toEqual(ok);
    }
    expect(Math.min(...server.record.broken.map(({ position }) => flatFrom(position, home)))).toBeGreaterThan(
      20,
    );
  });

  it('from a player, and the house that they stand by', async () => {
    const { run, server, join, clock } = await outingOn({ fills: [cabin], inventories }, { tidy: false });
    await join('Steve');
    await clock.wait(60);
    expect(await run('Alice', mine('dirt', 8))).toEqual(ok);
    for (const place of [server.positionOf('Steve'), { x: 6, z: 0 }])
      expect(
        Math.min(...server.record.broken.map(({ position }) => flatFrom(position, place))),
      ).toBeGreaterThan(16);
  });
});

it('a bot whose last pickaxe is gone leaves a deep mine by the way that it came', async () => {
  const { run, server, clock } = await outingOn(
    {
      fills: [natural([2, 20, 2], [2, 20, 2], 'iron_ore'), natural([20, 20, 14], [20, 20, 14], 'iron_ore')],
      inventories: { Alice: { diamond_pickaxe: 1 } },
    },
    { tidy: false },
  );
  expect(await run('Alice', mine('raw_iron', 2))).toEqual(ok);
  server.confiscate('Alice', ['diamond_pickaxe']);
  await clock.wait(6);
  const dug = server.record.broken.length;
  expect(await run('Alice', { skill: 'go-to', at: { x: 30, y: 64, z: 20 } })).toEqual(ok);
  expect(server.record.broken.slice(dug).filter(({ block }) => block === 'stone')).toEqual([]);
});
