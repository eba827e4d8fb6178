import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { layOut } from '../../src/actions/chest-layout.js';
import { pool } from '../../src/domain/stock.js';
import { buildWorld } from '../../src/practice/world/build-world.js';
import { rulesFor } from '../../src/rules/rules-for.js';
import { startOuting } from '../support/bots.js';

const rules = rulesFor();
const slotsFor = (stock) =>
  Object.entries<number>(stock).reduce(
    (sum, [item, count]) => sum + Math.ceil(count / rules.stackSize(item)),
    0,
  );

async function storeroom(contents, pockets = {}) {
  const containers = contents.map((items, index) => ({ at: [3 + 5 * index, 3], block: 'barrel', items }));
  const scenario = { containers, allow: [{ at: [0, 0], radius: 30 }], inventories: { Alice: pockets } };
  const outing = await startOuting(buildWorld(scenario, 1));
  onTestFinished(() => outing.stop());
  const chests = containers.map(({ at: [x, z] }) => ({ x, y: 64, z }));
  return { ...outing, chests, read: () => chests.map((at) => outing.server.contentsAt(at)) };
}

it('lays out any chests with nothing lost, none overfull, and no change the second time', () => {
  const stock = fc.dictionary(
    fc.constantFrom('dirt', 'egg', 'stone', 'bow', 'coal'),
    fc.integer({ min: 1, max: 400 }),
  );
  const viewsOf = (stocks) => stocks.map((contents) => ({ slots: 27, contents }));
  fc.assert(
    fc.property(
      fc.array(
        stock.filter((each) => slotsFor(each) <= 27),
        { minLength: 1, maxLength: 6 },
      ),
      (stocks) => {
        const targets = layOut(viewsOf(stocks), {}, (item) => rules.stackSize(item));
        expect(pool(targets)).toEqual(pool(stocks));
        expect(Math.max(...targets.map(slotsFor))).toBeLessThanOrEqual(27);
        expect(slotsFor(pool(targets))).toBe(targets.reduce((sum, each) => sum + slotsFor(each), 0));
        expect(layOut(viewsOf(targets), {}, (item) => rules.stackSize(item))).toEqual(targets);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

it('sorts chests that are full, through two free slots, and keeps its own things', async () => {
  const pockets = { sand: 32 * 64, dirt: 10, iron_pickaxe: 1 };
  const room = await storeroom(
    [
      { dirt: 14 * 64, stone: 13 * 64 },
      { dirt: 13 * 64, stone: 14 * 64 },
    ],
    pockets,
  );
  expect(await room.run('Alice', { skill: 'sort', chests: room.chests })).toEqual({ ok: true });
  expect(room.read()).toEqual([{ dirt: 27 * 64 }, { stone: 27 * 64 }]);
  expect(room.server.inventoryOf('Alice')).toEqual(pockets);
  expect(room.server.record.refused).toEqual([]);
});

it('puts back what it carries when it is called off', async () => {
  const contents = [{ diamond: 3, coal: 40 }, {}, { diamond: 9, coal: 1 }];
  const room = await storeroom(contents);
  const outcome = room.run('Alice', { skill: 'sort', chests: room.chests }, 'job');
  while (Object.keys(room.server.inventoryOf('Alice')).length === 0) await room.clock.wait(1);
  room.link.notify('Alice', { type: 'cancel', job: 'job' });
  expect(await outcome).toMatchObject({ reason: 'cancelled' });
  expect(room.server.inventoryOf('Alice')).toEqual({});
  expect(pool(room.read())).toEqual(pool(contents));
});
