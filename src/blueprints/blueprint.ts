import { sizeOf, volumeOf, type Box } from '../domain/box.js';
import { InputError } from '../domain/errors.js';
import type { Layout } from './layout.js';

export interface Blueprint {
  readonly name: string;
  /** Its lowest north-west corner is at 0, 0, 0, and its front counts as facing north. */
  readonly layout: Layout;
  /** Its wood may be swapped for what grows nearby. */
  readonly anyWood: boolean;
  /** Gaps under its bottom layer are filled. */
  readonly footing: boolean;
}

export const LIMITS = {
  fileBytes: 16 << 20,
  unpackedBytes: 32 << 20,
  side: 512,
  height: 384,
  cells: 1_000_000,
};

export function boxOfSize(x: number, y: number, z: number): Box {
  return { min: { x: 0, y: 0, z: 0 }, max: { x: x - 1, y: y - 1, z: z - 1 } };
}

/** Call it before making room for the cells. */
export function checkSize(file: string, box: Box): void {
  const { x, y, z } = sizeOf(box);
  if (!(Math.min(x, y, z) >= 1)) throw new InputError(`${file} has no blocks.`);
  if (Math.max(x, z) > LIMITS.side || y > LIMITS.height || volumeOf(box) > LIMITS.cells) {
    throw new InputError(
      `${file} is too large: it measures ${x}×${y}×${z}, and the limits are ${LIMITS.side} a side, ${LIMITS.height} high and ${LIMITS.cells} cells in all.`,
    );
  }
}
