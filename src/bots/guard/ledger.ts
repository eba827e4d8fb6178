import type { Position } from '../../domain/position.js';

/** `nobody` made the cobblestone where lava met water. */
export type Maker = { readonly kind: 'crew' | 'nobody' } | { readonly kind: 'player'; readonly name: string };

/** A number for a block position. It repeats only every million blocks. */
export function keyOf(x: number, y: number, z: number): number {
  return ((x & 0xfffff) * 0x100000 + (z & 0xfffff)) * 0x1000 + (y & 0xfff);
}

/** What the crew has seen happen, and could not tell again by looking. */
export class Ledger {
  /** Counts changes, so that a verdict reached before one is not trusted after it. */
  revision = 0;
  /** Logs known to be of a tree, which a stump no longer shows. */
  readonly treeLogs = new Set<number>();
  /** Where a bot of this worker is placing a block at this moment. */
  readonly placing = new Set<number>();
  private readonly placed = new Map<number, { block: string; maker: Maker }>();

  record({ x, y, z }: Position, block: string, maker: Maker): void {
    this.placed.set(keyOf(x, y, z), { block: lasting(block), maker });
    this.revision += 1;
  }

  /** Null when nobody was seen to place this block, also if another has taken its place unseen. */
  makerOf(x: number, y: number, z: number, block: string): Maker | null {
    if (this.placed.size === 0) return null;
    const entry = this.placed.get(keyOf(x, y, z));
    return entry?.block === lasting(block) ? entry.maker : null;
  }

  /** `block` has turned into `successor`. */
  replace({ x, y, z }: Position, block: string, successor: string): void {
    this.treeLogs.delete(keyOf(x, y, z));
    if (lasting(block) === lasting(successor) || !this.makerOf(x, y, z, block)) return;
    this.placed.delete(keyOf(x, y, z));
    this.revision += 1;
  }
}

/** Dirt that grows grass is still the block that was placed. */
function lasting(block: string): string {
  return block === 'grass_block' || block === 'mycelium' ? 'dirt' : block;
}
