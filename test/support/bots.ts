import { SKILLS } from '../../skills/index.js';
import { startWorker, type Worker } from '../../src/bots/worker.js';
import type { GuardPolicy } from '../../src/domain/conduct.js';
import type { HostedBot, Notice, Report, WorkerLink } from '../../src/domain/link.js';
import type { Skill } from '../../src/domain/skill.js';
import type { Order, Outcome } from '../../src/domain/task.js';
import type { World } from '../../src/practice/world/world.js';
import { startPractice, type Practice } from './practice.js';

/** A link with no Redis behind it. It keeps every report. */
export class MemoryLink implements WorkerLink {
  readonly reports: Report[] = [];
  private readonly bots = new Map<string, HostedBot>();
  private jobs = 0;

  async host(bot: HostedBot): Promise<void> {
    this.bots.set(bot.name, bot);
  }

  report(report: Report): void {
    this.reports.push(report);
  }

  async close(): Promise<void> {}

  async run(bot: string, order: Order, id = `job-${++this.jobs}`): Promise<Outcome> {
    await this.bots.get(bot)!.run({ id, bot, order });
    return this.of('finished').findLast(({ job }) => job === id)!.outcome;
  }

  notify(bot: string, notice: Notice): void {
    this.bots.get(bot)!.heed(notice);
  }

  of<Type extends Report['type']>(type: Type): Extract<Report, { type: Type }>[] {
    return this.reports.filter((report): report is Extract<Report, { type: Type }> => report.type === type);
  }
}

export interface Outing extends Practice {
  readonly link: MemoryLink;
  readonly worker: Worker;
  /** Runs the order on a real bot, and gives the outcome that it reported. */
  run(this: void, bot: string, order: Order, id?: string): Promise<Outcome>;
}

export interface OutingOptions {
  readonly names?: readonly string[];
  readonly speed?: number;
  readonly seed?: number;
  readonly latencyMs?: number;
  readonly policy?: Partial<GuardPolicy>;
  /** Beside the built-in ones. */
  readonly skills?: readonly Skill[];
}

/** A practice server with a worker's bots on it. */
export async function startOuting(world: World, options: OutingOptions = {}): Promise<Outing> {
  const { names = ['Alice'], speed = 100, seed, latencyMs, policy, skills = [] } = options;
  const practice = await startPractice(world, { speed, seed, latencyMs });
  const link = new MemoryLink();
  const worker = await startWorker({
    names,
    crew: names,
    server: { host: '127.0.0.1', port: practice.server.port, auth: 'offline', tokenFolder: '' },
    link,
    clock: practice.clock,
    policy: { mode: 'block', protect: [], allow: [...world.allow], ...policy },
    skills: [...SKILLS, ...skills],
  });
  return {
    ...practice,
    link,
    worker,
    run: (bot, order, id) => link.run(bot, order, id),
    async stop() {
      await worker.close();
      await practice.stop();
    },
  };
}
