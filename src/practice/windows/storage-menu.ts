import { carriedSlots, Menu, slotsOf, type Destination, type MenuUser } from './menu.js';
import type { Cells } from './stack.js';

/** A barrel, a chest, or the two halves of a large chest. */
export class StorageMenu extends Menu {
  private readonly size: number;

  constructor(id: number, user: MenuUser, parts: readonly Cells[]) {
    const stored = parts.flatMap((cells) => slotsOf(cells));
    super(id, user, [...stored, ...carriedSlots(user)]);
    this.size = stored.length;
  }

  destinations(slot: number): Destination[] {
    return [
      slot < this.size
        ? { from: this.size, to: this.slots.length, backwards: true }
        : { from: 0, to: this.size },
    ];
  }
}
