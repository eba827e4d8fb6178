import { existsSync } from 'node:fs';
import { InputError } from '../domain/errors.js';
import { readConfigFile } from './file.js';
import { API_KEY, FLAGS, type Flag } from './flags.js';
import { settingsSchema, type SettingKey } from './schema.js';
import { readFlag, type Settings, type Written } from './text.js';
import { crewNames, describeIssue, resolveConfig, type Config, type ConfigOverrides } from './config.js';

const DEFAULT_FILE = 'minecrew.yaml';
const ALL_FLAGS = [...Object.values(FLAGS).flat(), API_KEY];

/** A choice in a stronger source sets aside what weaker ones say about its alternative. */
const DISPLACED: Partial<Record<SettingKey, readonly SettingKey[]>> = {
  world: ['host', 'mcVersion', 'auth', 'chatPattern'],
  host: ['world', 'seed', 'speed', 'latency'],
  names: ['bots'],
};

export interface ConfigSources {
  /** By flag name, as typed: `{ 'max-calls': '20', owner: ['Steve'] }`. */
  readonly flags?: Readonly<Record<string, string | readonly string[]>>;
  readonly env?: NodeJS.ProcessEnv;
  /** Otherwise `MINECREW_CONFIG`, or minecrew.yaml if there is one. */
  readonly file?: string;
}

export async function loadConfig(sources: ConfigSources = {}): Promise<Config> {
  return resolveConfig(await loadSettings(sources));
}

/** Only what was set: a flag beats the environment, which beats the file. */
export async function loadSettings({
  flags = {},
  env = process.env,
  file,
}: ConfigSources = {}): Promise<ConfigOverrides> {
  const chosenFile = file ?? (env.MINECREW_CONFIG || (existsSync(DEFAULT_FILE) ? DEFAULT_FILE : undefined));
  const sources = [
    chosenFile === undefined ? [] : await readConfigFile(chosenFile, ALL_FLAGS),
    ALL_FLAGS.flatMap((flag) => fromEnvironment(flag, env)),
    ALL_FLAGS.flatMap((flag) =>
      flag.name in flags ? { flag, value: flags[flag.name], where: `--${flag.name}` } : [],
    ),
  ];
  return sources.map(readSource).reduce(override, {});
}

function fromEnvironment(flag: Flag, env: NodeJS.ProcessEnv): Written[] {
  const where = [`MINECREW_${flag.name.toUpperCase().replaceAll('-', '_')}`, flag.variable].find(
    (name) => name && env[name],
  );
  return where ? [{ flag, value: env[where], where }] : [];
}

function readSource(source: readonly Written[]): ConfigOverrides {
  const all: Settings = {};
  for (const { flag, value, where } of source) {
    const settings = readFlag(flag, value);
    const [issue] = settingsSchema.safeParse(settings, { reportInput: true }).error?.issues ?? [];
    if (issue) throw new InputError(`${where} ${describeIssue(issue)}.`);
    Object.assign(all, settings);
  }
  return all as ConfigOverrides;
}

function override(weaker: ConfigOverrides, stronger: ConfigOverrides): ConfigOverrides {
  const kept = { ...weaker };
  for (const key of Object.keys(stronger) as SettingKey[]) {
    for (const displaced of DISPLACED[key] ?? []) delete kept[displaced];
  }
  if (stronger.world && weaker.host) delete kept.port;
  if (stronger.bots && kept.names) kept.names = crewNames(stronger.bots, kept.names);
  return { ...kept, ...stronger };
}
