import { appendFileSync, mkdirSync, readFileSync, rmdirSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../src/domain/errors.js';
import { embeddingOf } from '../../src/memory/ranking.js';
import { memoryPath, Store } from '../../src/memory/store.js';
import { note, sampleData, texts } from './notes.js';

const open = (data) => Store.open(data, { server: 'frontier seed 1', bot: 'ALICE' }, 'run', 5000);
const edit = (file, change) => writeFileSync(file, change(readFileSync(file, 'utf8')));

describe('a memory file', () => {
  it('of format 1 opens whole', () => {
    const { data, file } = sampleData();
    const { stream } = open(data);
    const lines = readFileSync(file, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const [, cows, ...others] = lines.flatMap(({ memory }) => memory ?? []);
    expect(stream.all()).toEqual([{ ...cows, accessed: 200 }, ...others]);
    expect(stream.all().map(({ kind }) => kind)).toEqual([
      'place',
      'task',
      'mate',
      'goal',
      'danger',
      'gone',
      'insight',
    ]);
    expect([stream.now, stream.unreflected]).toEqual([200, 0]);
    stream.embed(note(stream, 'other'), embeddingOf('embedder', [-3, -4]));
    const [best] = stream.search({ text: '', embedding: embeddingOf('embedder', [3, 4]), limit: 1 });
    expect([best.memory.id, best.relevance]).toEqual([2, 1]);
  });

  it('loses only its last line wherever that is torn, and takes more afterwards', () => {
    for (const torn of ['{', '{"type":"kept","memory":{"text":"é', '\0\0\0']) {
      const { data, file } = sampleData();
      appendFileSync(file, torn);
      const store = open(data);
      for (const text of ['one', 'two']) {
        note(store.stream, text);
        store.save();
      }
      expect(texts(open(data).stream.all()).slice(7)).toEqual(['one', 'two']);
    }
  });

  it('is the same after an editor has added a BOM and CRLF', () => {
    const { data, file } = sampleData();
    const before = open(data).stream.all();
    edit(file, (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`);
    expect(open(data).stream.all()).toEqual(before);
  });

  it.each([
    [
      (text) => text.replace(/.*/, '{"format":2,"bot":{}}'),
      /has memory format 2, and this Minecrew reads up to 1/,
    ],
    [(text) => text.replace('"kind":"task"', '"kind":"tusk"'), /^Line 6 of .* is damaged/],
    [() => 'hello', /^Line 1 of .* is damaged/],
  ])('is refused when newer or damaged (%#)', (change, message) => {
    const { data, file } = sampleData();
    edit(file, change);
    expect(() => open(data)).toThrow(InputError);
    expect(() => open(data)).toThrow(message);
  });

  it('stays bounded, and never gives an id twice', () => {
    const { data, file } = sampleData();
    const store = open(data);
    for (let count = 0; count < 1600; count++) {
      store.stream.forget([note(store.stream, 'fleeting')]);
      if (count % 50 === 49) store.save();
    }
    expect(readFileSync(file, 'utf8').split('\n').length).toBeLessThan(1100);
    expect(note(open(data).stream, 'next').id).toBe(1609);
  });

  it('gets what a failed save missed at the next one', () => {
    const { data, file } = sampleData();
    const store = open(data);
    mkdirSync(`${file}.new`);
    note(store.stream, 'one');
    expect(() => store.save()).toThrow(/EISDIR/);
    rmdirSync(`${file}.new`);
    store.save();
    expect(texts(open(data).stream.all()).at(-1)).toBe('one');
  });

  it('is separate for each server, and inside the data folder', () => {
    const paths = ['a seed 1', 'a seed -1', '../../a'].map((server) =>
      memoryPath('d', { server, bot: 'Bob' }),
    );
    expect(new Set(paths).size).toBe(3);
    for (const each of paths) expect(each).toMatch(/^d.memory.[\w-]+.bob\.jsonl$/);
  });
});
