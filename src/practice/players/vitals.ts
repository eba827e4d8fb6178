import { sufferSurroundings } from '../entities/hazards.js';
import type { Player } from './player.js';

const FULL = 20;
const FULL_AIR = 300;
const EATING_TICKS = 32;
const STARVES_DOWN_TO = { peaceful: 10, easy: 10, normal: 1, hard: 0 };
/** The chance that a food brings on hunger, and the exhaustion that its 30 seconds add up to. */
const SICKENS: Readonly<Record<string, number>> = { rotten_flesh: 0.8, chicken: 0.3 };
const SICKNESS = 3;
const ALWAYS_EDIBLE = /^((enchanted_)?golden_apple|chorus_fruit|honey_bottle|suspicious_stew|milk_bucket)$/;

/** A player's hunger, healing and breath. */
export class Vitals {
  food = FULL;
  saturation = 5;
  air = FULL_AIR;
  private exhaustion = 0;
  private timer = 0;
  private meal: { hand: number; item: string; ticksLeft: number } | null = null;
  private told = { health: NaN, food: NaN, sated: false };

  constructor(private readonly player: Player) {}

  tick(): void {
    sufferSurroundings(this.player);
    this.breathe();
    this.chew();
    if (this.player.alive) this.digest();
  }

  exhaust(amount: number): void {
    this.exhaustion = Math.min(40, this.exhaustion + amount);
  }

  startEating(hand: number, item: string): void {
    const edible = ALWAYS_EDIBLE.test(item);
    if (this.meal || (!edible && !this.player.rules.food(item))) return;
    if (!edible && this.food >= FULL) return this.player.refuse('eat', 'not hungry');
    this.meal = { hand, item, ticksLeft: item === 'dried_kelp' ? EATING_TICKS / 2 : EATING_TICKS };
  }

  stopEating(): void {
    this.meal = null;
  }

  reset(): void {
    [this.food, this.saturation, this.exhaustion, this.air, this.meal] = [FULL, 5, 0, FULL_AIR, null];
  }

  sendChanges(): void {
    const { food, saturation, told } = this;
    const { health } = this.player;
    if (health === told.health && food === told.food && saturation > 0 === told.sated) return;
    this.told = { health, food, sated: saturation > 0 };
    this.player.send('update_health', { health, food, foodSaturation: saturation });
  }

  private breathe(): void {
    const { player, air } = this;
    const submerged = player.game.terrain.get(player.eye).fluid === 'water';
    this.air = submerged ? air - 1 : Math.min(FULL_AIR, air + 4);
    if (this.air <= -20) {
      this.air = 0;
      player.hurt(2, 'drown');
    }
    if (this.air !== air) player.sendMetadata();
  }

  private chew(): void {
    const { meal, player } = this;
    if (!meal) return;
    if (player.inventory.held(meal.hand)?.item !== meal.item) return this.stopEating();
    if (--meal.ticksLeft > 0) return;
    this.meal = null;
    const { points, saturation } = player.rules.food(meal.item) ?? { points: 0, saturation: 0 };
    this.food = Math.min(FULL, this.food + points);
    this.saturation = Math.min(this.food, this.saturation + saturation);
    const risk = SICKENS[meal.item];
    if (risk && player.game.random() < risk) this.exhaust(SICKNESS);
    player.send('entity_status', { entityId: player.id, entityStatus: 9 });
    player.spend(meal.hand, /_(stew|soup)$/.test(meal.item) ? 'bowl' : player.rules.remainder(meal.item));
  }

  private digest(): void {
    const { player } = this;
    const { difficulty } = player.game.world;
    if (this.exhaustion > 4) {
      this.exhaustion -= 4;
      if (this.saturation > 0) this.saturation = Math.max(0, this.saturation - 1);
      else if (difficulty !== 'peaceful') this.food = Math.max(0, this.food - 1);
    }
    if (difficulty === 'peaceful' && player.age % 20 === 0) this.heal(1);
    const wounded = player.health < FULL;
    if (wounded && this.food === FULL && this.saturation > 0) {
      if (!this.every(10)) return;
      const spent = Math.min(this.saturation, 6);
      this.heal(spent / 6);
      this.exhaust(spent);
    } else if (wounded && this.food >= 18) {
      if (!this.every(80)) return;
      this.heal(1);
      this.exhaust(6);
    } else if (this.food === 0) {
      if (this.every(80) && player.health > STARVES_DOWN_TO[difficulty]) player.hurt(1, 'starve');
    } else this.timer = 0;
  }

  private every(ticks: number): boolean {
    this.timer = this.timer + 1 >= ticks ? 0 : this.timer + 1;
    return this.timer === 0;
  }

  private heal(amount: number): void {
    this.player.health = Math.min(FULL, this.player.health + amount);
  }
}
