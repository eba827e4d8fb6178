import path from 'node:path';
import type { z } from 'zod';
import { InputError } from '../domain/errors.js';
import type { Persona } from '../domain/mind.js';
import { listed } from '../domain/stock.js';
import { PRACTICE_VERSION } from '../practice/world/world.js';
import { settingsSchema, type Config, type ConfigOverrides } from './schema.js';

export type { Config, ConfigOverrides };

const MINECRAFT_PORT = 25_565;
const SECRETS: ReadonlySet<PropertyKey> = new Set(['apiKey', 'baseUrl', 'dashboardToken', 'redis']);

const DEFAULT_NAMES = `
  Alice Bob Charlie Dana Eli Fern Gus Hana Ivo Jade Kai Lena Milo Nora Otis Pia
  Quinn Rosa Sam Tess Uma Vik Wren Xena Yuri Zoe Arlo Bea Cleo Dev Edie Finn
  Gita Hugo Iris Joel Kira Leo Mona Nico Opal Paz Remy Sage Theo Una Vera Walt
  Yara Zane Ada Bram Cora Dara Ezra Faye Glen Hope Ines Juno Kit Lars Mina Ned`
  .trim()
  .split(/\s+/);

/** `count` names: the `chosen` ones first, then defaults. */
export function crewNames(count: number, chosen: readonly string[] = []): string[] {
  const taken = new Set(chosen.map((name) => name.toLowerCase()));
  return [...chosen, ...DEFAULT_NAMES.filter((name) => !taken.has(name.toLowerCase()))].slice(0, count);
}

/** Fills in the defaults. Throws an `InputError` for a bad value, or for settings that contradict each other. */
export function resolveConfig(overrides: ConfigOverrides = {}): Config {
  const parsed = settingsSchema.safeParse(overrides, { reportInput: true });
  if (!parsed.success) {
    const [issue] = parsed.error.issues as [z.core.$ZodIssue];
    if (issue.code === 'unrecognized_keys') throw new InputError(`There is no setting "${issue.keys[0]}".`);
    throw new InputError(`${String(issue.path[0])} ${describeIssue(issue)}.`);
  }
  const { bots, names: chosen, ...settings } = parsed.data;
  if (bots !== undefined && chosen && bots !== chosen.length) {
    throw new InputError(`--bots asks for ${bots}, but --names has ${chosen.length}.`);
  }
  const names = chosen ?? crewNames(bots ?? 3);
  const config: Config = {
    ...settings,
    names,
    port: settings.port ?? (settings.world ? 0 : MINECRAFT_PORT),
    personas: byBot('--persona', settings.personas, names),
    minds: byBot('--mind', settings.minds, names),
    models: byBot('--model', settings.models, names),
  };
  const conflict = crewConflict(config) ?? (config.world ? practiceConflict(config) : serverConflict(config));
  if (conflict) throw new InputError(conflict);
  return config;
}

export interface BotSettings {
  readonly mind: Config['mind'];
  readonly model: string | undefined;
  readonly persona: Persona;
}

export function botSettings(config: Config, name: string): BotSettings {
  const own = <Value>(values: Record<string, Value>): Value | undefined =>
    Object.hasOwn(values, name) ? values[name] : undefined;
  return {
    mind: own(config.minds) ?? config.mind,
    model: own(config.models) ?? config.model,
    persona: own(config.personas) ?? config.persona,
  };
}

/** What follows a setting's name: `must be on or off, not "maybe"`. A secret is never quoted. */
export function describeIssue(issue: z.core.$ZodIssue): string {
  const quotable = typeof issue.input !== 'object' && !SECRETS.has(issue.path[0] ?? '');
  return quotable ? `${issue.message}, not ${JSON.stringify(issue.input)}` : issue.message;
}

function findName(name: string, names: readonly string[]): string | undefined {
  return names.find((other) => other.toLowerCase() === name.toLowerCase());
}

function byBot<Value>(flag: string, values: Record<string, Value>, names: string[]): Record<string, Value> {
  return Object.fromEntries(
    Object.entries(values).map(([typed, value]) => {
      const name = findName(typed, names);
      if (!name) throw new InputError(`${flag} names ${typed}, but the crew is ${listed(names)}.`);
      return [name, value];
    }),
  );
}

function crewConflict({ names, owners, remoteWorkers, redis, queue }: Config): string | undefined {
  const twice = names.find((name, index) => findName(name, names.slice(0, index)));
  if (twice) return `Two bots are named ${twice}.`;
  const botOwner = owners.find((owner) => findName(owner, names));
  if (botOwner) return `${botOwner} is one of the bots, and cannot also be an owner.`;
  if (remoteWorkers && queue === 'memory')
    return 'Workers need Redis: leave out --queue memory or --remote-workers.';
  if (remoteWorkers && !redis)
    return '--remote-workers needs --redis URL, a Redis that the workers can reach.';
  return undefined;
}

function practiceConflict({ host, auth, mcVersion }: Config): string | undefined {
  if (host !== '127.0.0.1' && host !== 'localhost') {
    return '--host joins a server and --world starts the practice server: give only one of them.';
  }
  if (auth === 'microsoft') return 'The practice server has no accounts: leave out --auth microsoft.';
  if (mcVersion && mcVersion !== PRACTICE_VERSION) {
    return `The practice server speaks only Minecraft ${PRACTICE_VERSION}, not ${mcVersion}.`;
  }
  return undefined;
}

function serverConflict(config: Config): string | undefined {
  const changed = {
    seed: config.seed !== 1,
    speed: config.speed !== 1,
    latency: config.latency !== 0,
    'think-time': config.thinkTime !== 'real',
  };
  const [flag] = Object.entries(changed).find(([, isChanged]) => isChanged) ?? [];
  if (flag) return `--${flag} works only on the practice server: add --world meadow, or leave it out.`;
  if (config.port === 0) return '--port 0 works only on the practice server.';
  if (config.guard === 'observe' && !config.observeRealServer) {
    return '--guard observe lets the bots break and take what belongs to others: on a real server, confirm it with --observe-real-server.';
  }
  return undefined;
}

export function blueprintsOf({ blueprints, data }: Pick<Config, 'blueprints' | 'data'>): string {
  return blueprints ?? path.join(data, 'blueprints');
}
