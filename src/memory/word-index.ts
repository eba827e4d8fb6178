import MiniSearch from 'minisearch';
import pluralize from 'pluralize';

const STOP_WORDS = new Set(
  'a an and are at for i in is it me my of s the there to was we were with'.split(' '),
);

/** The words of a text, without its numbers. Memories that differ only in counts and places share one. */
export interface Wording {
  readonly id: number;
  readonly words: string;
  users: number;
  /** Against the query that was last given to `score`. */
  score: number;
}

/** BM25 over wordings, of which a stream has far fewer than memories. */
export class WordIndex {
  private readonly byWords = new Map<string, Wording>();
  private readonly byId = new Map<number, Wording>();
  private readonly terms = new Map<string, string>();
  private readonly search = new MiniSearch<Wording>({
    fields: ['words'],
    processTerm: (word): string | null => (STOP_WORDS.has(word) ? null : this.singular(word)),
  });
  private scored: Wording[] = [];
  private lastId = 0;

  add(text: string): Wording {
    const words = wordsOf(text);
    let wording = this.byWords.get(words);
    if (!wording) {
      wording = { id: ++this.lastId, words, users: 0, score: 0 };
      this.byWords.set(words, wording);
      this.byId.set(wording.id, wording);
      this.search.add(wording);
    }
    wording.users += 1;
    return wording;
  }

  release(wording: Wording): void {
    if (--wording.users > 0) return;
    this.byWords.delete(wording.words);
    this.byId.delete(wording.id);
    this.search.remove(wording);
  }

  /** Sets every wording's `score`. */
  score(query: string, combineWith: 'OR' | 'AND' = 'OR'): void {
    for (const wording of this.scored) wording.score = 0;
    this.scored = [];
    const words = [...new Set(wordsOf(query).split(' '))].join(' ');
    for (const { id, score } of this.search.search(words, { combineWith })) {
      const wording = this.byId.get(id as number);
      if (!wording) continue;
      wording.score = score;
      this.scored.push(wording);
    }
  }

  private singular(word: string): string {
    const term = this.terms.get(word) ?? pluralize.singular(word);
    this.terms.set(word, term);
    return term;
  }
}

/** A word may have digits after its first letter, as a player's name does. */
function wordsOf(text: string): string {
  return (text.toLowerCase().match(/\p{L}[\p{L}\p{N}]*/gu) ?? []).join(' ');
}
