import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import getPort from 'get-port';
import { ServiceError } from '../domain/errors.js';
import { packagePath } from '../domain/package-path.js';
import { connectRedis } from './connection.js';
import { findRedisProgram, installRedisProgram } from './redis-program.js';

/** A socket's path may have 103 bytes on macOS. This leaves room for our folder and file. */
const MAX_PARENT_BYTES = 75;

export interface ProvidedRedis {
  /** For a private Redis, the path of its socket. */
  readonly url: string;
  close(this: void): Promise<void>;
}

/** Checks the Redis at `url`, or starts a private one that ends with this process. */
export async function provideRedis(options: { url?: string; dataDir: string }): Promise<ProvidedRedis> {
  if (options.url === undefined) return startPrivateRedis(options.dataDir);
  (await connectRedis(options.url)).disconnect();
  return { url: options.url, close: () => Promise.resolve() };
}

async function startPrivateRedis(dataDir: string): Promise<ProvidedRedis> {
  const program = findRedisProgram() ?? installRedisProgram();
  const folder = privateFolder(dataDir);
  const { url, args } = await address(folder);
  const keeper = spawn(
    process.execPath,
    [packagePath('bin', 'redis-keeper.js'), folder, program, ...args, '--save', '', '--appendonly', 'no'],
    // Detached, so that Ctrl-C does not take Redis away before the crew has wound down.
    { stdio: ['pipe', 'pipe', 'ignore'], detached: true, windowsHide: true },
  );
  const ended = once(keeper, 'close');
  const [said] = await Promise.race([once(keeper.stdout, 'data'), ended]);
  const firstLine = String(said).trim();
  if (firstLine !== 'ready')
    throw new ServiceError(`${program} did not start: ${firstLine.replace(/\.$/, '')}.`);
  return {
    url,
    async close() {
      keeper.stdin.destroy();
      await ended;
    },
  };
}

/** Only its owner can enter it, which is what keeps other users off the socket. */
function privateFolder(dataDir: string): string {
  const fits = (folder: string): boolean =>
    Buffer.byteLength(folder) <= MAX_PARENT_BYTES && !folder.includes('?');
  const parent = [path.resolve(dataDir), tmpdir()].find(fits) ?? '/tmp';
  try {
    mkdirSync(parent, { recursive: true });
    return mkdtempSync(path.join(parent, 'redis-'));
  } catch (error) {
    throw new ServiceError(
      `The folder ${parent} cannot be written (${(error as NodeJS.ErrnoException).code}).`,
    );
  }
}

async function address(folder: string): Promise<{ url: string; args: string[] }> {
  if (process.platform !== 'win32') {
    const socket = path.join(folder, 'redis.sock');
    return { url: socket, args: ['--port', '0', '--unixsocket', socket] };
  }
  const port = await getPort({ host: '127.0.0.1' });
  const password = randomUUID();
  return {
    url: `redis://:${password}@127.0.0.1:${port}`,
    args: ['--bind', '127.0.0.1', '--port', String(port), '--requirepass', password],
  };
}
