import { ARMOUR, BACKPACK, OFF_HAND } from './inventory.js';
import { carriedSlots, Menu, slotsOf, type Destination, type MenuUser, type Slot } from './menu.js';
import { emptyCells, resized, stackOf, type Cells, type Stack } from './stack.js';

const RESULT = 0;

/** A window whose slot 0 shows what the grid in the slots after it would make. */
abstract class CraftingMenu extends Menu {
  private readonly grid: Cells;

  constructor(id: number, user: MenuUser, side: number, rest: readonly Slot[]) {
    const grid = emptyCells(side * side);
    super(id, user, [{ cells: [null], index: 0, capacity: () => 0 }, ...slotsOf(grid), ...rest]);
    this.grid = grid;
  }

  override isPreview(slot: number): boolean {
    return slot === RESULT;
  }

  /** Like vanilla, sends the result after every change to the grid, even an unchanged one. Clients wait for it. */
  override set(slot: number, stack: Stack | null): void {
    super.set(slot, stack);
    if (slot === RESULT || slot > this.grid.length) return;
    const recipe = this.user.rules.matchGrid(this.grid.map((cell) => cell?.item ?? null));
    super.set(RESULT, recipe && stackOf(recipe.result, recipe.count));
    this.sendSlot(RESULT);
  }

  /** The result comes whole, however few are asked for. */
  override take(slot: number, count: number): Stack | null {
    if (slot !== RESULT) return super.take(slot, count);
    const result = this.get(RESULT);
    if (!result) return null;
    for (const [index, ingredient] of this.grid.entries()) {
      if (!ingredient) continue;
      this.set(index + 1, resized(ingredient, ingredient.count - 1));
      const remainder = this.user.rules.remainder(ingredient.item);
      const spare = remainder === null ? null : this.insert(index + 1, stackOf(remainder, 1));
      const left = spare && this.user.inventory.add(spare);
      if (left) this.user.toss(left);
    }
    return result;
  }

  override close(): void {
    super.close();
    for (const stack of this.grid) if (stack) this.giveBack(stack);
    this.grid.fill(null);
    super.set(RESULT, null);
  }
}

const WORN_ON = [
  /_helmet$|_head$|_skull$|^carved_pumpkin$/,
  /_chestplate$|^elytra$/,
  /_leggings$/,
  /_boots$/,
];

/** Window 0. */
export class InventoryMenu extends CraftingMenu {
  constructor(user: MenuUser) {
    const { cells } = user.inventory;
    const armour = WORN_ON.map((fits, part) => ({
      cells,
      index: ARMOUR + part,
      capacity: ({ item }: Stack) => (fits.test(item) ? 1 : 0),
    }));
    super(0, user, 2, [...armour, ...slotsOf(cells, BACKPACK)]);
  }

  destinations(slot: number, { item }: Stack): Destination[] {
    if (slot < BACKPACK) return [{ from: BACKPACK, to: OFF_HAND, backwards: slot === RESULT }];
    const worn = item === 'shield' ? OFF_HAND : ARMOUR + WORN_ON.findIndex((fits) => fits.test(item));
    if (worn >= ARMOUR && !this.get(worn)) return [{ from: worn, to: worn + 1 }];
    return [slot === OFF_HAND ? { from: BACKPACK, to: OFF_HAND } : this.otherRows(slot, BACKPACK)];
  }
}

export class TableMenu extends CraftingMenu {
  constructor(id: number, user: MenuUser) {
    super(id, user, 3, carriedSlots(user));
  }

  destinations(slot: number): Destination[] {
    if (slot < 10) return [{ from: 10, to: 46, backwards: slot === RESULT }];
    return [{ from: 1, to: 10 }, this.otherRows(slot, 10)];
  }
}
