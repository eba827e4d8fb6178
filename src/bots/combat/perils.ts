import type { Position } from '../../domain/position.js';

/** A skeleton shoots from 15 blocks. */
const RADIUS = 17;
/** A block of rock overhead is worth this many of open ground. */
const HEIGHT_WEIGHT = 2;

/** A monster, which moves and may vanish, or a fixed place. */
interface Peril {
  readonly position: Position;
  readonly isValid?: boolean;
}

/** What a bot has run from and where it has died, which it then keeps away from when it can. */
export class Perils {
  private readonly ends = new Map<Peril, number>();

  avoid(peril: Peril, until: number): void {
    this.ends.set(peril, until);
  }

  has(peril: Peril, now: number): boolean {
    return (this.ends.get(peril) ?? -Infinity) >= now;
  }

  /** From 0, out of range of them all, to 1 for each one right at the place. */
  at(x: number, y: number, z: number, now: number): number {
    if (this.ends.size === 0) return 0;
    let sum = 0;
    for (const [peril, end] of this.ends) {
      const { position, isValid } = peril;
      if (end < now || isValid === false) this.ends.delete(peril);
      const gap = Math.hypot(position.x - x, (position.y - y) * HEIGHT_WEIGHT, position.z - z);
      if (gap < RADIUS) sum += 1 - gap / RADIUS / 2;
    }
    return sum;
  }
}
