import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { openWorkshop, type Workshop } from '../../benchmarks/workshop.js';

const table = { x: 12, y: 64, z: 0 };

let shop: Workshop;
beforeAll(async () => {
  shop = await openWorkshop({}, { latencyMs: 100 });
});
afterEach(async () => {
  await shop.dismiss();
  for (const { position } of shop.server.record.placed) shop.server.setBlock(position, 'air');
  shop.server.setBlock(table, 'air');
  expect(shop.server.record.refused).toEqual([]);
});
afterAll(() => shop.stop());

describe('craft', () => {
  it('makes exactly the batches wanted, and nothing when repeated', async () => {
    const bot = await shop.hire({ oak_log: 64 });
    const order = { skill: 'craft', item: 'oak_planks', count: 70, hold: 70 };
    expect(await bot.run(order)).toEqual({ ok: true });
    expect(await bot.run(order)).toEqual({ ok: true });
    expect(bot.holds()).toEqual({ oak_log: 46, oak_planks: 72 });
    expect(bot.believes()).toEqual(bot.holds());
  });

  it('mixes woods, keeps to `using`, and places the table that it holds', async () => {
    const using = { oak_planks: 5, birch_planks: 3 };
    const bot = await shop.hire({ ...using, spruce_planks: 20, crafting_table: 1 });
    expect(await bot.run({ skill: 'craft', item: 'chest', count: 1, using })).toEqual({ ok: true });
    expect(bot.holds()).toEqual({ spruce_planks: 20, chest: 1 });
    expect(bot.believes()).toEqual(bot.holds());
  });

  it('walks to a table, and gets the buckets back from two cakes', async () => {
    shop.server.setBlock(table, 'crafting_table');
    const bot = await shop.hire({ milk_bucket: 6, sugar: 4, egg: 2, wheat: 7 });
    expect(await bot.run({ skill: 'craft', item: 'cake', count: 2 })).toEqual({ ok: true });
    expect(bot.holds()).toEqual({ cake: 2, bucket: 6, wheat: 1 });
  });

  it('says what it lacks, and uses nothing up', async () => {
    const stock = { oak_planks: 8 };
    const bot = await shop.hire(stock);
    expect(await bot.run({ skill: 'craft', item: 'chest', count: 1 })).toMatchObject({
      reason: 'missing-station',
    });
    expect(await bot.run({ skill: 'craft', item: 'stick', count: 17 })).toMatchObject({
      reason: 'missing-items',
    });
    expect(await bot.run({ skill: 'craft', item: 'dirt', count: 1 })).toMatchObject({ reason: 'bad-task' });
    expect(bot.holds()).toEqual(stock);
  });

  it('drops nothing when the inventory is full, and uses a slot that the ingredients free', async () => {
    const bot = await shop.hire({ diamond: 64 * 35, oak_log: 2 });
    expect(await bot.run({ skill: 'craft', item: 'oak_planks', count: 4 })).toMatchObject({
      reason: 'no-room',
    });
    expect(await bot.run({ skill: 'craft', item: 'oak_planks', count: 8 })).toEqual({ ok: true });
    expect(bot.holds()).toEqual({ diamond: 64 * 35, oak_planks: 8 });
    expect(shop.server.looseItems()).toEqual({});
  });

  it('leaves nothing in the grid, whenever it is cancelled', async () => {
    const bot = await shop.hire({ oak_log: 200 });
    for (let ticks = 0; ticks < 8; ticks++) {
      const running = bot.run({ skill: 'craft', item: 'oak_planks', count: 4 });
      await shop.clock.wait(ticks);
      bot.cancel();
      await running;
      const logs = ({ oak_log = 0, oak_planks = 0 }) => oak_log + oak_planks / 4;
      await shop.clock.wait(10);
      await expect.poll(() => logs(bot.holds())).toBe(200);
    }
  });
});

describe('equip', () => {
  it('wears armour, and takes a tool from behind a full hotbar', async () => {
    const bot = await shop.hire({ diamond: 64 * 9, iron_helmet: 1, iron_sword: 1 });
    expect(await bot.run({ skill: 'equip', item: 'iron_helmet' })).toEqual({ ok: true });
    expect(await bot.run({ skill: 'equip', item: 'iron_sword' })).toEqual({ ok: true });
    expect(await bot.run({ skill: 'equip', item: 'shield' })).toMatchObject({ reason: 'missing-items' });
    expect([bot.client().inventory.slots[5]?.name, bot.client().heldItem?.name]).toEqual([
      'iron_helmet',
      'iron_sword',
    ]);
  });
});
