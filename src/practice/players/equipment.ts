import { armourOf, throughArmour } from '../../rules/armour.js';
import { ARMOUR, OFF_HAND, range } from '../windows/inventory.js';
import { same, toWire, type Cells } from '../windows/stack.js';
import type { Player } from './player.js';

const STOPPED_BY_ARMOUR = /^(player_attack|mob_attack|arrow|player_explosion|lava|in_fire|cactus|hot_floor)$/;

/** What a player holds and wears, as others see it. */
export class Equipment {
  private shown: Cells = [];

  constructor(private readonly player: Player) {}

  tick(): void {
    const { player, shown } = this;
    const current = this.current();
    if (current.every((stack, slot) => same(stack, shown[slot] ?? null))) return;
    if (current[0]?.item !== shown[0]?.item) player.swungAt = player.game.now;
    this.shown = current;
    player.broadcast('entity_equipment', this.packet());
  }

  showTo(viewer: Player): void {
    if (this.shown.some(Boolean)) viewer.send('entity_equipment', this.packet());
  }

  /** What gets through the armour, which wears by a quarter of the blow. */
  soften(amount: number, cause: string): number {
    if (!STOPPED_BY_ARMOUR.test(cause)) return amount;
    const { inventory, rules } = this.player;
    const total = { points: 0, toughness: 0 };
    for (const cell of range(ARMOUR, ARMOUR + 4)) {
      const piece = inventory.cells[cell];
      const armour = piece && armourOf(piece.item);
      if (!piece || !armour) continue;
      total.points += armour.points;
      total.toughness += armour.toughness;
      const damage = piece.damage + Math.max(1, Math.floor(amount / 4));
      inventory.cells[cell] = damage < rules.durability(piece.item) ? { ...piece, damage } : null;
    }
    return throughArmour(amount, total);
  }

  /** In the protocol's order: hands, then from the feet up. */
  private current(): Cells {
    const { inventory } = this.player;
    const cells = [inventory.handCell(0), OFF_HAND, ARMOUR + 3, ARMOUR + 2, ARMOUR + 1, ARMOUR];
    return cells.map((cell) => inventory.cells[cell] ?? null);
  }

  private packet(): object {
    return {
      entityId: this.player.id,
      equipments: this.shown.map((stack, slot) => ({ slot, item: toWire(stack) })),
    };
  }
}
