import type { Position } from './position.js';
import type { Stock } from './stock.js';
import type { Failure } from './task.js';

/**
 * A container as a sorter sees it. Things go by their *mark*: the item's name, followed by `#` and a code if it is
 * enchanted, named or worn. Things with one mark stack together, and no others do.
 */
export interface ChestView {
  readonly slots: number;
  readonly contents: Stock;
}

export function itemOfMark(mark: string): string {
  return mark.split('#', 1)[0] ?? mark;
}

/** Moving other people's things between containers, apart from the bot's own. */
export interface ChestActions {
  /**
   * Opens a container within reach. With `target` it puts in and takes out what it can to make the container hold
   * just that, and lays it out in full stacks by name. It puts in only what it has taken out of one.
   */
  restack(container: Position, target?: Stock): Promise<({ readonly ok: true } & ChestView) | Failure>;
  /** By mark: what `restack` has taken out, and has not yet put in anywhere. */
  inTransit(): Stock;
}
