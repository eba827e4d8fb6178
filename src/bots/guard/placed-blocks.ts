import type { Position } from '../../domain/position.js';

/** `nobody` made the cobblestone where lava met water. `building` is the crew, on a site that an order reserved. */
export type Maker =
  { readonly kind: 'crew' | 'building' | 'nobody' } | { readonly kind: 'player'; readonly name: string };

const REMEMBERED_REMOVALS = 32;

/** A number for a block position. It repeats only every million blocks. */
export function keyOf(x: number, y: number, z: number): number {
  return ((x & 0xfffff) * 0x100000 + (z & 0xfffff)) * 0x1000 + (y & 0xfff);
}

/** What the crew has seen happen, and could not tell again by looking. */
export class PlacedBlocks {
  /** Counts changes, so that a verdict reached before one is not trusted after it. */
  revision = 0;
  /** Logs known to be of a tree, which a stump no longer shows. */
  readonly treeLogs = new Set<number>();
  /** Where a bot of this worker is placing a block at this moment. */
  readonly placing = new Set<number>();
  private readonly placed = new Map<number, { block: string; maker: Maker }>();
  /** Broken lately, and still entered: a bot that has yet to hear of it would take the block for a stranger's. */
  private readonly removed = new Set<number>();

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
    if (lasting(block) === lasting(successor)) return;
    const key = keyOf(x, y, z);
    const known = this.treeLogs.has(key) || this.makerOf(x, y, z, block) !== null;
    if (successor !== 'air') {
      if (known || this.removed.has(key)) this.forget(key);
    } else if (known) {
      const [oldest = key] = this.removed.add(key);
      if (this.removed.size > REMEMBERED_REMOVALS) this.forget(oldest);
    }
  }

  private forget(key: number): void {
    this.removed.delete(key);
    this.treeLogs.delete(key);
    if (this.placed.delete(key)) this.revision += 1;
  }
}

/** Dirt that grows grass, a log that is stripped and powder that sets are still the block that was placed. */
function lasting(block: string): string {
  return block === 'grass_block' || block === 'mycelium' ? 'dirt' : block.replace(/^stripped_|_powder$/, '');
}
