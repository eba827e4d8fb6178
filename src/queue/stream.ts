import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import type { z } from 'zod';
import type { Channel } from './broker.js';

export const KEPT_MESSAGES = 2000;
const RETRY_DELAY_MS = 200;

/** A channel over a trimmed Redis stream. Nothing is sent or heard until `fence` resolves. */
export class Stream<Message> implements Channel<Message> {
  private readonly sender = randomUUID();
  private sent = 0;
  private reader: Redis | undefined;
  private isClosed = false;

  constructor(
    private readonly redis: Redis,
    private readonly key: string,
    private readonly schema: z.ZodType<Message>,
    private readonly fence: () => Promise<void>,
  ) {}

  async append(message: Message): Promise<void> {
    const json = JSON.stringify(message);
    await this.fence();
    this.sent += 1;
    const fields = ['sender', this.sender, 'number', this.sent, 'message', json];
    await this.redis.xadd(this.key, 'MAXLEN', '~', KEPT_MESSAGES, '*', ...fields);
  }

  /** Ids are times, so they still rise after Redis has been emptied. */
  async follow(from: 'start' | 'now', listener: (message: Message, sender: string) => void): Promise<void> {
    const [last] = from === 'now' ? await this.redis.xrevrange(this.key, '+', '-', 'COUNT', 1) : [];
    this.reader = this.redis.duplicate().on('error', () => {});
    void this.read(this.reader, last?.[0] ?? '0', listener);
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
      await this.fence();
      for (const [id, [, sender = '', , number, , json = '']] of streams?.[0]?.[1] ?? []) {
        lastId = id;
        if (this.isClosed || Number(number) <= (heard.get(sender) ?? 0)) continue;
        heard.set(sender, Number(number));
        const message = parseMessage(json, this.schema, `a message on ${this.key}`);
        if (message) listener(message, sender);
      }
    }
  }
}

/** Undefined, with a warning, if it is not valid. */
export function parseMessage<Message>(
  json: string,
  schema: z.ZodType<Message>,
  what: string,
): Message | undefined {
  try {
    return schema.parse(JSON.parse(json));
  } catch (error) {
    warnOfDropped(what, error);
    return undefined;
  }
}

export function warnOfDropped(what: string, error: unknown): void {
  process.emitWarning(`Dropped ${what} that is not valid. Do the coordinator and workers have one version?`, {
    detail: String(error),
  });
}
