import type { Position } from '../../domain/position.js';
import type { Game } from '../game.js';
import { breakBlock, setBlock } from './changes.js';
import { touches } from './collision.js';
import { beside, FACES } from './directions.js';
import { changed, stateOf, type BlockState } from './states.js';
import type { Terrain } from './terrain.js';

export const RIPE_AGE: ReadonlyMap<string, number> = new Map([
  ['wheat', 7],
  ['carrots', 7],
  ['potatoes', 7],
  ['beetroots', 3],
  ['sweet_berry_bush', 3],
]);

/** Leaves this many steps from a log decay. */
const ADRIFT = 7;

/** The leaves with their distance from a log brought up to date. */
export function measuredLeaves(terrain: Terrain, position: Position, leaves: BlockState): BlockState {
  const steps = FACES.map((face) => {
    const { name, properties } = terrain.get(beside(position, face));
    if (/_(log|wood)$/.test(name)) return 0;
    return name.endsWith('_leaves') ? Number(properties.distance) : ADRIFT;
  });
  return changed(leaves, { distance: Math.min(ADRIFT, Math.min(...steps) + 1) });
}

/** Whether a random tick could change the block. */
export function isLiving(terrain: Terrain, position: Position): boolean {
  const { name, properties } = terrain.get(position);
  if (name.endsWith('_leaves')) return properties.distance === ADRIFT && properties.persistent === false;
  if (name !== 'sugar_cane') return Number(properties.age) < (RIPE_AGE.get(name) ?? 0);
  const { x, y, z } = position;
  return (
    terrain.at(x, y + 1, z).air &&
    !(terrain.at(x, y - 1, z).name === name && terrain.at(x, y - 2, z).name === name)
  );
}

/** Leaves decay, and crops and sugar cane grow. */
export function randomTick(game: Game, position: Position): void {
  const { terrain } = game;
  if (!isLiving(terrain, position)) return;
  const state = terrain.get(position);
  const age = Number(state.properties.age);
  if (state.name.endsWith('_leaves')) breakBlock(game, position, null);
  else if (state.name === 'sugar_cane') {
    setBlock(game, position, changed(state, { age: (age + 1) % 16 }));
    if (age === 15) setBlock(game, beside(position, 'up'), stateOf('sugar_cane'));
  } else if (game.random() < growthChance(terrain, position, state)) {
    setBlock(game, position, changed(state, { age: age + 1 }));
  }
}

/** Vanilla's chances for a crop in rows, on wet or dry farmland. */
function growthChance(terrain: Terrain, { x, y, z }: Position, { name }: BlockState): number {
  if (name === 'sweet_berry_bush') return 1 / 5;
  const wet = touches(terrain, [x - 4, y - 1, z - 4, x + 5, y + 1, z + 5], ({ fluid }) => fluid === 'water');
  return (wet ? 1 / 3 : 1 / 7) * (name === 'beetroots' ? 2 / 3 : 1);
}
