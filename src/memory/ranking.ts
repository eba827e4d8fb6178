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
  const recencies = new Float64Array(entries.length);
  const importances = new Float64Array(entries.length);
  const byWords = new Float64Array(entries.length);
  // One pass, since reaching the memories costs more than the sums.
  let count = 0;
  for (const { memory, wording } of entries) {
    recencies[count] = Math.exp(DECAY_PER_SECOND * (now - memory.accessed));
    importances[count] = memory.importance;
    byWords[count++] = wording.score;
  }
  const byMeaning = query && Float64Array.from(entries, ({ embedding }) => similarity(query, embedding));
  for (const values of [recencies, importances, byWords, byMeaning]) if (values) normalise(values);

  const best: Retrieved[] = [];
  let bar = -1;
  for (let index = entries.length - 1; index >= 0; index--) {
    const recency = recencies[index] ?? 0;
    const importance = importances[index] ?? 0;
    const meaning = byMeaning?.[index] ?? NaN;
    const relevance = Number.isNaN(meaning) ? (byWords[index] ?? 0) : meaning;
    const score = recency + importance + relevance;
    const memory = score > bar && entries[index]?.memory;
    if (!memory) continue;
    insert(best, { memory, recency, importance, relevance, score });
    best.length = Math.min(best.length, limit);
    bar = best[limit - 1]?.score ?? -1;
  }
  return best;
}

function insert(best: Retrieved[], found: Retrieved): void {
  best.splice(best.findLastIndex(({ score }) => score >= found.score) + 1, 0, found);
}

/** Scales to between 0 and 1. NaN stays NaN, and values that are all alike become 0. */
function normalise(values: Float64Array): void {
  let low = Infinity;
  let high = -Infinity;
  for (let index = 0; index < values.length; index++) {
    const value = values[index] ?? NaN;
    if (value < low) low = value;
    if (value > high) high = value;
  }
  const span = high - low || 1;
  for (let index = 0; index < values.length; index++) values[index] = ((values[index] ?? 0) - low) / span;
}

/** NaN when there is nothing to compare. */
function similarity({ model, vector }: Embedding, other: Embedding | undefined): number {
  if (other?.model !== model || other.vector.length !== vector.length) return NaN;
  let sum = 0;
  for (let index = 0; index < vector.length; index++)
    sum += (vector[index] ?? 0) * (other.vector[index] ?? 0);
  return sum;
}
