import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addTo, pool, type Stock } from '../../src/domain/stock.js';
import { click } from '../../src/practice/windows/clicks.js';
import { InventoryMenu, TableMenu } from '../../src/practice/windows/crafting-menu.js';
import { BACKPACK, Inventory } from '../../src/practice/windows/inventory.js';
import type { Menu, MenuUser } from '../../src/practice/windows/menu.js';
import { Firebox, OvenMenu } from '../../src/practice/windows/oven.js';
import { emptyCells, stackLimit, stackOf, stockOf, type Stack } from '../../src/practice/windows/stack.js';
import { StorageMenu } from '../../src/practice/windows/storage-menu.js';
import { rulesFor } from '../../src/rules/rules-for.js';

const rules = rulesFor();
const ITEMS = [
  'oak_log',
  'oak_planks',
  'honey_bottle',
  'egg',
  'coal',
  'bucket',
  'iron_helmet',
  'carved_pumpkin',
];

/** What each product of these items is made of. Reduced to that, crafting changes nothing. */
const MADE_OF: Record<string, Stock> = {
  oak_log: { wood: 48 },
  oak_wood: { wood: 64 },
  oak_planks: { wood: 12 },
  oak_button: { wood: 12 },
  oak_pressure_plate: { wood: 24 },
  oak_slab: { wood: 6 },
  stick: { wood: 6 },
  bowl: { wood: 9 },
  oak_trapdoor: { wood: 36 },
  oak_door: { wood: 24 },
  chest: { wood: 96 },
  oak_boat: { wood: 60 },
  oak_stairs: { wood: 18 },
  crafting_table: { wood: 48 },
  honey_bottle: { sugar: 3, glass_bottle: 1 },
  honey_block: { sugar: 12 },
};

function matter(stacks: (Stack | null)[]): Stock {
  const total: Stock = {};
  for (const [item, count] of Object.entries(stockOf(stacks))) {
    for (const [part, share] of Object.entries(MADE_OF[item] ?? { [item]: 1 }))
      addTo(total, part, share * count);
  }
  return total;
}

const stack = fc
  .tuple(fc.constantFrom(...ITEMS), fc.constantFrom(1, 2, 7, 15, 63, 64))
  .map(([item, count]) => stackOf(item, Math.min(count, rules.stackSize(item))));
const slot = fc.oneof(fc.constant(0), fc.nat(4), fc.nat(9), fc.nat(62));
type Click = [slot: number, button: number, mode: number];
const gesture = fc.oneof(
  fc.tuple(slot, fc.nat(1), fc.constantFrom(0, 0, 1, 4, 6)).map((one): Click[] => [one]),
  fc.tuple(slot, fc.constantFrom(0, 3, 8, 40), fc.constant(2)).map((one): Click[] => [one]),
  fc.tuple(fc.oneof(slot, fc.constant(-999)), fc.nat(10), fc.nat(6)).map((one): Click[] => [one]),
  fc
    .tuple(fc.constantFrom(0, 4), fc.array(slot, { maxLength: 5 }))
    .map(([button, slots]): Click[] => [
      [-999, button, 5],
      ...slots.map((s): Click => [s, button + 1, 5]),
      [-999, button + 2, 5],
    ]),
);

const MENUS: Record<string, (user: MenuUser) => Menu> = {
  inventory: (user) => new InventoryMenu(user),
  table: (user) => new TableMenu(1, user),
  chest: (user) => new StorageMenu(1, user, [emptyCells(27)]),
  furnace: (user) => {
    const firebox = new Firebox('furnace', rules);
    firebox.cells[2] = stackOf('coal', 40);
    return new OvenMenu(1, user, firebox);
  },
};

test.each(Object.entries(MENUS))('no clicks in the %s window make or lose an item', (name, open) => {
  let crafted = 0;
  const carried = fc.oneof(
    ...[2, 1000].map((freq) => fc.array(fc.option(stack, { freq }), { minLength: 36, maxLength: 36 })),
  );
  const property = fc.property(
    carried,
    fc.array(gesture, { minLength: 40, maxLength: 80 }),
    (stacks, gestures) => {
      const inventory = new Inventory();
      inventory.cells.splice(BACKPACK, 36, ...stacks);
      const tossed: Stack[] = [];
      const menu = open({ rules, inventory, send: () => {}, toss: (thrown) => tossed.push(thrown) });
      const everything = () => [
        ...inventory.cells,
        ...menu.slots.flatMap(({ cells }, index) =>
          cells === inventory.cells || menu.isPreview(index) ? [] : menu.get(index),
        ),
        menu.cursor,
        ...tossed,
      ];
      const [items, before] = [stockOf(everything()), matter(everything())];
      for (const [target, button, mode] of gestures.flat()) {
        // Dragging over no slot is a malformed packet.
        if (target < 0 && mode === 5 && (button & 3) === 1) continue;
        click(menu, target < 0 ? target : target % menu.slots.length, button, mode);
      }
      expect(everything().filter((one) => one && (one.count < 1 || one.count > stackLimit(one)))).toEqual([]);
      menu.close();
      expect(matter(everything())).toEqual(before);
      if (Object.keys(pool([items, stockOf(everything())])).length > Object.keys(items).length) crafted += 1;
    },
  );
  fc.assert(property, { seed: 1, numRuns: 400 });
  expect(crafted > 20).toBe(name === 'inventory' || name === 'table');
});
