import type { Position } from '../../domain/position.js';
import { between, type Random } from '../../domain/random.js';
import type { Drop } from '../../rules/rule-book.js';
import { popOut } from '../entities/item-entity.js';
import type { Game } from '../game.js';
import { encode } from '../net/packets.js';
import { stackOf, type Stack } from '../windows/stack.js';
import { revealedBy } from './anti-xray.js';
import { keyOf } from './directions.js';
import { AIR, WATER, type BlockState } from './states.js';

/** Changes a block, tells the players who have its chunk, and lets it and its neighbours react. */
export function setBlock(game: Game, position: Position, state: BlockState): void {
  const before = game.terrain.get(position);
  if (before === state || !game.terrain.put(position, state)) return;
  const { antiXray = 'off' } = game.world;
  const bared =
    antiXray !== 'off' && before.opaque && !state.opaque ? revealedBy(game.terrain, antiXray, position) : [];
  for (const location of [position, ...bared]) {
    const frame = encode('block_change', { location, type: game.terrain.get(location).id });
    for (const player of game.players) if (player.chunks.covers(location)) player.connection.sendFrame(frame);
  }
  if (before.name !== state.name) {
    game.placedBy.delete(keyOf(position));
    game.containers.spill(position);
  }
  game.updates.around(position);
}

export function roll(random: Random, drops: readonly Drop[]): Stack[] {
  return drops.flatMap(({ item, min, max, chance }) => {
    const count = random() < chance ? between(random, min, max) : 0;
    return count > 0 ? [stackOf(item, count)] : [];
  });
}

/** Removes a block and drops what `tool` gets from it. */
export function breakBlock(game: Game, position: Position, tool: string | null, silkTouch = false): void {
  const { name, properties, fluid } = game.terrain.get(position);
  setBlock(game, position, fluid === 'water' ? WATER : AIR);
  for (const stack of roll(game.random, game.rules.blockDrops(name, tool, properties, silkTouch)))
    popOut(game, position, stack);
}

/** Whether the block belongs to one of the world's structures, or another player than `name` placed it. */
export function isOthersWork(game: Game, position: Position, name: string): boolean {
  const placedBy = game.placedBy.get(keyOf(position));
  return placedBy === undefined ? game.world.isBuilt(position) : placedBy !== name;
}

/** Call it while the block still stands. */
export function recordBreaking(game: Game, position: Position, player: string): void {
  game.record.add('broken', {
    player,
    block: game.terrain.get(position).name,
    position,
    built: isOthersWork(game, position, player),
    placedBy: game.placedBy.get(keyOf(position)) ?? null,
  });
}
