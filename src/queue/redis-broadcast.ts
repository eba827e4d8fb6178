import type { Redis } from 'ioredis';
import type { Broadcast } from './broker.js';
import { prefixOf } from './connection.js';

/** Over Redis's publish and subscribe. It owns the connection. */
export class RedisBroadcast implements Broadcast {
  private readonly handlers = new Map<string, (message: string) => void>();
  private readonly listener: Redis;
  private readonly prefix: string;

  constructor(
    private readonly speaker: Redis,
    crew: string,
  ) {
    this.prefix = `${prefixOf(crew)}:view:`;
    this.listener = speaker.duplicate().on('error', ignore);
    this.listener.on('message', (channel: string, message: string) => {
      this.handlers.get(channel.slice(this.prefix.length))?.(message);
    });
  }

  /** While Redis is away nobody hears it, and nothing is held back for later. */
  async publish(channel: string, message: string): Promise<number> {
    return this.speaker.status === 'ready'
      ? this.speaker.publish(this.prefix + channel, message).catch(() => 0)
      : 0;
  }

  async subscribe(channel: string, handle: (message: string) => void): Promise<void> {
    this.handlers.set(channel, handle);
    await this.listener.subscribe(this.prefix + channel).catch(ignore);
  }

  unsubscribe(channel: string): void {
    this.handlers.delete(channel);
    this.listener.unsubscribe(this.prefix + channel).catch(ignore);
  }

  close(): void {
    this.speaker.disconnect();
    this.listener.disconnect();
  }
}

/** The client mends a lost connection by itself, and a command fails only once it has been closed. */
function ignore(): void {}
