import { finishingOf, type AnyState } from '../../blueprints/matching.js';
import { toolFor } from '../../blueprints/materials.js';
import { facesByClick, facingOf, partnerSide, placedFrom } from '../../blueprints/parts.js';
import type { BlockState } from '../../domain/block-state.js';
import {
  DIRECTIONS,
  isSide,
  NORMALS,
  opposite,
  rotated,
  toward,
  type Direction,
} from '../../domain/compass.js';
import { distance, type Position } from '../../domain/position.js';
import type { BlockKind } from '../terrain/block-kind.js';
import { cellOf, offset } from '../terrain/cell.js';
import type { Terrain } from '../terrain/terrain.js';

export interface Click {
  readonly block: Position;
  readonly face: Direction;
  /** In the world's coordinates. */
  readonly point: Position;
  readonly sneaks: boolean;
}

/** A bot never stands just where it planned to, so a plan leaves some room. */
export interface Leeway {
  /** Vanilla's is 4.5. */
  readonly reach: number;
  /** By how much the look must favour one direction over the next. */
  readonly bias: number;
  /** The point must be in sight from the eyes when they are moved by each of these, along x and z. */
  readonly sways: readonly (readonly [number, number])[];
}
/** One that leans out is sure of its distance from the edge. */
export const LEANING: Leeway = { reach: 4.2, bias: 1.35, sways: [[0.02, 0.03]] };
export const PLANNED: Leeway = {
  reach: 4.2,
  bias: 1.35,
  sways: [
    [0.17, 0],
    [-0.08, 0.15],
    [-0.08, -0.15],
  ],
};
export const ACTUAL: Leeway = { reach: 4.45, bias: 1.06, sways: [[0, 0]] };

type Shape = readonly number[];

const AXES = ['x', 'y', 'z'] as const;
/** Across a face. The middle is avoided, since it lies between two halves or two hinges. */
const SPOTS = [0.4, 0.88, 0.12];
/** Stands for a lever, which has nothing to collide with. */
const KNOB: Shape = [0.4, 0.4, 0.4, 0.6, 0.6, 0.6];
const POURING_RANGE = 1.5;
const FACES_AHEAD =
  /_(stairs|door|fence_gate|bed|button)$|campfire$|^(lever|grindstone|bell|observer|decorated_pot|calibrated_sculk_sensor)$/;
const TILTS = /^(barrel|dispenser|dropper|observer|(sticky_)?piston)$/;

const dot = (a: Position, b: Position): number => a.x * b.x + a.y * b.y + a.z * b.z;
const from = (origin: Position, to: Position): Position => offset(to, -origin.x, -origin.y, -origin.z);

/** Whether any block's shape lies between the eyes and the point. */
function isHidden(terrain: Terrain, eyes: Position, point: Position): boolean {
  const ray = from(eyes, point);
  const cell = cellOf(eyes);
  const crosses = (shape: Shape): boolean => {
    let [enter, leave] = [0, 0.999];
    for (const [index, axis] of AXES.entries()) {
      const low = (cell[axis] + (shape[index] ?? 0) - eyes[axis]) / ray[axis];
      const high = (cell[axis] + Math.min(1, shape[index + 3] ?? 0) - eyes[axis]) / ray[axis];
      [enter, leave] = [Math.max(enter, Math.min(low, high)), Math.min(leave, Math.max(low, high))];
    }
    return enter < leave;
  };
  const exit = (axis: (typeof AXES)[number]): number =>
    ray[axis] === 0 ? Infinity : (cell[axis] + Number(ray[axis] > 0) - eyes[axis]) / ray[axis];
  for (;;) {
    if (terrain.kindOf(cell).block.shapes.some(crosses)) return true;
    const axis = AXES.reduce((first, next) => (exit(next) < exit(first) ? next : first));
    if (exit(axis) >= 0.999) return false;
    cell[axis] += Math.sign(ray[axis]);
  }
}

/** Points on one face of a block, if it is turned towards the eyes. */
function* pointsOn(
  shapes: readonly Shape[],
  block: Position,
  face: Direction,
  eyes: Position,
): Generator<Position> {
  const normal = NORMALS[face];
  for (const [x0 = 0, y0 = 0, z0 = 0, x1 = 0, top = 0, z1 = 0] of shapes) {
    const y1 = Math.min(top, 1);
    const along = (outwards: number, share: number): number =>
      outwards === 0 ? share : Number(outwards > 0);
    const at = (u: number, v: number): Position =>
      offset(
        block,
        x0 + (x1 - x0) * along(normal.x, u),
        y0 + (y1 - y0) * along(normal.y, v),
        z0 + (z1 - z0) * along(normal.z, normal.x === 0 ? v : u),
      );
    if (dot(from(at(0.5, 0.5), eyes), normal) < 0.05) continue;
    for (const u of SPOTS) for (const v of SPOTS) yield at(u, v);
  }
}

