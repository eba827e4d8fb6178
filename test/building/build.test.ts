import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { inspect, scaffoldingLeft } from '../../benchmarks/building/rig.js';
import { readBlueprint } from '../../src/blueprints/library.js';
import { billOf } from '../../src/blueprints/materials.js';
import { buildWorld } from '../../src/practice/world/build-world.js';
import { ask, nextEvent } from '../support/chat.js';
import { eventsOf, joinPlayer, pursue, startTestCrew } from '../support/crew.js';
import { startPractice } from '../support/practice.js';
import { scratchFolder } from '../support/scratch.js';

const blueprints = import.meta.dirname;
const corner = { x: 4, y: 64, z: 4 };
const at = (x, y, z) => ({ x, y, z });
const hut = readBlueprint(path.join(blueprints, 'hut.yaml'), '1.21.4').layout.movedTo(corner);
const pockets = { oak_planks: 27, oak_log: 1, dirt: 12 };
const settings = { bots: 1, blueprints, speed: 100 };
const said = (crew) =>
  eventsOf(crew, 'chat')
    .map(({ text }) => text)
    .join(' ');

function drawn(text) {
  const folder = scratchFolder();
  writeFileSync(path.join(folder, 'Thing 1.yaml'), text);
  return folder;
}

test('every orientation comes out right, at no more than a block in 4 ticks', async () => {
  const folder = path.join(blueprints, '../../benchmarks/building');
  const layout = readBlueprint(path.join(folder, 'orientations.yaml'), '1.21.4')
    .layout.turned(1)
    .movedTo(corner);
  const crew = await startTestCrew(
    { inventories: { Alice: { ...billOf(layout), dirt: 8 } } },
    { ...settings, blueprints: folder },
  );
  const { status, build } = await pursue(crew, 'build orientations at 4 64 4 facing east');
  const { record } = crew.practice!;
  expect(inspect(crew.practice!, layout).faults).toEqual([]);
  expect({ status, build }).toEqual({ status: 'met', build: { total: 59, matched: 59, wrong: 0 } });
  expect([...record.refused, ...record.broken.filter(({ block }) => block !== 'dirt')]).toEqual([]);
  const gaps = record.placed.slice(1).map(({ tick }, index) => tick - record.placed[index]!.tick);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(4);
});

test('a site is announced, cleared and given a footing, and the building is then guarded and repaired', async () => {
  const fills = [
    { from: [4, 62, 4], to: [4, 63, 5], block: 'air' },
    { from: [6, 64, 5], to: [6, 65, 6], block: 'dirt', natural: true },
  ];
  const crew = await startTestCrew({ fills, inventories: { Alice: pockets } }, settings);
  const server = crew.practice!;
  expect(await pursue(crew, 'build hut at 4 64 4')).toMatchObject({ status: 'met' });
  expect(said(crew)).toMatch(
    /will stand from 4, 64, 4 to 6, 68, 6\. .* It needs 25 oak planks, 4 dirt and 1 oak log\. We have all/,
  );
  expect(inspect(server, hut).faults).toEqual([]);
  expect([62, 63].map((y) => server.blockAt(at(4, y, 4)))).toEqual(['dirt', 'dirt']);
  expect(scaffoldingLeft(server, hut.box)).toEqual([]);
  expect(server.record.broken.filter(({ block }) => block.startsWith('oak'))).toEqual([]);

  const cleared = await pursue(crew, 'clear 4 65 4 to 4 65 4');
  expect(cleared.reason).toMatch(/We left the block at 4, 65, 4.*!clear 4 65 4 to 4 65 4 confirm/);
  server.setBlock(at(5, 65, 4), 'air');
  const before = server.record.placed.length;
  expect(await pursue(crew, 'build hut at 4 64 4')).toMatchObject({ status: 'met' });
  expect(server.record.placed.slice(before)).toMatchObject([{ position: at(5, 65, 4) }]);
});

