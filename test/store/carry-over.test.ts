import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { carryOver, placeOf } from '../../src/app/carry-over.js';
import { resolveConfig } from '../../src/config/config.js';
import { createJournal, pruneRuns } from '../../src/journal/index.js';
import { PROTECTED_AREAS, section } from '../../src/store/section.js';
import { scratchFolder } from '../support/scratch.js';

const area = { centre: { x: 1, y: 64, z: 2 }, radius: 16 };
const HOME = section('home', z.string().nullable(), null);
const protect = { type: 'area-protected', area };
const started = { type: 'goal-started', goal: 'g1', inventories: { Alice: { book: 3 } } };
const verdict = { status: 'met', reason: null, rounds: 1, gameSeconds: 1, inventories: {} };
const ended = { type: 'goal-ended', goal: 'g1', verdict };
const handed = { type: 'handed-over', goal: 'g1', actor: 'Alice', to: 'Steve', item: 'book', count: 1 };

function queued(id: string, item: string, resumes?: string) {
  const destination = { kind: 'player', name: 'Steve' };
  const spec = { id, text: item, items: { [item]: 3 }, destination, timeout: 60, resumes };
  return { type: 'goal-queued', goal: id, actor: 'Steve', spec };
}

function open(data: string, settings = {}, inventories = {}) {
  const warnings: string[] = [];
  const carried = carryOver(resolveConfig({ data, ...settings }), (text) => warnings.push(text));
  const goals = carried.goals(inventories).map(({ request }) => request);
  const items = goals.map((goal) => goal.items);
  return { ...carried, warnings, goals, items, areas: carried.store.get(PROTECTED_AREAS) };
}

/** A run that is killed after these events. Version 0.1 kept no store. */
function run(data: string, entries: any[], keepsStore = true, settings = {}) {
  const carried = keepsStore ? open(data, settings) : null;
  const journal = createJournal(data, () => 0);
  carried?.follow(journal);
  const place = placeOf(resolveConfig(settings));
  journal.record({ type: 'run-started', format: 1, ...place, crew: [], settings: { resumes: true } });
  for (const entry of entries) journal.record(entry);
  journal.close();
  return journal;
}

function cutLine(file: string, number: number) {
  const lines = readFileSync(file, 'utf8').split('\n');
  writeFileSync(file, lines.with(number - 1, lines[number - 1]!.slice(0, 30)).join('\n'));
}

describe.for([
  ['this version', true],
  ['version 0.1', false],
] as const)('what runs of %s left', ([, keepsStore]) => {
  test('outlasts any number of starts that were killed while they resumed it', () => {
    const data = scratchFolder();
    const first = run(
      data,
      [protect, queued('g1', 'book'), started, handed, queued('g2', 'cake')],
      keepsStore,
    );
    for (let count = 0; count < 25; count++) run(data, [], keepsStore);
    const copy = queued('g1', 'book', `${first.id}/g1`);
    copy.spec.items = { book: 2 };
    run(data, [copy], keepsStore);
    expect(open(data)).toMatchObject({ items: [{ book: 2 }, { cake: 3 }], areas: [area], warnings: [] });
  });

  test.for([2, 3, 4])('is not revived when line %i of the run that delivered it is cut', (line) => {
    const data = scratchFolder();
    const first = run(data, [queued('g1', 'book'), started], keepsStore);
    const delivery = [queued('g1', 'book', `${first.id}/g1`), started, handed, ended];
    cutLine(run(data, delivery, keepsStore).path, line);
    expect(open(data).goals).toEqual([]);
  });

  test('is found under another name for this machine, and offered on another address', () => {
    const data = scratchFolder();
    run(data, [protect, queued('g1', 'book')], keepsStore);
    const kept = { items: [{ book: 3 }], areas: [area], warnings: [] };
    for (const host of ['LocalHost', '::1']) expect(open(data, { host })).toMatchObject(kept);
    expect(open(data, { port: 5000 })).toMatchObject({
      goals: [],
      areas: [],
      warnings: [expect.stringMatching(/1 open goal and 1 protected area .* --take-over localhost:25565/)],
    });
    expect(() => open(data, { port: 5000, takeOver: 'localhost:1' })).toThrow(/takes localhost:25565/);
    for (let count = 0; count < 2; count++)
      expect(open(data, { port: 5000, takeOver: '127.0.0.1' })).toMatchObject(kept);
  });

  test('counts what left a bot in the middle of a throw', () => {
    const data = scratchFolder();
    const task = { skill: 'hand-over', to: 'Steve', item: 'book', count: 3 };
    const throwing = { type: 'task-started', goal: 'g1', actor: 'Alice', id: 't1', task, attempt: 1 };
    run(data, [queued('g1', 'book'), started, throwing], keepsStore);
    expect(open(data, {}, { Alice: { book: 1 } }).items).toEqual([{ book: 1 }]);
    // What the bot does with the rest later is no delivery.
    expect(open(data, {}, { Alice: {} }).items).toEqual([{ book: 1 }]);
  });
});

