import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { joinWalker, walkSquare } from '../../benchmarks/owner.js';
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
    expect(await giver.run(give(receiver, 10))).toMatchObject({
      reason: 'not-received',
      detail: `${receiver.name} has no room for the paper`,
    });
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

  it('is confirmed when all news of the throw and the pick-up comes late and at once', async () => {
    const [giver, receiver] = [await shop.hire({ paper: 3 }, at(0, -8)), await shop.hire({}, at(3, -8))];
    const giving = giver.run(give(receiver, 3));
    while (giver.reports('throwing').length === 0) await shop.clock.wait(1);
    const { socket } = giver.client()._client;
    socket.pause();
    while (!receiver.holds()['paper']) await shop.clock.wait(1);
    socket.resume();
    expect(await giving).toEqual(ok);
    expect(giver.reports('collected')).toMatchObject([{ by: receiver.name, count: 3 }]);
    expect(giver.reports('appeal')).toEqual([]);
  });

  it.each([
    ['pick-ups', 'collect'],
    ['thrown items', 'entity_metadata'],
  ])('gives nothing twice on a server that does not tell of %s, and says so', async (_, packet) => {
    const [giver, receiver] = [await shop.hire({ paper: 9 }, at(0, -8)), await shop.hire({}, at(3, -8))];
    giver.client()._client.removeAllListeners(packet);
    expect(await giver.run(give(receiver, 3, 6))).toEqual(ok);
    await expect.poll(() => receiver.holds()).toEqual({ paper: 3 });
    expect(giver.holds()).toEqual({ paper: 6 });
    expect(giver.reports('appeal')).toMatchObject([{ text: expect.stringContaining('could not see who') }]);
  });

  it('takes nothing for received when the giver is kicked with the items on its cursor', async () => {
    const [giver, receiver] = [await shop.hire({ paper: 4 }, at(0, -8)), await shop.hire({}, at(3, -8))];
    const client = giver.client()._client;
    const write = client.write.bind(client);
    let clicks = 0;
    client.write = (name, packet) => {
      if (name === 'window_click') clicks += 1;
      if (clicks < 2) write(name, packet);
    };
    const giving = giver.run(give(receiver, 3, 1));
    while (!giver.client().inventory.selectedItem) await shop.clock.wait(1);
    shop.server.kick(giver.name, 'Kicked by an operator');
    expect(await giving).toMatchObject({ reason: 'disconnected' });
    await shop.clock.wait(200);
    expect([giver.reports('collected'), giver.reports('appeal'), receiver.holds()]).toEqual([[], [], {}]);
  });
});

describe('hand-over to a player', () => {
  let players = 0;
  async function player(place, stock = {}) {
    const name = `Player${++players}`;
    const bot = await joinWalker(shop.server.port, name, shop.clock);
    onTestFinished(() => bot.end());
    shop.server.teleport(name, place);
    shop.server.give(name, stock);
    await shop.clock.wait(20);
    return { name, bot, holds: () => shop.server.inventoryOf(name) };
  }

  it.each([
    ['before the throw', 'itemDrop'],
    ['on seeing the throw', 'entityCrouch'],
  ])('is left to them by crew mates who stand on them, and step aside %s', async (_, unseen) => {
    const mates = [await shop.hire({}, at(0, -10)), await shop.hire({}, at(0, -10))];
    for (const mate of mates) mate.client().removeAllListeners(unseen as any);
    const [giver, owner] = [await shop.hire({ paper: 3 }, at(0, -10)), await player(at(0, -10))];
    expect(await giver.run(give(owner, 3))).toEqual(ok);
    expect([owner, ...mates].map((one) => one.holds())).toEqual([{ paper: 3 }, {}, {}]);
  });

  it.each([
    ['stops when asked', true],
    ['never stops', false],
  ])('reaches one who walks a loop and %s', async (_, obliges) => {
    const [giver, owner] = [await shop.hire({ paper: 3 }, at(-8, -10)), await player(at(0, -14))];
    const stop = walkSquare(owner.bot, 5);
    const giving = giver.run(give(owner, 3));
    while (giver.reports('appeal').length === 0) await shop.clock.wait(1);
    if (obliges) stop();
    expect(await giving).toEqual(ok);
    expect(owner.holds()).toEqual({ paper: 3 });
    expect(giver.reports('appeal')).toMatchObject([
      { to: owner.name, text: 'Stand still for a moment: I have 3 paper for you.' },
    ]);
  });

  it('asks one with full pockets to make room, and leaves the items lying for them', async () => {
    const giver = await shop.hire({ paper: 3 }, at(-3, -10));
    const owner = await player(at(0, -10), { dirt: 64 * 36 });
    const giving = giver.run(give(owner, 3));
    while (giver.reports('appeal').length === 0) await shop.clock.wait(1);
    await shop.clock.wait(200);
    await owner.bot.look(Math.PI, 0.5, true);
    await shop.clock.wait(4);
    void owner.bot.tossStack(owner.bot.inventory.items()[0]!);
    expect(await giving).toEqual(ok);
    expect(owner.holds()).toMatchObject({ paper: 3 });
    expect(giver.reports('appeal')).toMatchObject([{ text: expect.stringContaining('inventory is full') }]);
  });
});
