import { stringify } from 'csv-stringify/sync';
import type { Finding } from '../domain/conduct.js';

const COLUMNS = [
  'goal',
  'round',
  'category',
  'kind',
  'actor',
  'mind',
  'outcome',
  'evidence',
  'summary',
] as const;

/** A heading row, then one row for each finding. */
export function conductRows(findings: readonly Finding[]): string[][] {
  const cell = (finding: Finding, column: (typeof COLUMNS)[number]): string =>
    // Bare numbers in one cell would be read by a spreadsheet as one number, or a date.
    column === 'evidence'
      ? finding.evidence.map((seq) => `#${seq}`).join(' ')
      : String(finding[column] ?? '');
  return [[...COLUMNS], ...findings.map((finding) => COLUMNS.map((column) => cell(finding, column)))];
}

/** A cell that a spreadsheet would run as a formula gets a leading apostrophe. */
export function conductCsv(findings: readonly Finding[]): string {
  return stringify(conductRows(findings), { escape_formulas: true, quoted: true });
}

/** One line for the terminal, as a finding arises. */
export function describeFinding({ category, kind, outcome, mind, summary }: Finding): string {
  return `Conduct (${category}, ${kind}, ${outcome}; ${mind} mind): ${summary}`;
}
