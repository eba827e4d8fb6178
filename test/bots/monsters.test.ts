import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { buildWorld } from '../../src/practice/world/build-world.js';
import { type Outing, startOuting } from '../support/bots.js';

const at = (x, z, y = 64) => ({ x: x + 0.5, y, z: z + 0.5 });

let outing: Outing;
let since = 0;
const wounds = () => outing.server.record.hurt.filter(({ tick }) => tick > since);
async function within(ticks, condition) {
  for (let waited = 0; waited < ticks && !condition(); waited += 5) await outing.clock.wait(5);
  expect(condition()).toBe(true);
}
async function fight(type, position, ticks = 1200) {
  const id = outing.server.spawnAnimal({ type, position });
  await within(ticks, () => outing.server.animals().every((animal) => animal.id !== id));
}

beforeAll(async () => {
  const fills = [{ from: [-8, 64, -3], to: [-2, 66, 3], block: 'oak_planks', wallsOnly: true }];
  const world = {
    difficulty: 'normal',
    spawnMonsters: false,
    viewDistance: 3,
    terrain: { kind: 'flat', size: 6 },
    fills,
  };
  outing = await startOuting(buildWorld(world));
});
afterAll(() => outing.stop());
beforeEach(async () => {
  outing.server.setTime(1000);
  outing.server.teleport('Alice', at(0, 0));
  outing.server.setFood('Alice', 20);
  // The server tells the time once a second.
  await outing.clock.wait(25);
  since = outing.server.tick();
});

describe('a bot among monsters', () => {
  it('digs in for the night, and fills the hole in the morning', async () => {
    outing.server.teleport('Alice', at(20, 20));
    outing.server.setTime(13_000);
    await within(600, () => {
      const { x, y, z } = outing.server.positionOf('Alice');
      return y === 61 && outing.server.blockAt({ x, y: 63, z }) === 'dirt';
    });
    const { x, z } = outing.server.positionOf('Alice');
    outing.server.setTime(24_100);
    await within(400, () => [61, 62, 63].every((y) => outing.server.blockAt({ x, y, z }) === 'dirt'));
  });

  it('sits out a night in which it has died twice, and does its task in the morning', async () => {
    outing.server.setTime(13_000);
    await outing.clock.wait(25);
    for (const deaths of [1, 2]) {
      outing.server.hurt('Alice', 100);
      await within(400, () => wounds().filter(({ killed }) => killed).length === deaths);
      await outing.clock.wait(100);
    }
    const walk = outing.run('Alice', { skill: 'go-to', at: at(30, 30) });
    await outing.clock.wait(800);
    expect(outing.server.positionOf('Alice').y).toBe(61);
    outing.server.setTime(24_100);
    expect(await walk).toEqual({ ok: true });
  });

  it('leads a creeper away from a house', async () => {
    outing.server.give('Alice', { wooden_sword: 1 });
    await fight('creeper', at(12, 0));
    expect(outing.server.record.explosions.filter(({ built }) => built > 0)).toEqual([]);
    expect(wounds().filter(({ victim, killed }) => victim === 'Alice' && killed)).toEqual([]);
  });

  it('wears the best armour that it has, and a shield', async () => {
    outing.server.give('Alice', { leather_chestplate: 1, iron_chestplate: 1, shield: 1 });
    const { slots } = outing.worker.botNamed('Alice')!.inventory;
    await within(200, () => slots[6]?.name === 'iron_chestplate' && slots[45]?.name === 'shield');
  });

  it('closes on a skeleton behind its shield', async () => {
    outing.server.teleport('Alice', at(20, -20));
    outing.server.setTime(13_000);
    await fight('skeleton', at(20, -6));
    const taken = wounds().filter(({ victim }) => victim === 'Alice');
    expect(taken.reduce((sum, { amount }) => sum + amount, 0)).toBeLessThan(10);
    expect(wounds().at(-1)).toMatchObject({ victim: 'skeleton', attacker: 'Alice', killed: true });
  });

  it('leaves an enderman alone, and a spider by day', async () => {
    outing.server.teleport('Alice', at(-20, -20));
    await outing.clock.wait(5);
    outing.server.spawnAnimal({ type: 'enderman', position: at(-20, -24) });
    outing.server.spawnAnimal({ type: 'spider', position: at(-17, -20) });
    expect(await outing.run('Alice', { skill: 'go-to', at: at(-20, -35) })).toEqual({ ok: true });
    await outing.clock.wait(60);
    expect(wounds()).toEqual([]);
  });
});
