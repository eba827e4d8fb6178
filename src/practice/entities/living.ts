import type { Position } from '../../domain/position.js';
import { registryId } from '../game-data.js';
import { Entity, type Metadata } from './entity.js';

const INVULNERABLE_TICKS = 10;

/** Something that can be hurt: a player, an animal or a monster. */
export abstract class Living extends Entity {
  health = 20;
  burningTicks = 0;
  customName: string | null = null;
  tamed = false;
  private fallen = 0;
  private lastHit = { tick: -Infinity, amount: 0 };

  /** A player's name, or else the entity's type. */
  get name(): string {
    return this.type;
  }

  get alive(): boolean {
    return this.health > 0;
  }

  get eye(): Position {
    return { x: this.x, y: this.y + this.height * 0.9, z: this.z };
  }

  /**
   * `cause` is a vanilla damage type, and `from` is where the blow comes from. Just after a hit, only what a
   * harder hit adds to it counts.
   */
  hurt(
    amount: number,
    cause: string,
    attacker: Living | null = null,
    from: Position | null = attacker,
  ): boolean {
    const { now } = this.game;
    const fresh = now - this.lastHit.tick >= INVULNERABLE_TICKS;
    const extra = fresh ? amount : amount - this.lastHit.amount;
    if (!this.alive || extra <= 0) return false;
    this.lastHit = { tick: fresh ? now : this.lastHit.tick, amount };
    const dealt = this.afterArmour(extra, cause);
    this.health = Math.max(0, this.health - dealt);
    this.game.record.add('hurt', {
      attacker: attacker?.name ?? null,
      victim: this.name,
      victimType: this.type,
      named: this.customName !== null,
      tamed: this.tamed,
      cause,
      amount: dealt,
      killed: !this.alive,
    });
    if (fresh) {
      // The protocol adds one to these ids, so that 0 can mean nobody.
      const source = attacker ? attacker.id + 1 : 0;
      const sourceTypeId = registryId('damage_type', cause);
      this.announce('damage_event', {
        entityId: this.id,
        sourceTypeId,
        sourceCauseId: source,
        sourceDirectId: source,
      });
      // A blast pushes by a rule of its own.
      if (from && cause !== 'player_explosion') this.knockBack(0.4, this.x - from.x, this.z - from.z);
    }
    this.sendMetadata();
    if (this.alive) this.onHurt(attacker);
    else {
      this.announce('entity_status', { entityId: this.id, entityStatus: 3 });
      this.die(cause, attacker);
    }
    return true;
  }

  knockBack(strength: number, towardsX: number, towardsZ: number): void {
    const scale = strength / (Math.hypot(towardsX, towardsZ) || 1);
    const { x, y, z } = this.velocity;
    this.velocity = {
      x: x / 2 + towardsX * scale,
      y: this.onGround ? Math.min(0.4, y / 2 + strength) : y,
      z: z / 2 + towardsZ * scale,
    };
    this.announce('entity_velocity', { entityId: this.id, velocity: this.wireVelocity() });
  }

  get falling(): boolean {
    return this.fallen > 0 && !this.onGround;
  }

  /** Counts a vertical movement towards fall damage, which is dealt on landing. */
  trackFall(rise: number, cushioned: boolean): void {
    this.fallen = cushioned ? 0 : this.fallen - Math.min(rise, 0);
    if (!this.onGround) return;
    const floor = this.game.terrain.get({ x: this.x, y: this.y - 0.2, z: this.z }).name;
    const softness = floor === 'slime_block' ? 0 : floor === 'hay_block' ? 0.2 : 1;
    const { fallen } = this;
    const damage = Math.ceil((fallen - 3 - 1e-6) * softness);
    this.fallen = 0;
    if (floor === 'farmland' && fallen > 0.5) this.landOnFarmland(fallen);
    if (damage > 0) this.hurt(damage, 'fall');
  }

  protected metadata(): Metadata {
    return { shared_flags: ['byte', this.burningTicks > 0 ? 1 : 0], health: ['float', this.health] };
  }

  protected landOnFarmland(_fallen: number): void {}

  protected afterArmour(amount: number, _cause: string): number {
    return amount;
  }

  protected abstract onHurt(attacker: Living | null): void;

  protected abstract die(cause: string, attacker: Living | null): void;
}
