import type { Position } from './position.js';
import type { Stock } from './stock.js';
import type { Outcome } from './task.js';

/** Work in the inventory and in the windows of tables, ovens and chests, which must be within reach. */
export interface Handiwork {
  /** Null empties the hand. */
  equip(item: string | null): Promise<Outcome>;
  /** Makes at least `count` more, from `using` alone. */
  craft(item: string, count: number, using: Stock, table: Position | null): Promise<Outcome>;
}
