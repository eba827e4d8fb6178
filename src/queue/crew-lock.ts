import { randomUUID } from 'node:crypto';
import type { Redis } from 'ioredis';
import { ServiceError } from '../domain/errors.js';
import { alreadyCoordinated, type Lease } from './broker.js';
import { connectRedis, prefixOf, type RedisAddress } from './connection.js';
import { Heartbeat } from './heartbeat.js';

export const LOCK_KEY = 'coordinator';

const LEASE_MS = 30_000;
/** A renewal is relied on for this long. Redis may be restarted and the crew taken well within a lease. */
const TRUSTED_MS = 3000;

const RENEW = `local holder = redis.call('GET', KEYS[1])
if holder and holder ~= ARGV[1] then return 'taken' end
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
return holder and 'held' or 'lost'`;
const RELEASE = `if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end`;

/**
 * Makes this the crew's only coordinator. A holder has a subscription, which ends the moment that its process
 * does, and a lease, which runs out if it freezes or its machine vanishes. The lease also shows when Redis has
 * lost its data.
 */
export class CrewLock implements Lease {
  readonly superseded: Promise<ServiceError>;
  private standDown: (error: ServiceError) => void = () => {};
  private isSuperseded = false;
  private readonly heldUp: (() => void)[] = [];
  private readonly heartbeat: Heartbeat;

  private constructor(
    private readonly redis: Redis,
    private readonly presence: Redis,
    private readonly crew: string,
    private readonly token: string,
    private readonly onLoss: () => void,
  ) {
    this.superseded = new Promise((resolve) => (this.standDown = resolve));
    this.heartbeat = new Heartbeat(
      () => this.renew(),
      (gapMs) => {
        if (!this.isTrusted) return;
        for (const proceed of this.heldUp.splice(0)) proceed();
        // Reports may have been trimmed from their stream meanwhile.
        if (gapMs > TRUSTED_MS) onLoss();
      },
    );
    presence.on('message', onLoss);
  }

  static async take(redis: Redis, crew: string, onLoss: () => void): Promise<CrewLock> {
    const token = randomUUID();
    const presence = redis.duplicate().on('error', () => {});
    await presence.subscribe(channelOf(redis, crew));
    if ((await countHolders(redis, crew)) === 1) await redis.del(keyOf(crew));
    if (await redis.set(keyOf(crew), token, 'PX', LEASE_MS, 'NX'))
      return new CrewLock(redis, presence, crew, token, onLoss);
    presence.disconnect();
    throw new ServiceError(alreadyCoordinated(crew, 'on this Redis'));
  }

  readonly confirmed = (): Promise<void> =>
    this.isTrusted ? Promise.resolve() : new Promise((resolve) => this.heldUp.push(resolve));

  release(): void {
    const { redis, crew } = this;
    this.heartbeat.stop();
    this.presence.disconnect();
    redis.eval(RELEASE, 1, keyOf(crew), this.token).catch(() => {});
    // This one may have taken jobs off the queues as it woke, so its successor must send them again.
    if (this.isSuperseded) redis.publish(channelOf(redis, crew), 'gone').catch(() => {});
  }

  private get isTrusted(): boolean {
    return !this.isSuperseded && this.heartbeat.ageMs < TRUSTED_MS;
  }

  private async renew(): Promise<void> {
    const state = await this.redis.eval(RENEW, 1, keyOf(this.crew), this.token, LEASE_MS);
    if (state === 'lost') this.onLoss();
    if (state !== 'taken') return;
    this.isSuperseded = true;
    this.heartbeat.stop();
    this.standDown(
      new ServiceError(
        `Another coordinator took over the crew "${this.crew}" while this one was frozen or cut off from Redis, so this one stops.`,
      ),
    );
  }
}

export async function hasCoordinator({ url, crew }: RedisAddress): Promise<boolean> {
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
