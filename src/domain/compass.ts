import type { Position } from './position.js';

/** Clockwise. */
export const COMPASS = ['north', 'east', 'south', 'west'] as const;
export type Side = (typeof COMPASS)[number];

/** In the order of the protocol's face numbers. */
export const DIRECTIONS = ['down', 'up', 'north', 'south', 'west', 'east'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const NORMALS: Readonly<Record<Direction, Position>> = {
  down: { x: 0, y: -1, z: 0 },
  up: { x: 0, y: 1, z: 0 },
  north: { x: 0, y: 0, z: -1 },
  south: { x: 0, y: 0, z: 1 },
  west: { x: -1, y: 0, z: 0 },
  east: { x: 1, y: 0, z: 0 },
};

export function isSide(word: string | undefined): word is Side {
  return COMPASS.some((side) => side === word);
}

/** After this many quarter turns clockwise. Up and down stay as they are. */
export function rotated(direction: Direction, turns: number): Direction {
  return isSide(direction) ? (COMPASS[(COMPASS.indexOf(direction) + turns) & 3] ?? direction) : direction;
}

export function opposite(direction: Direction): Direction {
  return DIRECTIONS[DIRECTIONS.indexOf(direction) ^ 1] ?? direction;
}

export function toward({ x, y, z }: Position, direction: Direction): Position {
  const step = NORMALS[direction];
  return { x: x + step.x, y: y + step.y, z: z + step.z };
}
