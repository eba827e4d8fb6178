import type { Position } from '../../domain/position.js';
import { setBlock } from '../blocks/changes.js';
import { cellOf } from '../blocks/directions.js';
import type { BlockState } from '../blocks/states.js';
import type { Game } from '../game.js';
import { stackOf } from '../windows/stack.js';
import { MIN_Y } from '../world/column.js';
import { Entity, type Metadata } from './entity.js';
import { dropAt } from './item-entity.js';

/** Sand or gravel on its way down. Landing in a torch or on a slab turns it into an item. */
export class FallingBlock extends Entity {
  readonly updateInterval = 20;
  readonly trackingRange = 10;

  constructor(
    game: Game,
    { x, y, z }: Position,
    private readonly state: BlockState,
  ) {
    super(game, 'falling_block', { x: x + 0.5, y, z: z + 0.5 });
  }

  tick(): void {
    const { game, state } = this;
    this.velocity.y -= 0.04;
    this.move();
    this.slow(1, 0.98);
    if (this.y < MIN_Y) return this.remove();
    if (!this.onGround) return;
    this.remove();
    const cell = cellOf({ x: this.x, y: this.y + 1e-6, z: this.z });
    if (game.terrain.get(cell).replaceable) setBlock(game, cell, state);
    else dropAt(game, this.position, stackOf(state.name, 1));
  }

  protected metadata(): Metadata {
    return {};
  }

  protected override spawnData(): number {
    return this.state.id;
  }
}
