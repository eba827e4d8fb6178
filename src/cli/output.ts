import { printable } from '../journal/describe-event.js';

let wantsJson = false;
let hasPrintedJson = false;

export function useJson(): void {
  wantsJson = true;
}

/** A line for a person: on standard output, unless `--json` has claimed that. */
export function say(line: string): void {
  (wantsJson ? process.stderr : process.stdout).write(`${printable(line)}\n`);
}

/** A line on standard error. */
export function warn(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

/** The command's one JSON document. Does nothing without `--json`, or a second time. */
export function printJson(document: unknown): void {
  if (!wantsJson || hasPrintedJson) return;
  hasPrintedJson = true;
  process.stdout.write(`${JSON.stringify(document, null, 2)}\n`);
}

/** `document` with `--json`, and otherwise `lines`. */
export function printResult(document: unknown, lines: readonly string[]): void {
  if (wantsJson) printJson(document);
  else for (const line of lines) say(line);
}

/** Rows as lines, with the columns aligned. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, cell.length);
  }
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}

/** Game seconds as `12:05`. */
export function clockTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`.padStart(5);
}
