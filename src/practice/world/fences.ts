import type { Position } from '../../domain/position.js';
import { AIR, isSolid, nameOf, stateOf } from './block-states.js';
import type { Canvas } from './canvas.js';

const SIDES = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] } as const;

export function isFence(name: string): boolean {
  return name.endsWith('_fence') || name.endsWith('_pane') || name === 'iron_bars';
}

/** Joins fences and panes to the solid blocks beside them. A lone post leaves gaps to walk through. */
export function joinFences(canvas: Canvas, fences: readonly Position[]): void {
  for (const position of fences) {
    const name = nameOf(canvas.get(position) ?? AIR);
    if (!isFence(name)) continue;
    const joints = Object.entries(SIDES).map(([side, [dx, dz]]): [string, string] => {
      const neighbour = canvas.get({ x: position.x + dx, y: position.y, z: position.z + dz });
      return [side, String(isSolid(neighbour ?? AIR))];
    });
    canvas.set(position, stateOf(name, Object.fromEntries(joints)), canvas.isBuilt(position));
  }
}
