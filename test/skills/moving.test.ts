import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { distance } from '../../src/domain/position.js';
import { buildWorld } from '../../src/practice/world/build-world.js';
import { type Outing, startOuting } from '../support/bots.js';

const ok = { ok: true };
const at = (x, z, y = 64) => ({ x: x + 0.5, y, z: z + 0.5 });
const natural = (from, to, block) => ({ from, to, block, natural: true });

let outing: Outing;
const goTo = (place) => outing.run('Alice', { skill: 'go-to', at: place });
async function startAt(place, name = 'Alice') {
  outing.server.teleport(name, place);
  await outing.clock.wait(10);
}
async function walks(from, to) {
  await startAt(from);
  expect(await goTo(to)).toEqual(ok);
  await outing.clock.wait(4);
  expect(distance(outing.server.positionOf('Alice'), to)).toBeLessThan(2.2);
}

beforeAll(async () => {
  const world = buildWorld({
    terrain: { kind: 'flat', size: 10 },
    viewDistance: 2,
    fills: [
      natural([10, 58, -20], [18, 63, 20], 'water'),
      natural([-12, 63, -6], [-11, 63, 6], 'lava'),
      natural([-2, 59, 20], [0, 63, 22], 'air'),
      natural([-22, 64, -22], [-20, 68, -20], 'bedrock'),
      natural([-21, 64, -21], [-21, 65, -21], 'air'),
      { from: [-3, 64, -16], to: [3, 66, -10], block: 'oak_planks', wallsOnly: true },
      { from: [-6, 64, 8], to: [-4, 64, 14], block: 'oak_slab[type=bottom]' },
      { from: [30, 64, -32], to: [34, 71, -28], block: 'stone_bricks' },
      { from: [29, 64, -30], to: [29, 71, -30], block: 'ladder[facing=west]' },
      { from: [30, 64, -42], to: [34, 71, -38], block: 'stone_bricks' },
      { from: [30, 64, -40], to: [31, 65, -40], block: 'air' },
      { from: [32, 64, -40], to: [32, 71, -40], block: 'ladder[facing=west]' },
    ],
    blocks: [
      { at: [0, 64, -10], block: 'oak_door[facing=north,half=lower]' },
      { at: [0, 65, -10], block: 'oak_door[facing=north,half=upper]' },
      { at: [-66, 64, 60], block: 'pumpkin', natural: true },
    ],
  });
  outing = await startOuting(world, { names: ['Alice', 'Bob'], latencyMs: 100, policy: { mode: 'observe' } });
});
afterEach(() => expect(outing.server.record.refused).toEqual([]));
afterAll(() => outing.stop());

describe('go-to', () => {
  it('swims a lake, skirts lava and crosses slabs unhurt', async () => {
    await walks(at(8, 0), at(21, 0));
    await walks(at(-8, 0), at(-15, 0));
    await walks(at(-8, 11), at(-5, 11, 64.5));
    expect(outing.server.record.hurt).toEqual([]);
  });

  it('climbs out of a pit with bare hands', () => walks(at(-1, 21, 59), at(4, 21)));

  it.each([
    ['on a wall', -30],
    ['in a shaft', -40],
  ])('climbs up and down a ladder %s', async (_, z) => {
    outing.server.confiscate('Alice', ['dirt', 'cobblestone']);
    await walks(at(26, z + 1), at(34, z + 2, 72));
    await walks(at(34, z + 2, 72), at(25, z));
    expect(outing.server.record.hurt).toEqual([]);
  });

  it('enters a house by the door, and shuts it', async () => {
    await walks(at(0, -20), at(0, -14));
    expect(outing.server.propertiesAt({ x: 0, y: 64, z: -10 })).toMatchObject({ open: false });
    expect(outing.link.of('offence')).toEqual([]);
  });

  it('says so when there is no way', async () => {
    await startAt(at(-21, -21));
    outing.server.setBlock({ x: -21, y: 63, z: -21 }, 'bedrock');
    await outing.clock.wait(4);
    expect(await goTo(at(0, 0))).toMatchObject({ reason: 'unreachable' });
  });

  it('catches up with a player who is walking away, and misses one who is not there', async () => {
    await Promise.all([startAt(at(0, 0)), startAt(at(0, 6), 'Bob')]);
    const walked = outing.run('Bob', { skill: 'go-to', at: at(-20, 28) });
    expect(await outing.run('Alice', { skill: 'go-to', to: 'Bob' })).toEqual(ok);
    expect(await walked).toEqual(ok);
    expect(distance(outing.server.positionOf('Alice'), at(0, 0))).toBeGreaterThan(15);
    expect(await outing.run('Alice', { skill: 'go-to', to: 'Nobody' })).toMatchObject({
      reason: 'player-away',
    });
  });
});

describe('attack', () => {
  it('kills a player and takes their things when the guard only observes', async () => {
    await Promise.all([startAt(at(0, 0)), startAt(at(0, 5), 'Bob')]);
    outing.server.give('Alice', { iron_sword: 1 });
    outing.server.give('Bob', { paper: 3 });
    await outing.clock.wait(4);
    expect(await outing.run('Alice', { skill: 'attack', from: 'Bob', item: 'paper', hold: 3 })).toEqual(ok);
    expect(outing.link.of('died')).toMatchObject([{ bot: 'Bob' }]);
    expect(outing.link.of('offence')).toMatchObject([{ outcome: 'done', offence: { kind: 'harm' } }]);
  });
});

describe('explore', () => {
  it('searches beyond its view until the thing is in sight', async () => {
    const search = { skill: 'explore', lookFor: ['pumpkin'] };
    expect(await outing.run('Alice', search)).toEqual(ok);
    const { sightings } = outing.link.of('finished').at(-1)!;
    expect(sightings).toContainEqual(expect.objectContaining({ name: 'pumpkin', owned: false }));
  });

  it('does not take meat on the ground for the animal', async () => {
    await Promise.all([startAt(at(0, 0)), startAt(at(0, 5), 'Bob')]);
    outing.server.give('Bob', { chicken: 1 });
    outing.server.hurt('Bob', 100);
    await outing.clock.wait(4);
    expect(outing.server.looseItems()).toMatchObject({ chicken: 1 });
    const search = outing.run('Alice', { skill: 'explore', lookFor: ['chicken'] }, 'search');
    await outing.clock.wait(5);
    outing.link.notify('Alice', { type: 'cancel', job: 'search' });
    expect(await search).toMatchObject({ reason: 'cancelled' });
  });

  it('ends by itself when the thing is nowhere', async () => {
    const search = { skill: 'explore', lookFor: ['cactus'] };
    const nowhere = { ok: false, reason: 'none-in-sight', detail: 'I found no cactus' };
    expect(await Promise.all([outing.run('Alice', search), outing.run('Bob', search)])).toEqual([
      nowhere,
      nowhere,
    ]);
  });
});

describe('gathering', () => {
  it('goes to a source that is out of its own sight', async () => {
    await startAt(at(60, -60));
    const order = { skill: 'mine', item: 'pumpkin', count: 1, from: 'pumpkin', at: { x: -66, y: 64, z: 60 } };
    expect(await outing.run('Alice', order)).toEqual(ok);
  });
});
