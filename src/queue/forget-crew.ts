import { closeRedis, connectRedis, type QueueAddress } from './connection.js';
import { Layout } from './layout.js';

/** Removes every key of a crew that has stopped for good. */
export async function forgetCrew({ url, crew }: QueueAddress): Promise<void> {
  const redis = await connectRedis(url);
  const layout = new Layout(redis, crew);
  try {
    await layout.clear();
    await redis.del(layout.key('bulletins'));
  } finally {
    await layout.close();
    await closeRedis(redis);
  }
}
