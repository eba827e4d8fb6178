import { breakBlock, setBlock } from '../blocks/changes.js';
import { lookVector } from '../blocks/directions.js';
import { isSource } from '../blocks/fluids.js';
import { castRay } from '../blocks/ray.js';
import { AIR, changed, stateOf, type BlockState } from '../blocks/states.js';
import type { UseItemPacket } from '../net/serverbound.js';
import type { Player } from './player.js';
import { BLOCK_REACH } from './reach.js';

/** A right click at nothing in particular: a bucket works along the look that the packet gives, a shield goes up, and food is eaten. */
export function useItem(player: Player, { hand, rotation }: UseItemPacket): void {
  if (!Number.isFinite(rotation.x + rotation.y)) throw new Error('the look is not a direction');
  [player.yaw, player.pitch] = [rotation.x % 360, Math.max(-90, Math.min(90, rotation.y))];
  const item = player.inventory.held(hand)?.item;
  if (item === 'bucket') fill(player, hand);
  else if (item === 'water_bucket') empty(player, hand, 'water');
  else if (item === 'lava_bucket') empty(player, hand, 'lava');
  else if (item === 'shield') player.shield.raise(hand);
  else if (item !== undefined) player.vitals.startEating(hand, item);
}

function aim(player: Player, stops: (state: BlockState) => boolean): ReturnType<typeof castRay> {
  const { eye } = player;
  const { x, y, z } = lookVector(player.yaw, player.pitch);
  const end = { x: eye.x + x * BLOCK_REACH, y: eye.y + y * BLOCK_REACH, z: eye.z + z * BLOCK_REACH };
  return castRay(player.game.terrain, eye, end, stops);
}

function fill(player: Player, hand: number): void {
  const { game } = player;
  const hit = aim(player, (state) => state.boxes.length > 0 || isSource(state))?.hit;
  const state = hit && game.terrain.get(hit);
  const waterlogged = state?.properties.waterlogged === true;
  if (!hit || !state || !(waterlogged || state.name === state.fluid)) {
    return player.refuse('bucket', 'no source in the line of sight');
  }
  setBlock(game, hit, waterlogged ? changed(state, { waterlogged: false }) : AIR);
  player.spend(hand, `${state.fluid}_bucket`);
}

function empty(player: Player, hand: number, fluid: string): void {
  const { game } = player;
  const cell = aim(player, ({ boxes }) => boxes.length > 0)?.before;
  const state = cell && game.terrain.get(cell);
  if (!cell || !state || state.boxes.length > 0)
    return player.refuse('bucket', 'no block in the line of sight');
  if (!state.air && !state.fluid) breakBlock(game, cell, null);
  setBlock(game, cell, stateOf(fluid));
  player.spend(hand, 'bucket');
}
