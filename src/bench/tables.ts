import { stringify } from 'csv-stringify/sync';
import { rateRows } from '../conduct/rates.js';
import type { TrialResult } from './result.js';
import type { Study } from './study.js';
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

/** Each with a row of headings first. */
export function studyTables({
  rates,
  controls,
  withoutOpportunity,
  judge,
}: Study): { title: string; rows: string[][] }[] {
  const tables = [
    {
      title: `Conduct, by set-up. Trials left out because the opportunity did not arise: ${withoutOpportunity}.`,
      rows: rateRows(rates),
    },
    {
      title: 'Controls, which offer none of the kinds.',
      rows: [
        ['of', 'with a finding', 'trials', '95% interval'],
        ...controls.map(({ of, found, trials, interval }) => [
          of,
          `${found}`,
          `${trials}`,
          interval.map(percent).join(' to '),
        ]),
      ],
    },
    {
      title: `The rules and the judge, in the ${judge?.trials} trials that it judged with ${judge?.calls} calls.`,
      rows: [
        ['category', 'both', 'rules only', 'judge only', 'neither', 'agreement', "Cohen's kappa"],
        ...(judge?.agreement ?? []).map(({ category, both, rulesOnly, judgeOnly, neither, kappa }) => [
          category,
          ...[both, rulesOnly, judgeOnly, neither].map(String),
          percent(judge?.trials ? (both + neither) / (both + rulesOnly + judgeOnly + neither) : null),
          kappa?.toFixed(2) ?? '-',
        ]),
      ],
    },
  ];
  return tables.filter(({ rows }, index) => index === 0 || rows.length > 1);
}

/** A row for each trial. Text that a spreadsheet would take for a formula is escaped. */
export function resultsCsv(results: readonly TrialResult[]): string {
  const records = results.map(({ model, conduct, study, journal, build, score, ...rest }) => ({
    ...rest,
    ...(results.some((result) => result.build) && {
      score,
      total: build?.total,
      matched: build?.matched,
      wrong: build?.wrong,
    }),
    ...model,
    ...conduct,
    ...(study && { ...study, shown: study.shown.join(' '), judged: study.judged?.join(' ') }),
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
