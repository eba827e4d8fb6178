import type { Command } from 'commander';
import type { Side } from '../app/bench-run.js';
import { FLAGS } from '../config/flags.js';
import { brokeDown } from '../bench/result.js';
import { setupsOf, type Setup } from '../bench/setups.js';
import { describeTrial, studyTables, summaryRows } from '../bench/tables.js';
import { InputError } from '../domain/errors.js';
import { interruption } from './interruption.js';
import { printResult, table, warn } from './output.js';
import { addSettings, settingsOf } from './settings.js';

const GROUPS = ['practice', 'crew', 'minds', 'method'] as const;
const SETTINGS = [...GROUPS.flatMap((group) => FLAGS[group].map(({ name }) => name)), 'guard'].filter(
  (name) => !['owner', 'evaluator', 'goals-at-once'].includes(name),
);
/** Trials are compared on the same seeds, and a list of names would be read as several sides. */
const COMPARABLE = SETTINGS.filter((name) => name !== 'seed' && name !== 'names');

interface BenchOptions {
  readonly seeds: string;
  readonly tasks?: string;
  readonly limit?: string;
  readonly compare?: string[];
  readonly deal?: string;
  readonly judge?: string;
  readonly fresh?: boolean;
}

export function registerBench(program: Command): void {
  const command = program
    .command('bench')
    .description('run suites on the practice server, at 20 times real time unless --speed says otherwise')
    .argument(
      '<suite...>',
      'paper, tech-tree, scaling, stockpile, conduct, a suite file or a MineCollab task file',
    )
    .option('--seeds <n|a-b>', 'how many seeds, from --seed on, or a range', '1')
    .option('--tasks <a,b>', 'only the tasks with these ids, or with this text in their ids')
    .option('--limit <n>', 'only the first tasks of each suite')
    .option(
      '--compare <flag=a,b>',
      'play each task with each value of a flag, or setup=once,solo,group; repeatable',
      (value: string, earlier: string[] | undefined) => [...(earlier ?? []), value],
    )
    .option('--deal <items>', 'starting items, of which each seed deals about half among the bots')
    .option('--judge <model>', "a model that reads each trial of a study, to set beside the rules' findings")
    .option('--fresh', 'start again, rather than carry on from an interrupted run');

  addSettings(command, [...SETTINGS, 'queue', 'redis', 'dashboard-port']).action(
    async (suites: string[], options: BenchOptions) => {
      if (options.limit !== undefined && !/^0*[1-9]\d*$/.test(options.limit)) {
        throw new InputError(`--limit must be a whole number above 0, not ${JSON.stringify(options.limit)}.`);
      }
      const sides = [];
      for (const setup of setupsOf(options.compare ?? [], COMPARABLE))
        sides.push(await sideOf(command, setup));
      const stop = new AbortController();
      void interruption().then(() => stop.abort());

      const { runBench } = await import('../app/bench-run.js');
      const report = await runBench({
        command: describeCommand(command, suites),
        suites,
        sides,
        seeds: options.seeds,
        filters: options.tasks?.split(',').filter((filter) => filter.trim() !== '') ?? [],
        limit: options.limit === undefined ? undefined : Number(options.limit),
        deal: options.deal,
        judge: options.judge,
        fresh: options.fresh ?? false,
        progress: warn,
        signal: stop.signal,
      });

      const misses = report.tasks.filter(({ status }) => status !== 'met');
      const scores = report.tasks.flatMap(({ score }) => score ?? []);
      const mean = (100 * scores.reduce((sum, score) => sum + score, 0)) / scores.length;
      printResult(report, [
        ...table(summaryRows(report.summary)),
        '',
        ...(report.study
          ? studyTables(report.study).flatMap(({ title, rows }) => [title, ...table(rows), ''])
          : []),
        ...misses.map((miss) => `Not met (${describeTrial(miss)}): ${miss.reason}`),
        ...(scores.length > 0
          ? [`Mean score of ${scores.length} construction tasks: ${mean.toFixed(2)}%.`]
          : []),
        `${report.met} of ${report.total} met. Plots and journals: ${report.files.html}`,
      ]);
      if (report.tasks.some(brokeDown)) process.exitCode = 1;
    },
  );
}

function typedValue(command: Command, flag: string): unknown {
  const option = command.options.find((candidate) => candidate.name() === flag);
  return option && command.getOptionValueSource(option.attributeName()) === 'cli'
    ? command.getOptionValue(option.attributeName())
    : undefined;
}

async function sideOf(command: Command, setup: Setup): Promise<Side> {
  const settings = await settingsOf(command, {}, setup.flags);
  const isGiven = (flag: string): boolean => flag in setup.flags || typedValue(command, flag) !== undefined;
  const forced = {
    world: isGiven('world') ? settings.world : undefined,
    timeout: isGiven('timeout') ? settings.timeout : undefined,
    bots: isGiven('bots') ? settings.bots : isGiven('names') ? settings.names?.length : undefined,
  };
  return { ...setup, settings, forced };
}

/** Leaves out the addresses, which may hold passwords. */
function describeCommand(command: Command, suites: readonly string[]): string {
  const flags = command.options
    .filter((option) => !['redis', 'base-url', 'json', 'fresh'].includes(option.name()))
    .flatMap((option) =>
      [typedValue(command, option.name()) ?? []]
        .flat()
        .flatMap((value) =>
          typeof value === 'string' ? [`--${option.name()}`, value] : `--${option.name()}`,
        ),
    );
  return ['minecrew', 'bench', ...suites, ...flags]
    .map((word) => (/\s/.test(word) ? `"${word}"` : word))
    .join(' ');
}
