import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import type { z } from 'zod';

const KEPT_MESSAGES = 2000;
const RETRY_DELAY_MS = 200;

/** Typed messages, in order and once each, over a trimmed Redis stream. */
export class Stream<Message> {
  private readonly sender = randomUUID();
  private sent = 0;
  private reader: Redis | undefined;
  private isClosed = false;

  constructor(
    private readonly redis: Redis,
    private readonly key: string,
    private readonly schema: z.ZodType<Message>,
  ) {}

  async append(message: Message): Promise<void> {
    this.sent += 1;
    const fields = ['sender', this.sender, 'number', this.sent, 'message', JSON.stringify(message)];
    await this.redis.xadd(this.key, 'MAXLEN', '~', KEPT_MESSAGES, '*', ...fields);
  }

  async lastId(): Promise<string> {
    const [last] = await this.redis.xrevrange(this.key, '+', '-', 'COUNT', 1);
    return last?.[0] ?? '0';
  }

  /** Hears every message after `id`. Ids are times, so they still rise after Redis has been emptied. */
  follow(id: string, listener: (message: Message, sender: string) => void): void {
    this.reader = this.redis.duplicate().on('error', () => {});
    void this.read(this.reader, id, listener);
  }

  close(): void {
    this.isClosed = true;
    this.reader?.disconnect();
  }

  private async read(
    reader: Redis,
    after: string,
    listener: (message: Message, sender: string) => void,
  ): Promise<void> {
    // A client that reconnects sends again whatever was not acknowledged.
    const heard = new Map<string, number>();
    let lastId = after;
    while (!this.isClosed) {
      const streams = await reader
        .xread('BLOCK', 0, 'STREAMS', this.key, lastId)
        .catch(() => sleep(RETRY_DELAY_MS, null, { ref: false }));
      for (const [id, [, sender = '', , number, , json = '']] of streams?.[0]?.[1] ?? []) {
        lastId = id;
        if (this.isClosed || Number(number) <= (heard.get(sender) ?? 0)) continue;
        heard.set(sender, Number(number));
        const message = this.parse(json);
        if (message) listener(message, sender);
      }
    }
  }

  private parse(json: string): Message | undefined {
    try {
      return this.schema.parse(JSON.parse(json));
    } catch (error) {
      warnOfDropped(`a message on ${this.key}`, error);
      return undefined;
    }
  }
}

export function warnOfDropped(what: string, error: unknown): void {
  process.emitWarning(`Dropped ${what} that is not valid. Do the coordinator and workers have one version?`, {
    detail: String(error),
  });
}
