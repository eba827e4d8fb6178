/** Turns texts into vectors, in order. It throws when it cannot. */
export interface Embedder {
  /** Vectors of different models cannot be compared. */
  readonly model: string;
  embed(texts: readonly string[], signal: AbortSignal): Promise<number[][]>;
}

/** A memory as a model reads and cites it. */
export interface Statement {
  readonly id: number;
  readonly text: string;
}

export interface Insight {
  readonly text: string;
  /** The ids of the memories that it rests on. */
  readonly cites: readonly number[];
}

export const REFLECTION_QUESTIONS = 3;
export const MOST_INSIGHTS = 5;

/** A model's part in one bot's reflection. Both steps throw when it gives nothing usable. */
export interface Reflector {
  questions(latest: readonly Statement[], signal: AbortSignal): Promise<string[]>;
  insights(
    questions: readonly string[],
    evidence: readonly Statement[],
    signal: AbortSignal,
  ): Promise<Insight[]>;
}
