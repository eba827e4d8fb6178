import type { Position } from '../../domain/position.js';
import { between } from '../../domain/random.js';
import { setBlock } from '../blocks/changes.js';
import { beside } from '../blocks/directions.js';
import { RIPE_AGE } from '../blocks/growth.js';
import { changed, isBlock, stateOf } from '../blocks/states.js';
import { otherHalf } from '../blocks/support.js';
import { popOut } from '../entities/item-entity.js';
import { stackOf } from '../windows/stack.js';
import type { Player } from './player.js';

/** Opens a window, door or gate, lies down, or picks berries. False when the block does nothing. */
export function useBlock(player: Player, position: Position): boolean {
  const { game } = player;
  const state = game.terrain.get(position);
  const { name, properties } = state;
  if (/^(?!iron_).*(door|fence_gate)$/.test(name)) {
    for (const cell of [position, otherHalf(position, state) ?? position]) {
      const part = game.terrain.get(cell);
      if (part.name === name) setBlock(game, cell, changed(part, { open: properties.open !== true }));
    }
    return true;
  }
  if (name.endsWith('_bed')) {
    game.beds.use(player, position);
    return true;
  }
  if (name === 'sweet_berry_bush' && Number(properties.age) >= 2) {
    popOut(game, position, stackOf('sweet_berries', between(game.random, 1, 2) + Number(properties.age) - 2));
    setBlock(game, position, changed(state, { age: 1 }));
    return true;
  }
  return player.screens.open(position);
}

/** Tills, strips, carves or fertilises. False when the item does nothing to this block. */
export function useItemOnBlock(player: Player, position: Position, hand: number, item: string): boolean {
  const { game } = player;
  const state = game.terrain.get(position);
  const { name, properties } = state;
  const age = Number(properties.age);
  const ripeAge = RIPE_AGE.get(name) ?? 0;
  if (item === 'bone_meal' && age < ripeAge) {
    const gain = ripeAge === 7 ? between(game.random, 2, 5) : 1;
    setBlock(game, position, changed(state, { age: Math.min(ripeAge, age + gain) }));
    player.spend(hand);
    return true;
  }
  const tillable =
    /^(dirt|grass_block|dirt_path)$/.test(name) && game.terrain.get(beside(position, 'up')).air;
  if (item.endsWith('_hoe') && tillable) setBlock(game, position, stateOf('farmland'));
  else if (item.endsWith('_axe') && isBlock(`stripped_${name}`)) {
    setBlock(game, position, stateOf(`stripped_${name}`, properties));
  } else if (item === 'shears' && name === 'pumpkin') {
    setBlock(game, position, stateOf('carved_pumpkin'));
    popOut(game, beside(position, 'up'), stackOf('pumpkin_seeds', 4));
  } else return false;
  player.wear(hand, 1);
  return true;
}
