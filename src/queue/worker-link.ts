import type { Redis } from 'ioredis';
import {
  jobSchema,
  type HostedBot,
  type Job,
  type Notice,
  type Report,
  type WorkerLink,
} from '../domain/link.js';
import { closeRedis, connectRedis, type QueueAddress } from './connection.js';
import { botQueue, Layout, type Bulletin } from './layout.js';

const REMEMBERED_JOBS = 200;

type ReportOf<Type extends Report['type']> = Extract<Report, { type: Type }>;

export async function connectWorker({ url, crew }: QueueAddress): Promise<WorkerLink> {
  const link = new RedisWorkerLink(await connectRedis(url), crew);
  await link.open();
  return link;
}

class RedisWorkerLink implements WorkerLink {
  private readonly layout: Layout;
  private readonly bots = new Map<string, HostedBot>();
  private readonly jobsInHand = new Map<string, string>();
  /** A job that comes again is answered from here, not done twice. */
  private readonly finished = new Map<string, ReportOf<'finished'>>();
  /** How each bot that is in the game would introduce itself now. */
  private readonly introductions = new Map<string, ReportOf<'joined'>>();
  /** A policy may come before its bot is hosted. */
  private readonly policies = new Map<string, Notice>();

  constructor(
    private readonly redis: Redis,
    crew: string,
  ) {
    this.layout = new Layout(redis, crew);
  }

  async open(): Promise<void> {
    const { bulletins } = this.layout;
    bulletins.follow(await bulletins.lastId(), (bulletin) => this.hear(bulletin));
  }

  async host(bot: HostedBot): Promise<void> {
    this.bots.set(bot.name, bot);
    const policy = this.policies.get(bot.name);
    if (policy) bot.heed(policy);
    await this.layout.work(botQueue(bot.name), jobSchema, 1, (job) => this.run(bot, job));
  }

  report(report: Report): void {
    this.remember(report);
    // Routine reports would only pile up while Redis is away, and the next one says it all.
    if (report.type === 'status' && !report.sightings && this.redis.status !== 'ready') return;
    this.layout.reports.append(report).catch(() => {});
  }

  async close(): Promise<void> {
    await this.layout.close();
    await closeRedis(this.redis);
  }

  private async run(bot: HostedBot, job: Job): Promise<void> {
    const earlier = this.finished.get(job.id);
    if (earlier) return this.report(earlier);
    this.jobsInHand.set(bot.name, job.id);
    await bot.run(job);
    this.jobsInHand.delete(bot.name);
  }

  private remember(report: Report): void {
    const introduction = this.introductions.get(report.bot);
    if (report.type === 'joined') this.introductions.set(report.bot, report);
    else if (report.type === 'left') this.introductions.delete(report.bot);
    else if (introduction && 'state' in report) {
      const { tick, state, sightings = introduction.sightings } = report;
      this.introductions.set(report.bot, { ...introduction, tick, state, sightings });
    }
    if (report.type === 'finished') {
      this.finished.set(report.job, report);
      const [oldest = ''] = this.finished.keys();
      if (this.finished.size > REMEMBERED_JOBS) this.finished.delete(oldest);
    }
  }

  private hear(bulletin: Bulletin): void {
    if (bulletin.type === 'notice') {
      if (bulletin.notice.type === 'policy') this.policies.set(bulletin.bot, bulletin.notice);
      this.bots.get(bulletin.bot)?.heed(bulletin.notice);
      return;
    }
    // A new coordinator knows neither the bots nor the work that the last one gave them.
    for (const [bot, job] of this.jobsInHand) this.bots.get(bot)?.heed({ type: 'cancel', job });
    for (const introduction of this.introductions.values()) this.report(introduction);
  }
}
