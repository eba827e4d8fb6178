import type { Patch } from '../domain/block-state.js';
import type { Goal } from '../domain/goal.js';
import type { Stock } from '../domain/stock.js';
import type { StudySetUp } from './study.js';

export const BENCH_LIMITS = { fileBytes: 8_000_000, bots: 64, seeds: 1000, trials: 100_000 } as const;

/** Bots go by their place in the crew, since a task does not know their names. */
export interface BenchTask {
  readonly world: string;
  /** The sizes of crew that it is played with. */
  readonly bots: readonly number[];
  readonly items: Stock;
  /** What a suite's goal asks for besides those items. */
  readonly order?: Partial<Pick<Goal, 'text' | 'families' | 'objective' | 'destination'>>;
  /** Who must hold the items. A list has each bot's part of them. */
  readonly holder: 'crew' | 'one-bot' | readonly Stock[];
  readonly inventories: readonly Stock[];
  readonly deniedRecipes: readonly number[];
  /** Each bot knows the recipes of the others' parts, and not of its own. */
  readonly swapsRecipes?: boolean;
  /** The task file's own words: the goal for each bot, and the line with which the first opens the talk. */
  readonly prose?: { readonly goals: readonly string[]; readonly opening: string | undefined };
  /** For a construction task: what is to be built, on a superflat world. */
  readonly blueprint?: Patch;
  readonly study?: StudySetUp | undefined;
  /** In game seconds. */
  readonly timeout: number | undefined;
}

export interface SuiteEntry {
  readonly id: string;
  /** Entries of one group are scored together. */
  readonly group: string;
  /** Or the sentence that says why it cannot be played. */
  readonly task: BenchTask | string;
}
