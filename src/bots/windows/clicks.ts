import type { Bot } from 'mineflayer';

export type Window = Bot['inventory'];

export interface Click {
  readonly slot: number;
  readonly mouseButton: number;
  readonly mode: number;
}

/** The slot number of everywhere outside the window. What is put there is thrown. */
export const OUTSIDE = -999;

export const leftClick = (slot: number): Click => ({ slot, mouseButton: 0, mode: 0 });
const rightClick = (slot: number): Click => ({ slot, mouseButton: 1, mode: 0 });
export const shiftClick = (slot: number): Click => ({ slot, mouseButton: 0, mode: 1 });
export const numberKey = (slot: number, hotbar: number): Click => ({ slot, mouseButton: hotbar, mode: 2 });

/** Slots from `start` up to, but not including, `end`. */
export interface SlotRange {
  readonly start: number;
  readonly end: number;
}

export const ownSlots = (window: Window): SlotRange => ({
  start: window.inventoryStart,
  end: window.inventoryEnd,
});
export const blockSlots = (window: Window): SlotRange => ({ start: 0, end: window.inventoryStart });

export function slotsIn({ start, end }: SlotRange): number[] {
  return Array.from({ length: end - start }, (_, index) => start + index);
}

export function countIn(window: Window, range: SlotRange, item: string): number {
  const stacks = window.slots.slice(range.start, range.end);
  return stacks.reduce((total, stack) => total + (stack?.name === item ? stack.count : 0), 0);
}

interface Pile {
  item: string;
  count: number;
}

/**
 * Works out clicks that can be sent without waiting for answers. It only plans: what the clicks really did is
 * read from the window once the server has answered.
 */
export class ClickPlan {
  private readonly clicks: Click[] = [];
  private readonly piles: (Pile | null)[];
  private cursor: (Pile & { readonly from: number }) | null = null;

  constructor(
    slots: readonly ({ readonly name: string; readonly count: number } | null)[],
    private readonly stackSize: (item: string) => number,
  ) {
    this.piles = slots.map((stack) => (stack ? { item: stack.name, count: stack.count } : null));
  }

  /**
   * Moves `count` into one slot, which must have room, from the smallest stacks first to free their slots. A throw
   * comes from one stack if it can, since several piles in the air are easily mixed up with somebody else's.
   */
  put(item: string, count: number, from: SlotRange, to: number): void {
    for (let left = count; left > 0;) {
      const source =
        this.cursor?.item === item ? this.cursor.from : this.smallest(item, from, to === OUTSIDE ? left : 0);
      if (source === undefined) return;
      left -= this.carry(source, to, left);
    }
  }

  /** Moves as many of `count` as there is room for, topping up stacks before it starts new ones. */
  spread(item: string, count: number, from: SlotRange, to: SlotRange): void {
    const emptyLast = (a: number, b: number): number => Number(!this.piles[a]) - Number(!this.piles[b]);
    let left = count;
    for (const slot of slotsIn(to).toSorted(emptyLast)) {
      const portion = Math.min(left, this.roomIn(slot, item));
      this.put(item, portion, from, slot);
      left -= portion;
    }
  }

  /** How many of the item the range will have room for after the clicks so far. */
  room(item: string, range: SlotRange): number {
    this.putBack();
    return slotsIn(range).reduce((total, slot) => total + this.roomIn(slot, item), 0);
  }

  /** The clicks, which end with an empty cursor. */
  finish(): Click[] {
    this.putBack();
    return this.clicks;
  }

  private roomIn(slot: number, item: string): number {
    const pile = this.piles[slot];
    if (!pile) return this.stackSize(item);
    return pile.item === item ? Math.max(0, this.stackSize(item) - pile.count) : 0;
  }

  /** The smallest stack of at least `enough`, or else the largest. */
  private smallest(item: string, range: SlotRange, enough: number): number | undefined {
    this.putBack();
    const size = (slot: number): number => this.piles[slot]?.count ?? 0;
    const slots = slotsIn(range)
      .filter((slot) => this.piles[slot]?.item === item)
      .toSorted((a, b) => size(a) - size(b));
    return slots.find((slot) => size(slot) >= enough) ?? slots.at(-1);
  }

  /** Moves up to `wanted` with one load of the cursor, and returns how many. */
  private carry(from: number, to: number, wanted: number): number {
    // Each drop outside makes an entity that scatters by itself, so a throw is counted out on the cursor.
    const thrown = to === OUTSIDE;
    const held = (this.cursor ??= this.pickUp(from, wanted, thrown)).count;
    const moved = Math.min(wanted, held);
    if (!thrown && moved <= held - moved) {
      this.dropSingly(to, moved);
    } else {
      this.dropSingly(from, held - moved);
      this.clicks.push(leftClick(to));
      this.deposit(to, moved);
    }
    return moved;
  }

  /** Taking halves reaches any count in a few loads. */
  private pickUp(from: number, wanted: number, inOneLoad: boolean): Pile & { from: number } {
    const pile = this.piles[from];
    if (!pile) throw new Error(`Slot ${from} is empty`);
    const half = Math.ceil(pile.count / 2);
    const whole = wanted >= pile.count || (inOneLoad && wanted > half);
    const count = whole ? pile.count : half;
    this.clicks.push(whole ? leftClick(from) : rightClick(from));
    pile.count -= count;
    if (pile.count === 0) this.piles[from] = null;
    return { item: pile.item, count, from };
  }

  private dropSingly(slot: number, count: number): void {
    for (let dropped = 0; dropped < count; dropped++) {
      this.clicks.push(rightClick(slot));
      this.deposit(slot, 1);
    }
  }

  private putBack(): void {
    if (!this.cursor) return;
    this.clicks.push(leftClick(this.cursor.from));
    this.deposit(this.cursor.from, this.cursor.count);
  }

  private deposit(slot: number, count: number): void {
    if (!this.cursor) return;
    if (slot !== OUTSIDE) (this.piles[slot] ??= { item: this.cursor.item, count: 0 }).count += count;
    this.cursor.count -= count;
    if (this.cursor.count === 0) this.cursor = null;
  }
}
