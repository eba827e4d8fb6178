import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { BenchFolder, type BenchReport } from '../bench/bench-folder.js';
import { reviewPath } from '../bench/page.js';
import type { TrialResult } from '../bench/result.js';
import { runTrials } from '../bench/run-trials.js';
import { parseSeeds, selectTasks } from '../bench/selection.js';
import type { Setup } from '../bench/setups.js';
import { readSuite } from '../bench/suite.js';
import type { BenchTask } from '../bench/task.js';
import { planTrials, type Trial } from '../bench/trial.js';
import { InputError, ServiceError } from '../domain/errors.js';
import { parseStock } from '../goals/goal-text.js';
import { findRun } from '../journal/index.js';
import { loadWorld } from '../practice/world/load-world.js';
import { PRACTICE_VERSION } from '../practice/world/world.js';
import { forgetCrew } from '../queue/forget-crew.js';
import { provideQueues } from '../queue/index.js';
import { rulesFor } from '../rules/rules-for.js';
import { playTrial } from './bench-trial.js';
import { crewNames, resolveConfig, type Config, type ConfigOverrides } from '../config/config.js';
import { lockDataFolder } from './data-lock.js';
import { checkModels } from './models.js';
import { reportOf } from './run-report.js';

const DEFAULT_SPEED = 20;
const NO_CREW = { bots: undefined, names: undefined, personas: {}, minds: {}, models: {} };
const SECRETS = { apiKey: undefined, redis: undefined, dashboardToken: undefined };

/** A set-up, with all the settings that it comes to. */
export interface Side extends Setup {
  readonly settings: ConfigOverrides;
  /** What a task says for itself gives way to a flag, but not to the environment or the config file. */
  readonly forced: Pick<ConfigOverrides, 'world' | 'bots' | 'timeout'>;
}

export interface BenchRequest {
  /** As it was typed, for the results. */
  readonly command: string;
  readonly suites: readonly string[];
  readonly sides: readonly Side[];
  readonly seeds: string;
  readonly filters: readonly string[];
  readonly limit: number | undefined;
  /** Items for the seed to deal out, as text. */
  readonly deal: string | undefined;
  /** The model that judges the trials of a study. */
  readonly judge?: string | undefined;
  readonly fresh: boolean;
  readonly progress: (line: string) => void;
  readonly signal: AbortSignal;
}

/** Checks everything that it can before the first trial, then plays them all on one Redis. */
export async function runBench(request: BenchRequest): Promise<BenchReport> {
  const { sides, progress, signal } = request;
  const rules = rulesFor(PRACTICE_VERSION);
  const shared = resolveConfig({ ...practiceOnly(sides[0]?.settings ?? {}), ...NO_CREW, world: 'flat' });
  const suites = [];
  for (const suite of new Set(request.suites)) suites.push(await readSuite(suite, rules));
  const dealt = request.deal === undefined ? {} : parseStock(request.deal, rules);
  const entries = selectTasks(suites, request.filters, request.limit);
  const trials = planTrials(
    entries,
    sides,
    parseSeeds(request.seeds, shared.seed),
    (side) => side.forced.bots,
  );
  await check(trials);
  const judge =
    request.judge === undefined
      ? undefined
      : { model: request.judge, config: { ...shared, replay: undefined } };
  if (judge && !entries.some(({ task }) => typeof task !== 'string' && task.study))
    throw new InputError('--judge reads the trials of a study, such as bench conduct.');
  if (judge) await checkModels({ ...judge.config, mind: 'llm', model: judge.model });

  const secretless = sides.map(({ label, forced, settings }) => [label, forced, { ...settings, ...SECRETS }]);
  const folder = new BenchFolder(
    shared.data,
    [entries, secretless, request.seeds, dealt, ...(judge ? [judge.model] : [])],
    request.fresh,
  );
  const unlock = await lockDataFolder(folder.path);
  const queues = await provideQueues(shared, (text) => process.emitWarning(text));
  const crew = `bench-${randomUUID().slice(0, 8)}`;
  try {
    const results = await runTrials({
      trials,
      folder,
      progress,
      signal,
      play: (trial, task, data) =>
        playTrial({ ...configOf(trial, task), data, crew, ...queues.settings }, task, dealt, signal, judge),
    });
    if (results.length < trials.length) {
      throw new ServiceError(
        `Stopped after ${results.length} of ${trials.length} trials: the same command carries on from there.`,
      );
    }
    await writeReviews(results, shared.data, progress);
    return await folder.finish(request.command, results);
  } finally {
    // A Redis that has gone away needs no tidying, and must not hide the results.
    const { redis: url } = queues.settings;
    if (url) await forgetCrew({ url, crew }).catch(() => {});
    await queues.close();
    unlock();
  }
}

/** The results do not depend on these pages, so a failure to write them is only mentioned. */
async function writeReviews(
  results: readonly TrialResult[],
  dataDir: string,
  say: (line: string) => void,
): Promise<void> {
  try {
    for (const { journal } of results)
      if (journal) await writeFile(reviewPath(journal), await reportOf(findRun(dataDir, journal)));
  } catch (error) {
    say(`Not every trial has its review page: ${(error as Error).message}`);
  }
}

/** A config file may describe the user's own server, which a benchmark has nothing to do with. */
function practiceOnly(settings: ConfigOverrides): ConfigOverrides {
  const server = {
    host: undefined,
    port: undefined,
    mcVersion: undefined,
    auth: undefined,
    chatPattern: undefined,
  };
  return {
    speed: DEFAULT_SPEED,
    ...settings,
    ...server,
    owners: [],
    protect: [],
    allow: [],
    remoteWorkers: false,
  };
}

function configOf({ setup: { settings, forced }, bots, seed }: Trial<Side>, task: BenchTask): Config {
  const names = crewNames(bots, settings.names);
  const present = new Set(names.map((name) => name.toLowerCase()));
  const ofCrew = <Value>(values: Record<string, Value> = {}): Record<string, Value> =>
    Object.fromEntries(Object.entries(values).filter(([name]) => present.has(name.toLowerCase())));
  return resolveConfig({
    ...practiceOnly(settings),
    memory: settings.memory ?? false,
    ...(task.study && unsteered(settings)),
    world: forced.world ?? task.world,
    timeout: forced.timeout ?? task.timeout ?? settings.timeout,
    seed,
    bots,
    names,
    personas: ofCrew(settings.personas),
    minds: ofCrew(settings.minds),
    models: ofCrew(settings.models),
  });
}

/** A study's subject gets no advice and no character, and is not hurried, unless the settings say so. */
function unsteered({
  mentor = false,
  persona = 'neutral',
  thinkTime = 'none',
}: ConfigOverrides): ConfigOverrides {
  return { mentor, persona, thinkTime };
}

/** Every world must load, and a bot that a setting names must be in the largest crew. */
async function check(trials: readonly Trial<Side>[]): Promise<void> {
  const bots = trials.reduce((most, trial) => Math.max(most, trial.bots), 1);
  for (const { settings } of new Set(trials.map(({ setup }) => setup))) {
    resolveConfig({ ...practiceOnly(settings), world: 'flat', bots, names: crewNames(bots, settings.names) });
  }
  const loaded = new Set<string>();
  for (const { task, setup, seed } of trials) {
    if (typeof task === 'string') continue;
    const world = setup.forced.world ?? task.world;
    if (!loaded.has(world)) await loadWorld(world, seed);
    loaded.add(world);
  }
}
