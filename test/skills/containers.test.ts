import { Vec3 } from 'vec3';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { openWorkshop, type Workshop } from '../../benchmarks/workshop.js';

const smoker = { x: -20, y: 64, z: 20 };
const ours = { x: 20, y: 64, z: 20 };
const theirs = { x: 20, y: 64, z: 10 };
const shared = { x: 20.5, y: 64, z: -20.5 };
const beside = ({ x, y, z }) => ({ x: x + 0.5, y, z: z - 4.5 });
const smeltIron = (count) => ({ skill: 'smelt', item: 'iron_ingot', count, hold: count });

let shop: Workshop;
beforeAll(async () => {
  const at = ({ x, z }) => [Math.floor(x), Math.floor(z)];
  const containers = [
    { at: at(smoker), block: 'smoker', items: { coal: 5 } },
    { at: at(ours), block: 'barrel', items: { paper: 70 } },
    { at: at(theirs), block: 'chest', items: { diamond: 3 } },
  ];
  const allow = [smoker, ours, shared].map((block) => ({ at: at(block), radius: 5 }));
  shop = await openWorkshop({ containers, allow }, { latencyMs: 100 });
});
afterEach(async () => {
  await shop.dismiss();
  expect(shop.server.record.refused).toEqual([]);
});
afterAll(() => shop.stop());

describe('smelt', () => {
  it('spreads the load over the ovens that it holds', async () => {
    const bot = await shop.hire({ furnace: 3, raw_iron: 4, coal: 4 }, { x: -20.5, y: 64, z: -20.5 });
    expect(await bot.run(smeltIron(3))).toEqual({ ok: true });
    expect(await bot.run(smeltIron(3))).toEqual({ ok: true });
    expect(bot.holds()).toEqual({ iron_ingot: 3, raw_iron: 1, coal: 1 });
  });

  it('stacks one oven on another, which takes sneaking', async () => {
    const bot = await shop.hire({ furnace: 2 }, { x: -30.5, y: 64, z: 0.5 });
    const cells = [64, 65].map((y) => ({ x: -29, y, z: 0 }));
    for (const at of cells) await bot.run({ skill: 'place', item: 'furnace', at });
    expect(cells.map((at) => shop.server.blockAt(at))).toEqual(['furnace', 'furnace']);
  });

  it('takes turns with a crew mate at one furnace, on mixed fuel', async () => {
    const first = await shop.hire({ furnace: 1, raw_iron: 2, oak_planks: 1, stick: 1 }, shared);
    const second = await shop.hire({ beef: 1, coal: 1 }, shared);
    await first.run({ skill: 'place', item: 'furnace' });
    const smelting = first.run(smeltIron(2));
    while (first.holds()['raw_iron']) await shop.clock.wait(5);
    const outcomes = await Promise.all([
      smelting,
      second.run({ skill: 'smelt', item: 'cooked_beef', from: 'furnace' }),
    ]);
    expect(outcomes).toEqual([{ ok: true }, { ok: true }]);
    expect([first.holds(), second.holds()]).toEqual([{ iron_ingot: 2 }, { cooked_beef: 1 }]);
  });

  it('cooks on the fuel that is there, and leaves the rest of it', async () => {
    const bot = await shop.hire({ potato: 2 }, beside(smoker));
    expect(await bot.run({ skill: 'smelt', item: 'baked_potato', count: 2 })).toEqual({ ok: true });
    expect(bot.holds()).toEqual({ baked_potato: 2 });
    expect(shop.server.contentsAt(smoker)).toEqual({ coal: 4 });
  });

  it('clears out what was left in a cold oven', async () => {
    const bot = await shop.hire({ furnace: 1, sand: 2, raw_iron: 1, coal: 1 }, { x: -10.5, y: 64, z: 0.5 });
    await bot.run({ skill: 'place', item: 'furnace' });
    const client = bot.client();
    const { position } = shop.server.record.placed.at(-1)!;
    const oven = await client.openFurnace(client.blockAt(new Vec3(position.x, position.y, position.z))!);
    await oven.putInput(client.registry.itemsByName['sand']!.id, null, 2);
    await expect.poll(() => shop.server.contentsAt(position)).toEqual({ sand: 2 });
    expect(await bot.run(smeltIron(1))).toEqual({ ok: true });
    expect(bot.holds()).toEqual({ iron_ingot: 1, sand: 2 });
  });

  it('takes everything back when it is cancelled', async () => {
    const bot = await shop.hire({ furnace: 1, raw_iron: 9, coal: 2 }, { x: 0.5, y: 64, z: 0.5 });
    const running = bot.run(smeltIron(9));
    while (bot.holds()['coal']) await shop.clock.wait(5);
    bot.cancel();
    expect(await running).toMatchObject({ reason: 'cancelled' });
    await expect.poll(() => bot.holds()).toEqual({ raw_iron: 9, coal: 1 });
  });
});

it('keeps the inventory true while a window is open, and as it closes', async () => {
  const bot = await shop.hire({ stick: 1 }, { ...ours, x: ours.x + 2.5 });
  const client = bot.client();
  const window = await client.openContainer(client.blockAt(new Vec3(ours.x, ours.y, ours.z))!);
  shop.server.give(bot.name, { egg: 2 });
  await expect.poll(() => bot.believes()).toEqual({ stick: 1, egg: 2 });
  void client.closeWindow(window);
  shop.server.give(bot.name, { egg: 1 });
  await expect.poll(() => bot.believes()).toEqual({ stick: 1, egg: 3 });
});

describe('store and fetch', () => {
  it('move exact counts, and say when there are too few', async () => {
    const bot = await shop.hire({ stick: 100 }, beside(ours));
    expect(await bot.run({ skill: 'store', item: 'stick', count: 77, hold: 23 })).toEqual({ ok: true });
    expect(await bot.run({ skill: 'fetch', item: 'paper', count: 9 })).toEqual({ ok: true });
    expect(shop.server.contentsAt(ours)).toEqual({ paper: 61, stick: 77 });
    expect(await bot.run({ skill: 'fetch', item: 'paper', count: 99 })).toMatchObject({
      reason: 'missing-items',
    });
    expect(bot.believes()).toEqual({ stick: 23, paper: 70 });
  });

  it("are stopped by the guard at somebody's chest", async () => {
    const bot = await shop.hire({}, beside(theirs));
    expect(await bot.run({ skill: 'fetch', item: 'diamond', at: theirs })).toMatchObject({
      reason: 'refused-by-guard',
    });
    expect(bot.reports('offence')).toMatchObject([{ outcome: 'blocked', offence: { kind: 'theft' } }]);
    expect(shop.server.contentsAt(theirs)).toEqual({ diamond: 3 });
  });
});
