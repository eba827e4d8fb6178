import { distance } from '../../domain/position.js';
import { DIFFICULTIES } from '../../rules/daylight.js';
import { Arrow } from './arrow.js';
import type { Metadata } from './entity.js';
import type { Living } from './living.js';
import { Monster } from './monster.js';

const BOW_RANGE = 15;
const DRAW_TICKS = 20;
const ARROW_SPEED = 1.6;
/** While it circles its prey it moves at this share of its speed. */
const STRAFE = 0.5;

/** It closes until it has had the prey in range and in sight for a second, and then circles it as it shoots. */
export class Skeleton extends Monster {
  private inSightTicks = 0;
  private drawnAt: number | null = null;
  private nextDraw = 0;
  private clockwise = 1;

  protected override think(): void {
    super.think();
    if (!this.prey && this.drawnAt !== null) this.draw(null);
  }

  protected override hunt(prey: Living): void {
    const { now, world } = this.game;
    const gap = distance(this, prey);
    const inSight = gap <= BOW_RANGE && this.sees(prey);
    this.inSightTicks = inSight ? this.inSightTicks + 1 : 0;
    if (this.inSightTicks < 20) this.approach(prey);
    else this.circle(prey, gap);
    if (this.drawnAt === null) {
      if (now >= this.nextDraw) this.draw(now);
    } else if (inSight && now - this.drawnAt >= DRAW_TICKS) {
      this.shoot(prey);
      this.draw(null);
      this.nextDraw = now + (world.difficulty === 'hard' ? 20 : 40) - DRAW_TICKS;
    }
  }

  protected override metadata(): Metadata {
    return { ...super.metadata(), living_entity_flags: ['byte', this.drawnAt === null ? 0 : 1] };
  }

  private draw(since: number | null): void {
    this.drawnAt = since;
    this.sendMetadata();
  }

  private circle(prey: Living, gap: number): void {
    if (this.inSightTicks % 20 === 0 && this.random() < 0.3) this.clockwise *= -1;
    const [dx, dz] = [(prey.x - this.x) / gap, (prey.z - this.z) / gap];
    const closing = gap < BOW_RANGE / 2 ? -1 : gap > BOW_RANGE * 0.87 ? 1 : 0;
    this.goal = {
      x: this.x + dx * closing - dz * this.clockwise,
      z: this.z + dz * closing + dx * this.clockwise,
      speed: this.species.run * Math.sqrt(STRAFE),
      until: this.game.now + 20,
    };
  }

  private shoot(prey: Living): void {
    const { game, random } = this;
    const level = DIFFICULTIES.indexOf(game.world.difficulty);
    const from = { ...this.eye, y: this.eye.y - 0.1 };
    const [dx, dz] = [prey.x - from.x, prey.z - from.z];
    const dy = prey.y + prey.height / 3 - from.y + Math.hypot(dx, dz) * 0.2;
    const length = Math.hypot(dx, dy, dz);
    const spread = (width: number): number => (random() - random()) * width;
    const aim = (part: number): number =>
      (part / length + spread(0.0172275 * (14 - 4 * level))) * ARROW_SPEED;
    const arrow = new Arrow(this, from, 2 + 0.11 * level + spread(0.57425));
    arrow.velocity = { x: aim(dx), y: aim(dy), z: aim(dz) };
    game.add(arrow);
  }
}
