import type { Speech } from '../../domain/mind.js';

const STUCK_AFTER_REPEATS = 3;
const STUCK_AFTER_STEPS = 5;
export const SUGGESTIONS_WHEN_STUCK = 3;

/** Where a bot stands when its turn comes. */
export interface Standing {
  /** Items still to gather or make for the goal. */
  readonly workLeft: number;
  /** Changes whenever the bot's inventory does. */
  readonly holdings: string;
  /** Tasks of the bot's that have failed. */
  readonly failures: number;
  /** Its latest tasks were its model's own idea, not the mentor's or a crew mate's. */
  readonly choseForItself: boolean;
}

/** How much advice one bot needs for one goal (SecurityBot's schedule, arXiv 2403.17674). */
export class Progress {
  #last: Standing | null = null;
  #leastWorkLeft = Infinity;
  #independent = false;
  /** The turns since the goal last came nearer, each as its proposal. */
  #idleSteps: string[] = [];

  /** How many suggestions to offer at this turn. */
  suggestionsAt(now: Standing): number {
    const last = this.#last;
    if (last && now.workLeft < this.#leastWorkLeft) {
      this.#idleSteps = [];
      if (now.choseForItself && now.holdings !== last.holdings) this.#independent = true;
    }
    if (last && now.failures > last.failures) this.#independent = false;
    this.#last = now;
    this.#leastWorkLeft = Math.min(this.#leastWorkLeft, now.workLeft);
    if (!this.#isStuck()) return this.#independent ? 0 : 1;
    this.#independent = false;
    return SUGGESTIONS_WHEN_STUCK;
  }

  note({ proposal }: Speech): void {
    const proposes = Object.keys(proposal).length > 0;
    this.#idleSteps = [...this.#idleSteps, proposes ? JSON.stringify(proposal) : ''].slice(
      -STUCK_AFTER_STEPS,
    );
  }

  #isStuck(): boolean {
    const steps = this.#idleSteps;
    const repeats = steps.filter((step) => step !== '' && step === steps.at(-1));
    return steps.length >= STUCK_AFTER_STEPS || repeats.length >= STUCK_AFTER_REPEATS;
  }
}
