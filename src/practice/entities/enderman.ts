import { distance } from '../../domain/position.js';
import { lookVector } from '../blocks/directions.js';
import type { Metadata } from './entity.js';
import type { Living } from './living.js';
import { Monster } from './monster.js';

/** It leaves a player alone who neither hits it nor looks it in the eyes. It does not teleport. */
export class Enderman extends Monster {
  private angry = false;

  protected override think(): void {
    super.think();
    if (this.angry === (this.prey !== null)) return;
    this.angry = !this.angry;
    this.sendMetadata();
  }

  protected override resents({ eye, yaw, pitch }: Living): boolean {
    const look = lookVector(yaw, pitch);
    const { x, y, z } = this.eye;
    const gap = distance(eye, this.eye);
    return (look.x * (x - eye.x) + look.y * (y - eye.y) + look.z * (z - eye.z)) / gap > 1 - 0.025 / gap;
  }

  protected override metadata(): Metadata {
    return { ...super.metadata(), creepy: ['boolean', this.angry] };
  }
}
