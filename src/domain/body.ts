import type { RuleBook } from '../rules/rule-book.js';
import type { ChestActions } from './chest-actions.js';
import type { Position } from './position.js';
import type { WorldActions } from './world-actions.js';
import type { InventoryActions } from './inventory-actions.js';

/**
 * A bot, as a skill uses it. Each job gets its own: once the job is cancelled or past its deadline, every
 * wait in it rejects. Arguments and results are plain data. An action succeeds only when the server has
 * confirmed it.
 */
export interface Body extends WorldActions, InventoryActions, ChestActions {
  readonly name: string;
  readonly rules: RuleBook;
  /** While `work` runs, eating, dressing and the like wait for up to ten seconds. Danger does not. */
  uninterrupted<T>(work: () => Promise<T>): Promise<T>;
  /** Until the job ends, the bot fights whatever threatens this player. */
  protect(player: string): void;
  /** Whether a body fits with its feet there, and is held up. */
  canStand(this: void, feet: Position): boolean;
}
