import { randomUUID } from 'node:crypto';
import { inject } from 'vitest';

/** The Redis that all tests of a run share. A test that empties or stops Redis starts its own. */
export function redisUrl(): string {
  return inject('redisUrl');
}

/** A crew name that keeps one test's keys apart from the others'. */
export function uniqueCrew(): string {
  return `test-${randomUUID().slice(0, 8)}`;
}
