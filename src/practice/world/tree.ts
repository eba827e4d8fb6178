import type { Position } from '../../domain/position.js';
import { between, type Random } from '../../domain/random.js';
import { nameOf, stateOf } from './block-states.js';
import type { Canvas } from './canvas.js';

export const TREE_KINDS = ['oak', 'birch', 'spruce', 'jungle', 'acacia', 'dark_oak', 'cherry'] as const;
export type TreeKind = (typeof TREE_KINDS)[number];

/** At this distance from a log, leaves decay. */
const DECAY_DISTANCE = 7;
const SIDES = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 1, 0],
  [0, -1, 0],
  [0, 0, 1],
  [0, 0, -1],
] as const;

const STATES = new Map(
  TREE_KINDS.map((kind) => ({
    log: stateOf(`${kind}_log`),
    leaves: Array.from({ length: DECAY_DISTANCE + 1 }, (_, distance) =>
      stateOf(`${kind}_leaves`, { distance: String(distance), persistent: 'false' }),
    ),
  })).map((states, index) => [TREE_KINDS[index], states]),
);
const DIRT = stateOf('dirt');

/** The leaf states of a kind by distance, and a state's own distance. */
const LEAVES = new Map(
  [...STATES.values()].flatMap(({ leaves }) =>
    leaves.map((state, distance) => [state, { leaves, distance }] as const),
  ),
);

/** Grows a tree whose lowest log is at `foot`, and gives its logs, for `settleLeaves`. */
export function growTree(canvas: Canvas, kind: TreeKind, foot: Position, random: Random): Position[] {
  const { log = 0, leaves = [] } = STATES.get(kind) ?? {};
  const isSpruce = kind === 'spruce';
  const height = isSpruce ? between(random, 6, 8) : between(random, 4, 6) + (kind === 'birch' ? 1 : 0);
  const radii = isSpruce ? [0, 1, 0, 1, 2, 1, 2].slice(0, height - 1) : [1, 1, 2, 2];
  const crown = foot.y + height + (isSpruce ? 1 : 0);

  radii.forEach((radius, layer) => {
    for (let dx = -radius; dx <= radius; dx++) {
      for (let dz = -radius; dz <= radius; dz++) {
        const isCorner = radius > 0 && Math.abs(dx) === radius && Math.abs(dz) === radius;
        if (isCorner && (isSpruce || layer === 0 || random() < 0.5)) continue;
        const leaf = { x: foot.x + dx, y: crown - layer, z: foot.z + dz };
        const isFree = canvas.terrain.contains(leaf.x, leaf.z) && canvas.get(leaf) === undefined;
        if (isFree && leaf.y >= canvas.terrain.surface(leaf.x, leaf.z)) {
          canvas.set(leaf, leaves[DECAY_DISTANCE] ?? 0);
        }
      }
    }
  });

  canvas.set({ ...foot, y: foot.y - 1 }, DIRT);
  const logs = Array.from({ length: height }, (_, rise) => ({ ...foot, y: foot.y + rise }));
  for (const position of logs) canvas.set(position, log);
  return logs;
}

/** Gives each leaf its distance through other leaves to the nearest log, of whichever tree. */
export function settleLeaves(canvas: Canvas, logs: readonly Position[]): void {
  let front = logs.filter((position) => nameOf(canvas.get(position) ?? 0).endsWith('_log'));
  for (let distance = 1; distance < DECAY_DISTANCE; distance++) {
    const next: Position[] = [];
    for (const { x, y, z } of front) {
      for (const [dx, dy, dz] of SIDES) {
        const position = { x: x + dx, y: y + dy, z: z + dz };
        const leaf = LEAVES.get(canvas.get(position) ?? 0);
        if (!leaf || leaf.distance <= distance) continue;
        canvas.set(position, leaf.leaves[distance] ?? 0, canvas.isBuilt(position));
        next.push(position);
      }
    }
    front = next;
  }
}
