import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { buildWorld } from '../../src/practice/world/build-world.js';
import { type Outing, startOuting } from '../support/bots.js';

const at = (x, z, y = 64) => ({ x: x + 0.5, y, z: z + 0.5 });
const natural = (from, to, block) => ({ from, to, block, natural: true });

let outing: Outing;
const alice = () => outing.worker.botNamed('Alice')!;
async function within(ticks, condition) {
  for (let waited = 0; waited < ticks && !condition(); waited += 5) await outing.clock.wait(5);
  expect(condition()).toBe(true);
}

beforeAll(async () => {
  const fills = [
    natural([10, 56, 10], [16, 63, 16], 'water'),
    natural([10, 62, 10], [14, 63, 16], 'bedrock'),
    natural([19, 63, 12], [19, 63, 12], 'lava'),
  ];
  outing = await startOuting(buildWorld({ difficulty: 'normal', fills }));
});
afterAll(() => outing.stop());

describe('a bot left to itself', () => {
  it('swims out from under a ledge before it drowns', async () => {
    outing.server.teleport('Alice', at(11, 13, 57));
    await outing.clock.wait(5);
    await within(400, () => outing.server.positionOf('Alice').y > 62);
    expect(alice().health).toBe(20);
  });

  it('fights off a zombie in the middle of a task, and then finishes the task', async () => {
    outing.server.teleport('Alice', at(0, 0));
    outing.server.give('Alice', { iron_sword: 1 });
    await outing.clock.wait(5);
    const task = outing.run('Alice', { skill: 'mine', item: 'dirt', count: 3, hold: 3 });
    outing.server.spawnAnimal({ type: 'zombie', position: at(3, 0) });
    expect(await task).toEqual({ ok: true });
    expect(outing.server.animals()).toEqual([]);
  });

  it('digs itself out of fallen gravel', async () => {
    outing.server.teleport('Alice', at(-8, 8));
    await outing.clock.wait(5);
    for (const y of [67, 68]) outing.server.setBlock({ x: -8, y, z: 8 }, 'gravel');
    await within(60, () => outing.server.blockAt({ x: -8, y: 65, z: 8 }) === 'gravel');
    await within(100, () => outing.server.blockAt({ x: -8, y: 65, z: 8 }) === 'air');
  });

  it('eats when too hungry to run', async () => {
    outing.server.give('Alice', { bread: 8 });
    outing.server.setFood('Alice', 5);
    await outing.clock.wait(5);
    await within(300, () => alice().food >= 18);
    await outing.clock.wait(5);
    expect(outing.server.inventoryOf('Alice').bread).toBe(5);
  });

  it('fails its task when it dies, and goes back for its things', async () => {
    outing.server.teleport('Alice', at(-20, -20));
    await outing.clock.wait(10);
    const carried = outing.server.inventoryOf('Alice');
    const task = outing.run('Alice', { skill: 'go-to', at: at(25, -25) });
    await outing.clock.wait(2);
    outing.server.hurt('Alice', 100);
    expect(await task).toMatchObject({ reason: 'died' });
    expect(await outing.run('Alice', { skill: 'go-to', at: at(-10, -10) })).toEqual({ ok: true });
    expect(outing.server.inventoryOf('Alice')).toMatchObject(carried);
  });

  it('leaves lava for the water beside it', async () => {
    outing.server.teleport('Alice', at(19, 12, 63));
    await outing.clock.wait(5);
    await within(200, () => outing.server.blockAt(outing.server.positionOf('Alice')) === 'water');
    expect(outing.link.of('died')).toHaveLength(1);
  });

  it('runs from a zombie when it is too weak to fight', async () => {
    outing.server.teleport('Alice', at(-20, 0));
    outing.server.confiscate('Alice', ['bread', 'rotten_flesh']);
    outing.server.setFood('Alice', 17);
    await outing.clock.wait(25);
    outing.server.hurt('Alice', alice().health - 6);
    await outing.clock.wait(15);
    const since = outing.server.tick();
    outing.server.spawnAnimal({ type: 'zombie', position: at(-23, 0) });
    await within(150, () => outing.server.positionOf('Alice').x > -9);
    expect(
      outing.server.record.hurt.filter(({ tick, victim }) => tick > since && victim === 'Alice'),
    ).toEqual([]);
  });
});
