import type { Position } from '../../domain/position.js';
import type { BlockState, Box } from './states.js';
import type { Terrain } from './terrain.js';

const EPSILON = 1e-7;

export function boxAt({ x, y, z }: Position, width: number, height: number): Box {
  return [x - width / 2, y, z - width / 2, x + width / 2, y + height, z + width / 2];
}

export function shifted(box: Box, x: number, y: number, z: number): Box {
  return [box[0] + x, box[1] + y, box[2] + z, box[3] + x, box[4] + y, box[5] + z];
}

export function grown(box: Box, sideways: number, upAndDown = sideways): Box {
  const [s, u] = [sideways, upAndDown];
  return [box[0] - s, box[1] - u, box[2] - s, box[3] + s, box[4] + u, box[5] + s];
}

export function overlap(a: Box, b: Box): boolean {
  return overlapX(a, b) && overlapY(a, b) && overlapZ(a, b);
}

const overlapX = (a: Box, b: Box): boolean => a[0] < b[3] - EPSILON && a[3] > b[0] + EPSILON;
const overlapY = (a: Box, b: Box): boolean => a[1] < b[4] - EPSILON && a[4] > b[1] + EPSILON;
const overlapZ = (a: Box, b: Box): boolean => a[2] < b[5] - EPSILON && a[5] > b[2] + EPSILON;

export function distanceToBox({ x, y, z }: Position, box: Box): number {
  return Math.hypot(
    Math.max(box[0] - x, 0, x - box[3]),
    Math.max(box[1] - y, 0, y - box[4]),
    Math.max(box[2] - z, 0, z - box[5]),
  );
}

/** Whether any block whose cell the box reaches into passes the test. */
export function touches(terrain: Terrain, box: Box, test: (state: BlockState) => boolean): boolean {
  for (let x = Math.floor(box[0] + EPSILON); x < box[3] - EPSILON; x++) {
    for (let z = Math.floor(box[2] + EPSILON); z < box[5] - EPSILON; z++) {
      for (let y = Math.floor(box[1] + EPSILON); y < box[4] - EPSILON; y++) {
        if (test(terrain.at(x, y, z))) return true;
      }
    }
  }
  return false;
}

/** The collision boxes of the blocks that overlap `region`. Scaffolding is solid only up to `borneBelow`. */
export function obstacles(terrain: Terrain, region: Box, borneBelow = -Infinity): Box[] {
  const found: Box[] = [];
  for (let x = Math.floor(region[0]); x < region[3]; x++) {
    for (let z = Math.floor(region[2]); z < region[5]; z++) {
      // Fences and walls stand half a block above their cell.
      for (let y = Math.floor(region[1] - 0.5); y < region[4]; y++) {
        const { name, boxes } = terrain.at(x, y, z);
        if (name === 'scaffolding' && y + 1 > borneBelow + 1e-5) continue;
        for (const shape of boxes) {
          const box = shifted(shape, x, y, z);
          if (overlap(box, region)) found.push(box);
        }
      }
    }
  }
  return found;
}

function clip(wanted: number, gapAhead: number, gapBehind: number): number {
  if (wanted > 0 && gapAhead > -EPSILON) return Math.min(wanted, gapAhead);
  if (wanted < 0 && gapBehind < EPSILON) return Math.max(wanted, gapBehind);
  return wanted;
}

/** Vanilla's order: vertically first, then along the longer horizontal axis. */
function slide(start: Box, wanted: Position, solids: readonly Box[]): Position {
  let { x, y, z } = wanted;
  let box = start;
  for (const s of solids) if (overlapX(box, s) && overlapZ(box, s)) y = clip(y, s[1] - box[4], s[4] - box[1]);
  box = shifted(box, 0, y, 0);
  const alongZ = (): void => {
    for (const s of solids)
      if (overlapX(box, s) && overlapY(box, s)) z = clip(z, s[2] - box[5], s[5] - box[2]);
    box = shifted(box, 0, 0, z);
  };
  const zFirst = Math.abs(x) < Math.abs(z);
  if (zFirst) alongZ();
  for (const s of solids) if (overlapY(box, s) && overlapZ(box, s)) x = clip(x, s[0] - box[3], s[3] - box[0]);
  box = shifted(box, x, 0, 0);
  if (!zFirst) alongZ();
  return { x, y, z };
}

/** How much of a movement the blocks allow, going up a step of at most `stepHeight` where that gets further. */
export function sweep(
  terrain: Terrain,
  box: Box,
  wanted: Position,
  stepHeight = 0,
  borneBelow = box[1],
): Position {
  const { x, y, z } = wanted;
  const solids = obstacles(
    terrain,
    [
      box[0] + Math.min(x, 0),
      box[1] + Math.min(y, 0),
      box[2] + Math.min(z, 0),
      box[3] + Math.max(x, 0),
      box[4] + Math.max(y, stepHeight),
      box[5] + Math.max(z, 0),
    ],
    borneBelow,
  );
  if (solids.length === 0) return wanted;
  const flat = slide(box, wanted, solids);
  if (stepHeight === 0 || (flat.x === x && flat.z === z)) return flat;
  const steps = solids
    .map((solid) => solid[4] - box[1])
    .filter((rise) => rise > flat.y && rise <= stepHeight);
  for (const rise of steps.toSorted((a, b) => a - b)) {
    const over = slide(box, { x, y: rise, z }, solids);
    if (Math.hypot(over.x, over.z) > Math.hypot(flat.x, flat.z)) return over;
  }
  return flat;
}