/** The way that the player must look for the block to face as wanted. */
function lookFor(wanted: BlockState): Direction {
  const facing = facingOf(wanted);
  if (wanted.name.endsWith('anvil')) return rotated(facing, 3);
  return FACES_AHEAD.test(wanted.name) ? facing : opposite(facing);
}

/** Whether a click on the neighbour at `side` gives the wanted state. `spot` is from the corner of the new block. */
function givesState(
  wanted: BlockState,
  side: Direction,
  spot: Position,
  look: Position,
  bias: number,
): boolean {
  const { name, properties } = wanted;
  const { facing, hinge, rotation } = properties;
  // A slanting stream would catch the rim, and flood the top.
  if (/^(water|lava)$/.test(name)) return Math.hypot(look.x, look.z) < POURING_RANGE;
  const half = properties.half ?? properties.type;
  if (isSide(side) && ((half === 'top' && spot.y < 0.55) || (half === 'bottom' && spot.y > 0.45)))
    return false;
  if (rotation !== undefined) {
    const sixteenths = (Math.atan2(-look.x, look.z) * 8) / Math.PI + (/(skull|head)$/.test(name) ? 0 : 8);
    return Math.abs(((sixteenths - Number(rotation) + 40) % 16) - 8) < 0.5 / bias;
  }
  if (facing === undefined || facesByClick(wanted, side)) return true;
  const ahead = lookFor(wanted);
  const rivals = DIRECTIONS.filter((other) => other !== ahead && (isSide(other) || TILTS.test(name)));
  const along = dot(look, NORMALS[ahead]);
  if (along < 0.2 || rivals.some((other) => dot(look, NORMALS[other]) * bias > along)) return false;
  const rightwards = dot(offset(spot, -0.5, 0, -0.5), NORMALS[rotated(ahead, 1)]);
  return hinge === undefined || rightwards > 0 === (hinge === 'right');
}

/** A click there would add to that block, or join it, and so not put a new one down. */
function swallows({ name, properties }: BlockKind, wanted: BlockState, face: Direction): boolean {
  if (name !== wanted.name) return false;
  if (name.endsWith('_slab'))
    return properties.type === (face === 'up' ? 'bottom' : face === 'down' ? 'top' : '');
  return /chest$|^snow$/.test(name);
}

/** A click within reach and in sight that brings the cell nearer to the wanted block. */
export function aimAt(
  terrain: Terrain,
  { cell, wanted, actual }: { cell: Position; wanted: BlockState; actual: AnyState },
  eyes: Position,
  { reach, bias, sways }: Leeway,
): Click | null {
  const isInSight = (point: Position): boolean =>
    !sways.some(([x, z]) => isHidden(terrain, offset(eyes, x, 0, z), point));
  const find = (
    block: Position,
    face: Direction,
    sneaks: boolean,
    suits: (point: Position) => boolean,
  ): Click | null => {
    const { shapes } = terrain.kindOf(block).block;
    for (const point of pointsOn(shapes.length === 0 && block === cell ? [KNOB] : shapes, block, face, eyes))
      if (distance(eyes, point) <= reach && suits(point) && isInSight(point))
        return { block, face, point, sneaks };
    return null;
  };
  const finishing = finishingOf(wanted, actual);
  const isSlab = wanted.name.endsWith('_slab');
  const ownFaces = toolFor(wanted)
    ? (['up'] as const)
    : isSlab
      ? ([actual.properties.type === 'top' ? 'down' : 'up'] as const)
      : DIRECTIONS;
  for (const face of finishing ? ownFaces : []) {
    const click = find(cell, face, false, () => true);
    if (click) return click;
  }
  if (finishing && finishing !== 'more') return null;
  // A sneaking player's chest joins the one that they click, and no other.
  const partner = partnerSide(wanted);
  const joins = partner !== null && terrain.kindOf(toward(cell, partner)).name === wanted.name;
  for (const side of joins ? [partner] : placedFrom(wanted)) {
    const [block, face] = [toward(cell, side), opposite(side)];
    const next = terrain.kindOf(block);
    if (!joins && swallows(next, wanted, face)) continue;
    const suits = (point: Position): boolean =>
      givesState(wanted, side, from(cell, point), from(eyes, point), bias);
    // The server aims a bucket itself, from eyes that sneaking would lower.
    const sneaks = finishing ? isSlab : !/^(water|lava)$/.test(wanted.name);
    const click = find(block, face, sneaks, suits);
    if (click) return click;
  }
  return null;
}
