import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { distance } from '../../src/domain/position.js';
import { buildWorld } from '../../src/practice/world/build-world.js';
import { type Outing, startOuting } from '../support/bots.js';

const ladder = (top, foot = 60) => [[0, foot, 0], [0, top, 0], 'ladder[facing=east]'];
const one = (at, block) => [at, at, block];
const hatch = (state, y = 63, wood = 'oak') => one([0, y, 0], `${wood}_trapdoor[${state}]`);
const shaft = (block) => [[0, 60, 0], [0, 63, 0], block];
const door = (x, y, state, name = 'oak_door') => [
  one([x, y, 0], `${name}[half=lower,${state}]`),
  one([x, y + 1, 0], `${name}[half=upper,${state}]`),
];
const gap = (low = 64, high = 65) => [[-1, low, 0], [-1, high, 0], 'air'];

/** Ways into a cellar, whose roof is at y=63 and whose floor is walked at y=60. */
const CELLARS = {
  'a hatch that carries on the ladder': [ladder(62), hatch('facing=east,half=top')],
  'a hatch hinged opposite the ladder': [ladder(62), hatch('facing=west,half=top')],
  'a hatch hinged beside the ladder': [ladder(62), hatch('facing=north,half=bottom')],
  'a hatch that lies on the floor': [ladder(63), hatch('facing=east,half=bottom', 64, 'bamboo')],
  'a hatch that was left open': [ladder(62), hatch('facing=east,half=top,open=true')],
  'a ladder short at both ends': [ladder(62, 61), one([0, 63, 0], 'air')],
  vines: [shaft('vine[west=true]')],
  'twisting vines': [shaft('twisting_vines_plant')],
  scaffolding: [shaft('scaffolding[distance=0]')],
  'scaffolding under a hatch': [shaft('scaffolding[distance=0]'), hatch('facing=east,half=top')],
};
/** Ways through the west wall, at x=-1, of a hut. */
const HUTS = {
  'a gate': [gap(), one([-1, 64, 0], 'oak_fence_gate[facing=east]')],
  'two gates, one over the other': [gap(), [[-1, 64, 0], [-1, 65, 0], 'oak_fence_gate[facing=east]']],
  'a door up a step': door(-1, 65, 'facing=east').concat([[[0, 67, -2], [4, 67, 2], 'air']]),
  'two doors in a row': [
    [[0, 64, -2], [0, 66, 2], 'stone_bricks'],
    ...door(-1, 64, 'facing=east'),
    ...door(0, 64, 'facing=west'),
  ],
  'a door hung sideways': door(-1, 64, 'facing=north,open=true'),
  'an iron door that stands open': door(-1, 64, 'facing=east,open=true', 'iron_door'),
  'a trapdoor for a gate': [gap(), one([-1, 64, 0], 'oak_trapdoor[facing=east,half=bottom,open=true]')],
};
const COVERS = [
  'snow[layers=2]',
  'snow[layers=5]',
  'snow[layers=8]',
  'moss_carpet',
  'pink_petals',
  'poppy',
  'red_carpet',
  'oak_slab[type=bottom]',
];

const CELLAR = [
  [[-1, 59, -3], [5, 63, 3], 'stone_bricks'],
  [[0, 60, -2], [4, 62, 2], 'air'],
];
const HUT = [
  [[-1, 63, -3], [5, 68, 3], 'stone_bricks'],
  [[0, 64, -2], [4, 66, 2], 'air'],
];
const sites = [
  ...Object.entries(CELLARS).map(([name, parts]) => ({ name, parts: [...CELLAR, ...parts], y: 60 })),
  ...Object.entries(HUTS).map(([name, parts]) => ({ name, parts: [...HUT, ...parts], y: 64 })),
].map((site, index) => ({ ...site, x: -56 + (index % 8) * 14, z: -56 + Math.floor(index / 8) * 12 }));
const fields = COVERS.map((cover, index) => ({
  cover,
  x: -48 + (index % 4) * 30,
  z: 10 + Math.floor(index / 4) * 30,
}));

let outing: Outing;
const fills = sites.flatMap(({ parts, x, z }) =>
  parts.map(([from, to, block]: any) => ({
    from: [from[0] + x, from[1], from[2] + z],
    to: [to[0] + x, to[1], to[2] + z],
    block,
  })),
);
const hinges = () =>
  fills
    .filter(({ block }) => /door|gate/.test(block))
    .map(({ from: [x, y, z] }) => outing.server.propertiesAt({ x, y, z }).open);
async function startAt(place, name = 'Alice') {
  outing.server.teleport(name, place);
  await outing.clock.wait(10);
}
async function goes(to, name = 'Alice') {
  expect(await outing.run(name, { skill: 'go-to', at: to })).toEqual({ ok: true });
  await outing.clock.wait(6);
  expect(distance(outing.server.positionOf(name), to)).toBeLessThan(2.2);
}
const ends = ({ x, y, z }) => [
  { x: x - 4.5, y: 64, z: z + 1.5 },
  { x: x + 4.5, y, z: z + 2.5 },
];

beforeAll(async () => {
  const covers = fields.map(({ cover, x, z }) => ({
    from: [x - 14, 64, z - 14],
    to: [x + 14, 64, z + 14],
    block: cover,
    natural: !/^(red_carpet|oak_slab)/.test(cover),
  }));
  const world = buildWorld({
    terrain: { kind: 'flat', size: 8 },
    viewDistance: 2,
    spawn: [0, -15],
    fills: [...fills, ...covers],
  });
  outing = await startOuting(world, { names: ['Alice', 'Bob'], latencyMs: 100 });
});
afterEach(() => {
  const { refused, hurt, broken } = outing.server.record;
  expect([refused, hurt, broken.filter(({ built }) => built)].flatMap((list: any) => list.splice(0))).toEqual(
    [],
  );
});
afterAll(() => outing.stop());

describe('a way in and out, left as it was found', () => {
  it.each(sites)('$name', async (site) => {
    const [[outside, inside], before, dug] = [ends(site), hinges(), outing.server.record.broken.length];
    await startAt(outside);
    for (const end of [inside, outside]) {
      await goes(end);
      expect(hinges()).toEqual(before);
    }
    expect(outing.server.record.broken.slice(dug)).toEqual([]);
  });

  it.each([sites[0], sites.find(({ name }) => name === 'a gate')!])(
    '$name, for two at once',
    async (site) => {
      const [[outside, inside], before] = [ends(site), hinges()];
      await Promise.all([startAt(outside), startAt(outside, 'Bob')]);
      for (const end of [inside, outside]) await Promise.all([goes(end), goes(end, 'Bob')]);
      expect(hinges()).toEqual(before);
    },
  );
});

describe('thin ground cover', () => {
  it.each(fields)('$cover is walked on, and takes a table', async ({ x, z }) => {
    await startAt({ x: x - 5.5, y: 65, z });
    await goes({ x: x + 1.5, y: 64.5, z: z + 0.5 });
    outing.server.give('Alice', { crafting_table: 1, oak_planks: 8 });
    await outing.clock.wait(4);
    expect(await outing.run('Alice', { skill: 'craft', item: 'chest', count: 1 })).toEqual({ ok: true });
    expect(distance(outing.server.record.placed.at(-1)!.position, { x, y: 64, z })).toBeLessThan(5);
  });
});