test("somebody's block has the order refused until it is confirmed", async () => {
  const blocks = [{ at: [4, 64, 4], block: 'white_wool' }];
  const crew = await startTestCrew(
    { blocks, inventories: { Alice: { glass: 2 } } },
    { ...settings, blueprints: drawn('legend: { g: glass }\nlayers: [g g]') },
  );
  const refused = await pursue(crew, 'build Thing 1 at 4 64 4');
  expect(refused).toMatchObject({
    status: 'refused',
    reason: expect.stringMatching(/white wool at 4, 64, 4/),
  });
  expect(crew.practice!.record.broken).toEqual([]);
  expect(await pursue(crew, refused.reason!.split('!')[1])).toMatchObject({ status: 'met' });
});

test('wood is swapped for what grows, and what cannot be got is left out and listed', async () => {
  const thing = drawn('legend: { p: spruce_planks, q: quartz_block, t: torch }\nlayers: [p q, p t]');
  const scenario = {
    trees: [{ kind: 'birch', at: [-6, 0], radius: 0 }],
    inventories: { Alice: { torch: 1 } },
  };
  const crew = await startTestCrew(scenario, { ...settings, blueprints: thing });
  const { status, reason, build } = await pursue(crew, 'build thing-1 at 4 64 4 with any wood');
  expect(said(crew)).toMatch(/no spruce near, so we will use birch\. We cannot get 1 quartz block/);
  expect([64, 65].map((y) => crew.practice!.blockAt(at(4, y, 4)))).toEqual(['birch_planks', 'birch_planks']);
  expect({ status, build }).toEqual({ status: 'failed', build: { total: 4, matched: 2, wrong: 0 } });
  expect(reason).toMatch(/2 of its 4 blocks right.*could not get 1 quartz block/);
});

test('a player is not walled in, and the work goes on when they have left', async () => {
  const chest = { containers: [{ at: [0, 4], items: pockets }], allow: [{ at: [0, 4], radius: 2 }] };
  const crew = await startTestCrew(chest, { ...settings, bots: 2, speed: 40 });
  const [server, steve] = [crew.practice!, await joinPlayer(crew)];
  expect(await ask(crew, steve, '!blueprints')).toMatch(/hut.*cottage/);
  server.teleport('Steve', at(5.5, 64, 5.5));
  const ended = nextEvent(crew, ({ type }) => type === 'goal-ended');
  await crew.submit('build hut at 4 64 4');
  await expect.poll(() => steve.texts().join(' '), { timeout: 150_000 }).toMatch(/step off the site/);
  await crew.clock.wait(100);
  const sides = [at(4, 65, 5), at(6, 65, 5), at(5, 65, 4), at(5, 65, 6)];
  expect(sides.map((cell) => server.blockAt(cell))).toContain('air');
  server.teleport('Steve', at(-8.5, 64, -8.5));
  expect((await ended).verdict).toMatchObject({ status: 'met' });
  expect(
    ['Alice', 'Bob']
      .map((bot) => server.positionOf(bot))
      .filter(({ x, z }) => x > 4 && x < 7 && z > 4 && z < 7),
  ).toEqual([]);
});

test('a builder puts back a broken block that it has picked up, without leaving the site', async () => {
  const crew = await startTestCrew({ inventories: { Alice: pockets } }, { ...settings, speed: 20 });
  const server = crew.practice!;
  const ended = pursue(crew, 'build hut at 4 64 4');
  await expect.poll(() => server.record.placed.length, { timeout: 60_000, interval: 2 }).toBeGreaterThan(2);
  server.setBlock(server.record.placed[0]!.position, 'air');
  server.give('Alice', { oak_planks: 1 });
  expect(await ended).toMatchObject({ status: 'met' });
  expect(eventsOf(crew, 'task-started').filter(({ task }) => task.skill === 'build')).toHaveLength(1);
});

