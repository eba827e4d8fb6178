import { distance } from '../../domain/position.js';
import type { Metadata } from './entity.js';
import { explode } from './explosion.js';
import type { Living } from './living.js';
import { Monster } from './monster.js';

const LIGHTS_AT = 3;
const GIVES_UP_AT = 7;
const FUSE_TICKS = 30;
const POWER = 3;

/** It stands still while its fuse burns. The fuse winds back as fast when the prey gets away or out of sight. */
export class Creeper extends Monster {
  private lit = false;
  private fuse = 0;

  protected override think(): void {
    const { prey } = this;
    const lit =
      prey !== null && distance(this, prey) < (this.fuse > 0 ? GIVES_UP_AT : LIGHTS_AT) && this.sees(prey);
    if (lit !== this.lit) {
      this.lit = lit;
      this.sendMetadata();
    }
    this.fuse = Math.max(0, this.fuse + (lit ? 1 : -1));
    if (this.fuse < FUSE_TICKS) return super.think();
    this.remove();
    explode(this, POWER);
  }

  protected override hunt(prey: Living): void {
    if (this.fuse > 0) this.goal = null;
    else this.approach(prey);
  }

  protected override metadata(): Metadata {
    return { ...super.metadata(), swell_dir: ['int', this.lit ? 1 : -1] };
  }
}
