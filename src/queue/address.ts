import type { Broadcast, Broker } from './broker.js';
import { connectRedis, type RedisAddress } from './connection.js';
import type { MemoryQueues } from './memory-broker.js';
import { RedisBroadcast } from './redis-broadcast.js';
import { RedisBroker } from './redis-broker.js';

/** Where a crew's queues are. */
export type QueueAddress = (RedisAddress | { readonly memory: MemoryQueues }) & {
  /** Awaited before anything is sent or taken. Bots that a coordinator hosts itself stop with it in this way. */
  readonly fence?: () => Promise<void>;
};

export async function connectBroker(address: QueueAddress): Promise<Broker> {
  if ('memory' in address) return address.memory.broker();
  return new RedisBroker(await connectRedis(address.url), address.crew, address.fence);
}

export async function connectBroadcast(address: QueueAddress): Promise<Broadcast> {
  if ('memory' in address) return address.memory.broadcast();
  return new RedisBroadcast(await connectRedis(address.url), address.crew);
}
