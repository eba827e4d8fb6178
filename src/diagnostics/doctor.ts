import { existsSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { versionOf } from '../bots/join.js';
import { startWorker } from '../bots/worker.js';
import { InputError, ServiceError } from '../domain/errors.js';
import type { WorkerLink } from '../domain/link.js';
import { listed } from '../domain/stock.js';
import {
  describeRedis,
  hasCoordinator,
  ON_MEMORY,
  provideRedis,
  requireRedisProgram,
} from '../queue/index.js';
import { serverAddress } from '../app/bots.js';
import { botSettings, type Config } from '../config/config.js';
import { DataFolderInUse, lockDataFolder } from '../app/data-lock.js';
import { openGameServer } from '../app/game-server.js';
import { checkModels } from '../app/models.js';
import { checkSkills } from '../app/skills.js';

const LOW_DISK_MB = 100;

export interface Check {
  readonly name: string;
  readonly status: 'ok' | 'warning' | 'skipped' | 'failed';
  /** What was found and, unless all is well, what to do. */
  readonly detail: string;
}

type Result = string | Omit<Check, 'name'>;

const NO_QUEUES: WorkerLink = { host: async () => {}, report: () => {}, close: async () => {} };

/** Tries what `serve` would need, one thing at a time. It installs nothing, and disturbs no running crew. */
export async function* examine(config: Config): AsyncGenerator<Check> {
  const patient = new Examination(config);
  yield await check('data', () => patient.data());
  yield await check('redis', () => patient.redis());
  yield await check('server', () => patient.server());
  yield await check('accounts', () => patient.accounts());
  yield await check('owners', () => patient.owners());
  const { chatPattern } = config;
  if (chatPattern !== undefined) yield await check('chat', () => checkChatPattern(chatPattern));
  yield await check('skills', () => checkSkills(config));
  yield await check('model', () => patient.model());
}

async function check(name: string, find: () => Result | Promise<Result>): Promise<Check> {
  try {
    const result = await find();
    return typeof result === 'string' ? { name, status: 'ok', detail: result } : { name, ...result };
  } catch (error) {
    if (!(error instanceof InputError || error instanceof ServiceError)) throw error;
    return { name, status: 'failed', detail: error.message };
  }
}

function checkChatPattern(source: string): Result {
  // The empty alternative always matches, which shows how many groups there are.
  const groups = (new RegExp(`${source}|`).exec('')?.length ?? 1) - 1;
  if (groups >= 2) return 'The chat pattern has groups for the sender and the text.';
  throw new InputError('--chat-pattern can read no line: it needs the groups (?<name>...) and (?<text>...).');
}

class Examination {
  private isCrewRunning = false;
  private serverAnswers = false;

  constructor(private readonly config: Config) {}

  async data(): Promise<Result> {
    const { data } = this.config;
    try {
      (await lockDataFolder(data))();
    } catch (error) {
      if (!(error instanceof DataFolderInUse)) throw error;
      return this.inUse(`A crew is running on ${data}. A second one needs its own --data.`);
    }
    const probe = path.join(data, '.doctor');
    try {
      writeFileSync(probe, 'probe');
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      throw new ServiceError(
        `${data} cannot be written (${code}): mend that, or choose another folder with --data.`,
      );
    } finally {
      if (existsSync(probe)) rmSync(probe);
    }
    const { bavail, bsize } = statfsSync(data);
    const free = Math.floor((bavail * bsize) / 1e6);
    if (free >= LOW_DISK_MB) return `${data} can be written, and has ${free} MB free.`;
    return { status: 'warning', detail: `${data} has only ${free} MB free: make room, or set --keep-runs.` };
  }

  async redis(): Promise<Result> {
    const { redis: url, queue, crew, data } = this.config;
    if (queue === 'memory') return skipped(ON_MEMORY);
    if (url === undefined) {
      try {
        const program = requireRedisProgram();
        await (await provideRedis({ dataDir: data })).close();
        return `A private Redis starts from ${program}.`;
      } catch (error) {
        if (queue === 'redis' || !(error instanceof ServiceError)) throw error;
        return { status: 'warning', detail: `${error.message} ${ON_MEMORY}` };
      }
    }
    if (!(await hasCoordinator({ url, crew }))) return `Redis answers at ${describeRedis(url)}.`;
    return this.inUse(
      `The crew "${crew}" is running on ${describeRedis(url)}. A second one needs its own --crew.`,
    );
  }

  async server(): Promise<Result> {
    const { world, host, port, mcVersion } = this.config;
    if (world !== undefined) {
      await (await openGameServer(this.config)).close();
      return `The practice server starts with ${world}.`;
    }
    const version = await versionOf({ ...serverAddress(this.config), version: undefined }).catch(
      (error: Error) => {
        throw new ServiceError(
          `${error.message} Check the server, --host and --port, or try --world meadow.`,
        );
      },
    );
    this.serverAnswers = true;
    if (mcVersion === undefined || mcVersion === version) return `${host}:${port} runs Minecraft ${version}.`;
    const detail = `${host}:${port} says that it runs Minecraft ${version}, not ${mcVersion}: leave out --mc-version.`;
    return { status: 'warning', detail };
  }

  async accounts(): Promise<Result> {
    const { world, names, remoteWorkers } = this.config;
    if (world !== undefined) return skipped('The practice server needs no accounts.');
    if (!this.serverAnswers) return skipped('There is no server to try them on.');
    if (remoteWorkers) return skipped("They are the workers' to use: run doctor beside each worker.");
    if (this.isCrewRunning) return skipped('Joining would throw out the bots of the running crew.');
    const policy = { mode: 'block' as const, protect: [], allow: [] };
    const server = serverAddress(this.config);
    await (await startWorker({ names, crew: names, server, link: NO_QUEUES, policy, skills: [] })).close();
    return `${listed(names)} can join.`;
  }

  owners(): Result {
    const { owners, world } = this.config;
    if (owners.length > 0) return `${listed(owners)} may command the crew.`;
    if (world !== undefined) return 'Everyone may command the crew on the practice server.';
    return { status: 'warning', detail: 'Nobody can command the crew in chat: add --owner NAME.' };
  }

  async model(): Promise<Result> {
    const usesModel = this.config.names.some((name) => botSettings(this.config, name).mind === 'llm');
    return usesModel ? checkModels(this.config) : skipped('The planner mind needs no model.');
  }

  private inUse(detail: string): Result {
    this.isCrewRunning = true;
    return { status: 'warning', detail };
  }
}

function skipped(detail: string): Result {
  return { status: 'skipped', detail };
}
