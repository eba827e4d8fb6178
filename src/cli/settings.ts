import { Option, type Command } from 'commander';
import { FLAGS, type Flag, type FlagGroup } from '../config/flags.js';
import { loadSettings } from '../config/load.js';
import { resolveConfig, type Config, type ConfigOverrides } from '../config/config.js';

const HEADINGS: Readonly<Record<FlagGroup, string>> = {
  server: 'Server:',
  practice: 'Practice server:',
  crew: 'Crew:',
  minds: 'Minds:',
  method: 'Method:',
  guard: 'Guard:',
  queue: 'Running:',
  service: 'Running:',
  worker: 'Running:',
  data: 'Options:',
};

const GROUPS = Object.keys(FLAGS) as FlagGroup[];

/** Everything that a coordinator takes. */
export const ALL_GROUPS = GROUPS.filter((group) => group !== 'worker');

/** Adds `--data`, `--config` and `--json`, and the settings that are `wanted`, by group or by flag name. */
export function addSettings(command: Command, wanted: readonly string[] = []): Command {
  const defaults: Record<string, unknown> = resolveConfig();
  for (const group of GROUPS) {
    for (const flag of FLAGS[group]) {
      if (group !== 'data' && !wanted.includes(group) && !wanted.includes(flag.name)) continue;
      const fallback = flag.key === 'port' ? undefined : defaults[flag.everyone ?? flag.key];
      command.addOption(optionFor(flag, fallback).helpGroup(HEADINGS[group]));
    }
  }
  return command
    .option('--config <file>', 'a file of settings (default: minecrew.yaml, if there is one)')
    .option('--json', 'one JSON document on standard output, and all else on standard error');
}

/** What the flags, the environment and the file set. `implied` stands for flags that the command itself gives, and `imposed` for those that beat the user's. */
export function settingsOf(
  command: Command,
  implied: Record<string, string> = {},
  imposed: Record<string, string> = {},
): Promise<ConfigOverrides> {
  const flags: Record<string, string | string[]> = { ...implied };
  for (const option of command.options) {
    const value = command.getOptionValue(option.attributeName()) as string | string[] | true | undefined;
    if (value !== undefined) flags[option.name()] = value === true ? 'on' : value;
  }
  return loadSettings({
    flags: { ...flags, ...imposed },
    file: command.getOptionValue('config') as string | undefined,
  });
}

export async function configOf(command: Command): Promise<Config> {
  return resolveConfig(await settingsOf(command));
}

/** For commands that only read the data folder, and should not mind how the other settings fit together. */
export async function dataDirOf(command: Command): Promise<string> {
  return resolveConfig({ data: (await settingsOf(command)).data }).data;
}

function optionFor(flag: Flag, fallback: unknown): Option {
  const shown = fallback === true ? 'on' : fallback;
  const notes = [
    (typeof shown === 'string' || typeof shown === 'number') && `default: ${shown}`,
    flag.variable && `or ${flag.variable}`,
  ].filter(Boolean);
  const help = notes.length > 0 ? `${flag.help} (${notes.join(', ')})` : flag.help;
  const option = new Option(`--${flag.name} ${flag.value ?? ''}`.trim(), help);
  if (!['list', 'areas', 'per-bot'].includes(flag.kind)) return option;
  return option.argParser((value: string, earlier: string[] | undefined) => [...(earlier ?? []), value]);
}
