import { z } from 'zod';
import { describePosition, positionSchema, type Position } from './position.js';

/** Whole blocks, with both corners included. */
export const boxSchema = z.object({ min: positionSchema, max: positionSchema });
export type Box = z.infer<typeof boxSchema>;

/** The smallest box that holds the blocks in which these points lie. There must be at least one. */
export function boxAround(points: Iterable<Position>): Box {
  const min = { x: Infinity, y: Infinity, z: Infinity };
  const max = { x: -Infinity, y: -Infinity, z: -Infinity };
  for (const point of points) {
    for (const axis of ['x', 'y', 'z'] as const) {
      min[axis] = Math.min(min[axis], Math.floor(point[axis]));
      max[axis] = Math.max(max[axis], Math.floor(point[axis]));
    }
  }
  return { min, max };
}

export function grown({ min, max }: Box, sideways: number, down = sideways, up = down): Box {
  return {
    min: { x: min.x - sideways, y: min.y - down, z: min.z - sideways },
    max: { x: max.x + sideways, y: max.y + up, z: max.z + sideways },
  };
}

export function contains({ min, max }: Box, { x, y, z }: Position): boolean {
  return x >= min.x && x < max.x + 1 && y >= min.y && y < max.y + 1 && z >= min.z && z < max.z + 1;
}

export function sizeOf({ min, max }: Box): Position {
  return { x: max.x - min.x + 1, y: max.y - min.y + 1, z: max.z - min.z + 1 };
}

export function volumeOf(box: Box): number {
  const { x, y, z } = sizeOf(box);
  return x * y * z;
}

/** Layer by layer from the bottom, and in each row by row from the north. */
export function* cellsOf({ min, max }: Box): Generator<Position> {
  for (let y = min.y; y <= max.y; y++)
    for (let z = min.z; z <= max.z; z++) for (let x = min.x; x <= max.x; x++) yield { x, y, z };
}

/** "0, 64, 0 to 8, 70, 6". */
export function describeBox({ min, max }: Box): string {
  return `${describePosition(min)} to ${describePosition(max)}`;
}
