import type { Position } from '../../domain/position.js';
import type { BlockProperties } from '../../rules/rule-book.js';
import { beside, FACES, isSide, lookVector, OPPOSITE, sideOfYaw, turned, type Face } from './directions.js';
import { isBlock, stateOf, type BlockState } from './states.js';
import type { Terrain } from './terrain.js';

/** All that vanilla goes by when it chooses a new block's state. */
export interface Placement {
  readonly terrain: Terrain;
  /** Where the block goes. */
  readonly position: Position;
  /** The face that was clicked. */
  readonly face: Face;
  /** The clicked point, from the corner of `position`. */
  readonly point: Position;
  /** The clicked block gives way to the new one. */
  readonly replacesClicked: boolean;
  readonly yaw: number;
  readonly pitch: number;
  readonly sneaking: boolean;
}

const FACES_AHEAD = /_(fence_gate|bed)$|campfire$|^(decorated_pot|bell|calibrated_sculk_sensor)$/;
const FACES_OUT = /shulker_box$|_rod$|amethyst_(bud|cluster)$/;
const FACES_THE_EYES = /^(barrel|dispenser|dropper|(sticky_)?piston)$/;
const STANDS_OR_HANGS = /(torch|sign|banner|skull|head|fan)$/;
const ORIGIN = { x: 0, y: 0, z: 0 };

/** The states that the block may take, best first. It takes the first that can stay there. */
export function statesFor(name: string, placement: Placement): BlockState[] {
  const { terrain, position, face, point, yaw } = placement;
  const replaced = terrain.get(position);
  const waterlogged = replaced.name === 'water' && replaced.properties.level === 0;
  const one = (properties: BlockProperties, block = name): BlockState[] => [
    stateOf(block, { ...properties, waterlogged, persistent: true }),
  ];
  const { properties } = stateOf(name);
  const ahead = sideOfYaw(yaw);
  const half = face === 'down' || (face !== 'up' && point.y > 0.5) ? 'top' : 'bottom';
  const supports = supportsInOrder(placement);
  const onWall = name.replace(STANDS_OR_HANGS, 'wall_$1');

  if (onWall !== name && isBlock(onWall)) {
    const rotation = Math.floor(((yaw + (/(skull|head)$/.test(name) ? 0 : 180)) * 16) / 360 + 0.5) & 15;
    const walls = supports.filter(isSide).flatMap((side) => one({ facing: OPPOSITE[side] }, onWall));
    const floorFirst = supports.find((side) => side !== 'up') === 'down';
    return floorFirst ? [...one({ rotation }), ...walls] : [...walls, ...one({ rotation })];
  }
  if (name === 'ladder' || name === 'tripwire_hook')
    return supports.filter(isSide).flatMap((side) => one({ facing: OPPOSITE[side] }));
  if (name.endsWith('lantern') && 'hanging' in properties)
    return supports.filter((side) => !isSide(side)).flatMap((side) => one({ hanging: side === 'up' }));
  if ('face' in properties) {
    return supports.flatMap((side) =>
      isSide(side)
        ? one({ face: 'wall', facing: OPPOSITE[side] })
        : one({ face: side === 'up' ? 'ceiling' : 'floor', facing: ahead }),
    );
  }
  if (name.endsWith('_trapdoor')) {
    return isSide(face) && !placement.replacesClicked
      ? one({ facing: face, half })
      : one({ facing: OPPOSITE[ahead], half: face === 'up' ? 'bottom' : 'top' });
  }
  if (name.endsWith('_stairs')) return one({ facing: ahead, half });
  if (name.endsWith('_slab')) return one({ type: half });
  if (name.endsWith('_door')) return one({ facing: ahead, hinge: hingeOf(placement, ahead) });
  if (name === 'chest' || name === 'trapped_chest') return one(chestOf(name, placement, OPPOSITE[ahead]));
  if ('axis' in properties) return one({ axis: !isSide(face) ? 'y' : face.endsWith('st') ? 'x' : 'z' });
  return one({ facing: facingOf(name, placement, ahead) });
}

function facingOf(name: string, placement: Placement, ahead: Face): Face {
  const { face } = placement;
  const [sight = ahead] = byLook(placement);
  if (name === 'hopper') return isSide(face) ? OPPOSITE[face] : 'down';
  if (name === 'observer') return sight;
  if (name.endsWith('anvil')) return turned(ahead, 1);
  if (FACES_THE_EYES.test(name)) return OPPOSITE[sight];
  if (FACES_OUT.test(name)) return face;
  return FACES_AHEAD.test(name) ? ahead : OPPOSITE[ahead];
}

/** The six directions, the one nearest to the player's look first. */
function byLook({ yaw, pitch }: Placement): Face[] {
  const look = lookVector(yaw, pitch);
  const along = (face: Face): number => {
    const { x, y, z } = beside(ORIGIN, face);
    return x * look.x + y * look.y + z * look.z;
  };
  return FACES.toSorted((a, b) => along(b) - along(a));
}

/** Where a block looks for something to cling to: what was clicked, and then by the player's look. */
function supportsInOrder(placement: Placement): Face[] {
  const clicked = OPPOSITE[placement.face];
  const sides = byLook(placement);
  return placement.replacesClicked ? sides : [clicked, ...sides.filter((side) => side !== clicked)];
}

/** Away from another door, or else towards the more solid wall, or else on the side that was clicked. */
function hingeOf({ terrain, position, point }: Placement, ahead: Face): string {
  const [left, right] = [beside(position, turned(ahead, 3)), beside(position, turned(ahead, 1))];
  const wall = (cell: Position): number =>
    Number(terrain.get(cell).fullCube) + Number(terrain.get(beside(cell, 'up')).fullCube);
  const door = (cell: Position): number =>
    Number(terrain.get(cell).name.endsWith('_door') && terrain.get(cell).properties.half === 'lower');
  const [walls, doors] = [wall(right) - wall(left), door(left) - door(right)];
  if (walls > 0 || doors > 0) return 'right';
  if (walls < 0 || doors < 0) return 'left';
  const rightwards = beside(ORIGIN, turned(ahead, 1));
  return (point.x - 0.5) * rightwards.x + (point.z - 0.5) * rightwards.z > 0 ? 'right' : 'left';
}

/** A chest joins a single one beside it. A sneaking player's joins only the one that was clicked. */
function chestOf(
  name: string,
  { terrain, position, face, sneaking }: Placement,
  facing: Face,
): BlockProperties {
  const singleFacing = (side: Face): Face | undefined => {
    const other = terrain.get(beside(position, side));
    return other.name === name && other.properties.type === 'single'
      ? (other.properties.facing as Face)
      : undefined;
  };
  if (sneaking) {
    const theirs = isSide(face) ? singleFacing(OPPOSITE[face]) : undefined;
    if (!theirs || theirs === face || theirs === OPPOSITE[face]) return { facing };
    return { facing: theirs, type: turned(theirs, 3) === OPPOSITE[face] ? 'right' : 'left' };
  }
  if (singleFacing(turned(facing, 1)) === facing) return { facing, type: 'left' };
  return { facing, type: singleFacing(turned(facing, 3)) === facing ? 'right' : 'single' };
}
