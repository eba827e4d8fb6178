import type { Position } from '../../domain/position.js';
import { beside, OPPOSITE, SIDES, turned, type Face } from './directions.js';
import { covers, isSturdy } from './faces.js';
import { changed, type BlockState } from './states.js';
import type { Terrain } from './terrain.js';

const isStairs = ({ name }: BlockState): boolean => name.endsWith('_stairs');
const isWall = ({ name }: BlockState): boolean => name.endsWith('_wall');
const isPane = ({ name }: BlockState): boolean => name.endsWith('_pane') || name === 'iron_bars';
const isFence = ({ name }: BlockState): boolean => name.endsWith('_fence');
const facingOf = ({ properties }: BlockState): Face => properties.facing as Face;
const isAcross = (a: Face, b: Face): boolean => a !== b && a !== OPPOSITE[b];

/** Whole blocks that fences, panes and walls keep away from. */
const ALOOF = /^(barrier|(carved_)?pumpkin|jack_o_lantern|melon)$|shulker_box$/;
const WANTS_POST = /(^|_)(torch|sign|banner|pressure_plate)$|^tripwire$/;
/** Where the block above must reach for a wall's side to rise to it. */
const OVER_SIDE: Readonly<Record<string, readonly [number, number]>> = {
  north: [0.5, 0.03],
  south: [0.5, 0.97],
  west: [0.03, 0.5],
  east: [0.97, 0.5],
};

/** The block as its neighbours shape it: a stair's corner, and the arms of a fence, a pane or a wall. */
export function shaped(terrain: Terrain, position: Position, state: BlockState): BlockState {
  const next = (side: Face): BlockState => terrain.get(beside(position, side));
  if (isStairs(state)) return changed(state, { shape: cornerOf(state, next) });
  if (state.name.endsWith('_fence_gate'))
    return changed(state, { in_wall: [1, 3].some((turns) => isWall(next(turned(facingOf(state), turns)))) });
  if (!isFence(state) && !isPane(state) && !isWall(state)) return state;
  const arms = SIDES.filter((side) => joins(state, next(side), side));
  if (isWall(state)) return shapedWall(state, arms, next('up'));
  return changed(state, Object.fromEntries(SIDES.map((side) => [side, arms.includes(side)])));
}

function cornerOf(stairs: BlockState, next: (side: Face) => BlockState): string {
  const facing = facingOf(stairs);
  const isLevel = (other: BlockState): boolean =>
    isStairs(other) && other.properties.half === stairs.properties.half;
  const runsOn = (side: Face): boolean => isLevel(next(side)) && facingOf(next(side)) === facing;
  const hand = (other: BlockState): string => (facingOf(other) === turned(facing, 3) ? 'left' : 'right');
  const [ahead, behind] = [next(facing), next(OPPOSITE[facing])];
  if (isLevel(ahead) && isAcross(facingOf(ahead), facing) && !runsOn(OPPOSITE[facingOf(ahead)]))
    return `outer_${hand(ahead)}`;
  if (isLevel(behind) && isAcross(facingOf(behind), facing) && !runsOn(facingOf(behind)))
    return `inner_${hand(behind)}`;
  return 'straight';
}

function joins(state: BlockState, other: BlockState, side: Face): boolean {
  if (other.name.endsWith('_fence_gate')) return !isPane(state) && isAcross(facingOf(other), side);
  if (isSturdy(other, OPPOSITE[side])) return !ALOOF.test(other.name);
  if (!isFence(state)) return isPane(other) || isWall(other);
  return isFence(other) && (other.name === 'nether_brick_fence') === (state.name === 'nether_brick_fence');
}

function shapedWall(wall: BlockState, arms: readonly Face[], above: BlockState): BlockState {
  const height = (side: Face): string => {
    if (!arms.includes(side)) return 'none';
    return covers(above, 'down', ...(OVER_SIDE[side] ?? [0, 0])) ? 'tall' : 'low';
  };
  const straight = arms.length > 0 && arms.every((side) => arms.includes(OPPOSITE[side]));
  const tallThrough = arms.some((side) => height(side) === 'tall' && height(OPPOSITE[side]) === 'tall');
  const up =
    (isWall(above) && above.properties.up === true) ||
    !straight ||
    (!tallThrough && (WANTS_POST.test(above.name) || covers(above, 'down', 0.5, 0.5)));
  return changed(wall, { up, ...Object.fromEntries(SIDES.map((side) => [side, height(side)])) });
}
