import type { CellJob } from '../../blueprints/worklist.js';
import { TICKS_PER_SECOND } from '../../domain/clock.js';
import { isClearing } from './site-state.js';

const PATIENCE_TICKS = 300 * TICKS_PER_SECOND;

/** Notices work that goes round in circles, such as scaffolding put up to take down scaffolding. */
export class Headway {
  private fewest = { toLay: Infinity, toClear: Infinity };
  private vainTicks = 0;
  private seenAt: number | undefined;

  /** Only time on the site counts: to get materials may take as long as it does. */
  isLost(jobs: readonly CellJob[], now: number, isAtWork: boolean): boolean {
    const toClear = jobs.filter(isClearing).length;
    const toLay = jobs.length - toClear;
    if (isAtWork) this.vainTicks += now - (this.seenAt ?? now);
    this.seenAt = now;
    if (toLay < this.fewest.toLay || toClear < this.fewest.toClear) {
      this.fewest = { toLay: Math.min(toLay, this.fewest.toLay), toClear };
      this.vainTicks = 0;
    }
    return this.vainTicks > PATIENCE_TICKS;
  }
}
