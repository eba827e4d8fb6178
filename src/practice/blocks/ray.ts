import type { Position } from '../../domain/position.js';
import { cellOf } from './directions.js';
import type { BlockState } from './states.js';
import type { Terrain } from './terrain.js';

const AXES = ['x', 'y', 'z'] as const;

/** The first cell on the line whose block `stops` it, and the cell that the line came from. */
export function castRay(
  terrain: Terrain,
  from: Position,
  to: Position,
  stops: (state: BlockState) => boolean,
): { hit: Position; before: Position } | null {
  let hit = cellOf(from);
  let before = hit;
  /** The fraction of the line at which it leaves the current cell along an axis. */
  const exit = (axis: keyof Position): number => {
    const span = to[axis] - from[axis];
    return span === 0 ? Infinity : (hit[axis] + (span > 0 ? 1 : 0) - from[axis]) / span;
  };
  while (!stops(terrain.get(hit))) {
    const axis = AXES.reduce((first, other) => (exit(other) < exit(first) ? other : first));
    if (exit(axis) > 1) return null;
    before = hit;
    hit = { ...hit, [axis]: hit[axis] + Math.sign(to[axis] - from[axis]) };
  }
  return { hit, before };
}