test.for(['pruned', 'damaged'])('a goal resumes less its deliveries when its run is %s', (fate) => {
  const data = scratchFolder();
  const { path: file } = run(data, [protect, queued('g1', 'book'), started, handed]);
  if (fate === 'damaged') cutLine(file, 5);
  else {
    createJournal(data, () => 0).close();
    pruneRuns(data, 1);
  }
  expect(open(data)).toMatchObject({ items: [{ book: 2 }], areas: [area] });
});

test('goals resume with their kind, bots, pause and order, and a cancelled one does not', () => {
  const data = scratchFolder();
  const standing = queued('g2', 'torch');
  const extras = { objective: { kind: 'stock', at: area.centre }, bots: ['Bob'], urgent: true };
  Object.assign(standing.spec, extras);
  const { id } = run(data, [
    queued('g1', 'book'),
    standing,
    queued('g3', 'cake'),
    queued('g4', 'bread'),
    { type: 'goal-paused', goal: 'g2', paused: true },
    { type: 'goal-paused', goal: 'g1', paused: true },
    { type: 'goal-paused', goal: 'g1', paused: false },
    { type: 'goal-moved', goal: 'g4' },
    // Killed before its bots had stopped, so it has no verdict.
    { type: 'goal-cancelled', goal: 'g3' },
  ]);
  const expected = [
    { resumes: `${id}/g4` },
    { resumes: `${id}/g1`, paused: false },
    { resumes: `${id}/g2`, paused: true, items: { torch: 3 }, ...extras },
  ];
  expect(open(data).goals).toMatchObject(expected);
  rmSync(path.join(data, 'servers.json'));
  expect(open(data).goals).toMatchObject(expected);
});

test('a section is kept for its server alone, and a removed area stays removed', () => {
  const data = scratchFolder();
  run(data, [protect]);
  const { store } = open(data);
  store.update(HOME, () => 'the hill');
  store.update(PROTECTED_AREAS, () => []);
  run(data, []);
  expect(open(data).store.get(HOME)).toBe('the hill');
  expect(open(data).areas).toEqual([]);
  expect(open(data, { world: 'flat' }).store.get(HOME)).toBeNull();
});

test('a damaged store is refused, and the journals stand in for a deleted one', () => {
  const data = scratchFolder();
  run(data, [protect, queued('g1', 'book')]);
  const file = path.join(data, 'servers.json');
  const text = readFileSync(file, 'utf8');
  writeFileSync(file, `\uFEFF${text.replaceAll('\n', '\r\n')}`);
  expect(open(data).areas).toEqual([area]);
  writeFileSync(file, text.slice(0, 50));
  expect(() => open(data)).toThrow(/servers.json is damaged \(it is not JSON\): mend it, or delete it/);
  writeFileSync(file, text.replace('"radius": 16', '"radius": "wide"'));
  expect(() => open(data)).toThrow(/"protected-areas" of localhost:25565 is not valid/);
  rmSync(file);
  expect(open(data)).toMatchObject({ items: [{ book: 3 }], areas: [area] });
});

test('a store that cannot be written says so, and stays as it was', async () => {
  const data = scratchFolder();
  const { store, failure } = open(data);
  store.update(HOME, () => 'the hill');
  mkdirSync(path.join(data, 'servers.json.new'));
  expect(() => store.update(HOME, () => 'the cave')).toThrow(/servers.json cannot be written/);
  expect((await failure).name).toBe('ServiceError');
  expect([store.get(HOME), open(data).store.get(HOME)]).toEqual(['the hill', 'the hill']);
});

test('a goal that reached the journal and not the store is resumed, once', () => {
  const data = scratchFolder();
  const carried = open(data);
  const journal = createJournal(data, () => 0);
  carried.follow({ id: journal.id, subscribe: () => () => {} } as any);
  const place = placeOf(resolveConfig({}));
  journal.record({ type: 'run-started', format: 2, ...place, crew: [], settings: { resumes: true } } as any);
  journal.record(queued('g1', 'book') as any);
  journal.close();
  expect([open(data).items, open(data).items]).toEqual([[{ book: 3 }], [{ book: 3 }]]);
});
