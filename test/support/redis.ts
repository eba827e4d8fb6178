import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import path from 'node:path';
import getPort from 'get-port';
import { inject } from 'vitest';
import { requireRedisProgram } from '../../src/queue/redis-program.js';
import { startProgram } from './cli.js';
import { scratchFolder } from './scratch.js';

/** The Redis that all tests of a run share. A test that empties or stops Redis starts its own. */
export function redisUrl(): string {
  return inject('redisUrl');
}

/** A crew name that keeps one test's keys apart from the others'. */
export function uniqueCrew(): string {
  return `test-${randomUUID().slice(0, 8)}`;
}

/**
 * A Redis that takes only TLS, under a self-signed certificate for localhost, and a password. It ends with the test.
 * Null, with a warning, on a machine that lacks the means.
 */
export async function startTlsRedis(): Promise<{ url: string; certificate: string } | null> {
  const cwd = scratchFolder();
  const request =
    'req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=localhost -addext subjectAltName=DNS:localhost';
  if (spawnSync('openssl', request.split(' '), { cwd }).status === 0) {
    const port = await getPort({ host: '127.0.0.1' });
    const password = 'p@ss/w:rd#';
    const tls = `--port 0 --bind 127.0.0.1 --tls-port ${port} --tls-cert-file cert.pem --tls-key-file key.pem --tls-auth-clients no`;
    const redis = startProgram(
      requireRedisProgram(),
      [...tls.split(' '), '--requirepass', password, '--save', ''],
      { cwd },
    );
    const [, ready] = await redis.prints(
      /(ready to accept connections)|Bad directive|Failed to configure TLS/i,
    );
    const url = `rediss://:${encodeURIComponent(password)}@localhost:${port}`;
    if (ready) return { url, certificate: path.join(cwd, 'cert.pem') };
  }
  console.warn('TLS is not tested: that takes openssl, and a Redis that was built with it.');
  return null;
}
