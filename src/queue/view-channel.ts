import { randomUUID } from 'node:crypto';
import type { ViewSource } from '../domain/view-feed.js';
import { connectBroadcast, type QueueAddress } from './address.js';

/** A watcher asks again this often, so that it finds a bot whose worker has only now started. */
const ASK_MS = 1500;

/**
 * A worker's end: feeds whoever asks for the view of one of `sources`, which are by bot. A watcher listens on a channel
 * of its own, and the feed stops as soon as a publication reaches nobody.
 */
export async function serveViews(
  address: QueueAddress,
  sources: ReadonlyMap<string, ViewSource>,
): Promise<{ close(): void }> {
  const channels = await connectBroadcast(address);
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
  const channels = await connectBroadcast(address);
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
