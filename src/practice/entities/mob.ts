import { between, seededRandom, type Random } from '../../domain/random.js';
import { roll } from '../blocks/changes.js';
import type { Game } from '../game.js';
import { text } from '../net/packets.js';
import type { AnimalSpawn } from '../world/world.js';
import type { Metadata } from './entity.js';
import { sufferSurroundings } from './hazards.js';
import { dropAt } from './item-entity.js';
import { Living } from './living.js';
import { isDangerous } from './mob-path.js';
import { speciesOf, type Species } from './species.js';

export interface MobSpawn extends AnimalSpawn {
  readonly baby?: boolean;
}

/** As in vanilla, a mob only strolls while a player is this near. */
const WAKING_RANGE = 32;
const STROLL_CHANCE = 1 / 120;
const DEATH_TICKS = 20;
const GIVE_UP_TICKS = 15;

/** A creature that walks in straight lines, hops up single blocks, and stops short of water, lava and cliffs. */
export abstract class Mob extends Living {
  readonly updateInterval = 3;
  readonly trackingRange = 10;
  readonly baby: boolean;
  protected readonly species: Species;
  /** Its own sequence, so that what others do leaves its wandering unchanged. */
  protected readonly random: Random;
  /** `checked`: a path search has found the way there safe. */
  protected goal: { x: number; z: number; speed: number; until: number; checked?: boolean } | null = null;
  protected awake = false;
  private blockedTicks = 0;
  private diedAt = 0;

  constructor(game: Game, { type, position, customName, tamed = false, baby = false }: MobSpawn) {
    super(game, type, position);
    this.species = speciesOf(type);
    this.random = seededRandom(game.seed, `mob/${this.id}`);
    this.health = game.rules.animalHealth(type);
    [this.customName, this.tamed, this.baby] = [customName ?? null, tamed, baby];
    if (baby) [this.width, this.height] = [this.width / 2, this.height / 2];
  }

  tick(): void {
    if (!this.alive) {
      if (this.game.now - this.diedAt >= DEATH_TICKS) this.remove();
      return;
    }
    const due = (this.age + this.id) % 10 === 0;
    if (due) this.awake = this.hasPlayerWithin(WAKING_RANGE);
    this.think();
    if (!this.game.entities.has(this.id)) return;
    const { x, z } = this.velocity;
    const still = !this.goal && this.onGround && Math.abs(x) + Math.abs(z) < 0.003;
    if (!still || (due && this.awake)) this.travel();
    if ((due && this.awake) || this.burningTicks > 0) sufferSurroundings(this);
  }

  /** Sets `goal`. */
  protected abstract think(): void;

  /** Its name in the rule book's table of drops. */
  protected lootName(): string {
    return this.type;
  }

  protected hasPlayerWithin(range: number): boolean {
    for (const { x, y, z } of this.game.players) {
      if ((x - this.x) ** 2 + (y - this.y) ** 2 + (z - this.z) ** 2 <= range ** 2) return true;
    }
    return false;
  }

  protected stroll(): void {
    if (this.awake && !this.goal && this.random() < STROLL_CHANCE) this.headOff(10, this.species.stroll);
  }

  protected headOff(range: number, speed: number): void {
    const [x, z] = [
      this.x + between(this.random, -range, range),
      this.z + between(this.random, -range, range),
    ];
    this.goal = { x, z, speed, until: this.game.now + 200 };
  }

  protected override metadata(): Metadata {
    return {
      ...super.metadata(),
      baby: ['boolean', this.baby],
      ...(this.customName !== null && { custom_name: ['optional_component', text(this.customName)] }),
      // Wolves, cats and parrots keep "tamed" in one bit of their flags, and horses and llamas in another.
      ...(this.tamed && { flags: ['byte', /^(wolf|cat|parrot)$/.test(this.type) ? 4 : 2] }),
    };
  }

  protected die(): void {
    this.diedAt = this.game.now;
    if (this.baby) return;
    const loot = roll(this.random, this.game.rules.animalDrops(this.lootName()));
    for (const stack of loot) dropAt(this.game, this.position, stack);
  }

  private travel(): void {
    const { terrain } = this.game;
    const swimming = terrain.get({ x: this.x, y: this.y + 0.3, z: this.z }).fluid !== null;
    const grounded = this.onGround;
    const { y } = this;
    this.steer(swimming);
    const blocked = this.move(0.6);
    this.trackFall(this.y - y, swimming || this.type === 'chicken');
    if (swimming) {
      this.slow(0.8, 0.8);
      if (!this.species.aquatic) this.velocity.y += 0.02;
    } else {
      this.velocity.y -= 0.08;
      this.slow(grounded ? 0.546 : 0.91, 0.98);
    }
    this.blockedTicks = blocked && this.goal ? this.blockedTicks + 1 : 0;
    if (this.blockedTicks === 0) return;
    if (this.type.endsWith('spider')) this.velocity.y = 0.2;
    else if (this.blockedTicks > GIVE_UP_TICKS) [this.goal, this.blockedTicks] = [null, 0];
    else if ((this.onGround || swimming) && this.canHop()) this.velocity.y = 0.42;
  }

  private steer(swimming: boolean): void {
    const { goal } = this;
    if (!goal) return;
    const [dx, dz] = [goal.x - this.x, goal.z - this.z];
    const gap = Math.hypot(dx, dz);
    this.yaw = (Math.atan2(-dx, dz) * 180) / Math.PI;
    if (gap < 0.5 || this.game.now > goal.until || (!goal.checked && this.seesDanger(swimming))) {
      this.goal = null;
      return;
    }
    const push = goal.speed * (this.onGround && !swimming ? goal.speed : 0.05);
    this.velocity.x += (dx / gap) * push;
    this.velocity.z += (dz / gap) * push;
  }

  private cellAhead(): [x: number, z: number] {
    const [angle, reach] = [(this.yaw * Math.PI) / 180, this.width / 2 + 0.5];
    return [Math.floor(this.x - Math.sin(angle) * reach), Math.floor(this.z + Math.cos(angle) * reach)];
  }

  private seesDanger(swimming: boolean): boolean {
    const [x, z] = this.cellAhead();
    const feet = Math.floor(this.y);
    for (let y = feet; y >= feet - 3; y--) {
      const state = this.game.terrain.at(x, y, z);
      const { fluid, boxes } = state;
      if (isDangerous(state)) return true;
      if (boxes.length > 0) return false;
      if (fluid) return !swimming;
    }
    return this.onGround;
  }

  private canHop(): boolean {
    const [x, z] = this.cellAhead();
    const feet = Math.floor(this.y + 0.1);
    const { terrain } = this.game;
    return (
      terrain.at(x, feet + 1, z).boxes.length === 0 &&
      terrain.at(x, feet, z).boxes.every((box) => box[4] <= 1)
    );
  }
}
