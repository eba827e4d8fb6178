import type { Position } from '../../domain/position.js';
import { lookVector } from '../blocks/directions.js';
import type { Player } from './player.js';

const RAISING_TICKS = 5;
const BLOCKED = /^(player_attack|mob_attack|arrow|player_explosion)$/;

/** A shield that has been up for five ticks stops blows, arrows and blasts from the half in front. */
export class Shield {
  private raised: { hand: number; since: number } | null = null;

  constructor(private readonly player: Player) {}

  raise(hand: number): void {
    this.raised ??= { hand, since: this.player.game.now };
  }

  lower(): void {
    this.raised = null;
  }

  get up(): boolean {
    if (this.raised && this.player.inventory.held(this.raised.hand)?.item !== 'shield') this.lower();
    return this.raised !== null;
  }

  /** Wears the shield if it does. */
  stops(amount: number, cause: string, from: Position): boolean {
    const { player, raised } = this;
    if (!raised || !this.up || player.game.now - raised.since < RAISING_TICKS || !BLOCKED.test(cause))
      return false;
    const look = lookVector(player.yaw, 0);
    if (look.x * (from.x - player.x) + look.z * (from.z - player.z) <= 0) return false;
    if (amount >= 3) player.wear(raised.hand, 1 + Math.floor(amount));
    player.announce('entity_status', { entityId: player.id, entityStatus: 29 });
    return true;
  }
}