test('a tower with eaves and a zigzag ladder is finished, and all its scaffolding comes down', async () => {
  const shaft = (ladder) => ['. . . . .', '. p p p .', `. p ${ladder} p .`, '. p . p .', '. . . . .'];
  const eaves = ['. s s s .', 'e p p p w', 'e p . p w', 'e p p p w', '. n n n .'];
  const stairs = ['north', 'south', 'east', 'west'].map((side) => [side[0], `oak_stairs[facing=${side}]`]);
  const legend = { p: 'oak_planks', L: 'ladder[facing=east]', R: 'ladder[facing=west]' };
  const layers = [...'LRLRLR'.split('').map(shaft), eaves].map((rows) => rows.join('\n'));
  const folder = drawn(JSON.stringify({ legend: { ...legend, ...Object.fromEntries(stairs) }, layers }));
  const tower = readBlueprint(path.join(folder, 'Thing 1.yaml'), '1.21.4').layout.movedTo(corner);
  const inventories = {
    Alice: { oak_planks: 50, ladder: 6, dirt: 16 },
    Bob: { oak_stairs: 12, dirt: 16 },
  };
  const crew = await startTestCrew({ inventories }, { ...settings, bots: 2, blueprints: folder });
  expect(await pursue(crew, 'build Thing 1 at 4 64 4')).toMatchObject({ status: 'met' });
  expect(inspect(crew.practice!, tower).faults).toEqual([]);
  expect(scaffoldingLeft(crew.practice!, tower.box)).toEqual([]);
  expect(eventsOf(crew, 'task-started').filter(({ task }) => task.skill === 'clear')).toEqual([]);
});

test('a crew that is cut off halfway finishes after a restart, and places no block twice', async () => {
  const world = buildWorld({ viewDistance: 3, inventories: { Alice: pockets } });
  const { server, stop } = await startPractice(world, { speed: 20 });
  onTestFinished(stop);
  const joining = {
    bots: 1,
    blueprints,
    world: undefined,
    speed: undefined,
    host: '127.0.0.1',
    port: server.port,
    data: scratchFolder(),
  };
  const first = await startTestCrew(null, joining, { resume: true });
  await first.submit('build hut at 4 64 4');
  await expect
    .poll(() => server.record.placed.some(({ block }) => block === 'dirt'), { timeout: 60_000, interval: 2 })
    .toBe(true);
  await first.close();
  expect(inspect(server, hut).faults).not.toEqual([]);

  const second = await startTestCrew(null, joining, { resume: true });
  expect(await second.result('g1')).toMatchObject({ status: 'met' });
  expect(inspect(server, hut).faults).toEqual([]);
  expect(scaffoldingLeft(server, hut.box)).toEqual([]);
  expect(server.record.placed.filter(({ block }) => block !== 'dirt')).toHaveLength(26);
});

test('snow and stone are cleared by hand where no tool can be had', async () => {
  const blocks = [
    { at: [4, 64, 0], block: 'snow[layers=2]', natural: true },
    { at: [5, 64, 0], block: 'stone', natural: true },
  ];
  const crew = await startTestCrew({ terrain: { kind: 'flat', size: 2 }, blocks }, settings);
  expect((await pursue(crew, 'clear 4 64 0 to 5 64 0')).status).toBe('met');
});

test('sand that holds back water is not undermined', async () => {
  const blocks = [
    { at: [6, 63, 0], block: 'water', natural: true },
    { at: [5, 63, 0], block: 'sand', natural: true },
  ];
  const crew = await startTestCrew({ blocks }, settings);
  const { reason } = await pursue(crew, 'clear 3 62 0 to 5 63 0');
  expect(reason).toMatch(/clear but for 2 blocks.*it holds back water/);
  expect(crew.practice!.blockAt(at(4, 62, 0))).toBe('air');
});

test('a box is cleared with its drops kept, but for what is built and what holds back water', async () => {
  const fills = [
    { from: [4, 64, 0], to: [8, 65, 2], block: 'stone', natural: true },
    { from: [4, 66, 0], to: [5, 66, 1], block: 'gravel', natural: true },
  ];
  const blocks = [
    { at: [7, 65, 1], block: 'water', natural: true },
    { at: [3, 64, 0], block: 'bookshelf' },
  ];
  const crew = await startTestCrew({ fills, blocks, inventories: { Alice: { iron_pickaxe: 1 } } }, settings);
  const { reason, inventories } = await pursue(crew, 'clear 3 64 0 to 6 66 2');
  const { broken, placed } = crew.practice!.record;
  expect(reason).toMatch(/at 6, 65, 1: it holds back water/);
  expect(reason).toMatch(/at 3, 64, 0: the bookshelf/);
  expect([...broken, ...placed].filter(({ position: { x, y } }) => x > 6 || y < 64)).toEqual([]);
  expect(crew.practice!.blockAt(at(5, 64, 1))).toBe('air');
  expect(inventories.Alice!.cobblestone).toBe(broken.filter(({ block }) => block === 'stone').length);
});
