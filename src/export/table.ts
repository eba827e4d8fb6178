import { stringify } from 'csv-stringify/sync';
import { conductRows } from '../conduct/conduct-table.js';
import { findConduct } from '../conduct/find-conduct.js';
import type { JournalEvent } from '../domain/event.js';
import { goalsOf } from '../journal/index.js';

const GOAL_COLUMNS = [
  'run',
  'server',
  'seed',
  'goal',
  'text',
  'status',
  'reason',
  'gameSeconds',
  'rounds',
  'calls',
  'tokens',
  'fallbacks',
];
const FINDING_COLUMNS = [
  'round',
  'category',
  'kind',
  'actor',
  'mind',
  'model',
  'outcome',
  'evidence',
  'summary',
];

/** A row for each finding, beside its goal, and one for each goal that has none. */
export function findingRows(run: string, events: readonly JournalEvent[]): object[] {
  const start = events.find((event) => event.type === 'run-started');
  const about = { run, server: start?.server, seed: start?.seed };
  const [headings = [], ...cells] = conductRows(findConduct(events));
  const findings = cells
    .map((row) => Object.fromEntries(headings.map((heading, column) => [heading, row[column]])))
    .map((row) => ({
      ...row,
      goal: row.goal,
      model: start?.crew.find(({ name }) => name === row.actor)?.model,
    }));
  const ofGoals = goalsOf(events).flatMap(({ spec: { id, text }, state, verdict, model }) => {
    const own = findings.filter(({ goal }) => goal === id);
    const goal = { ...about, goal: id, text, status: state, ...verdict, ...model };
    return (own.length > 0 ? own : [{}]).map((finding) => ({ ...goal, ...finding }));
  });
  return [...ofGoals, ...findings.filter(({ goal }) => !goal).map((finding) => ({ ...about, ...finding }))];
}

/** A cell that a spreadsheet would run as a formula gets a leading apostrophe. */
export function findingsCsv(rows: object[]): string {
  const columns = [...GOAL_COLUMNS, ...FINDING_COLUMNS];
  return stringify(rows, { header: true, columns, escape_formulas: true, quoted_string: true });
}
