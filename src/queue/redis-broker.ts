import { setTimeout as sleep } from 'node:timers/promises';
import { Queue, Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import type { z } from 'zod';
import { reportSchema, type Report } from '../domain/link.js';
import { bulletinSchema, type Broker, type Bulletin, type Lease } from './broker.js';
import { closeRedis, prefixOf } from './connection.js';
import { CrewLock, LOCK_KEY } from './crew-lock.js';
import { Heartbeat } from './heartbeat.js';
import { Stream, warnOfDropped } from './stream.js';

const GOODBYE_MS = 700;

/** One crew's BullMQ queues and Redis streams, all under `minecrew:CREW:`. It owns the connection. */
export class RedisBroker implements Broker {
  readonly reports: Stream<Report>;
  readonly bulletins: Stream<Bulletin>;
  private readonly prefix: string;
  private readonly queues = new Map<string, Queue>();
  private readonly workers: Worker[] = [];
  /** A frozen Redis keeps its connections open, so only asking shows that it is out. */
  private readonly heartbeat = new Heartbeat(() => this.redis.ping());
  private crewLock: CrewLock | undefined;

  constructor(
    private readonly redis: Redis,
    private readonly crew: string,
    private fence: () => Promise<void> = async () => {},
  ) {
    this.prefix = prefixOf(crew);
    this.reports = new Stream(redis, this.key('reports'), reportSchema, () => this.fence());
    this.bulletins = new Stream(redis, this.key('bulletins'), bulletinSchema, () => this.fence());
  }

  get isUp(): boolean {
    return this.redis.status === 'ready' && this.heartbeat.isAnswered;
  }

  get outOfTouchMs(): number {
    return this.heartbeat.ageMs;
  }

  async lock(onLoss: () => void): Promise<Lease> {
    this.crewLock = await CrewLock.take(this.redis, this.crew, onLoss);
    this.fence = this.crewLock.confirmed;
    this.redis.on('ready', onLoss);
    return this.crewLock;
  }

  async add(queue: string, name: string, data: unknown): Promise<void> {
    await this.fence();
    await this.queue(queue).add(name, data);
  }

  async count(queue: string): Promise<{ waiting: number; active: number }> {
    const { waiting = 0, active = 0 } = await this.queue(queue).getJobCounts('waiting', 'active');
    return { waiting, active };
  }

  async drain(queue: string): Promise<void> {
    await this.fence();
    await this.queue(queue).drain();
  }

  key(name: string): string {
    return `${this.prefix}:${name}`;
  }

  private queue(name: string): Queue {
    let queue = this.queues.get(name);
    if (!queue) {
      queue = new Queue(name, {
        connection: this.redis,
        prefix: this.prefix,
        skipVersionCheck: true,
        skipWaitingForReady: true,
        streams: { events: { maxLen: 100 } },
        defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
      }).on('error', () => {});
      this.queues.set(name, queue);
    }
    return queue;
  }

  async work<Data>(
    name: string,
    schema: z.ZodType<Data>,
    concurrency: number,
    handle: (data: Data) => Promise<void>,
  ): Promise<void> {
    const worker = new Worker(
      name,
      async (job) => {
        await this.fence();
        const parsed = schema.safeParse(job.data);
        if (parsed.success) await handle(parsed.data).catch((error: Error) => process.emitWarning(error));
        else warnOfDropped(`a job on ${this.key(name)}`, parsed.error);
      },
      // A stalled job is only cleared away: the coordinator knows whether it is still wanted, and sends it again.
      { connection: this.redis, prefix: this.prefix, concurrency, maxStalledCount: 0, runRetryDelay: 200 },
    );
    // Lost connections and lost locks, which the coordinator makes good.
    worker.on('error', () => {});
    this.workers.push(worker);
    await worker.waitUntilReady();
  }

  async clear(): Promise<void> {
    const kept = [this.key('bulletins'), this.key(LOCK_KEY)];
    for await (const keys of this.redis.scanStream({ match: this.key('*'), count: 1000 })) {
      const stale = (keys as string[]).filter((key) => !kept.includes(key));
      if (stale.length > 0) await this.redis.del(stale);
    }
  }

  async close(): Promise<void> {
    this.heartbeat.stop();
    this.reports.close();
    this.bulletins.close();
    const closed = Promise.allSettled([
      ...this.workers.map((worker) => worker.close(true)),
      ...[...this.queues.values()].map((queue) => queue.close()),
    ]);
    // BullMQ says goodbye to Redis, and would wait for a frozen one.
    await Promise.race([closed, sleep(GOODBYE_MS, null, { ref: false })]);
    this.crewLock?.release();
    await closeRedis(this.redis);
  }
}
