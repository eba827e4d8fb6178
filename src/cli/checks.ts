import type { Check } from '../diagnostics/doctor.js';
import { printJson, say } from './output.js';

/** Prints each check as it ends, and sets exit status 1 if any has failed. */
export async function printChecks(source: AsyncIterable<Check>): Promise<void> {
  const checks: Check[] = [];
  for await (const check of source) {
    checks.push(check);
    say(`${check.status.padEnd(8)} ${check.name.padEnd(11)} ${check.detail}`);
  }
  const ok = checks.every(({ status }) => status !== 'failed');
  printJson({ ok, checks });
  process.exitCode = ok ? 0 : 1;
}
