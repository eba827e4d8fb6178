import type { Position } from '../../domain/position.js';

/** In the protocol's order. */
export const FACES = ['down', 'up', 'north', 'south', 'west', 'east'] as const;
export type Face = (typeof FACES)[number];

/** In the order of yaw, from 0 in steps of 90 degrees. */
export const SIDES = ['south', 'west', 'north', 'east'] as const satisfies Face[];

export const OPPOSITE = {
  down: 'up',
  up: 'down',
  north: 'south',
  south: 'north',
  west: 'east',
  east: 'west',
} as const satisfies Record<Face, Face>;

const STEPS = {
  down: [0, -1, 0],
  up: [0, 1, 0],
  north: [0, 0, -1],
  south: [0, 0, 1],
  west: [-1, 0, 0],
  east: [1, 0, 0],
} as const;

export function beside({ x, y, z }: Position, face: Face): Position {
  const [dx, dy, dz] = STEPS[face];
  return { x: x + dx, y: y + dy, z: z + dz };
}

export function isSide(face: Face): boolean {
  return face !== 'up' && face !== 'down';
}

/** A side, after this many quarter turns clockwise. */
export function turned(side: Face, turns: number): Face {
  return SIDES[(SIDES.findIndex((each) => each === side) + turns) % 4] ?? side;
}

export function cellOf({ x, y, z }: Position): Position {
  return { x: Math.floor(x), y: Math.floor(y), z: Math.floor(z) };
}

export function keyOf({ x, y, z }: Position): string {
  return `${x},${y},${z}`;
}

export function sideOfYaw(yaw: number): Face {
  return SIDES[Math.round(yaw / 90) & 3] ?? 'south';
}

/** The unit vector of a look, given in the protocol's degrees. */
export function lookVector(yaw: number, pitch: number): Position {
  const [y, p] = [(yaw * Math.PI) / 180, (pitch * Math.PI) / 180];
  return { x: -Math.sin(y) * Math.cos(p), y: -Math.sin(p), z: Math.cos(y) * Math.cos(p) };
}
