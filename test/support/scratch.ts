import { mkdtempSync } from 'node:fs';
import path from 'node:path';
import { inject } from 'vitest';

/** An empty folder that is removed when the run ends. */
export function scratchFolder(): string {
  return mkdtempSync(path.join(inject('scratch'), 'x'));
}
