import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BotMemory } from '../../src/memory/bot-memory.js';
import { embeddingOf } from '../../src/memory/ranking.js';
import { Stream } from '../../src/memory/stream.js';
import { note, texts } from './notes.js';

const found = (stream, text, more = {}) =>
  texts(stream.search({ text, limit: 9, ...more }).map(({ memory }) => memory));

describe('retrieval', () => {
  it('adds recency, importance and relevance, each scaled from 0 to 1', () => {
    const stream = new Stream();
    note(stream, 'We got a cake.', 10);
    stream.now = 5000;
    note(stream, 'I saw cows.', 4);
    stream.now = 10_000;
    note(stream, 'I saw sand.', 1);
    const [best, ...rest] = stream.search({ text: 'COW', limit: 3 });
    const [old, middle] = [0.995 ** 200, 0.995 ** 100];
    expect(best.memory.text).toBe('I saw cows.');
    expect(best.recency).toBeCloseTo((middle - old) / (1 - old));
    expect(best.score).toBeCloseTo(best.recency + 1 / 3 + 1);
    expect(rest).toMatchObject([
      { recency: 1, importance: 0, relevance: 0, score: 1 },
      { recency: 0, importance: 1, relevance: 0, score: 1 },
    ]);
  });

  it('counts recency from the last access', () => {
    const stream = new Stream();
    const first = note(stream, 'first');
    stream.now = 100;
    note(stream, 'second');
    stream.now = 200;
    stream.touch([first]);
    expect(found(stream, '')).toEqual(['first', 'second']);
  });

  it('goes by meaning where a memory has an embedding of the same model, and by words elsewhere', () => {
    const stream = new Stream();
    stream.embed(note(stream, 'cattle'), embeddingOf('m', [9, 1]));
    stream.embed(note(stream, 'leather boots'), embeddingOf('m', [0, 5]));
    stream.embed(note(stream, 'sand'), embeddingOf('other', [1, 0]));
    note(stream, 'leather');
    const results = stream.search({ text: 'leather', embedding: embeddingOf('m', [1, 0]), limit: 4 });
    expect(Object.fromEntries(results.map(({ memory, relevance }) => [memory.text, relevance]))).toEqual({
      cattle: 1,
      leather: 1,
      'leather boots': 0,
      sand: 0,
    });
  });

  it('keeps a prompt within its tokens, and marks only what it gave as accessed', async () => {
    const stream = new Stream();
    for (let count = 1; count <= 50; count++) note(stream, `I hunted ${count} cows.`);
    stream.now = 60;
    const faculties = { embedder: null, reflector: null, onFault() {}, signal: new AbortController().signal };
    const lines = await new BotMemory(stream, faculties).recall('cow', 30);
    expect(lines).toHaveLength(6);
    expect(texts(stream.all().filter(({ accessed }) => accessed === 60)).reverse()).toEqual(lines);
  });
});

describe('the bound', () => {
  it('forgets the stale and trivial first', () => {
    const stream = new Stream([], 'run', 100);
    note(stream, 'I died.', 10);
    for (let count = 0; count < 100; count++) note(stream, `trifle ${(stream.now = count)}`);
    expect(stream.size).toBe(90);
    expect(texts(stream.all()).slice(0, 2)).toEqual(['I died.', 'trifle 11']);
  });

  it('holds through any history, which both its changes and its snapshot rebuild', () => {
    const step = fc.tuple(
      fc.nat(5),
      fc.constantFrom('cows 1', 'cow sand', 'Bob', '12', ''),
      fc.integer({ min: 1, max: 10 }),
    );
    const property = fc.property(fc.array(step, { maxLength: 80, size: 'max' }), (steps) => {
      const stream = new Stream([], 'run', 12);
      for (const [action, text, importance] of steps) {
        const some = stream.all().slice(importance, importance + 1);
        stream.now += importance;
        if (action === 0) stream.forget(some);
        else if (action === 1) stream.touch(some);
        else if (action === 2)
          for (const old of some) stream.revise(old, { kind: 'goal', text, importance, events: [] });
        else note(stream, text, importance);
        expect(stream.size).toBeLessThanOrEqual(12);
      }
      for (const changes of [stream.takeUnsaved(), [...stream.snapshot()]]) {
        expect(new Stream(JSON.parse(JSON.stringify(changes))).all()).toEqual(stream.all());
      }
      expect(stream.withWords('cow')).toEqual(stream.all().filter(({ text }) => text.includes('cow')));
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});
