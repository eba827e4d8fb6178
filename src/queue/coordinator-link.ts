import type { Redis } from 'ioredis';
import { goalSchema, type Goal } from '../domain/goal.js';
import type { CoordinatorLink, Job, Notice, QueueStats, Report } from '../domain/link.js';
import { closeRedis, connectRedis, type QueueAddress } from './connection.js';
import { lockCrew } from './crew-lock.js';
import { botQueue, GOAL_QUEUE, Layout } from './layout.js';

/** Takes charge of a crew's queues, and empties them: the journal says what is still to do. */
export async function connectCoordinator({ url, crew }: QueueAddress): Promise<CoordinatorLink> {
  const link = new RedisCoordinatorLink(await connectRedis(url), crew);
  try {
    await link.open();
    return link;
  } catch (error) {
    await link.close();
    throw error;
  }
}

/**
 * Remembers what it has sent until it is answered, and sends it again when Redis or a worker may have lost it.
 * So each goal is pursued once, and each job has one `finished` report.
 */
class RedisCoordinatorLink implements CoordinatorLink {
  private readonly layout: Layout;
  private readonly waitingGoals = new Map<string, Goal>();
  private readonly openJobs = new Map<string, { job: Job; isCancelled: boolean }>();
  private readonly policies = new Map<string, Notice>();
  /** The worker that each bot last reported through. */
  private readonly hosts = new Map<string, string>();
  private readonly listeners: ((report: Report) => void)[] = [];
  private unlock: (() => void) | undefined;
  private isClosed = false;

  constructor(
    private readonly redis: Redis,
    private readonly crew: string,
  ) {
    this.layout = new Layout(redis, crew);
  }

  async open(): Promise<void> {
    const restore = (): void => void this.restore();
    this.unlock = await lockCrew(this.redis, this.crew, restore);
    this.redis.on('ready', restore);
    await this.layout.clear();
    await this.layout.bulletins.append({ type: 'new-coordinator' });
  }

  queueGoal(goal: Goal): Promise<void> {
    this.waitingGoals.set(goal.id, goal);
    return this.attempt(() => this.layout.queue(GOAL_QUEUE).add('goal', goal));
  }

  takeGoals(pursue: (goal: Goal) => Promise<void>, concurrency: number): void {
    void this.attempt(() =>
      this.layout.work(GOAL_QUEUE, goalSchema, concurrency, async (goal) => {
        if (this.waitingGoals.delete(goal.id)) await pursue(goal);
      }),
    );
  }

  send(job: Job): Promise<void> {
    if (!this.openJobs.has(job.id)) this.openJobs.set(job.id, { job, isCancelled: false });
    return this.attempt(() => this.layout.queue(botQueue(job.bot)).add(job.order.skill, job));
  }

  notify(bot: string, notice: Notice): Promise<void> {
    if (notice.type === 'policy') this.policies.set(bot, notice);
    const cancelled = notice.type === 'cancel' && this.openJobs.get(notice.job);
    if (cancelled) cancelled.isCancelled = true;
    return this.attempt(() => this.layout.bulletins.append({ type: 'notice', bot, notice }));
  }

  onReport(listener: (report: Report) => void): void {
    if (this.listeners.push(listener) > 1) return;
    this.layout.reports.follow('0', (report, worker) => this.hear(report, worker));
  }

  async stats(): Promise<QueueStats> {
    if (this.redis.status !== 'ready') return { connected: false, workers: 0, queues: [] };
    const queues = [GOAL_QUEUE, ...[...this.hosts.keys()].sort().map(botQueue)].map(async (name) => {
      const { waiting = 0, active = 0 } = await this.layout.queue(name).getJobCounts('waiting', 'active');
      return { name, waiting, active };
    });
    return { connected: true, workers: new Set(this.hosts.values()).size, queues: await Promise.all(queues) };
  }

  async close(): Promise<void> {
    if (this.isClosed) return;
    this.isClosed = true;
    await this.layout.close();
    this.unlock?.();
    await closeRedis(this.redis);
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
      this.attempt(() => this.layout.queue(GOAL_QUEUE).drain()).then(() =>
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
