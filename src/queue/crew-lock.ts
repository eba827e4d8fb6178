import type { Redis } from 'ioredis';
import { ServiceError } from '../domain/errors.js';

const LEASE_MS = 30_000;
const RENEWAL_MS = 500;

/**
 * Makes this the crew's only coordinator. A holder has a subscription, which ends the moment that its process
 * does, and a lease, which runs out if its machine vanishes. The lease also shows when Redis has lost its
 * data: `onLoss` is called then. Returns the function that lets go.
 */
export async function lockCrew(
  redis: Redis,
  key: string,
  crew: string,
  onLoss: () => void,
): Promise<() => void> {
  // Channels, unlike keys, are shared by all the databases of a server.
  const channel = `${key}:${redis.options.db ?? 0}`;
  const presence = redis.duplicate().on('error', () => {});
  await presence.subscribe(channel);
  const [, holders] = (await redis.pubsub('NUMSUB', channel)) as [string, number];
  if (holders === 1) await redis.del(key);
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
