import { once } from 'node:events';
import { isIP } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis, type RedisOptions } from 'ioredis';
import { InputError, ServiceError } from '../domain/errors.js';

const CONNECT_TIMEOUT_MS = 10_000;
const MAX_RETRY_DELAY_MS = 1000;
const FLUSH_TIMEOUT_MS = 500;

const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/ECONNREFUSED|ENOENT/, 'nothing is listening there'],
  [/ENOTFOUND|EAI_AGAIN/, 'the host name is unknown'],
  [/WRONGPASS/, 'the password is wrong'],
  [/NOAUTH/, 'it needs a password, as in redis://:PASSWORD@HOST'],
  [
    /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/,
    'its certificate is not trusted, so name the file of its authority in NODE_EXTRA_CA_CERTS',
  ],
  [/ALTNAME_INVALID/, 'its certificate is for another host name'],
  [/CERTIFICATE_REQUIRED/, 'it wants a client certificate, so start it with --tls-auth-clients no'],
  [/ECONNRESET|EPIPE|WRONG_VERSION_NUMBER/, 'it hung up (rediss:// is for TLS, and redis:// for none)'],
  [/ETIMEDOUT|aborted/, 'it does not answer'],
  [/Protocol error/, 'what answers there is not Redis'],
];

/** Crews with different names can share one Redis. */
export interface RedisAddress {
  readonly url: string;
  readonly crew: string;
}

/** Of all of a crew's keys and channels. */
export function prefixOf(crew: string): string {
  return `minecrew:${crew}`;
}

/** A Redis URL without its credentials, for messages. */
export function describeRedis(url: string): string {
  return url.replace(/\/\/.*@/s, '//***@').replace(/\?.*/s, '');
}

/** Fails at once if Redis is not there. Once connected, it reconnects for ever and holds commands meanwhile. */
export async function connectRedis(url: string): Promise<Redis> {
  const redis = createClient(url);
  // Every later error is a lost connection, which the client mends by itself.
  redis.on('error', () => {});
  try {
    await once(redis, 'ready', { signal: AbortSignal.timeout(CONNECT_TIMEOUT_MS) });
    return redis;
  } catch (error) {
    redis.disconnect();
    const { code, message } = error as NodeJS.ErrnoException;
    const why = CAUSES.find(([pattern]) => pattern.test(`${code} ${message}`))?.[1] ?? message;
    throw new ServiceError(`Redis at ${describeRedis(url)} cannot be used: ${why}.`, { cause: error });
  }
}

/** Gives commands that are on their way a moment to arrive, but does not wait for a Redis that is gone. */
export async function closeRedis(redis: Redis): Promise<void> {
  if (redis.status === 'ready') {
    await Promise.race([redis.ping().catch(() => {}), sleep(FLUSH_TIMEOUT_MS, null, { ref: false })]);
  }
  redis.disconnect();
}

function createClient(url: string): Redis {
  try {
    // ioredis would take REDISS:// for a connection without TLS, and send the password in the clear.
    const address = url.replace(/^\w+:/, (scheme) => scheme.toLowerCase());
    return new Redis(address, {
      ...(address.startsWith('redis') && optionsFor(new URL(address))),
      maxRetriesPerRequest: null,
      retryStrategy: (attempt) => Math.min(attempt * 50, MAX_RETRY_DELAY_MS),
      disconnectTimeout: 100,
    });
  } catch {
    throw new InputError(
      `${describeRedis(url)} is not a Redis URL: write redis://:PASSWORD@HOST:PORT, with the password percent-encoded.`,
    );
  }
}

/** Throws if part of a password would be taken for the host. */
function optionsFor({ protocol, hostname, pathname, search, hash }: URL): RedisOptions {
  if (`${pathname}${hash}`.includes('@') || /^[^=]*@/.test(search)) throw new TypeError('Invalid URL');
  const isName = !isIP(hostname) && !hostname.startsWith('[');
  // A hosted Redis behind a shared proxy is told apart by the name in the handshake, which ioredis leaves out.
  return protocol === 'rediss:' && isName ? { tls: { servername: hostname } } : {};
}
