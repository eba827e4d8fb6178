import { InputError, ServiceError } from '../domain/errors.js';
import type { QueueAddress } from './address.js';
import { MemoryQueues } from './memory-broker.js';
import { provideRedis } from './provide-redis.js';

export interface QueueSettings {
  /** Without one: Redis, or memory where none can be had. */
  readonly queue?: 'redis' | 'memory';
  readonly redis?: string;
  readonly crew: string;
  readonly data: string;
}

export interface ProvidedQueues {
  readonly address: QueueAddress;
  /** Puts further crews on queues of the same kind, with no second search for Redis. */
  readonly settings: Pick<QueueSettings, 'queue' | 'redis'>;
  close(this: void): Promise<void>;
}

export const ON_MEMORY = 'The crew runs on an in-memory queue, with every bot in this process.';

/** A Redis that was asked for, by its URL or by `--queue redis`, is never replaced. `warn` hears when memory stands in. */
export async function provideQueues(
  { queue, redis, crew, data }: QueueSettings,
  warn: (text: string) => void,
): Promise<ProvidedQueues> {
  const inMemory: ProvidedQueues = {
    address: { memory: new MemoryQueues(crew) },
    settings: { queue: 'memory', redis: undefined },
    close: async () => {},
  };
  if (queue === 'memory') return inMemory;
  try {
    const { url, close } = await provideRedis({ url: redis, dataDir: data });
    return { address: { url, crew }, settings: { queue: 'redis', redis: url }, close };
  } catch (error) {
    const isExpected = error instanceof ServiceError || error instanceof InputError;
    if (!isExpected || queue === 'redis' || redis !== undefined) throw error;
    warn(`${error.message} ${ON_MEMORY}`);
    return inMemory;
  }
}
