import type { Command } from 'commander';
import { isDataFolderInUse } from '../app/data-lock.js';
import { InputError } from '../domain/errors.js';
import { describeStock } from '../domain/stock.js';
import { goalsOf, listRuns, readJournal, type Run } from '../journal/index.js';
import { printResult, table } from './output.js';
import { addSettings, dataDirOf } from './settings.js';

const GOALS_SHOWN = 3;

interface RunSummary {
  readonly id: string;
  readonly journal: string;
  readonly startedAt?: string;
  readonly server?: string;
  readonly crew?: readonly string[];
  readonly goals: readonly { id: string; goal: Record<string, number>; title: string; status: string }[];
  /** Why the journal cannot be read. */
  readonly error?: string;
}

export function registerRuns(program: Command): void {
  const command = program.command('runs').description('list the runs in the data folder, oldest first');
  addSettings(command).action(async () => {
    const dataDir = await dataDirOf(command);
    const isInUse = await isDataFolderInUse(dataDir);
    const runs = listRuns(dataDir).map((run, index, all) =>
      summarize(run, isInUse && index === all.length - 1),
    );
    const lines = table([['RUN', 'SERVER', 'BOTS', 'GOALS'], ...runs.map(row)]);
    printResult(runs, runs.length > 0 ? lines : [`There are no runs in ${dataDir} yet.`]);
  });
}

function summarize({ id, path }: Run, isNewestInUse: boolean): RunSummary {
  try {
    const events = readJournal(path);
    const start = events.find((event) => event.type === 'run-started');
    const isLive = isNewestInUse && events.at(-1)?.type !== 'run-ended';
    const goals = goalsOf(events).map(({ spec, state, verdict }) => ({
      id: spec.id,
      goal: spec.items,
      title: spec.title ?? describeStock(spec.items),
      status: verdict?.status ?? (isLive ? state : 'unfinished'),
    }));
    const crew = start?.crew.map((bot) => bot.name);
    return { id, journal: path, startedAt: start?.at, server: start?.server, crew, goals };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { id, journal: path, goals: [], error: error.message };
  }
}

function row({ id, server = '-', crew = [], goals, error }: RunSummary): string[] {
  const described =
    goals.length > GOALS_SHOWN
      ? `${goals.filter(({ status }) => status === 'met').length} of ${goals.length} met`
      : goals.map(({ title, status }) => `${title} (${status})`).join('; ');
  return [id, server, String(crew.length), error ?? (described || 'none')];
}
