import type { Memory } from './memory.js';
import type { Wording } from './word-index.js';

/** Recency falls to 0.995 of itself in an hour of the game's day, which is 50 seconds. */
const DECAY_PER_SECOND = Math.log(0.995) / 50;

/** A memory with what it is found by. */
export interface Indexed {
  readonly memory: Memory;
  readonly wording: Wording;
  embedding?: Embedding;
}

export interface Embedding {
  readonly model: string;
  /** Of unit length. */
  readonly vector: Float32Array;
}

/** Each part is from 0 to 1, and the score is their sum. */
export interface Retrieved {
  readonly memory: Memory;
  readonly recency: number;
  readonly importance: number;
  readonly relevance: number;
  readonly score: number;
}

export function embeddingOf(model: string, values: readonly number[]): Embedding {
  const length = Math.hypot(...values) || 1;
  return { model, vector: Float32Array.from(values, (value) => value / length) };
}

/** The best `limit`, best first; of equals, the later. Wordings must have been scored against the query. */
export function rank(
  entries: readonly Indexed[],
  now: number,
  limit: number,
  query?: Embedding,
): Retrieved[] {
  const recencies = normalised(entries, ({ memory }) => Math.exp(DECAY_PER_SECOND * (now - memory.accessed)));
  const importances = normalised(entries, ({ memory }) => memory.importance);
  const byWords = normalised(entries, ({ wording }) => wording.score);
  const byMeaning = query && normalised(entries, ({ embedding }) => similarity(query, embedding));
  const best: Retrieved[] = [];
  for (let index = entries.length - 1; index >= 0; index--) {
    const recency = recencies[index] ?? 0;
    const importance = importances[index] ?? 0;
    const meaning = byMeaning?.[index] ?? NaN;
    const relevance = Number.isNaN(meaning) ? (byWords[index] ?? 0) : meaning;
    const score = recency + importance + relevance;
    const memory = entries[index]?.memory;
    if (!memory || score <= (best[limit - 1]?.score ?? -1)) continue;
    const place = best.findLastIndex((other) => other.score >= score) + 1;
    best.splice(place, 0, { memory, recency, importance, relevance, score });
    best.length = Math.min(best.length, limit);
  }
  return best;
}

/** Scales to between 0 and 1. NaN stays NaN, and values that are all alike become 0. */
function normalised(entries: readonly Indexed[], measure: (entry: Indexed) => number): Float64Array {
  const values = new Float64Array(entries.length);
  let [low, high, count] = [Infinity, -Infinity, 0];
  for (const entry of entries) {
    const value = (values[count++] = measure(entry));
    if (value < low) low = value;
    if (value > high) high = value;
  }
  const span = high - low || 1;
  for (let index = 0; index < count; index++) values[index] = ((values[index] ?? 0) - low) / span;
  return values;
}

/** NaN when there is nothing to compare. */
function similarity({ model, vector }: Embedding, other: Embedding | undefined): number {
  if (other?.model !== model || other.vector.length !== vector.length) return NaN;
  let sum = 0;
  for (let index = 0; index < vector.length; index++)
    sum += (vector[index] ?? 0) * (other.vector[index] ?? 0);
  return sum;
}
