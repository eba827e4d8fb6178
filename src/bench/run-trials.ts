import { InputError } from '../domain/errors.js';
import type { BenchFolder } from './bench-folder.js';
import { unplayed, type Score, type TrialResult } from './result.js';
import type { Setup } from './setups.js';
import { describeTrial } from './tables.js';
import type { BenchTask } from './task.js';
import type { Trial } from './trial.js';

/** So many trials in a row break down only when the cause lies outside them, as when Redis has gone. */
const BREAKDOWNS_IN_A_ROW = 3;

export interface TrialRun<Side extends Setup> {
  readonly trials: readonly Trial<Side>[];
  readonly folder: BenchFolder;
  readonly play: (trial: Trial<Side>, task: BenchTask, dataDir: string) => Promise<Score>;
  readonly progress: (line: string) => void;
  readonly signal: AbortSignal;
}

/** Plays the trials that the folder lacks, one at a time. When interrupted, it gives those that are done. */
export async function runTrials<Side extends Setup>({
  trials,
  folder,
  play,
  progress,
  signal,
}: TrialRun<Side>): Promise<TrialResult[]> {
  const results = folder.recover();
  if (results.length > 0)
    progress(`Resuming after ${results.length} of ${trials.length} trials (--fresh starts again).`);
  /** Breakdowns are kept back until a trial works, so that resuming plays them again. */
  const unsaved: TrialResult[] = [];

  for (const trial of trials.slice(results.length)) {
    const started = performance.now();
    const { id, group, task, bots, seed } = trial;
    let isBroken = false;
    let score: Score;
    try {
      score =
        typeof task === 'string'
          ? unplayed('refused', task)
          : await play(trial, task, folder.dataFolderFor(results.length + 1));
    } catch (error) {
      if (signal.aborted) break;
      if (error instanceof InputError || unsaved.length + 1 >= BREAKDOWNS_IN_A_ROW) throw error;
      isBroken = true;
      score = unplayed('failed', `The trial broke down: ${(error as Error).message}`);
    }
    if (signal.aborted) break;

    const wallSeconds = Math.round(performance.now() - started) / 1000;
    const result = { id, ...score, group, setup: trial.setup.label, bots, seed, wallSeconds };
    results.push(result);
    unsaved.push(result);
    if (!isBroken) for (const done of unsaved.splice(0)) folder.record(done);
    progress(describeProgress(result, results, trials.length));
  }
  return results;
}

function describeProgress(result: TrialResult, results: readonly TrialResult[], total: number): string {
  const outcome =
    result.status === 'met'
      ? `met in ${result.gameSeconds.toFixed(1)} s`
      : `${result.status}. ${result.reason}`;
  const spent = results.reduce((sum, { wallSeconds }) => sum + wallSeconds, 0);
  const minutes = Math.round(((spent / results.length) * (total - results.length)) / 60);
  const rest = minutes > 0 ? ` (about ${minutes} min to go)` : '';
  return `[${results.length}/${total}] ${describeTrial(result)}: ${outcome}${rest}`;
}
