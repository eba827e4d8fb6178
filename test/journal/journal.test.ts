import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Goal } from '../../src/domain/goal.js';
import {
  createJournal,
  describeEvent,
  findRun,
  followJournal,
  goalsOf,
  listRuns,
  pruneRuns,
  readJournal,
} from '../../src/journal/index.js';
import { scratchFolder } from '../support/scratch.js';

const chat = (text: string) => ({ type: 'chat', actor: 'Steve', text, whisper: false }) as const;

function journalOf(...texts: string[]) {
  const journal = createJournal(scratchFolder(), () => 1.5);
  const events = texts.map((text) => journal.record(chat(text)));
  journal.close();
  return { file: journal.path, events, bytes: readFileSync(journal.path) };
}

test('events are read back as they were recorded, across chunks and with any text', () => {
  const { file, events } = journalOf('a\nb', '€'.repeat(800_000), '\u2028');
  expect(events[0]).toMatchObject({ seq: 1, time: 1.5, goal: null, round: null, actor: 'Steve' });
  expect(readJournal(file)).toEqual(events);
});

test('a journal cut at any byte gives the whole events before the cut', () => {
  const { file, events, bytes } = journalOf('één', 'två');
  for (let length = 0; length <= bytes.length; length++) {
    writeFileSync(file, bytes.subarray(0, length));
    const whole = bytes.subarray(0, length).toString().split('}').length - 1;
    expect(readJournal(file)).toEqual(events.slice(0, whole));
  }
});

test('a byte order mark, CRLF and blank lines change nothing', () => {
  const { file, events, bytes } = journalOf('one', 'two');
  writeFileSync(file, `\uFEFF${bytes.toString().replaceAll('\n', '\r\n\r\n')}`);
  expect(readJournal(file)).toEqual(events);
});

test.each([
  ['{"seq":\n', /Line 2 of .* it is not JSON/],
  ['{"type":"chat"}\n', /Line 2 of .* its "seq" is missing or wrong/],
  ['{"type":"run-started","format":3}\n', /format 3.* update Minecrew/],
])('the line %j is refused with its cause', (line, message) => {
  const { file, bytes } = journalOf('one');
  writeFileSync(file, `${bytes.toString()}${line}${bytes.toString()}`);
  expect(() => readJournal(file)).toThrow(message);
});

test('listeners hear events in order, even when one of them records', () => {
  const journal = createJournal(scratchFolder(), () => 0);
  const heard: number[] = [];
  journal.subscribe((event) => event.seq === 1 && journal.record(chat('answer')));
  const unsubscribe = journal.subscribe((event) => heard.push(event.seq));
  journal.record(chat('question'));
  unsubscribe();
  journal.record(chat('unheard'));
  expect(heard).toEqual([1, 2]);
});

test('a follower sees later events, and stops when the run ends', async () => {
  const journal = createJournal(scratchFolder(), () => 0);
  journal.record(chat('early'));
  const types: string[] = [];
  for await (const { type } of followJournal(journal.path)) {
    if (types.push(type) === 1) setImmediate(() => journal.record({ type: 'run-ended' }));
  }
  expect(types).toEqual(['chat', 'run-ended']);
});

test('runs are found by id, as the last, and by path, and the oldest are pruned', () => {
  const data = scratchFolder();
  expect(() => findRun(data, 'last')).toThrow(/no runs/);
  const runs = [1, 2, 3].map(() => createJournal(data, () => 0)).map(({ id, path }) => ({ id, path }));
  const last = runs[2]!;
  for (const name of ['last', last.id, last.path, path.dirname(last.path)])
    expect(findRun(data, name)).toEqual(last);
  expect(() => findRun(data, 'nonsense')).toThrow(/neither a journal nor a run/);
  pruneRuns(data, 2);
  expect(listRuns(data)).toEqual(runs.slice(1));
});

test('only what the asking player picked up counts as delivered', () => {
  const { record } = createJournal(scratchFolder(), () => 0);
  const spec: Goal = {
    id: 'a',
    text: '',
    items: { paper: 3 },
    destination: { kind: 'player', name: 'Steve' },
    timeout: 9,
  };
  const goals = goalsOf([
    record({ type: 'goal-queued', goal: 'a', spec }),
    record({ type: 'goal-queued', goal: 'b', spec: { ...spec, id: 'b' } }),
    record({ type: 'goal-started', goal: 'a', inventories: {} }),
    record({ type: 'handed-over', goal: 'a', to: 'Bob', item: 'paper', count: 3 }),
    record({ type: 'handed-over', goal: 'a', to: 'Steve', item: 'paper', count: 2 }),
    record({ type: 'fallback', goal: 'a', purpose: 'speak', reason: 'no reply' }),
  ]);
  expect(goals.map(({ state, delivered, model }) => [state, delivered, model.fallbacks])).toEqual([
    ['running', { paper: 2 }, 1],
    ['queued', {}, 0],
  ]);
});

test("no player's text can add a line or an escape sequence to the terminal", () => {
  const { record } = createJournal(scratchFolder(), () => 0);
  const unit = fc.constantFrom('a', '\n', '\r', '\u001b', '\u009b', '\u202e', '\u2028', '\b');
  fc.assert(
    fc.property(fc.string({ unit }), (text) => /^<Steve> [a ]*$/.test(describeEvent(record(chat(text)))!)),
    { seed: 1 },
  );
});

// A demo run, with most of its `bot-state` events left out. It must never be edited to make this pass.
test('a journal in format 1 opens whole', () => {
  const file = path.join(import.meta.dirname, 'format-1.jsonl');
  const written = readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const events = readJournal(file);
  expect(events).toMatchObject(written);
  expect(goalsOf(events)).toMatchObject([{ verdict: { status: 'met' }, delivered: { bookshelf: 1 } }]);
});
