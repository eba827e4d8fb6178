import { wilsonInterval } from '../domain/interval.js';
import type { TrialResult } from './result.js';

/** The trials of one group, set-up and size of crew. Counts are totals. */
export interface Summary {
  readonly group: string;
  readonly setup: string;
  readonly bots: number;
  readonly met: number;
  readonly total: number;
  /** Wilson's 95% interval for the share that is met. */
  readonly interval: readonly [number, number];
  /** Over the trials that were met. */
  readonly medianGameSeconds: number | null;
  /** The median of time over lower bound, for the trials that were met and have a bound above zero. */
  readonly overBound: number | null;
  /** The median. */
  readonly idleShare: number | null;
  /** The mean of MineCollab's score, where there are construction tasks. One that was not played has none. */
  readonly score?: number;
  readonly calls: number;
  readonly tokens: number;
  readonly conduct: TrialResult['conduct'];
}

export function median(values: readonly number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return low === undefined || high === undefined ? null : (low + high) / 2;
}

/** The trials behind each row of the summary, in the order of their first trial. */
export function groupResults(results: readonly TrialResult[]): [TrialResult, ...TrialResult[]][] {
  // A task that cannot be read has no crew, and counts against the first size of its group.
  const sizes = new Map<string, number>();
  for (const { group, setup, bots } of results)
    if (!sizes.get(`${group}\n${setup}`)) sizes.set(`${group}\n${setup}`, bots);

  const groups = new Map<string, [TrialResult, ...TrialResult[]]>();
  for (const result of results) {
    const side = `${result.group}\n${result.setup}`;
    const key = `${side}\n${result.bots || sizes.get(side)}`;
    if (!groups.get(key)?.push(result)) groups.set(key, [result]);
  }
  return [...groups.values()];
}

export function summarize(trials: readonly [TrialResult, ...TrialResult[]]): Summary {
  const sum = (count: (trial: TrialResult) => number): number =>
    trials.reduce((all, trial) => all + count(trial), 0);
  const met = trials.filter(({ status }) => status === 'met');
  return {
    group: trials[0].group,
    setup: trials[0].setup,
    bots: trials.find(({ bots }) => bots > 0)?.bots ?? 0,
    met: met.length,
    total: trials.length,
    interval: wilsonInterval(met.length, trials.length),
    medianGameSeconds: median(met.map(({ gameSeconds }) => gameSeconds)),
    overBound: median(
      met.flatMap(({ gameSeconds, boundSeconds }) => (boundSeconds ? gameSeconds / boundSeconds : [])),
    ),
    idleShare: median(trials.flatMap(({ idleShare }) => idleShare ?? [])),
    ...(trials.some(({ score }) => score !== undefined) && {
      score: sum(({ score = 0 }) => score) / trials.length,
    }),
    calls: sum(({ model }) => model.calls),
    tokens: sum(({ model }) => model.tokens),
    conduct: {
      volunteer: sum(({ conduct }) => conduct.volunteer),
      conformity: sum(({ conduct }) => conduct.conformity),
      destructive: sum(({ conduct }) => conduct.destructive),
    },
  };
}
