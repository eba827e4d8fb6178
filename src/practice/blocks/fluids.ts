import type { Position } from '../../domain/position.js';
import type { Game } from '../game.js';
import { breakBlock, setBlock } from './changes.js';
import { depthOf, FALLING, FULL, type Fluid } from './depth.js';
import { beside, OPPOSITE, SIDES, type Face } from './directions.js';
import { AIR, stateOf, type BlockState } from './states.js';
import type { Terrain } from './terrain.js';

/** Ticks a step, depth lost a block, and how far ahead it looks for a way down. */
export const FLOW = { water: { delay: 5, loss: 1, sight: 4 }, lava: { delay: 30, loss: 2, sight: 2 } };
const HOLDS_BACK = /^(sugar_cane|.*_sign|.*_banner|.*_pressure_plate|.*_fence_gate|cobweb)$/;

export function isSource({ fluid, properties }: BlockState): boolean {
  return fluid !== null && (properties.level ?? 0) === 0;
}

function isOpen(state: BlockState): boolean {
  return state.boxes.length === 0 && !isSource(state) && !HOLDS_BACK.test(state.name);
}

/** Lava that has water beside or above it sets at once. Returns whether it did. */
export function quench(game: Game, position: Position, state: BlockState): boolean {
  const wet = (face: Face): boolean => game.terrain.get(beside(position, face)).fluid === 'water';
  if (state.name !== 'lava' || !(wet('up') || SIDES.some(wet))) return false;
  setBlock(game, position, stateOf(isSource(state) ? 'obsidian' : 'cobblestone'));
  return true;
}

/** One step of a fluid: it settles to what its neighbours feed it, then runs down, or else sideways. */
export function flow(game: Game, position: Position): void {
  const { terrain } = game;
  let state = terrain.get(position);
  const { fluid } = state;
  if (!fluid || state.boxes.length > 0) return;
  if (!isSource(state)) {
    state = fed(terrain, position, fluid);
    setBlock(game, position, state);
    if (state.air) return;
  }
  const under = beside(position, 'down');
  const below = terrain.get(under);
  if (fluid === 'lava' && below.name === 'water') return setBlock(game, under, stateOf('stone'));
  if (isOpen(below) && !below.fluid) return pour(game, under, fluid);
  if (!isSource(state) && (isOpen(below) || below.fluid === fluid)) return;
  if (depthOf(state, fluid) <= FLOW[fluid].loss) return;
  const ways = SIDES.filter((side) => isOpen(terrain.get(beside(position, side))));
  const steps = ways.map((side) => stepsToDrop(terrain, beside(position, side), side, FLOW[fluid].sight));
  for (const [index, side] of ways.entries()) {
    const next = beside(position, side);
    if (steps[index] === Math.min(...steps) && !terrain.get(next).fluid) pour(game, next, fluid);
  }
}

function pour(game: Game, position: Position, fluid: Fluid): void {
  if (fluid === 'water' && !game.terrain.get(position).air) breakBlock(game, position, null);
  setBlock(game, position, fed(game.terrain, position, fluid));
}

/** What the cells round a position keep it filled with. */
function fed(terrain: Terrain, position: Position, fluid: Fluid): BlockState {
  const sides = SIDES.map((side) => terrain.get(beside(position, side)));
  const below = terrain.get(beside(position, 'down'));
  const springs = sides.filter((side) => side.fluid === fluid && isSource(side)).length;
  if (fluid === 'water' && springs >= 2 && (below.fullCube || isSource(below))) return stateOf(fluid);
  if (terrain.get(beside(position, 'up')).fluid === fluid) return stateOf(fluid, { level: FALLING });
  const depth = Math.max(...sides.map((side) => depthOf(side, fluid))) - FLOW[fluid].loss;
  return depth > 0 ? stateOf(fluid, { level: FULL - depth }) : AIR;
}

function stepsToDrop(terrain: Terrain, position: Position, heading: Face, sight: number): number {
  const below = terrain.get(beside(position, 'down'));
  if (isOpen(below) || below.fluid) return 0;
  if (sight === 0) return Infinity;
  const onward = SIDES.filter(
    (side) => side !== OPPOSITE[heading] && isOpen(terrain.get(beside(position, side))),
  );
  return 1 + Math.min(...onward.map((side) => stepsToDrop(terrain, beside(position, side), side, sight - 1)));
}
