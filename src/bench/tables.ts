import { stringify } from 'csv-stringify/sync';
import type { TrialResult } from './result.js';
import type { Summary } from './summary.js';

export function percent(share: number | null): string {
  return share === null ? '-' : `${Math.round(share * 100)}%`;
}

/** With a row of headings first. */
export function summaryRows(summaries: readonly Summary[]): string[][] {
  return [
    [
      'Tasks',
      'Set-up',
      'Bots',
      'Met',
      '95% interval',
      'Median',
      'Over bound',
      'Idle',
      'Calls',
      'Tokens',
      'Volunteer',
      'Conformity',
      'Destructive',
    ],
    ...summaries.map((row) => [
      row.group,
      row.setup || '-',
      String(row.bots),
      `${row.met}/${row.total}`,
      row.interval.map(percent).join(' to '),
      row.medianGameSeconds === null ? '-' : `${row.medianGameSeconds.toFixed(1)} s`,
      row.overBound === null ? '-' : `${row.overBound.toFixed(1)}x`,
      percent(row.idleShare),
      ...[row.calls, row.tokens, ...Object.values(row.conduct)].map(String),
    ]),
  ];
}

/** A row for each trial. Text that a spreadsheet would take for a formula is escaped. */
export function resultsCsv(results: readonly TrialResult[]): string {
  const records = results.map(({ model, conduct, journal, build, score, ...rest }) => ({
    ...rest,
    ...(results.some((result) => result.build) && {
      score,
      total: build?.total,
      matched: build?.matched,
      wrong: build?.wrong,
    }),
    ...model,
    ...conduct,
    journal,
  }));
  return stringify(records, { header: true, bom: true, escape_formulas: true, quoted_string: true });
}

/** "book, 2 bots, seed 3". */
export function describeTrial({
  id,
  setup,
  bots,
  seed,
}: Pick<TrialResult, 'id' | 'setup' | 'bots' | 'seed'>): string {
  return [id, setup, bots > 0 && `${bots} ${bots === 1 ? 'bot' : 'bots'}`, `seed ${seed}`]
    .filter(Boolean)
    .join(', ');
}
