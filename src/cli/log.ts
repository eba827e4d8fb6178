import { Option, type Command } from 'commander';
import { closest } from 'fastest-levenshtein';
import { InputError } from '../domain/errors.js';
import { eventSchema, type JournalEvent } from '../domain/event.js';
import { describeEvent, findRun, followJournal, readJournal } from '../journal/index.js';
import { clockTime, printJson, say, warn } from './output.js';
import { addSettings, dataDirOf } from './settings.js';

const TYPES: readonly string[] = eventSchema.options.map((option) => option.shape.type.value);

interface LogOptions {
  readonly actor?: string;
  readonly goal?: string;
  readonly round?: number;
  readonly type?: readonly string[];
  readonly grep?: string;
  readonly follow?: boolean;
  readonly json?: boolean;
}

export function registerLog(program: Command): void {
  const command = program
    .command('log')
    .description('show what was said and done in a run')
    .argument('[run]', 'an id, "last" or the path of a journal', 'last')
    .option('--actor <name>', 'only this bot or player')
    .option('--goal <id>', 'only this goal')
    .option('--round <n>', 'only this round', readRound)
    .option('--type <a,b>', 'only these types of event, such as speech,task-ended', readTypes)
    .option('--grep <text>', 'only lines that contain this text')
    .addOption(new Option('-f, --follow', 'keep printing until the run ends').conflicts('json'));
  addSettings(command).action(async (run: string, options: LogOptions) => {
    const { path } = findRun(await dataDirOf(command), run);
    if (options.json) return printJson(readJournal(path).filter((event) => matches(event, options)));
    let shown = 0;
    for await (const event of options.follow ? followJournal(path) : readJournal(path)) {
      if (!matches(event, options)) continue;
      const line = describeEvent(event) ?? (options.type && JSON.stringify(event));
      if (!line) continue;
      say(`${`#${event.seq}`.padStart(6)} ${clockTime(event.time)}  ${line}`);
      shown += 1;
    }
    if (shown === 0) warn('No event of this run matches.');
  });
}

function matches(event: JournalEvent, { actor, goal, round, type, grep }: LogOptions): boolean {
  return (
    (actor === undefined || event.actor?.toLowerCase() === actor.toLowerCase()) &&
    (goal === undefined || event.goal === goal) &&
    (round === undefined || event.round === round) &&
    (type === undefined || type.includes(event.type)) &&
    (grep === undefined || (describeEvent(event) ?? '').toLowerCase().includes(grep.toLowerCase()))
  );
}

function readRound(text: string): number {
  if (!/^\d+$/.test(text)) throw new InputError(`--round must be a whole number, not "${text}".`);
  return Number(text);
}

function readTypes(text: string, earlier: readonly string[] = []): string[] {
  const types = text.split(',').map((type) => type.trim().toLowerCase());
  const unknown = types.find((type) => !TYPES.includes(type));
  if (unknown === undefined) return [...earlier, ...types];
  throw new InputError(`There is no event type "${unknown}": did you mean ${closest(unknown, TYPES)}?`);
}
