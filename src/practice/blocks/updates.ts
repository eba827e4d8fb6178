import type { Position } from '../../domain/position.js';
import type { Game } from '../game.js';
import { breakBlock } from './changes.js';
import { beside, FACES, keyOf } from './directions.js';
import { isSupported } from './support.js';

export class BlockUpdates {
  private pending = new Map<string, Position>();

  constructor(private readonly game: Game) {}

  around(position: Position): void {
    for (const cell of [position, ...FACES.map((face) => beside(position, face))])
      this.pending.set(keyOf(cell), cell);
  }

  tick(): void {
    const { pending, game } = this;
    if (pending.size === 0) return;
    this.pending = new Map();
    for (const cell of pending.values()) {
      if (!isSupported(game.terrain, cell, game.terrain.get(cell))) breakBlock(game, cell, null);
    }
  }
}
