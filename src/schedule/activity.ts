import type { Stock } from '../domain/stock.js';
import type { AssignedTask, Order } from '../domain/task.js';

/** What a bot's queue is busy with: one of its tasks, or getting into place for a hand-over. */
export interface Activity {
  readonly kind: 'task' | 'receive' | 'approach';
  readonly order: Order;
  readonly node?: AssignedTask;
  readonly abort: AbortController;
  /** The inventory at the start. Items in a grid, an oven or the air are in no report, so plans go by this. */
  readonly before: Stock;
  /** Something that it threw may be in the air. */
  thrown?: boolean;
  stopped?: Promise<void>;
}
