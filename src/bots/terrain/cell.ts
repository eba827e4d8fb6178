import { Vec3 } from 'vec3';
import type { Position } from '../../domain/position.js';

export const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

/** Outward normals, in the order of the protocol's face numbers. */
export const FACES: readonly Position[] = [
  { x: 0, y: -1, z: 0 },
  { x: 0, y: 1, z: 0 },
  { x: 0, y: 0, z: -1 },
  { x: 0, y: 0, z: 1 },
  { x: -1, y: 0, z: 0 },
  { x: 1, y: 0, z: 0 },
];

export const EYE_HEIGHT = 1.62;

/** A small integer for a block, for maps. It repeats every 2,048 blocks sideways, further than a bot sees. */
export function cellKey(x: number, y: number, z: number): number {
  return ((x & 2047) << 20) | ((z & 2047) << 9) | (y & 511);
}

export function keyOf({ x, y, z }: Position): number {
  return cellKey(x, y, z);
}

export function cellOf({ x, y, z }: Position): Position {
  return { x: Math.floor(x), y: Math.floor(y), z: Math.floor(z) };
}

/** The cell that feet count as being in: on a slab or on farmland, the one above it. */
export function feetCell({ x, y, z }: Position): Position {
  return { x: Math.floor(x), y: Math.floor(y + 0.79), z: Math.floor(z) };
}

export function offset({ x, y, z }: Position, dx: number, dy: number, dz: number): Position {
  return { x: x + dx, y: y + dy, z: z + dz };
}

export function centreOf(cell: Position): Position {
  return offset(cell, 0.5, 0.5, 0.5);
}

export function eyesOf(feet: Position): Position {
  return offset(feet, 0, EYE_HEIGHT, 0);
}

export function flatDistance(a: Position, b: Position): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.z - b.z) ** 2);
}

export function plain({ x, y, z }: Position): Position {
  return { x, y, z };
}

export function toVec3({ x, y, z }: Position): Vec3 {
  return new Vec3(x, y, z);
}
