import type { Position } from '../../domain/position.js';
import { beside, keyOf, turned, type Face } from './directions.js';
import { changed, type BlockState } from './states.js';
import type { Terrain } from './terrain.js';

/** Where the other half of a large chest is. */
export function chestPartner(position: Position, { name, properties }: BlockState): Position | null {
  if (!name.endsWith('chest') || (properties.type !== 'left' && properties.type !== 'right')) return null;
  return beside(position, turned(properties.facing as Face, properties.type === 'left' ? 1 : 3));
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

function halves(chest: BlockState): BlockState[] {
  return ['left', 'right'].map((type) => changed(chest, { type }));
}
