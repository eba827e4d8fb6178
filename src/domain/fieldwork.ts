import type { Position } from './position.js';
import type { Stock } from './stock.js';
import type { Outcome } from './task.js';

export interface SeenBlock {
  readonly name: string;
  readonly position: Position;
}

export interface SeenEntity {
  readonly id: number;
  readonly kind: 'animal' | 'item' | 'player';
  /** Named as in sightings. */
  readonly name: string;
  readonly position: Position;
}

/** Looking, moving, digging, placing and fighting. */
export interface Fieldwork {
  position(): Position;
  inventory(): Stock;
  count(item: string): number;
  wait(ticks: number): Promise<void>;
  /** Nearest first. */
  findBlocks(names: readonly string[], limit: number): SeenBlock[];
  /** Nearest first. */
  findEntities(kind: SeenEntity['kind'], names?: readonly string[]): SeenEntity[];
  goTo(position: Position, range: number): Promise<Outcome>;
  /** Walks until the block is within reach. */
  approach(block: Position): Promise<Outcome>;
  /** Walks until the entity, which may move, is within `range`. */
  follow(entity: number, range: number): Promise<Outcome>;
  dig(block: Position): Promise<Outcome>;
  /** Without `at`, on free ground within reach. */
  place(item: string, at?: Position): Promise<Outcome>;
}
