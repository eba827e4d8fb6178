import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { openWorkshop, type Workshop } from '../../benchmarks/workshop.js';

const at = (x, z, y = 64) => ({ x: x + 0.5, y, z: z + 0.5 });
const give = (to, count, hold = 0) => ({ skill: 'hand-over', item: 'paper', count, hold, to: to.name });
const ok = { ok: true };

let shop: Workshop;
beforeAll(async () => {
  const fills = [
    { from: [-24, 64, 20], to: [-22, 65, 22], block: 'stone', natural: true },
    { from: [-14, 60, 4], to: [-4, 63, 16], block: 'water', natural: true },
    { from: [-26, 59, 0], to: [-26, 63, 0], block: 'air', natural: true },
    { from: [10, 64, 19], to: [24, 66, 21], block: 'stone', natural: true },
    { from: [10, 64, 20], to: [23, 65, 20], block: 'air', natural: true },
  ];
  shop = await openWorkshop({ fills }, { latencyMs: 100 });
});
afterEach(async () => {
  await shop.dismiss();
  // A bot that climbs out of a shared shaft may try to build where the other one stands.
  expect(shop.server.record.refused.filter(({ action }) => action !== 'place')).toEqual([]);
  expect(shop.server.looseItems()).not.toHaveProperty('paper');
});
afterAll(() => shop.stop());

describe('hand-over', () => {
  it('meets the receiver halfway, and gives nothing twice', async () => {
    const [giver, receiver] = [
      await shop.hire({ paper: 100 }, at(-10, -10)),
      await shop.hire({}, at(10, -10)),
    ];
    void receiver.run({ skill: 'receive', from: giver.name });
    expect(await giver.run(give(receiver, 70, 30))).toEqual(ok);
    expect(await giver.run(give(receiver, 70, 30))).toEqual(ok);
    expect([giver.holds(), receiver.holds()]).toEqual([{ paper: 30 }, { paper: 70 }]);
    expect(shop.server.positionOf(receiver.name).x).toBeLessThan(7);
    expect(giver.reports('collected').reduce((total, { count }) => total + count, 0)).toBe(70);
  });

  it.each([
    ['on a ledge', at(-16, 21), at(-23, 21, 66)],
    ['at the end of a tunnel', at(8, 20), at(23, 20)],
    ['in the very same spot', at(0, 10), at(0, 10)],
  ])('reaches somebody who stands %s', async (_, from, to) => {
    const [giver, receiver] = [await shop.hire({ paper: 3 }, from), await shop.hire({}, to)];
    expect(await giver.run(give(receiver, 3))).toEqual(ok);
    expect(receiver.holds()).toEqual({ paper: 3 });
  });

  it.each([
    ['in mid-river', at(-18, 10), at(0, 10)],
    ['down a shaft', at(-26, -2), at(-26, 0, 59)],
    ['with both down a shaft', at(-26, 0, 59), at(-26, 0, 59)],
  ])('reaches a crew mate that it meets %s', async (_, from, to) => {
    const [giver, receiver] = [
      await shop.hire({ paper: 3, stone_pickaxe: 1 }, from),
      await shop.hire({}, to),
    ];
    void receiver.run({ skill: 'receive', from: giver.name });
    expect(await giver.run(give(receiver, 3))).toEqual(ok);
    expect(receiver.holds()).toMatchObject({ paper: 3 });
  });

  it('waits at the top of a shaft for a crew mate to come up', async () => {
    const giver = await shop.hire({ paper: 3, stone_pickaxe: 1 }, at(-26, -9));
    const receiver = await shop.hire({ dirt: 8 }, at(-26, 0, 59));
    void receiver.run({ skill: 'receive', from: giver.name });
    expect(await giver.run({ ...give(receiver, 3), mate: true })).toEqual(ok);
    expect(shop.server.record.broken.filter(({ player }) => player === giver.name)).toEqual([]);
    expect(shop.server.positionOf(receiver.name).y).toBeGreaterThan(62);
  });

  it('serves one receiver from three givers, past a bystander, all from one spot', async () => {
    const [receiver, bystander] = [await shop.hire({}, at(0, 0)), await shop.hire({}, at(0, 0))];
    const givers: any[] = [];
    for (const paper of [5, 5, 9]) givers.push(await shop.hire({ paper }, at(0, 0)));
    void receiver.run({ skill: 'receive', from: givers[0].name });
    const outcomes = await Promise.all(givers.map((giver) => giver.run(give(receiver, giver.holds().paper))));
    expect(outcomes).toEqual([ok, ok, ok]);
    expect([receiver.holds(), bystander.holds()]).toEqual([{ paper: 19 }, {}]);
  });

  it('picks the items up and throws again when the receiver walks off', async () => {
    const [giver, receiver] = [await shop.hire({ paper: 3 }, at(0, -20)), await shop.hire({}, at(3, -20))];
    const giving = giver.run(give(receiver, 3));
    while (giver.holds()['paper']) await shop.clock.wait(1);
    await receiver.run({ skill: 'go-to', at: at(14, -20) });
    expect(await giving).toEqual(ok);
    expect(receiver.holds()).toEqual({ paper: 3 });
  });

  it('keeps what a full receiver has no room for', async () => {
    const giver = await shop.hire({ paper: 10 }, at(-20, -20));
    const receiver = await shop.hire({ diamond: 64 * 35, paper: 60 }, at(-17, -20));
    expect(await giver.run(give(receiver, 10))).toMatchObject({ reason: 'not-received' });
    expect(giver.holds()).toEqual({ paper: 6 });
    expect(giver.reports('collected')).toMatchObject([{ by: receiver.name, count: 4 }]);
  });

  it('reports a pick-up by the wrong player, also after a cancel', async () => {
    const giver = await shop.hire({ paper: 3 }, at(20, 0));
    const [receiver, thief] = [await shop.hire({}, at(23, 0)), await shop.hire({}, at(28, 8))];
    const giving = giver.run(give(receiver, 3));
    while (giver.holds()['paper']) await shop.clock.wait(1);
    giver.cancel();
    shop.server.teleport(receiver.name, at(28, 8));
    shop.server.teleport(thief.name, at(23, 0));
    expect(await giving).toMatchObject({ reason: 'cancelled' });
    await expect
      .poll(() => giver.reports('collected'))
      .toMatchObject([{ by: thief.name, item: 'paper', count: 3 }]);
  });

  it('says so when the receiver is not there', async () => {
    const giver = await shop.hire({ paper: 3 });
    expect(await giver.run(give({ name: 'Nobody' }, 3))).toMatchObject({ reason: 'player-away' });
  });
});
