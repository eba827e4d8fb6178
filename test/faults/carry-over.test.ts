import { expect, test } from 'vitest';
import { carryOver } from '../../src/app/carry-over.js';
import { JOURNAL_FORMAT } from '../../src/domain/event.js';
import { createJournal } from '../../src/journal/index.js';
import { scratchFolder } from '../support/scratch.js';

const place = { server: '127.0.0.1:25565', seed: null };

function queued(id: string, item: string, resumes?: string) {
  const spec = { id, text: item, items: { [item]: 1 }, destination: { kind: 'crew' }, timeout: 60, resumes };
  return { type: 'goal-queued', goal: id, spec };
}

function killedRun(data: string, ...entries: any[]) {
  const journal = createJournal(data, () => 0);
  const settings = { resumes: true };
  journal.record({ type: 'run-started', format: JOURNAL_FORMAT, ...place, crew: [], settings });
  for (const entry of entries) journal.record(entry);
  journal.close();
  return journal.id;
}

test('goals outlive starts that were killed before they had copied them all', () => {
  const data = scratchFolder();
  const carried = () => carryOver(data, place, {}).goals.map(({ text }) => text);
  const started = { type: 'goal-started', goal: 'g1', inventories: {} };
  const first = killedRun(data, queued('g1', 'book'), started, queued('g2', 'cake'));
  expect(carried()).toEqual(['book', 'cake']);
  killedRun(data);
  expect(carried()).toEqual(['book', 'cake']);
  killedRun(data, queued('g1', 'book', `${first}/g1`));
  expect(carried().toSorted()).toEqual(['book', 'cake']);
});
