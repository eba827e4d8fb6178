import { expect, it } from 'vitest';
import { pool } from '../../src/domain/stock.js';
import { ask, order } from '../support/chat.js';
import { eventsOf, joinPlayer, startTestCrew } from '../support/crew.js';
import { scratchFolder } from '../support/scratch.js';

const at = (x, z, y = 64) => ({ x, y, z });

it('keeps a chest at 64 logs through five raids and a restart', async () => {
  const chest = at(3, 0);
  const scenario = {
    containers: [{ at: [3, 0], items: { oak_log: 60 } }],
    trees: [{ kind: 'oak', at: [-16, 0], count: 10, radius: 10 }],
  };
  const settings = { bots: 2, data: scratchFolder() };
  const crew = await startTestCrew(scenario, settings);
  const steve = await joinPlayer(crew);
  expect(await ask(crew, steve, '!keep 64 logs in this chest')).toMatch(
    /^On it: keep 64 logs in the chest at 3, 64, 0/,
  );
  await expect.poll(() => crew.practice?.contentsAt(chest)).toEqual({ oak_log: 64 });
  for (let raid = 1; raid <= 5; raid++) {
    const window = await steve.bot.openContainer(
      steve.bot.findBlock({ matching: ({ name }) => name === 'chest' })!,
    );
    await window.withdraw(steve.bot.registry.itemsByName.oak_log.id, null, 3);
    await window.close();
    await expect.poll(() => crew.practice?.inventoryOf('Steve').oak_log).toBe(3 * raid);
    await expect.poll(() => crew.practice?.contentsAt(chest)).toEqual({ oak_log: 64 });
  }
  expect(steve.heard.length).toBeLessThanOrEqual(3);
  await crew.close();

  const again = await startTestCrew(scenario, settings, { resume: true });
  await expect.poll(() => again.practice?.contentsAt(chest)).toEqual({ oak_log: 64 });
  expect(await ask(again, await joinPlayer(again), '!queue')).toMatch(
    /Standing: \(1\) keep 64 logs.*from Steve/,
  );
});

it('sorts six jumbled chests, and loses nothing', async () => {
  const kinds = ['dirt', 'cobblestone', 'oak_log', 'coal', 'egg', 'bread', 'iron_ingot', 'sand', 'stone_axe'];
  const containers = [0, 1, 2, 3, 4, 5].map((index) => ({
    at: [2 * index - 5, 4],
    items: Object.fromEntries(
      kinds.flatMap((item, kind) =>
        (kind + index) % 4 === 0
          ? []
          : [[item, item === 'stone_axe' ? 1 : 1 + (((kind + 3) * (index + 5) * 7) % 50)]],
      ),
    ),
  }));
  const crew = await startTestCrew({ containers, inventories: { Alice: { dirt: 5 } } }, { bots: 2 });
  const steve = await joinPlayer(crew);
  expect(await order(crew, steve, '!sort my chests please')).toMatchObject({ status: 'met' });
  const chests = containers.map(({ at: [x, z] }) => crew.practice!.contentsAt(at(x, z)));
  expect(pool(chests)).toEqual(pool(containers.map(({ items }) => items)));
  expect(chests.flatMap(Object.keys).toSorted()).toEqual(kinds.toSorted());
  expect(crew.practice?.inventoryOf('Alice')).toEqual({ dirt: 5 });
});

const CROPS = { wheat: 7, carrots: 7, potatoes: 7, beetroots: 3 };
const PLOTS = Array.from({ length: 81 }, (_, index) => ({
  place: at(3 + (index % 9), Math.floor(index / 9) - 4),
  crop: Object.keys(CROPS)[Math.floor(index / 9) % 4],
})).filter(({ place }) => place.x !== 7 || place.z !== 0);
const FIELD = {
  fills: [{ from: [3, 63, -4], to: [11, 63, 4], block: 'farmland[moisture=7]' }],
  blocks: [
    { at: [7, 63, 0], block: 'water' },
    ...PLOTS.map(({ place, crop }) => ({ at: [place.x, 64, place.z], block: `${crop}[age=${CROPS[crop]}]` })),
  ],
};
const undone = ({ practice }) =>
  PLOTS.filter(
    ({ place, crop }) =>
      practice.blockAt(place) !== crop || Number(practice.propertiesAt(place).age) === CROPS[crop],
  );

it('harvests and wholly replants a mixed farm three times, and puts the harvest away', async () => {
  const crew = await startTestCrew({ ...FIELD, containers: [{ at: [0, 7], items: {} }] }, { bots: 2 });
  const steve = await joinPlayer(crew);
  expect(await order(crew, steve, '!harvest the crops')).toMatchObject({ status: 'met' });
  expect(undone(crew)).toEqual([]);
  await ask(crew, steve, '!allow');
  await ask(crew, steve, '!keep farming');
  for (let harvest = 2; harvest <= 3; harvest++) {
    for (const { place, crop } of PLOTS) crew.practice?.setBlock(place, crop, { age: CROPS[crop] });
    await expect.poll(() => undone(crew)).toEqual([]);
  }
  const chest = () => crew.practice!.contentsAt(at(0, 7));
  await expect
    .poll(() => pool([chest(), ...['Alice', 'Bob'].map((bot) => crew.practice!.inventoryOf(bot))]).wheat)
    .toBeGreaterThanOrEqual(75);
  await expect.poll(() => Object.keys(chest())).toContain('carrot');
});

