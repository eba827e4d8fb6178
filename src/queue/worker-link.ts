import { setTimeout as sleep } from 'node:timers/promises';
import {
  jobSchema,
  type HostedBot,
  type Job,
  type Notice,
  type Report,
  type WorkerLink,
} from '../domain/link.js';
import { connectBroker, type QueueAddress } from './address.js';
import { botQueue, type Broker, type Bulletin } from './broker.js';

const REMEMBERED_JOBS = 200;
/**
 * A worker that has been frozen or cut off for this long puts its jobs aside. The coordinator is about to give its
 * work to others, and two bots must not both deliver.
 */
const CUT_OFF_MS = 15_000;
/** Time in touch again for a cancellation to arrive, before a job is taken up where it was left. */
const CATCH_UP_MS = 1500;
const WATCH_MS = 250;

/** `stopping`: told to stop for the cut-off alone. `aside`: it has stopped, which the coordinator is not told. */
interface JobInHand {
  readonly id: string;
  state: 'running' | 'stopping' | 'aside' | 'cancelled';
  /** The coordinator that gave it is gone. */
  isOrphan?: boolean;
}

type ReportOf<Type extends Report['type']> = Extract<Report, { type: Type }>;

export async function connectWorker(
  address: QueueAddress,
): Promise<WorkerLink & { readonly isConnected: boolean }> {
  const link = new BrokerWorkerLink(await connectBroker(address));
  await link.open();
  return link;
}

class BrokerWorkerLink implements WorkerLink {
  private readonly bots = new Map<string, HostedBot>();
  private readonly jobsInHand = new Map<string, JobInHand>();
  /** A job that comes again is answered from here, not done twice. */
  private readonly finished = new Map<string, ReportOf<'finished'>>();
  /** How each bot that is in the game would introduce itself now. */
  private readonly introductions = new Map<string, ReportOf<'joined'>>();
  /** A policy may come before its bot is hosted. */
  private readonly policies = new Map<string, Notice>();
  private readonly watch = setInterval(() => this.putJobsAside(), WATCH_MS).unref();
  private isClosed = false;

  constructor(private readonly broker: Broker) {}

  get isConnected(): boolean {
    return this.broker.isUp;
  }

  open(): Promise<void> {
    return this.broker.bulletins.follow('now', (bulletin) => this.hear(bulletin));
  }

  async host(bot: HostedBot): Promise<void> {
    this.bots.set(bot.name, bot);
    const policy = this.policies.get(bot.name);
    if (policy) bot.heed(policy);
    await this.broker.work(botQueue(bot.name), jobSchema, 1, (job) => this.run(bot, job));
  }

  report(report: Report): void {
    const inHand = this.jobsInHand.get(report.bot);
    const isCancelled =
      report.type === 'finished' && !report.outcome.ok && report.outcome.reason === 'cancelled';
    if (isCancelled && inHand?.state === 'stopping') return void (inHand.state = 'aside');
    this.remember(report);
    // The next coordinator tells what was delivered from what the bot holds once it has stopped, and from nothing else.
    if (inHand?.isOrphan && ('state' in report || report.type === 'collected')) return;
    // Routine reports would only pile up while Redis is away, and the next one says it all.
    const isRoutine = report.type === 'silence' || (report.type === 'status' && !report.sightings);
    if (isRoutine && !this.broker.isUp) return;
    this.broker.reports.append(report).catch(() => {});
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearInterval(this.watch);
    await this.broker.close();
  }

  private async run(bot: HostedBot, job: Job): Promise<void> {
    const earlier = this.finished.get(job.id);
    if (earlier) return this.report(earlier);
    const inHand: JobInHand = { id: job.id, state: 'running' };
    this.jobsInHand.set(bot.name, inHand);
    for (; ; inHand.state = 'running') {
      await bot.run(job);
      if (inHand.state !== 'aside') break;
      while (this.broker.outOfTouchMs > CATCH_UP_MS && !this.isClosed) await sleep(WATCH_MS);
      await sleep(CATCH_UP_MS, null, { ref: false });
      if (this.isClosed) break;
    }
    this.jobsInHand.delete(bot.name);
    if (inHand.isOrphan) this.introduce(bot.name);
  }

  private introduce(bot: string): void {
    const introduction = this.introductions.get(bot);
    if (introduction) this.report(introduction);
  }

  private putJobsAside(): void {
    if (this.broker.outOfTouchMs < CUT_OFF_MS) return;
    for (const [bot, inHand] of this.jobsInHand) {
      if (inHand.state !== 'running') continue;
      inHand.state = 'stopping';
      this.bots.get(bot)?.heed({ type: 'cancel', job: inHand.id });
    }
  }

  private pass(bot: string, notice: Notice): void {
    const inHand = this.jobsInHand.get(bot);
    if (notice.type === 'policy') this.policies.set(bot, notice);
    if (notice.type === 'cancel' && notice.job === inHand?.id && inHand.state !== 'aside')
      inHand.state = 'cancelled';
    this.bots.get(bot)?.heed(notice);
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
    if (bulletin.type === 'notice') return this.pass(bulletin.bot, bulletin.notice);
    // A new coordinator knows neither the bots nor the work that the last one gave them.
    for (const [bot, inHand] of this.jobsInHand) {
      inHand.isOrphan = true;
      this.pass(bot, { type: 'cancel', job: inHand.id });
    }
    for (const bot of this.introductions.keys()) this.introduce(bot);
  }
}
