import { connectRedis, type RedisAddress } from './connection.js';
import { RedisBroker } from './redis-broker.js';

/** Removes every key of a crew that has stopped for good. */
export async function forgetCrew({ url, crew }: RedisAddress): Promise<void> {
  const redis = await connectRedis(url);
  const broker = new RedisBroker(redis, crew);
  try {
    await broker.clear();
    await redis.del(broker.key('bulletins'));
  } finally {
    await broker.close();
  }
}
