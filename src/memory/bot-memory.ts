import type { EventContext } from '../domain/event.js';
import type { Embedder, Reflector } from '../domain/memory.js';
import type { Memory } from './memory.js';
import { embeddingOf, type Embedding } from './ranking.js';
import { hasLessons, reflectByModel, reflectByNumbers, REFLECTION_THRESHOLD } from './reflection.js';
import type { Stream } from './stream.js';

const EMBEDDING_BATCH = 64;
/** A turn waits no longer than this for its query's embedding. */
const QUERY_PATIENCE_MS = 2000;
/** After a fault, the embeddings endpoint is left alone for this long. */
const REST_MS = 60_000;
const CANDIDATES = 60;
const CHARACTERS_PER_TOKEN = 4;

export interface Faculties {
  readonly embedder: Embedder | null;
  /** Without one, the bot reflects by the numbers. */
  readonly reflector: ((context: EventContext) => Reflector) | null;
  /** Hears of a fault that memory has worked round. */
  readonly onFault: (error: unknown) => void;
  readonly signal: AbortSignal;
}

/** One bot's recall and reflection. What needs a model has a stand-in. */
export class BotMemory {
  private embedding = false;
  private restUntil = 0;
  private query: { text: string; embedding: Embedding } | undefined;

  constructor(
    private readonly stream: Stream,
    private readonly faculties: Faculties,
  ) {}

  /** The best memories for a prompt, as many as fit in `tokens`. They count as accessed. */
  async recall(query: string, tokens: number): Promise<string[]> {
    const chosen = new Map<string, Memory>();
    let room = tokens * CHARACTERS_PER_TOKEN;
    for (const memory of await this.retrieve(query, CANDIDATES)) {
      const length = `- ${memory.text}\n`.length;
      if (length > room || chosen.has(memory.text)) continue;
      chosen.set(memory.text, memory);
      room -= length;
    }
    this.stream.touch([...chosen.values()]);
    return [...chosen.keys()];
  }

  /** Reflects by the numbers if it is time to, and embeds what is new. Never rejects. */
  async digest(): Promise<void> {
    const { stream } = this;
    if (stream.unreflected >= REFLECTION_THRESHOLD && !(this.faculties.reflector && hasLessons(stream))) {
      reflectByNumbers(stream);
      stream.markReflected();
    }
    await this.embedBacklog();
  }

  /** Has its model reflect, if it is time to and there is something to learn. It is part of a turn, so that a goal pays. */
  async ponder(context: EventContext, signal: AbortSignal): Promise<void> {
    const { stream } = this;
    const { reflector, onFault } = this.faculties;
    if (!reflector || stream.unreflected < REFLECTION_THRESHOLD || !hasLessons(stream)) return;
    try {
      await reflectByModel(stream, reflector(context), (text, limit) => this.retrieve(text, limit), signal);
    } catch (error) {
      // A goal that ends meanwhile leaves the reflection to the next.
      if (signal.aborted) return;
      onFault(error);
      reflectByNumbers(stream);
    }
    stream.markReflected();
  }

  private async retrieve(text: string, limit: number): Promise<Memory[]> {
    if (this.query?.text !== text && this.stream.size > 0) {
      const [embedding] = await this.embed([text], AbortSignal.timeout(QUERY_PATIENCE_MS));
      this.query = embedding && { text, embedding };
    }
    return this.stream.search({ text, embedding: this.query?.embedding, limit }).map(({ memory }) => memory);
  }

  private async embedBacklog(): Promise<void> {
    const { embedder } = this.faculties;
    if (!embedder || this.embedding) return;
    this.embedding = true;
    const batch = this.stream.unembedded(embedder.model, EMBEDDING_BATCH);
    const embeddings = await this.embed(batch.map(({ text }) => text));
    for (const [index, memory] of batch.entries()) {
      const embedding = embeddings[index];
      if (embedding) this.stream.embed(memory, embedding);
    }
    this.embedding = false;
  }

  /** Empty when embeddings cannot be had. */
  private async embed(texts: readonly string[], deadline?: AbortSignal): Promise<Embedding[]> {
    const { embedder, onFault, signal } = this.faculties;
    if (!embedder || texts.length === 0 || performance.now() < this.restUntil) return [];
    try {
      const vectors = await embedder.embed(texts, deadline ? AbortSignal.any([signal, deadline]) : signal);
      return vectors.map((vector) => embeddingOf(embedder.model, vector));
    } catch (error) {
      this.restUntil = performance.now() + REST_MS;
      if (!signal.aborted) onFault(error);
      return [];
    }
  }
}
