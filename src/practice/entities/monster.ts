import { distance } from '../../domain/position.js';
import { grown, overlap } from '../blocks/collision.js';
import { castRay } from '../blocks/ray.js';
import { ignite } from './hazards.js';
import type { Living } from './living.js';
import { Mob } from './mob.js';

const ARM_LENGTH = 0.83;
const ATTACK_INTERVAL = 20;
const DESPAWN_RANGE = 128;

/** A zombie or a spider. It makes straight for the nearest player that it sees. */
export class Monster extends Mob {
  /** One that came with the night leaves again when nobody is near. */
  despawns = false;
  private prey: Living | null = null;
  private nextAttack = 0;

  protected think(): void {
    if ((this.age + this.id) % 20 === 0) this.lookRound();
    const { prey, game } = this;
    if (!prey) return this.stroll();
    this.goal = { x: prey.x, z: prey.z, speed: this.species.run, until: game.now + 20 };
    if (game.now < this.nextAttack || !overlap(grown(this.box, ARM_LENGTH, 0), prey.box) || !this.sees(prey))
      return;
    this.nextAttack = game.now + ATTACK_INTERVAL;
    this.broadcast('animation', { entityId: this.id, animation: 0 });
    const normal = this.species.attack?.damage ?? 0;
    prey.hurt({ peaceful: 0, easy: normal / 2 + 1, normal }[game.world.difficulty], 'mob_attack', this);
  }

  protected onHurt(attacker: Living | null): void {
    this.prey = attacker ?? this.prey;
  }

  private lookRound(): void {
    const { game, prey } = this;
    const idle = !this.awake && this.age > 600 && this.random() < 1 / 40;
    if (this.despawns && (idle || !this.hasPlayerWithin(DESPAWN_RANGE))) return this.remove();
    const sunlit =
      !game.night && game.terrain.surface(Math.floor(this.x), Math.floor(this.z)) <= this.y + 0.5;
    if (sunlit && this.type === 'zombie') ignite(this, 160);
    const range = this.species.attack?.range ?? 0;
    const near = (other: Living): boolean =>
      other.alive && game.entities.has(other.id) && distance(this, other) <= range;
    if (prey && near(prey)) return;
    const calm = sunlit && this.type.endsWith('spider');
    const seen = calm ? [] : [...game.players].filter((player) => near(player) && this.sees(player));
    this.prey = seen.toSorted((a, b) => distance(this, a) - distance(this, b))[0] ?? null;
  }

  private sees(other: Living): boolean {
    return castRay(this.game.terrain, this.eye, other.eye, ({ boxes }) => boxes.length > 0) === null;
  }
}
