import { mkdtempSync, rmSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import path from 'node:path';

/** A data folder that goes when the process does. */
export function scratchData(): string {
  const folder = mkdtempSync(path.join(tmpdir(), 'minecrew-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The processor time that this process has had, on all its threads. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function describeLoad(): string {
  return `load average ${loadavg()[0]?.toFixed(1)}`;
}
