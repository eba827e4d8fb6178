import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { TestProject } from 'vitest/node';
import { buildAssets } from '../../bin/set-up.js';
import { provideRedis } from '../../src/queue/provide-redis.js';

declare module 'vitest' {
  export interface ProvidedContext {
    redisUrl: string;
    scratch: string;
  }
}

export default async function setUp(project: TestProject) {
  buildAssets();
  const scratch = mkdtempSync(path.join(tmpdir(), 'minecrew-test-'));
  const redis = await provideRedis({ dataDir: scratch });
  project.provide('redisUrl', redis.url);
  project.provide('scratch', scratch);
  return async () => {
    await redis.close();
    rmSync(scratch, { recursive: true, force: true });
  };
}
