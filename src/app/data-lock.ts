import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, realpathSync, rmSync } from 'node:fs';
import { connect, createServer, type Server } from 'node:net';
import { ServiceError } from '../domain/errors.js';

export class DataFolderInUse extends ServiceError {}

/**
 * Makes this the only coordinator of a data folder, and returns the function that lets go. The lock is a local
 * socket (on Windows a pipe) named after the folder, so the system releases it however the process ends.
 */
export async function lockDataFolder(dataDir: string): Promise<() => void> {
  const address = addressOf(prepare(dataDir));
  let server = await listen(address);
  if (!server && !address.startsWith('\0') && !(await answers(address))) {
    rmSync(address, { force: true });
    server = await listen(address);
  }
  if (!server) {
    throw new DataFolderInUse(
      `Another Minecrew is using ${dataDir}: stop it, or choose another folder with --data.`,
    );
  }
  return () => void server.close();
}

export async function isDataFolderInUse(dataDir: string): Promise<boolean> {
  return existsSync(dataDir) && answers(addressOf(realpathSync(dataDir)));
}

function prepare(dataDir: string): string {
  try {
    mkdirSync(dataDir, { recursive: true });
    return realpathSync(dataDir);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const why = code === 'EEXIST' || code === 'ENOTDIR' ? 'a file is in its way' : code;
    throw new ServiceError(`The data folder ${dataDir} cannot be made (${why}).`);
  }
}

function addressOf(folder: string): string {
  const name = `minecrew-${createHash('sha256').update(folder).digest('hex').slice(0, 32)}`;
  // Some versions of Node pad an abstract socket's name and some do not, so it is given at full length.
  if (process.platform === 'linux') return `\0${name}`.padEnd(107, '-');
  return process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : `/tmp/${name}.sock`;
}

async function listen(address: string): Promise<Server | undefined> {
  const server = createServer((socket) => socket.destroy()).unref();
  try {
    await once(server.listen(address), 'listening');
    return server;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return undefined;
    throw error;
  }
}

async function answers(address: string): Promise<boolean> {
  const socket = connect(address);
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
