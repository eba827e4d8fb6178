import type { Position } from '../../domain/position.js';
import type { BlockState } from '../blocks/states.js';
import type { Terrain } from '../blocks/terrain.js';

const MAX_DROP = 3;
const WATER_COST = 8;
const DANGEROUS = /^(lava|fire|cactus|sweet_berry_bush|powder_snow)$/;
const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

/** `barrier` can be neither entered nor stood on. */
type Footing = 'open' | 'water' | 'floor' | 'barrier';
const footings = new Map<BlockState, Footing>();

export function isDangerous({ name }: BlockState): boolean {
  return DANGEROUS.test(name);
}

function footingOf(state: BlockState): Footing {
  const top = Math.max(0, ...state.boxes.map((box) => box[4]));
  if (isDangerous(state) || top > 1) return 'barrier';
  if (state.name.endsWith('_door')) return state.properties.open === true ? 'open' : 'barrier';
  if (top > 0.2 && state.name !== 'ladder') return 'floor';
  return state.fluid ? 'water' : 'open';
}

interface Node extends Position {
  readonly from: Node | null;
  readonly cost: number;
  readonly left: number;
}

/**
 * The middles of the cells to walk through, last first. After looking at `budget` cells it settles for the one
 * nearest to the target, as vanilla's mobs do. `height` is in whole blocks.
 */
export function findPath(
  terrain: Terrain,
  from: Position,
  to: Position,
  height: number,
  budget: number,
): Position[] {
  const at = (x: number, y: number, z: number): Footing => {
    const state = terrain.at(x, y, z);
    let footing = footings.get(state);
    if (!footing) footings.set(state, (footing = footingOf(state)));
    return footing;
  };
  const fits = (x: number, y: number, z: number, cells = height): boolean => {
    for (let up = 0; up < cells; up++) {
      const footing = at(x, y + up, z);
      if (footing === 'floor' || footing === 'barrier') return false;
    }
    return true;
  };
  /** The height at which a step into the column ends, or null. */
  const landing = (node: Node, x: number, z: number): number | null => {
    if (!fits(x, node.y, z)) {
      const hops =
        at(x, node.y, z) === 'floor' && fits(x, node.y + 1, z) && fits(node.x, node.y + height, node.z, 1);
      return hops ? node.y + 1 : null;
    }
    for (let y = node.y; y >= node.y - MAX_DROP; y--) {
      const below = at(x, y - 1, z);
      if (below === 'floor' || at(x, y, z) === 'water') return y;
      if (below === 'barrier') break;
    }
    return null;
  };

  const [tx, ty, tz] = [Math.floor(to.x), Math.floor(to.y + 0.5), Math.floor(to.z)];
  const [sx, sy, sz] = [Math.floor(from.x), Math.floor(from.y + 0.5), Math.floor(from.z)];
  const open: Node[] = [];
  const seen = new Set<number>();
  const rank = (node: Node): number => node.cost + 1.5 * node.left;
  const reach = (x: number, y: number, z: number, parent: Node | null, step: number): void => {
    const key = ((x & 1023) << 19) | ((z & 1023) << 9) | (y & 511);
    if (seen.has(key)) return;
    seen.add(key);
    const cost = (parent?.cost ?? 0) + step + (at(x, y, z) === 'water' ? WATER_COST : 0);
    const node = { x, y, z, from: parent, cost, left: Math.hypot(x - tx, y - ty, z - tz) };
    open.splice(open.findLastIndex((other) => rank(other) >= rank(node)) + 1, 0, node);
  };

  reach(sx, sy, sz, null, 0);
  let best: Node | undefined;
  for (let node, looked = 0; looked < budget && (node = open.pop()); looked++) {
    if (!best || node.left < best.left) best = node;
    if (node.left < 1) break;
    const here = node;
    const heights = SIDES.map(([dx, dz]) => landing(here, here.x + dx, here.z + dz));
    for (const [side, [dx, dz]] of SIDES.entries()) {
      const y = heights[side] ?? null;
      if (y !== null) reach(node.x + dx, y, node.z + dz, node, 1);
      if (y !== node.y || heights[(side + 1) % 4] !== y) continue;
      const [x, z] = [node.x + dx - dz, node.z + dz + dx];
      if (landing(node, x, z) === y) reach(x, y, z, node, Math.SQRT2);
    }
  }
  const path: Position[] = [];
  for (let node = best; node?.from; node = node.from)
    path.push({ x: node.x + 0.5, y: node.y, z: node.z + 0.5 });
  return path;
}
