import type { Position } from '../../domain/position.js';
import { distanceToBox, grown } from '../blocks/collision.js';
import { Entity, type Metadata } from './entity.js';
import { Living } from './living.js';

const LIFETIME = 200;
/** A tick's flight is looked at in this many parts, each too short to pass through a body or a wall. */
const PARTS = 8;

/** It is gone as soon as it hits something. */
export class Arrow extends Entity {
  readonly updateInterval = 20;
  readonly trackingRange = 4;

  /** It deals `power` for each block a tick of its speed. */
  constructor(
    private readonly archer: Living,
    position: Position,
    private readonly power: number,
  ) {
    super(archer.game, 'arrow', position);
  }

  tick(): void {
    const { game, velocity, archer } = this;
    const near = [...game.entities.values()].filter(
      (other): other is Living =>
        other instanceof Living && other !== archer && other.alive && Math.abs(other.x - this.x) < 4,
    );
    const from = { x: this.x - velocity.x, y: this.y - velocity.y, z: this.z - velocity.z };
    for (let part = 0; part < PARTS; part++) {
      this.x += velocity.x / PARTS;
      this.y += velocity.y / PARTS;
      this.z += velocity.z / PARTS;
      const inCell = {
        x: this.x - Math.floor(this.x),
        y: this.y - Math.floor(this.y),
        z: this.z - Math.floor(this.z),
      };
      if (game.terrain.get(this).boxes.some((box) => distanceToBox(inCell, box) === 0)) return this.remove();
      const victim = near.find(({ box }) => distanceToBox(this, grown(box, 0.3)) === 0);
      if (!victim) continue;
      victim.hurt(
        Math.ceil(Math.hypot(velocity.x, velocity.y, velocity.z) * this.power),
        'arrow',
        archer,
        from,
      );
      return this.remove();
    }
    const drag = game.terrain.get(this).fluid ? 0.6 : 0.99;
    this.slow(drag, drag);
    velocity.y -= 0.05;
    if (this.age > LIFETIME) this.remove();
  }

  protected metadata(): Metadata {
    return {};
  }

  protected override spawnData(): number {
    return this.archer.id;
  }
}
