import type { Change } from './memory-file.js';
import { MAX_IMPORTANCE, ofKind, type Impression, type Memory, type MemoryOf } from './memory.js';
import { rank, type Embedding, type Indexed, type Retrieved } from './ranking.js';
import { WordIndex } from './word-index.js';

/** A full stream forgets this share at once, so that it need not rank itself at every new memory. */
const FORGET_SHARE = 0.1;

export interface Query {
  readonly text: string;
  readonly embedding?: Embedding;
  readonly limit: number;
  /** Leaves out memories that share no word with the text. */
  readonly matching?: boolean;
  readonly kind?: Memory['kind'];
}

/** One bot's memories of one server. Every change to it is a `Change`, so that it can be rebuilt from them. */
export class Stream {
  /** Game seconds. Whoever feeds the stream moves it on. */
  now = 0;
  /** Summed importance of what has been observed since the last reflection. */
  unreflected = 0;
  private readonly entries = new Map<number, Indexed>();
  private readonly placed = new Map<number, MemoryOf<'place' | 'danger'>>();
  private readonly words = new WordIndex();
  private unsaved: Change[] = [];
  private lastId = 0;
  private reflected = 0;

  constructor(
    past: Iterable<Change> = [],
    readonly run = '',
    private readonly limit = Infinity,
  ) {
    for (const change of past) this.apply(change);
    this.tally();
    this.makeRoom();
  }

  get size(): number {
    return this.entries.size;
  }

  /** Oldest first. */
  all(): Memory[] {
    return Array.from(this.entries.values(), ({ memory }) => memory);
  }

  places(): MemoryOf<'place'>[] {
    return ofKind(this.placed.values(), 'place');
  }

  dangers(): MemoryOf<'danger'>[] {
    return ofKind(this.placed.values(), 'danger');
  }

  add(impression: Impression): Memory {
    const memory = { id: this.lastId + 1, ...impression, time: this.now, accessed: this.now, run: this.run };
    this.change({ type: 'kept', memory });
    if (memory.kind !== 'insight') this.unreflected += memory.importance;
    this.makeRoom();
    return memory;
  }

  /** Brings a memory up to date, under its old id and time. */
  revise({ id, time }: Memory, impression: Impression): void {
    this.change({
      type: 'kept',
      memory: { id, ...impression, time, seen: this.now, accessed: this.now, run: this.run },
    });
  }

  forget(memories: readonly Memory[]): void {
    if (memories.length > 0) this.change({ type: 'forgot', ids: memories.map(({ id }) => id) });
  }

  /** By recency, importance and relevance. It leaves the times of access as they are: see `touch`. */
  search({ text, embedding, limit, matching, kind }: Query): Retrieved[] {
    this.words.score(text);
    let entries = [...this.entries.values()];
    if (matching) entries = entries.filter(({ wording }) => wording.score > 0);
    if (kind) entries = entries.filter(({ memory }) => memory.kind === kind);
    return rank(entries, this.now, limit, embedding);
  }

  /** Those that have every word of the text. */
  withWords(text: string): Memory[] {
    this.words.score(text, 'AND');
    return [...this.entries.values()].filter(({ wording }) => wording.score > 0).map(({ memory }) => memory);
  }

  touch(memories: readonly Memory[]): void {
    if (memories.length > 0)
      this.change({ type: 'accessed', ids: memories.map(({ id }) => id), time: this.now });
  }

  /** Newest first. */
  unembedded(model: string, limit: number): Memory[] {
    const lacking = [...this.entries.values()].filter(({ embedding }) => embedding?.model !== model);
    return lacking
      .slice(-limit)
      .map(({ memory }) => memory)
      .reverse();
  }

  /** Does nothing if the memory has been revised or forgotten meanwhile. */
  embed(memory: Memory, embedding: Embedding): void {
    if (this.entries.get(memory.id)?.memory.text === memory.text) this.change(embedded(memory.id, embedding));
  }

  /** What has been observed since the last reflection. */
  fresh(): Memory[] {
    return this.all().filter(({ id, kind }) => id > this.reflected && kind !== 'insight');
  }

  markReflected(): void {
    this.change({ type: 'counters', reflected: this.lastId, lastId: this.lastId });
    this.tally();
  }

  /** The changes since the last call. */
  takeUnsaved(): Change[] {
    const { unsaved } = this;
    this.unsaved = [];
    return unsaved;
  }

  /** The fewest changes that rebuild the stream. */
  *snapshot(): Generator<Change> {
    yield { type: 'counters', reflected: this.reflected, lastId: this.lastId };
    for (const { memory, embedding } of this.entries.values()) {
      yield { type: 'kept', memory };
      if (embedding) yield embedded(memory.id, embedding);
    }
  }

  private change(change: Change): void {
    this.apply(change);
    this.unsaved.push(change);
  }

  private apply(change: Change): void {
    switch (change.type) {
      case 'kept':
        return this.keep(change.memory);
      case 'forgot':
        return change.ids.forEach((id) => this.drop(id));
      case 'accessed':
        this.now = Math.max(this.now, change.time);
        for (const id of change.ids) {
          const entry = this.entries.get(id);
          if (entry) entry.memory.accessed = change.time;
        }
        return;
      case 'embedded': {
        const entry = this.entries.get(change.id);
        const bytes = Uint8Array.from(Buffer.from(change.vector, 'base64'));
        const vector = new Float32Array(bytes.buffer, 0, bytes.length >> 2);
        if (entry) entry.embedding = { model: change.model, vector };
        return;
      }
      case 'counters':
        this.reflected = change.reflected;
        this.lastId = Math.max(this.lastId, change.lastId);
    }
  }

  private keep(memory: Memory): void {
    const old = this.entries.get(memory.id);
    const wording = this.words.add(memory.text);
    if (old) this.words.release(old.wording);
    this.entries.set(memory.id, {
      memory,
      wording,
      embedding: old?.wording === wording ? old.embedding : undefined,
    });
    if (memory.kind === 'place' || memory.kind === 'danger') this.placed.set(memory.id, memory);
    this.lastId = Math.max(this.lastId, memory.id);
    this.now = Math.max(this.now, memory.accessed);
  }

  private drop(id: number): void {
    const entry = this.entries.get(id);
    if (entry) this.words.release(entry.wording);
    this.entries.delete(id);
    this.placed.delete(id);
  }

  private tally(): void {
    this.unreflected = this.fresh().reduce((sum, { importance }) => sum + importance, 0);
  }

  /** The stale and unimportant go first. Places, which plans rest on, go last, unless they fill half the stream. */
  private makeRoom(): void {
    if (this.size <= this.limit) return;
    const byAccess = this.all().sort((a, b) => a.accessed - b.accessed);
    const placeBonus = this.placed.size <= this.limit / 2 ? 2 : 0;
    const worth = byAccess.map((memory, index) => ({
      memory,
      worth:
        index / byAccess.length +
        memory.importance / MAX_IMPORTANCE +
        (memory.kind === 'place' ? placeBonus : 0),
    }));
    const excess = this.size - Math.ceil(this.limit * (1 - FORGET_SHARE));
    this.forget(
      worth
        .sort((a, b) => a.worth - b.worth)
        .slice(0, excess)
        .map(({ memory }) => memory),
    );
  }
}

function embedded(id: number, { model, vector }: Embedding): Change {
  return {
    type: 'embedded',
    id,
    model,
    vector: Buffer.from(vector.buffer, 0, vector.byteLength).toString('base64'),
  };
}
