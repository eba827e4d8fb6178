import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { listRuns, type Run } from '../journal/index.js';
import { readProgress } from './bench-folder.js';
import { describeTrial } from './tables.js';

export interface PlayedTrial extends Run {
  /** Its task, set-up, crew and seed. */
  readonly trial: string;
}

/** The runs that the finished trials of a data folder's benchmarks left. */
export function listTrials(dataDir: string): PlayedTrial[] {
  const root = path.join(dataDir, 'bench');
  return (existsSync(root) ? readdirSync(root) : []).flatMap((bench) =>
    readProgress(path.join(root, bench)).flatMap((result, index) =>
      listRuns(path.join(root, bench, 'trials', String(index + 1))).map((run) => ({
        ...run,
        trial: describeTrial(result),
      })),
    ),
  );
}
