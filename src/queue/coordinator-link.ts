import { setTimeout as sleep } from 'node:timers/promises';
import { goalSchema, type Goal } from '../domain/goal.js';
import type { CoordinatorLink, Job, Notice, QueueStats, Report } from '../domain/link.js';
import { connectBroker, type QueueAddress } from './address.js';
import { botQueue, GOAL_QUEUE, type Broker, type Lease } from './broker.js';

/** Health checks ask for the counts, and must not hang on a Redis that has only just frozen. */
const STATS_MS = 900;
const DISCONNECTED: QueueStats = { connected: false, workers: 0, queues: [] };

/** Takes charge of a crew's queues, and empties them: the journal says what is still to do. */
export async function connectCoordinator(address: QueueAddress): Promise<CoordinatorLink & { lease: Lease }> {
  const link = new BrokerCoordinatorLink(await connectBroker(address));
  try {
    return Object.assign(link, { lease: await link.open() });
  } catch (error) {
    await link.close();
    throw error;
  }
}

/**
 * Remembers what it has sent until it is answered, and sends it again when Redis or a worker may have lost it.
 * So each goal is pursued once, and each job has one `finished` report.
 */
class BrokerCoordinatorLink implements CoordinatorLink {
  private readonly waitingGoals = new Map<string, Goal>();
  private readonly openJobs = new Map<string, { job: Job; isCancelled: boolean }>();
  private readonly policies = new Map<string, Notice>();
  /** The worker that each bot last reported through. */
  private readonly hosts = new Map<string, string>();
  private readonly listeners: ((report: Report) => void)[] = [];
  private isClosed = false;

  constructor(private readonly broker: Broker) {}

  get isConnected(): boolean {
    return this.broker.isUp;
  }

  async open(): Promise<Lease> {
    const lease = await this.broker.lock(() => void this.restore());
    await this.broker.clear();
    await this.broker.bulletins.append({ type: 'new-coordinator' });
    return lease;
  }

  async queueGoal(goal: Goal): Promise<void> {
    this.waitingGoals.set(goal.id, goal);
    void this.attempt(() => this.broker.add(GOAL_QUEUE, 'goal', goal));
  }

  takeGoals(pursue: (goal: Goal) => Promise<void>, concurrency: number): void {
    void this.attempt(() =>
      this.broker.work(GOAL_QUEUE, goalSchema, concurrency, async (goal) => {
        if (this.waitingGoals.delete(goal.id)) await pursue(goal);
      }),
    );
  }

  send(job: Job): Promise<void> {
    if (!this.openJobs.has(job.id)) this.openJobs.set(job.id, { job, isCancelled: false });
    return this.attempt(() => this.broker.add(botQueue(job.bot), job.order.skill, job));
  }

  notify(bot: string, notice: Notice): Promise<void> {
    if (notice.type === 'policy') this.policies.set(bot, notice);
    const cancelled = notice.type === 'cancel' && this.openJobs.get(notice.job);
    if (cancelled) cancelled.isCancelled = true;
    return this.attempt(() => this.broker.bulletins.append({ type: 'notice', bot, notice }));
  }

  onReport(listener: (report: Report) => void): void {
    if (this.listeners.push(listener) > 1) return;
    void this.broker.reports.follow('start', (report, worker) => this.hear(report, worker));
  }

  async stats(): Promise<QueueStats> {
    if (!this.broker.isUp) return DISCONNECTED;
    const names = [GOAL_QUEUE, ...[...this.hosts.keys()].sort().map(botQueue)];
    const counted = Promise.all(names.map(async (name) => ({ name, ...(await this.broker.count(name)) })));
    const queues = await Promise.race([counted.catch(() => null), sleep(STATS_MS, null, { ref: false })]);
    return queues ? { connected: true, workers: new Set(this.hosts.values()).size, queues } : DISCONNECTED;
  }

  async close(): Promise<void> {
    if (this.isClosed) return;
    this.isClosed = true;
    await this.broker.close();
  }

  private hear(report: Report, worker: string): void {
    if (report.type === 'finished' && !this.openJobs.delete(report.job)) return;
    const formerHost = this.hosts.get(report.bot);
    this.hosts.set(report.bot, worker);
    if (formerHost !== undefined && formerHost !== worker) void this.restoreBot(report.bot);
    for (const listener of this.listeners) listener(report);
  }

  private async restore(): Promise<void> {
    const bots = new Set([...this.policies.keys(), ...[...this.openJobs.values()].map(({ job }) => job.bot)]);
    await Promise.all([
      // Goals that were queued since the loss must not overtake the older ones.
      this.attempt(() => this.broker.drain(GOAL_QUEUE)).then(() =>
        Promise.all([...this.waitingGoals.values()].map((goal) => this.queueGoal(goal))),
      ),
      ...[...bots].map((bot) => this.restoreBot(bot)),
    ]);
  }

  private async restoreBot(bot: string): Promise<void> {
    const policy = this.policies.get(bot);
    const jobs = [...this.openJobs.values()].filter(({ job }) => job.bot === bot);
    if (policy) await this.notify(bot, policy);
    for (const { job, isCancelled } of jobs) {
      if (isCancelled) await this.notify(bot, { type: 'cancel', job: job.id });
      if (this.openJobs.has(job.id)) await this.send(job);
    }
  }

  /** After `close`, late work is dropped quietly. Before it, a refusal by Redis is a warning. */
  private async attempt(command: () => Promise<unknown>): Promise<void> {
    if (this.isClosed) return;
    try {
      await command();
    } catch (error) {
      if (!this.isClosed) process.emitWarning(`Redis refused a command: ${(error as Error).message}`);
    }
  }
}
