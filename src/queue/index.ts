export type { QueueAddress } from './address.js';
export { describeRedis } from './connection.js';
export { connectCoordinator } from './coordinator-link.js';
export { hasCoordinator } from './crew-lock.js';
export { ON_MEMORY, provideQueues } from './provide-queues.js';
export { provideRedis, type ProvidedRedis } from './provide-redis.js';
export { requireRedisProgram } from './redis-program.js';
export { connectWorker } from './worker-link.js';
