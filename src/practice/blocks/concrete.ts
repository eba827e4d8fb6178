import type { Position } from '../../domain/position.js';
import type { Game } from '../game.js';
import { setBlock } from './changes.js';
import { beside, FACES } from './directions.js';
import { stateOf, type BlockState } from './states.js';

/** Powder that has water beside or above it sets. Returns whether it did. */
export function harden(game: Game, position: Position, { name }: BlockState): boolean {
  if (!name.endsWith('_concrete_powder')) return false;
  const wet = FACES.some(
    (face) => face !== 'down' && game.terrain.get(beside(position, face)).fluid === 'water',
  );
  if (wet) setBlock(game, position, stateOf(name.replace('_powder', '')));
  return wet;
}
