import { alike, emptyCells, resized, stackLimit, type Stack } from './stack.js';

export const ARMOUR = 5;
export const BACKPACK = 9;
export const HOTBAR = 36;
export const OFF_HAND = 45;

export function range(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, index) => from + index);
}

const FILL_ORDER = [...range(HOTBAR, OFF_HAND), ...range(BACKPACK, HOTBAR)];

/** What a player carries. Cells are numbered as the slots of window 0, whose grid is not kept here. */
export class Inventory {
  readonly cells = emptyCells(OFF_HAND + 1);
  selected = 0;

  /** The cell of the protocol's hand 0 (main) or 1 (off). */
  handCell(hand: number): number {
    return hand === 1 ? OFF_HAND : HOTBAR + this.selected;
  }

  held(hand = 0): Stack | null {
    return this.cells[this.handCell(hand)] ?? null;
  }

  hold(stack: Stack | null, hand = 0): void {
    this.cells[this.handCell(hand)] = stack;
  }

  /** Tops up stacks, then fills empty cells, hotbar first. Returns what did not fit. */
  add(stack: Stack, onFilled?: (cell: number) => void): Stack | null {
    let left = stack.count;
    const fill = (cell: number, present: number): void => {
      const moved = Math.min(left, stackLimit(stack) - present);
      if (moved <= 0) return;
      this.cells[cell] = resized(stack, present + moved);
      left -= moved;
      onFilled?.(cell);
    };
    for (const cell of [this.handCell(0), OFF_HAND, ...FILL_ORDER]) {
      const present = this.cells[cell];
      if (present && alike(present, stack)) fill(cell, present.count);
    }
    for (const cell of FILL_ORDER) if (!this.cells[cell]) fill(cell, 0);
    return resized(stack, left);
  }
}
