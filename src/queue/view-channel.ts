import { randomUUID } from 'node:crypto';
import type { Redis } from 'ioredis';
import type { ViewSource } from '../domain/view-feed.js';
import { connectRedis, type QueueAddress } from './connection.js';

/** A watcher asks again this often, so that it finds a bot whose worker has only now started. */
const ASK_MS = 1500;

/**
 * Views travel by publish and subscribe, so Redis stores none of them. A watcher listens on a channel of its
 * own, and asks the bot's worker to feed it. The worker stops as soon as a publication reaches nobody.
 */
class ViewChannels {
  private readonly handlers = new Map<string, (message: string) => void>();

  private constructor(
    private readonly speaker: Redis,
    private readonly listener: Redis,
    private readonly prefix: string,
  ) {
    listener.on('message', (channel: string, message: string) => {
      this.handlers.get(channel.slice(prefix.length))?.(message);
    });
  }

  static async open({ url, crew }: QueueAddress): Promise<ViewChannels> {
    const speaker = await connectRedis(url);
    return new ViewChannels(speaker, speaker.duplicate().on('error', ignore), `minecrew:${crew}:view:`);
  }

  /** How many heard it. While Redis is away nobody does, and nothing is held back for later. */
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

/** A worker's end: feeds whoever asks for the view of one of `sources`, which are by bot. */
export async function serveViews(
  address: QueueAddress,
  sources: ReadonlyMap<string, ViewSource>,
): Promise<{ close(): void }> {
  const channels = await ViewChannels.open(address);
  const feeds = new Map<string, () => void>();
  const feed = (watcher: string, source: ViewSource): void => {
    const stop = source((frames) => {
      void channels.publish(`frames:${watcher}`, JSON.stringify(frames)).then((heard) => {
        if (heard === 0 && feeds.get(watcher) === stop && feeds.delete(watcher)) stop();
      });
    });
    feeds.set(watcher, stop);
  };
  for (const [bot, source] of sources) {
    await channels.subscribe(`ask:${bot}`, (watcher) => {
      if (!feeds.has(watcher)) feed(watcher, source);
    });
  }
  return {
    close() {
      for (const stop of feeds.values()) stop();
      feeds.clear();
      channels.close();
    },
  };
}

export interface Views {
  of(bot: string): ViewSource;
  close(): void;
}

/** The dashboard's end: the view of any bot, whichever worker hosts it. */
export async function watchViews(address: QueueAddress): Promise<Views> {
  const channels = await ViewChannels.open(address);
  return {
    of: (bot) => (send) => {
      const watcher = randomUUID();
      const ask = (): void => void channels.publish(`ask:${bot}`, watcher);
      void channels.subscribe(`frames:${watcher}`, (message) => send(JSON.parse(message))).then(ask);
      const timer = setInterval(ask, ASK_MS);
      return () => {
        clearInterval(timer);
        channels.unsubscribe(`frames:${watcher}`);
      };
    },
    close: () => channels.close(),
  };
}
