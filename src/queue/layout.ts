import { Queue, Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import { z } from 'zod';
import { noticeSchema, reportSchema, type Report } from '../domain/link.js';
import { Stream, warnOfDropped } from './stream.js';

export const GOAL_QUEUE = 'goals';
export const LOCK_KEY = 'coordinator';

const bulletinSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('notice'), bot: z.string(), notice: noticeSchema }),
  z.object({ type: z.literal('new-coordinator') }),
]);
export type Bulletin = z.infer<typeof bulletinSchema>;

export function prefixOf(crew: string): string {
  return `minecrew:${crew}`;
}

export function botQueue(bot: string): string {
  return `bot-${bot}`;
}

/** One crew's queues and streams, all under `minecrew:CREW:`. */
export class Layout {
  readonly reports: Stream<Report>;
  readonly bulletins: Stream<Bulletin>;
  private readonly prefix: string;
  private readonly queues = new Map<string, Queue>();
  private readonly workers: Worker[] = [];

  constructor(
    private readonly redis: Redis,
    crew: string,
  ) {
    this.prefix = prefixOf(crew);
    this.reports = new Stream(redis, this.key('reports'), reportSchema);
    this.bulletins = new Stream(redis, this.key('bulletins'), bulletinSchema);
  }

  key(name: string): string {
    return `${this.prefix}:${name}`;
  }

  queue(name: string): Queue {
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

  /** Resolves when the queue is being listened to. */
  async work<Data>(
    name: string,
    schema: z.ZodType<Data>,
    concurrency: number,
    handle: (data: Data) => Promise<void>,
  ): Promise<void> {
    const worker = new Worker(
      name,
      async (job) => {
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

  /** Removes every job and report. Bulletins stay, because workers are reading them. */
  async clear(): Promise<void> {
    const kept = [this.key('bulletins'), this.key(LOCK_KEY)];
    for await (const keys of this.redis.scanStream({ match: this.key('*'), count: 1000 })) {
      const stale = (keys as string[]).filter((key) => !kept.includes(key));
      if (stale.length > 0) await this.redis.del(stale);
    }
  }

  /** Does not wait for jobs in hand. */
  async close(): Promise<void> {
    this.reports.close();
    this.bulletins.close();
    await Promise.all([
      ...this.workers.map((worker) => worker.close(true)),
      ...[...this.queues.values()].map((queue) => queue.close()),
    ]);
  }
}
