import { EventEmitter } from 'node:events';
import loadChunk from 'prismarine-chunk';
import loadRegistry from 'prismarine-registry';
import { Vec3 } from 'vec3';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { createGuard, PlacedBlocks } from '../../../src/bots/guard/guard.js';
import { Surroundings } from '../../../src/bots/guard/surroundings.js';
import { Woods } from '../../../src/bots/guard/woods.js';
import { buildWorld } from '../../../src/practice/world/build-world.js';
import { rulesFor } from '../../../src/rules/rules-for.js';
import { type Outing, startOuting } from '../../support/bots.js';

const PLACED = 'oak_leaves[persistent=true]';
const fill = (from, to, block, natural = false) => ({ from, to, block, natural });
const tree = (x, z, leaves = PLACED) => [
  fill([x - 2, 67, z - 2], [x + 2, 68, z + 2], leaves, true),
  fill([x - 1, 69, z - 1], [x + 1, 69, z + 1], leaves, true),
  fill([x, 64, z], [x, 68, z], 'oak_log', true),
];
const rim = [-27, -11, 11, 27].flatMap((x) => [-27, -11, 11, 27].map((z) => [x, z]));
const base = [
  // A cabin of logs alone, roofed and hung with leaves
  fill([-3, 64, 17], [3, 68, 22], PLACED),
  fill([-2, 64, 18], [2, 67, 21], 'oak_log'),
  // A hedge with a post in it
  fill([-4, 64, -19], [4, 66, -17], PLACED),
  fill([0, 64, -18], [0, 66, -18], 'oak_log'),
  // A pergola
  fill([17, 67, -2], [21, 67, 2], PLACED),
  ...[-1, 1].map((z) => fill([19, 64, z], [19, 66, z], 'oak_log')),
  // An ornamental tree by a bench
  ...tree(-19, 0),
  fill([-19, 64, 4], [-18, 64, 4], 'oak_stairs'),
];

async function visit(fills) {
  const outing = await startOuting(buildWorld({ fills }));
  const bot = outing.worker.botNamed('Alice')!;
  await vi.waitUntil(() => bot.world.getColumns().length >= 16, 20_000);
  const policy = () => ({ mode: 'block' as const, protect: [], allow: [] });
  const guard = createGuard({
    bot,
    rules: rulesFor(),
    crew: [],
    placedBlocks: new PlacedBlocks(),
    policy,
    report() {},
  });
  const why = ([x, y, z]) =>
    guard.judge({ kind: 'dig', block: outing.server.blockAt({ x, y, z }), position: { x, y, z } })?.why;
  return { outing, why };
}

describe('where every tree has placed leaves', () => {
  let outing: Outing, why;
  beforeAll(async () => ({ outing, why } = await visit([...rim.flatMap(([x, z]) => tree(x, z)), ...base])));
  afterAll(() => outing.stop());

  it.each([
    ["a cabin's log", [2, 66, 18]],
    ["a cabin's leaves", [0, 68, 19]],
    ['a hedge', [4, 66, -17]],
    ["a hedge's post", [0, 65, -18]],
    ["a pergola's post", [19, 64, 1]],
    ["a pergola's roof", [20, 67, 0]],
    ['an ornamental tree', [-19, 64, 0]],
  ])('spares %s', (_, point) => {
    expect(why(point)).toEqual(expect.any(String));
  });

  it('frees a wild tree, its crown and the ground beneath', () => {
    expect([why([11, 64, 11]), why([13, 67, 13]), why([12, 63, 12])]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });

  it('lets a bot fell whole trees, and nothing built', async () => {
    expect(await outing.run('Alice', { skill: 'mine', item: 'oak_log', count: 7 })).toEqual({ ok: true });
    expect(outing.server.inventoryOf('Alice').oak_log).toBe(10);
    expect(outing.server.record.broken.filter(({ built }) => built)).toEqual([]);
  });
});

it('spares a tree of placed leaves among trees that grew', async () => {
  const trees = rim.flatMap(([x, z], index) => tree(x, z, index % 4 ? PLACED : 'oak_leaves[distance=1]'));
  const { outing, why } = await visit(trees);
  expect([why([-27, 64, -27]), why([11, 64, 11])]).toEqual([undefined, expect.stringMatching(/not a tree/)]);
  await outing.stop();
});

it('counts the leaves of chunks that come without a palette, as all do on Cuberite', () => {
  const registry = loadRegistry('1.14.4');
  const column = new ((loadChunk as any)(registry))();
  // More states than a palette lists, all from beyond the leaves
  for (let place = 1; place < 400; place++)
    column.setBlockStateId(new Vec3(place & 15, place >> 8, (place >> 4) & 15), 1000 + place);
  column.setBlockStateId(new Vec3(0, 0, 0), registry.blocksByName.oak_leaves.minStateId);
  const bot: any = Object.assign(new EventEmitter(), {
    registry,
    world: { getColumns: () => Array.from({ length: 12 }, () => ({ column })) },
  });
  expect(column.sections[0].palette).toBeNull();
  expect(new Woods(bot, new Surroundings(bot, rulesFor('1.14.4'))).arePasted()).toBe(true);
});
