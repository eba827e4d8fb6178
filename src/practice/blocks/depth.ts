import type { Position } from '../../domain/position.js';
import { beside, type Face } from './directions.js';
import type { BlockState } from './states.js';
import type { Terrain } from './terrain.js';

export type Fluid = 'water' | 'lava';

export const FULL = 8;
/** The `level` of a fluid that is falling. A source is 0, and 1 to 7 are ever shallower. */
export const FALLING = 8;

export function depthOf(state: BlockState, fluid: Fluid): number {
  if (state.fluid !== fluid) return 0;
  const level = Number(state.properties.level ?? 0);
  return level >= FALLING ? FULL : FULL - level;
}

/** The direction in which the water at a position runs, of length 1, or 0 when it is still. */
export function currentAt(terrain: Terrain, position: Position): { x: number; z: number } {
  const depth = depthOf(terrain.get(position), 'water');
  const fall = (side: Face): number => {
    const next = depthOf(terrain.get(beside(position, side)), 'water');
    return next > 0 ? depth - next : 0;
  };
  const [x, z] = [fall('east') - fall('west'), fall('south') - fall('north')];
  const length = Math.hypot(x, z) || 1;
  return { x: x / length, z: z / length };
}
