import type { Face } from './directions.js';
import type { BlockState, Box } from './states.js';

/** For each face: the axis across it, its height on that axis, and the two axes along it. */
const PLANES = {
  down: [1, 0, 0, 2],
  up: [1, 1, 0, 2],
  north: [2, 0, 0, 1],
  south: [2, 1, 0, 1],
  west: [0, 0, 2, 1],
  east: [0, 1, 2, 1],
} as const;

/** Shapes come in sixteenths, so these points miss no gap that matters. */
const ACROSS = [0.03, 0.28, 0.47, 0.53, 0.72, 0.97];

/** Whether the block reaches a point on one of its faces. On the top and bottom, `u` is x and `v` is z. */
export function covers(state: BlockState, face: Face, u: number, v: number): boolean {
  const [axis, level, uAxis, vAxis] = PLANES[face];
  const spans = (box: Box, along: number, at: number): boolean =>
    (box[along] ?? 1) <= at && (box[along + 3] ?? 0) >= at;
  return state.boxes.some((box) => spans(box, axis, level) && spans(box, uAxis, u) && spans(box, vAxis, v));
}

/** A whole, flat face, as a ladder or a door needs. Leaves hold nothing up. */
export function isSturdy(state: BlockState, face: Face): boolean {
  if (state.name.endsWith('_leaves')) return false;
  if (state.fullCube || state.name === 'mud' || state.name === 'soul_sand') return true;
  return ACROSS.every((u) => ACROSS.every((v) => covers(state, face, u, v)));
}

/** Enough for a torch or a lantern, as a fence post is. */
export function bearsCentre(state: BlockState, face: 'up' | 'down'): boolean {
  if (state.name.endsWith('_leaves') || (face === 'down' && state.name.endsWith('_fence_gate'))) return false;
  return isSturdy(state, face) || covers(state, face, 0.5, 0.5);
}
