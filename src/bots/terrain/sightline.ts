import { distance, type Position } from '../../domain/position.js';
import { cellOf, centreOf, eyesOf, FACES, offset } from './cell.js';
import type { Terrain } from './terrain.js';

/** A little under vanilla's 4.5, since the server sees the bot a tick late. */
export const BLOCK_REACH = 4.3;
const MAX_LEAVES = 3;

/** A way to hit a block. */
export interface Sightline {
  /** The protocol's number for the face. */
  readonly face: number;
  readonly aim: Position;
  /** Leaves that must go first, nearest first. */
  readonly leaves: readonly Position[];
}

/** The leaves between two points, leaving out the cells at both ends. Null when anything else is in the way. */
export function leavesBetween(terrain: Terrain, from: Position, to: Position): Position[] | null {
  let { x, y, z } = cellOf(from);
  const end = cellOf(to);
  const [dx, dy, dz] = [to.x - from.x, to.y - from.y, to.z - from.z];
  const crossing = (cell: number, start: number, delta: number): number =>
    delta === 0 ? Infinity : (cell + (delta > 0 ? 1 : 0) - start) / delta;
  const leaves: Position[] = [];
  for (let left = Math.abs(end.x - x) + Math.abs(end.y - y) + Math.abs(end.z - z); left > 1; left--) {
    const [tx, ty, tz] = [crossing(x, from.x, dx), crossing(y, from.y, dy), crossing(z, from.z, dz)];
    if (ty <= tx && ty <= tz) y += Math.sign(dy);
    else if (tx <= tz) x += Math.sign(dx);
    else z += Math.sign(dz);
    const kind = terrain.at(x, y, z);
    if (kind.leaves) leaves.push({ x, y, z });
    else if (kind.floor) return null;
  }
  return leaves;
}

/** The clearest way to hit the block from where `feet` stand. The server does not ask for one; fair play does. */
export function sightline(
  terrain: Terrain,
  feet: Position,
  block: Position,
  reach = BLOCK_REACH,
): Sightline | null {
  const eyes = eyesOf(feet);
  const centre = centreOf(block);
  const range = distance(eyes, centre);
  if (range > reach + 0.5) return null;
  if (range < 0.87) return { face: 1, aim: centre, leaves: [] };
  let best: Sightline | null = null;
  for (const [face, { x, y, z }] of FACES.entries()) {
    const faces = (eyes.x - centre.x) * x + (eyes.y - centre.y) * y + (eyes.z - centre.z) * z > 0.5;
    if (!faces) continue;
    const aim = offset(centre, x * 0.49, y * 0.49, z * 0.49);
    const leaves = distance(eyes, aim) <= reach ? leavesBetween(terrain, eyes, aim) : null;
    if (!leaves || leaves.length >= (best?.leaves.length ?? MAX_LEAVES + 1)) continue;
    best = { face, aim, leaves };
    if (leaves.length === 0) break;
  }
  return best;
}
