import type { Position } from '../../domain/position.js';
import type { Game } from '../game.js';
import { setBlock } from './changes.js';
import { beside, keyOf, SIDES, type Face } from './directions.js';
import { changed, type BlockState } from './states.js';
import type { Terrain } from './terrain.js';

/** Where the other half of a large chest is. */
export function chestPartner(position: Position, { name, properties }: BlockState): Position | null {
  if (!name.endsWith('chest') || (properties.type !== 'left' && properties.type !== 'right')) return null;
  const facing = SIDES.findIndex((side) => side === properties.facing);
  return beside(position, SIDES[(facing + (properties.type === 'left' ? 1 : 3)) % 4] as Face);
}

/** The chest as its neighbours make it: half of a large one when a chest beside it says so, or else single. */
export function pairedChest(terrain: Terrain, position: Position, chest: BlockState): BlockState {
  const claiming = halves(chest).find((half) => {
    const cell = chestPartner(position, half) ?? position;
    const other = terrain.get(cell);
    return other.name === chest.name && keyOf(chestPartner(cell, other) ?? cell) === keyOf(position);
  });
  return claiming ?? changed(chest, { type: 'single' });
}

/** A chest that has just been placed joins a single one beside it that faces the same way. */
export function joinChest(game: Game, position: Position): void {
  const chest = game.terrain.get(position);
  for (const half of halves(chest)) {
    const cell = chestPartner(position, half);
    if (!cell || game.terrain.get(cell) !== chest) continue;
    setBlock(game, position, half);
    return setBlock(game, cell, pairedChest(game.terrain, cell, chest));
  }
}

function halves(chest: BlockState): BlockState[] {
  return ['left', 'right'].map((type) => changed(chest, { type }));
}
