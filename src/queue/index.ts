export { describeRedis, type QueueAddress } from './connection.js';
export { connectCoordinator } from './coordinator-link.js';
export { provideRedis, type ProvidedRedis } from './provide-redis.js';
export { connectWorker } from './worker-link.js';
export { hasCoordinator } from './crew-lock.js';
export { requireRedisProgram } from './redis-program.js';
