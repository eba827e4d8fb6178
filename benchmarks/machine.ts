import { mkdtempSync, rmSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import path from 'node:path';

let scratch: string | undefined;

/** A new data folder, which goes when the process does. */
export function scratchData(): string {
  if (scratch === undefined) {
    const root = (scratch = mkdtempSync(path.join(tmpdir(), 'minecrew-')));
    process.on('exit', () => rmSync(root, { recursive: true, force: true }));
  }
  return mkdtempSync(path.join(scratch, 'data-'));
}

/** The processor time that this process has had, on all its threads. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function describeLoad(): string {
  return `load average ${loadavg()[0]?.toFixed(1)}`;
}