it('sows again what a bot had cut, and not picked up, when it was kicked', async () => {
  const plot = at(9, 0);
  const blocks = [
    { at: [9, 63, 0], block: 'farmland[moisture=7]' },
    { at: [9, 64, 0], block: 'carrots[age=7]' },
  ];
  const crew = await startTestCrew({ blocks }, { bots: 1 });
  const result = crew.result((await crew.submit('farm at 9 64 0')).id);
  while (crew.practice!.blockAt(plot) !== 'air') await crew.clock!.wait(1);
  crew.practice!.teleport('Alice', at(0, 0));
  crew.practice!.kick('Alice', 'Kicked by an operator');
  expect(await result).toMatchObject({ status: 'met' });
  expect(crew.practice!.blockAt(plot)).toBe('carrots');
});

it('points to the ripe wheat that it may not use, and bakes from it once allowed', async () => {
  const crew = await startTestCrew({ ...FIELD, inventories: { Alice: { crafting_table: 1 } } }, { bots: 1 });
  const steve = await joinPlayer(crew);
  expect(await ask(crew, steve, '!goal 6 bread')).toMatch(/Your farm has some wheat at .*say !allow/);
  await ask(crew, steve, '!stop', undefined, /^Stopped/);
  await ask(crew, steve, '!allow');
  expect(await order(crew, steve, '!6 bread')).toMatchObject({ status: 'met' });
  await expect.poll(() => steve.count('bread')).toBe(6);
});

it('learns the chests of a base, draws on them, fills one, and leaves what it delivered', async () => {
  const containers = [
    { at: [3, 0], items: {} },
    { at: [-6, 3], items: { iron_ingot: 5 } },
    { at: [-6, -3], items: { iron_ingot: 4 } },
  ];
  const pockets = { Alice: { flint: 9, stone_axe: 1, bread: 3 }, Bob: { flint: 2, sand: 30 } };
  const crew = await startTestCrew({ containers, inventories: pockets }, { bots: 2 });
  const steve = await joinPlayer(crew);
  crew.practice?.teleport('Steve', at(1.5, 0.5));
  expect(await order(crew, steve, '!store')).toMatchObject({ reason: expect.stringContaining('!allow') });
  await ask(crew, steve, '!allow', undefined, /^We may use/);
  await order(crew, steve, '!look in the chests');
  expect(await ask(crew, steve, '!where is the iron?', undefined, /^We know/)).toMatch(
    /5 iron ingots in the chest at -6, 64, 3/,
  );
  expect(await order(crew, steve, '!7 iron into this chest')).toMatchObject({ status: 'met' });
  expect(await order(crew, steve, '!2 iron')).toMatchObject({ status: 'met' });
  expect(crew.practice?.contentsAt(at(3, 0))).toEqual({ iron_ingot: 7 });
  expect(await ask(crew, steve, '!plan 1 iron ingot', undefined, /iron/)).toMatch(/we would look for/);

  expect(await order(crew, steve, '!store 10 flint in this chest')).toMatchObject({ status: 'met' });
  expect(crew.practice?.contentsAt(at(3, 0))).toEqual({ iron_ingot: 7, flint: 10 });
  await expect.poll(steve.texts).toContain('Done: we have put away 10 flint.');
  expect(await order(crew, steve, '!put your stuff away')).toMatchObject({ status: 'met' });
  expect(['Alice', 'Bob'].map((bot) => crew.practice?.inventoryOf(bot))).toEqual([
    { stone_axe: 1, bread: 3 },
    {},
  ]);
});

it('lists areas and the home, keeps them across a restart, and forgets a slip for good', async () => {
  const [scenario, settings] = [
    { trees: [{ kind: 'oak', at: [10, 0] }] },
    { bots: 1, data: scratchFolder() },
  ];
  const crew = await startTestCrew(scenario, settings);
  const steve = await joinPlayer(crew);
  expect(await ask(crew, steve, '!protect 200')).toContain('!forget 1');
  await ask(crew, steve, '!allow 5');
  expect(await ask(crew, steve, '!sethome at -12 64 9')).toBe('Our home is at -12, 64, 9.');
  expect(await ask(crew, steve, '!plan 1 oak log')).toMatch(/is in a protected area: see !areas/);
  expect(await ask(crew, steve, '!areas')).toMatch(
    /^\(1\) protected within 200 .*\(2\) allowed within 5 .*\(3\) home at -12, 64, 9/,
  );
  expect(await ask(crew, steve, '!forget 7')).toMatch(/^Give the number/);
  expect(await ask(crew, steve, '!forget 1')).toMatch(/^Forgotten: protected within 200/);
  expect(await order(crew, steve, '!1 oak log')).toMatchObject({ status: 'met' });
  await crew.close();

  const again = await startTestCrew(scenario, settings, { resume: true });
  const back = await joinPlayer(again);
  expect(await ask(again, back, '!areas')).toMatch(/^\(1\) allowed within 5 .*\(2\) home at -12, 64, 9/);
  expect(await order(again, back, '!go home')).toMatchObject({ status: 'met' });
  expect(again.practice?.positionOf('Alice').x).toBeLessThan(-9);
  expect(eventsOf(again, 'area-protected')).toEqual([]);
});
