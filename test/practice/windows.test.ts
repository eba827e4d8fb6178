import { expect, test } from 'vitest';
import { at, steppedServer } from '../support/stepped-server.js';

const BLOCK = at(2, 64, 0);
const [LEFT, RIGHT] = [0, 1];
const [SHIFT, DRAG] = [1, 5];

test('a right prediction gets no answer, a wrong one the difference, and a stale one everything', async () => {
  const { join, step } = await steppedServer({ inventories: { Alice: { stick: 4 } } });
  const alice = await join('Alice');
  const { stateId, items } = alice.got('window_items')[0];
  const answers = async (...click: Parameters<typeof alice.click>) => {
    alice.packets.length = 0;
    alice.click(...click);
    await step(0);
    return alice.packets.map(({ name }) => name).filter((name) => name !== 'ping_response');
  };
  const changedSlots = [{ location: 36, item: { itemCount: 0 } }];
  expect(await answers(0, 36, LEFT, 0, { stateId, changedSlots, cursorItem: items[36] })).toEqual([]);
  expect(await answers(0, 9, RIGHT, 0, { stateId, cursorItem: items[36] })).toEqual([
    'set_slot',
    'set_cursor_item',
  ]);
  expect(await answers(0, 9, RIGHT, 0, { stateId })).toEqual(['window_items']);
});

test('a shift-click crafts all that the grid allows, and closing returns the rest', async () => {
  const { server, join, step } = await steppedServer({ inventories: { Alice: { oak_planks: 9 } } });
  const alice = await join('Alice');
  alice.click(0, 36);
  alice.click(0, -999, 0, DRAG);
  for (const slot of [1, 3]) alice.click(0, slot, 1, DRAG);
  alice.click(0, -999, 2, DRAG);
  alice.click(0, 0, LEFT, SHIFT);
  await step();
  expect(server.inventoryOf('Alice')).toEqual({ stick: 16 });
  alice.send('close_window', { windowId: 0 });
  await step();
  expect(server.inventoryOf('Alice')).toEqual({ stick: 16, oak_planks: 1 });
});

test('a cake leaves its buckets, and the table closes when one walks away', async () => {
  const { server, join, step } = await steppedServer({
    blocks: [{ at: [2, 64, 0], block: 'crafting_table' }],
  });
  const alice = await join('Alice');
  server.give('Alice', { milk_bucket: 3, sugar: 2, egg: 1, wheat: 3 });
  alice.use(BLOCK);
  for (const [hotbar, cells] of [[1], [2], [3], [4, 6], [5], [7, 8, 9]].entries()) {
    alice.click(1, 37 + hotbar);
    for (const cell of cells) alice.click(1, cell, RIGHT);
  }
  alice.click(1, 0);
  alice.move(at(-7.5, 64, 0.5));
  await step();
  expect(alice.got('close_window')).toEqual([{ windowId: 1 }]);
  expect(server.inventoryOf('Alice')).toEqual({ cake: 1, bucket: 3 });
});

test.each([
  ['furnace', 'raw_iron', 'iron_ingot', 200],
  ['smoker', 'beef', 'cooked_beef', 100],
  ['blast_furnace', 'raw_iron', 'iron_ingot', 100],
])('a %s turns %s to %s in %i ticks, for all who watch', async (block, input, output, ticks) => {
  const { server, join, step } = await steppedServer({ blocks: [{ at: [2, 64, 0], block }] });
  const [alice, bob] = [await join('Alice'), await join('Bob', at(0.5, 64, 2.5))];
  server.give('Alice', { [input]: 2, oak_planks: 1 });
  for (const player of [alice, bob]) player.use(BLOCK);
  for (const slot of [30, 31]) alice.click(1, slot, LEFT, SHIFT);
  await step(ticks - 1);
  expect([server.contentsAt(BLOCK), server.propertiesAt(BLOCK).lit]).toEqual([{ [input]: 2 }, true]);
  expect(bob.got('craft_progress_bar').at(-1)).toEqual({ windowId: 1, property: 2, value: ticks - 1 });
  await step(1);
  expect(bob.got('set_slot').at(-1)).toMatchObject({ slot: 2, item: { itemCount: 1 } });
  await step(ticks * 2);
  expect([server.contentsAt(BLOCK), server.propertiesAt(BLOCK).lit]).toEqual([
    { [input]: 1, [output]: 1 },
    false,
  ]);
});

test('what is taken from a chest is recorded, and the rest spills when it breaks', async () => {
  const { server, join, step, refusals } = await steppedServer({
    containers: [{ at: [2, 64, 0], block: 'chest', items: { coal: 3, book: 2 } }],
  });
  const alice = await join('Alice');
  alice.use(BLOCK);
  alice.click(1, 0, LEFT, SHIFT);
  await step();
  expect(server.record.taken).toMatchObject([{ player: 'Alice', item: 'coal', count: 3, built: true }]);
  server.setBlock(BLOCK, 'air');
  alice.click(1, 1, LEFT, SHIFT);
  await step();
  expect([server.looseItems(), refusals()]).toEqual([{ book: 2 }, ['that window is not open']]);
});

test('chests placed side by side open as one, until one is broken', async () => {
  const { server, join, step } = await steppedServer({ inventories: { Alice: { chest: 2 } } });
  const alice = await join('Alice');
  for (const x of [0, 1]) alice.use(at(x, 63, 2));
  await step(3);
  alice.use(at(0, 64, 2));
  await step();
  server.setBlock(at(1, 64, 2), 'air');
  await step(2);
  alice.use(at(0, 64, 2));
  await step();
  expect(alice.got('window_items').map(({ items }) => items.length - 36)).toEqual([10, 54, 27]);
  expect(server.propertiesAt(at(0, 64, 2)).type).toBe('single');
});
