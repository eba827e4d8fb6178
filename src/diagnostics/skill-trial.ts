import { EventEmitter, on } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { SKILLS } from '../../skills/index.js';
import { startWorker, type Worker } from '../bots/worker.js';
import type { Body } from '../domain/body.js';
import type { HostedBot, Notice, Report } from '../domain/link.js';
import type { Skill } from '../domain/skill.js';
import type { Stock } from '../domain/stock.js';
import { done, failed, type Order, type Outcome } from '../domain/task.js';
import { serverAddress } from '../app/bots.js';
import type { Config } from '../config/config.js';

const ERRAND_SECONDS = 180;
const HEARING_MS = 10_000;
/** For the server to save a player that has left, and to free the name. */
const AWAY_MS = 1000;

/** Bots on a server, driven one order at a time, with no Redis and no coordinator. */
export class SkillTrial {
  private readonly reports = new EventEmitter<{ report: [Report] }>();
  private readonly hosted = new Map<string, HostedBot>();
  private readonly inventories = new Map<string, Stock>();
  private readonly running = new Map<string, { bot: string; outcome?: Outcome }>();
  private readonly errands = new Map<string, (body: Body) => Promise<Outcome>>();
  private worker: Worker | undefined;
  private jobs = 0;

  constructor(
    private readonly config: Config,
    readonly names: readonly string[],
  ) {
    this.reports.on('report', (report) => {
      if ('state' in report) this.inventories.set(report.bot, report.state.inventory);
      const job = report.type === 'finished' && this.running.get(report.job);
      if (job) job.outcome = report.outcome;
    });
  }

  /** The guard always blocks, and each bot takes the other for a player outside its crew, whose chat it hears. */
  async join(): Promise<void> {
    const { config, names } = this;
    const errand: Skill = {
      name: 'errand',
      description: 'Does what the trial has handed in.',
      deadline: () => ERRAND_SECONDS,
      run: async (body) => (await this.errands.get(body.name)?.(body)) ?? done,
    };
    this.worker = await startWorker({
      names,
      crew: [],
      server: serverAddress(config),
      policy: { mode: 'block', protect: config.protect, allow: config.allow },
      skills: [...SKILLS, errand],
      chatPattern: config.chatPattern === undefined ? undefined : new RegExp(config.chatPattern),
      link: {
        host: async (bot) => void this.hosted.set(bot.name, bot),
        report: (report) => void this.reports.emit('report', report),
        close: async () => {},
      },
    });
  }

  async rejoin(): Promise<void> {
    await this.close();
    await sleep(AWAY_MS);
    await this.join();
  }

  async close(): Promise<void> {
    await this.worker?.close();
  }

  inventoryOf(bot: string): Stock {
    return this.inventories.get(bot) ?? {};
  }

  async run(bot: string, order: Order): Promise<Outcome> {
    const id = `trial-${++this.jobs}`;
    const job: { bot: string; outcome?: Outcome } = { bot };
    this.running.set(id, job);
    await this.hosted.get(bot)?.run({ id, bot, order });
    this.running.delete(id);
    return job.outcome ?? failed('disconnected', 'I am not on the server');
  }

  /** Lends the bot's body, for what no skill does. */
  errand(bot: string, work: (body: Body) => Promise<Outcome>): Promise<Outcome> {
    this.errands.set(bot, work);
    return this.run(bot, { skill: 'errand' });
  }

  /** Undefined while the bot is off the server. */
  async look<Seen>(bot: string, find: (body: Body) => Seen): Promise<Seen | undefined> {
    let seen: Seen | undefined;
    await this.errand(bot, async (body) => {
      seen = find(body);
      return done;
    });
    return seen;
  }

  cancel(bot: string): void {
    for (const [job, running] of this.running)
      if (running.bot === bot) this.tell(bot, { type: 'cancel', job });
  }

  /** Whether `listener` hears the line, and knows who said it and how. */
  async isHeard(speaker: string, listener: string, text: string, whisper: boolean): Promise<boolean> {
    const signal = AbortSignal.timeout(HEARING_MS);
    const reports = on(this.reports, 'report', { signal }) as AsyncIterable<[Report]>;
    this.tell(speaker, { type: 'say', text, to: whisper ? listener : undefined, urgent: true });
    try {
      for await (const [report] of reports) {
        if (report.type === 'chat' && report.bot === listener && report.text === text)
          return report.from === speaker && report.whisper === whisper;
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    }
    return false;
  }

  private tell(bot: string, notice: Notice): void {
    this.hosted.get(bot)?.heed(notice);
  }
}
