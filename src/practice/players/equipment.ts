import { ARMOUR, OFF_HAND } from '../windows/inventory.js';
import { same, toWire, type Cells } from '../windows/stack.js';
import type { Player } from './player.js';

/** Armour points of a helmet, chestplate, leggings and boots. */
const ARMOUR_POINTS: Record<string, readonly number[]> = {
  leather: [1, 3, 2, 1],
  golden: [2, 5, 3, 1],
  chainmail: [2, 5, 4, 1],
  iron: [2, 6, 5, 2],
  diamond: [3, 8, 6, 3],
  netherite: [3, 8, 6, 3],
};
const STOPPED_BY_ARMOUR = /^(player_attack|mob_attack|lava|in_fire|cactus|hot_floor)$/;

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

  soften(amount: number, cause: string): number {
    if (!STOPPED_BY_ARMOUR.test(cause)) return amount;
    const points = this.player.inventory.cells
      .slice(ARMOUR, ARMOUR + 4)
      .reduce((sum, piece, part) => sum + (ARMOUR_POINTS[piece?.item.split('_')[0] ?? '']?.[part] ?? 0), 0);
    return amount * (1 - Math.max(points / 5, points - amount / 2) / 25);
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
