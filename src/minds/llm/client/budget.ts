import { ServiceError } from '../../../domain/errors.js';

export interface Limits {
  readonly maxCalls: number;
  readonly maxTokens: number;
}

/** Enough for a reasoning model to think before it answers. */
export const USUAL_REPLY = 4096;
const SHORTEST_REPLY = 64;

/** What one goal has spent. */
export class Budget {
  readonly #limits: Limits;
  #calls = 0;
  #tokens = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** Counts a call, and gives the tokens that its reply may take. Throws when the goal cannot afford it. */
  admit(promptTokens: number, wanted = USUAL_REPLY): number {
    const { maxCalls, maxTokens } = this.#limits;
    if (this.#calls >= maxCalls) {
      throw new ServiceError(`The goal has used up its budget of ${maxCalls} model calls (--max-calls).`);
    }
    const left = maxTokens - this.#tokens - promptTokens;
    if (left < SHORTEST_REPLY) {
      throw new ServiceError(`The goal has used up its budget of ${maxTokens} model tokens (--max-tokens).`);
    }
    this.#calls++;
    return Math.min(left, wanted);
  }

  spend(tokens: number): void {
    this.#tokens += tokens;
  }
}
