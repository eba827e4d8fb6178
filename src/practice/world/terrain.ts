import type { Position } from '../../domain/position.js';
import type { Cells } from './column.js';

/** The land beneath a scenario's features. Coordinates are whole numbers. */
export interface Terrain {
  readonly spawn: Position;
  contains(x: number, z: number): boolean;
  /** The y of the first free block above the ground. */
  surface(x: number, z: number): number;
  /** Inside the world, and safe to stand on. */
  isDry(x: number, z: number): boolean;
  /** Flattens a disc to the height of its centre, where the terrain allows it. Comes before `cells`. */
  level(x: number, z: number, radius: number): void;
  /** The caller may change them. Null outside the world. */
  cells(chunkX: number, chunkZ: number): Cells | null;
}

/** A scenario that is well formed but cannot be built. The message is a lower-case clause. */
export class ScenarioFault extends Error {}
