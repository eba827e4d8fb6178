import type { RuleBook } from '../../rules/rule-book.js';
import { BACKPACK, HOTBAR, OFF_HAND, range, type Inventory } from './inventory.js';
import { alike, resized, same, stackLimit, toWire, type Cells, type Stack } from './stack.js';

/** What a window needs of the player who has it open. */
export interface MenuUser {
  readonly rules: RuleBook;
  readonly inventory: Inventory;
  send(name: string, params: object): void;
  toss(stack: Stack): void;
}

export interface Slot {
  readonly cells: Cells;
  readonly index: number;
  /** How many of this stack the slot may hold, when that is not the stack size. 0 refuses it. */
  readonly capacity?: (stack: Stack) => number;
}

/** The slots from `from` up to `to`, which a shift-click fills from the far end when `backwards`. */
export interface Destination {
  readonly from: number;
  readonly to: number;
  readonly backwards?: boolean;
}

export function slotsOf(cells: Cells, from = 0, to = cells.length): Slot[] {
  return range(from, to).map((index) => ({ cells, index }));
}

export function carriedSlots({ inventory }: MenuUser): Slot[] {
  return slotsOf(inventory.cells, BACKPACK, OFF_HAND);
}

/** One open window: its slots, the cursor, and what the client believes them to hold. */
export abstract class Menu {
  stateId = 0;
  cursor: Stack | null = null;
  drag: { button: number; slots: Set<number> } | null = null;
  readonly believed: Cells;
  believedCursor: Stack | null = null;
  private believedProgress: readonly number[] = [];

  constructor(
    readonly id: number,
    readonly user: MenuUser,
    readonly slots: readonly Slot[],
  ) {
    this.believed = slots.map(() => null);
  }

  /** Where a shift-click sends the stack: the first of these that takes any of it. */
  abstract destinations(slot: number, stack: Stack): Destination[];

  get(slot: number): Stack | null {
    const { cells, index } = this.slot(slot);
    return cells[index] ?? null;
  }

  set(slot: number, stack: Stack | null): void {
    const { cells, index } = this.slot(slot);
    cells[index] = stack;
  }

  capacity(slot: number, stack: Stack): number {
    return this.slot(slot).capacity?.(stack) ?? stackLimit(stack);
  }

  /** Whether the slot shows something that is only made when it is taken. */
  isPreview(_slot: number): boolean {
    return false;
  }

  take(slot: number, count: number): Stack | null {
    const present = this.get(slot);
    if (!present || count <= 0) return null;
    this.set(slot, resized(present, present.count - count));
    return resized(present, Math.min(count, present.count));
  }

  /** Puts up to `count` of the stack in the slot, and returns the rest. */
  insert(slot: number, stack: Stack, count = stack.count): Stack | null {
    const present = this.get(slot);
    if (present && !alike(present, stack)) return stack;
    const moved = Math.min(count, this.capacity(slot, stack) - (present?.count ?? 0));
    if (moved <= 0) return stack;
    this.set(slot, resized(stack, (present?.count ?? 0) + moved));
    return resized(stack, stack.count - moved);
  }

  /** Sends the slots that differ from what the client believes. */
  sendChanges(): void {
    for (let slot = 0; slot < this.slots.length; slot++) {
      if (!same(this.get(slot), this.believed[slot] ?? null)) this.sendSlot(slot);
    }
    if (!same(this.cursor, this.believedCursor)) {
      this.believedCursor = this.cursor;
      this.user.send('set_cursor_item', { contents: toWire(this.cursor) });
    }
    this.sendProgress();
  }

  sendAll(): void {
    for (const slot of this.slots.keys()) this.believed[slot] = this.get(slot);
    this.believedCursor = this.cursor;
    this.user.send('window_items', {
      windowId: this.id,
      stateId: this.nextStateId(),
      items: this.believed.map(toWire),
      carriedItem: toWire(this.cursor),
    });
    this.believedProgress = [];
    this.sendProgress();
  }

  /** Notes that the client knows an inventory cell to hold `stack`, if this window shows that cell. */
  believe(cell: number, stack: Stack | null): void {
    const slot = this.slots.findIndex(
      ({ cells, index }) => cells === this.user.inventory.cells && index === cell,
    );
    if (slot >= 0) this.believed[slot] = stack;
  }

  close(): void {
    if (this.cursor) this.giveBack(this.cursor);
    this.cursor = null;
    this.drag = null;
  }

  /** The values behind an oven's flame and arrow. */
  protected progress(): readonly number[] {
    return [];
  }

  /** From the backpack to the hotbar, or back, in a window whose carried slots start at `first`. */
  protected otherRows(slot: number, first: number): Destination {
    const hotbar = first + HOTBAR - BACKPACK;
    return slot < hotbar ? { from: hotbar, to: hotbar + 9 } : { from: first, to: hotbar };
  }

  protected giveBack(stack: Stack): void {
    const { inventory } = this.user;
    const left = inventory.add(stack, (cell) => {
      // This packet numbers the hotbar from 0, and the off hand 40.
      const slotId = cell === OFF_HAND ? 40 : cell % HOTBAR;
      this.user.send('set_player_inventory', { slotId, contents: toWire(inventory.cells[cell] ?? null) });
    });
    if (left) this.user.toss(left);
  }

  protected sendSlot(slot: number): void {
    const stack = this.get(slot);
    this.believed[slot] = stack;
    this.user.send('set_slot', { windowId: this.id, stateId: this.nextStateId(), slot, item: toWire(stack) });
  }

  private sendProgress(): void {
    const progress = this.progress();
    for (const [property, value] of progress.entries()) {
      if (value === this.believedProgress[property]) continue;
      this.user.send('craft_progress_bar', { windowId: this.id, property, value });
    }
    this.believedProgress = progress;
  }

  private nextStateId(): number {
    return (this.stateId = (this.stateId + 1) & 0x7fff);
  }

  private slot(slot: number): Slot {
    const found = this.slots[slot];
    if (!found) throw new Error(`the window has no slot ${slot}`);
    return found;
  }
}
