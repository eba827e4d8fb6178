import type { Redis } from 'ioredis';
import { ServiceError } from '../domain/errors.js';
import { connectRedis, type QueueAddress } from './connection.js';
import { LOCK_KEY, prefixOf } from './layout.js';

const LEASE_MS = 30_000;
const RENEWAL_MS = 500;

/**
 * Makes this the crew's only coordinator. A holder has a subscription, which ends the moment that its process
 * does, and a lease, which runs out if its machine vanishes. The lease also shows when Redis has lost its
 * data: `onLoss` is called then. Returns the function that lets go.
 */
export async function lockCrew(redis: Redis, crew: string, onLoss: () => void): Promise<() => void> {
  const key = keyOf(crew);
  const presence = redis.duplicate().on('error', () => {});
  await presence.subscribe(channelOf(redis, crew));
  if ((await countHolders(redis, crew)) === 1) await redis.del(key);
  if (!(await redis.set(key, process.pid, 'PX', LEASE_MS, 'NX'))) {
    presence.disconnect();
    throw new ServiceError(
      `The crew "${crew}" already has a coordinator on this Redis: stop it, or name another crew with --crew.`,
    );
  }

  async function renew(): Promise<void> {
    if (redis.status !== 'ready' || (await redis.pexpire(key, LEASE_MS))) return;
    await redis.set(key, process.pid, 'PX', LEASE_MS);
    onLoss();
  }

  const timer = setInterval(() => void renew().catch(() => {}), RENEWAL_MS);
  return () => {
    clearInterval(timer);
    redis.del(key).catch(() => {});
    presence.disconnect();
  };
}

export async function hasCoordinator({ url, crew }: QueueAddress): Promise<boolean> {
  const redis = await connectRedis(url);
  return (await countHolders(redis, crew).finally(() => redis.disconnect())) > 0;
}

async function countHolders(redis: Redis, crew: string): Promise<number> {
  const [, holders] = (await redis.pubsub('NUMSUB', channelOf(redis, crew))) as [string, number];
  return holders;
}

function keyOf(crew: string): string {
  return `${prefixOf(crew)}:${LOCK_KEY}`;
}

/** Channels, unlike keys, are shared by all the databases of a server. */
function channelOf(redis: Redis, crew: string): string {
  return `${keyOf(crew)}:${redis.options.db ?? 0}`;
}
