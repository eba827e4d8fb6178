import { distance, type Position } from '../../domain/position.js';
import { throughArmour } from '../../rules/armour.js';
import { isDaytime, skyDarkening } from '../../rules/daylight.js';
import { grown, overlap } from '../blocks/collision.js';
import { castRay } from '../blocks/ray.js';
import { ignite } from './hazards.js';
import type { Living } from './living.js';
import { findPath } from './mob-path.js';
import { Mob } from './mob.js';

const ARM_LENGTH = 0.83;
const ATTACK_INTERVAL = 20;
export const DESPAWN_RANGE = 128;
const LOOK_INTERVAL = 10;
/** Ticks for which it keeps after prey that is out of sight: one that it spotted, and one that hurt it. */
const MEMORY = { spotted: 60, hurt: 300 };
/** Cells that a path search may look at, for each block of the follow range. */
const SEARCH_BUDGET = 16;
/** Above this light level a spider starts no fight. */
const SPIDER_LIGHT = 11;
const BABY_SPEED = 1.5;

/** It goes for the nearest player that it sees, round what is in the way. This one strikes; its heirs do otherwise. */
export class Monster extends Mob {
  /** One that the dark brought leaves again when nobody is near. */
  despawns = false;
  protected prey: Living | null = null;
  private memory = MEMORY.spotted;
  private sawPreyAt = 0;
  private nextAttack = 0;
  private idleSince = 0;
  private path: Position[] = [];
  private planned = { to: this.position, again: 0 };

  protected think(): void {
    if ((this.age + this.id) % LOOK_INTERVAL === 0) this.lookRound();
    if (this.prey) this.hunt(this.prey);
    else this.stroll();
  }

  /** One tick of going for the prey. */
  protected hunt(prey: Living): void {
    const { game } = this;
    this.approach(prey);
    if (this.type.endsWith('spider')) this.leapAt(prey);
    if (game.now < this.nextAttack || !overlap(grown(this.box, ARM_LENGTH, 0), prey.box) || !this.sees(prey))
      return;
    this.nextAttack = game.now + ATTACK_INTERVAL;
    this.broadcast('animation', { entityId: this.id, animation: 0 });
    prey.hurt(this.species.attack?.damage ?? 0, 'mob_attack', this);
  }

  protected approach(prey: Living): void {
    const { game, planned } = this;
    const gap = distance(this, prey);
    if (game.now >= planned.again && (this.path.length === 0 || distance(planned.to, prey) >= 1)) {
      const budget = this.followRange * SEARCH_BUDGET;
      this.path = findPath(game.terrain, this, prey, Math.ceil(this.height), budget);
      const arrives = distance(this.path[0] ?? this, prey) < 2;
      this.planned = { to: prey.position, again: game.now + 7 + (gap > 16 ? 10 : 0) + (arrives ? 0 : 30) };
    }
    let next = this.path.at(-1);
    while (
      next &&
      Math.hypot(next.x - this.x, next.z - this.z) < 0.55 + this.width / 4 &&
      this.y > next.y - 1
    ) {
      this.path.pop();
      next = this.path.at(-1);
    }
    // Where the path ends it heads straight on, which takes a spider up the wall.
    const { x, z } = next && (gap > 2 || Math.abs(prey.y - this.y) > 0.6) ? next : prey;
    const speed = this.species.run * (this.baby ? BABY_SPEED : 1);
    this.goal = { x, z, speed, until: game.now + 20, checked: next !== undefined };
  }

  /** Whether it would go for this player, whom it sees. */
  protected resents(_player: Living): boolean {
    if (!this.type.endsWith('spider')) return true;
    const { light, time } = this.game;
    return (
      light.sky(this) - skyDarkening(time) <= SPIDER_LIGHT &&
      light.block(this, SPIDER_LIGHT + 1) <= SPIDER_LIGHT
    );
  }

  protected sees(other: Living): boolean {
    return castRay(this.game.terrain, this.eye, other.eye, ({ boxes }) => boxes.length > 0) === null;
  }

  protected onHurt(attacker: Living | null): void {
    if (!attacker || attacker.type === 'creeper') return;
    [this.prey, this.memory, this.sawPreyAt] = [attacker, MEMORY.hurt, this.game.now];
  }

  protected override afterArmour(amount: number): number {
    return throughArmour(amount, { points: this.species.armour ?? 0, toughness: 0 });
  }

  private get followRange(): number {
    return this.species.attack?.range ?? 0;
  }

  private leapAt(prey: Living): void {
    const gap = distance(this, prey);
    if (!this.onGround || gap < 2 || gap > 4 || this.random() >= 0.2) return;
    const { x, z } = this.velocity;
    const pull = 0.4 / gap;
    this.velocity = { x: x * 0.2 + (prey.x - this.x) * pull, y: 0.4, z: z * 0.2 + (prey.z - this.z) * pull };
  }

  private lookRound(): void {
    const { game, prey } = this;
    if (this.awake) this.idleSince = this.age;
    const bored = this.age - this.idleSince > 600 && this.random() < LOOK_INTERVAL / 800;
    const unwatched = game.players.size > 0 && (bored || !this.hasPlayerWithin(DESPAWN_RANGE));
    if (this.despawns && unwatched) return this.remove();
    const sunlit =
      isDaytime(game.time) && game.light.skyline(Math.floor(this.x), Math.floor(this.z)) <= this.eye.y;
    if (sunlit && this.species.burns && this.random() < 1 / 3) ignite(this, 160);

    const near = (other: Living): boolean =>
      other.alive && game.entities.has(other.id) && distance(this, other) <= this.followRange;
    if (prey && near(prey) && this.sees(prey)) this.sawPreyAt = game.now;
    if (prey && near(prey) && game.now - this.sawPreyAt <= this.memory) return;
    const seen = [...game.players].filter(
      (player) => near(player) && this.sees(player) && this.resents(player),
    );
    this.prey = seen.toSorted((a, b) => distance(this, a) - distance(this, b))[0] ?? null;
    [this.memory, this.sawPreyAt] = [MEMORY.spotted, game.now];
    if (prey && !this.prey) this.goal = null;
  }
}
