import { readdirSync } from 'node:fs';
import path from 'node:path';
import getPort from 'get-port';
import { expect, test } from 'vitest';
import { connectRedis } from '../../src/queue/connection.js';
import { provideRedis } from '../../src/queue/index.js';
import { startTlsRedis } from '../support/redis.js';
import { scratchFolder } from '../support/scratch.js';

test('a private Redis opens no port, and leaves nothing behind', async () => {
  const dataDir = scratchFolder();
  const { url, close } = await provideRedis({ dataDir });
  const redis = await connectRedis(url);
  expect(await redis.info('server')).toContain('tcp_port:0');
  redis.disconnect();
  await close();
  await expect(connectRedis(url)).rejects.toThrow(/nothing is listening/);
  expect(readdirSync(dataDir)).toEqual([]);
});

test('a data folder too deep for a socket still gets a Redis', async () => {
  const redis = await provideRedis({ dataDir: path.join(scratchFolder(), 'deep'.repeat(40)) });
  await expect(provideRedis({ url: redis.url, dataDir: '' })).resolves.toMatchObject({ url: redis.url });
  await redis.close();
});

test('an unreachable Redis is named without its password', async () => {
  const port = await getPort({ host: '127.0.0.1' });
  await expect(provideRedis({ url: `redis://:hunter2@127.0.0.1:${port}`, dataDir: '' })).rejects.toThrow(
    `Redis at redis://***@127.0.0.1:${port} cannot be used: nothing is listening there.`,
  );
});

test('a missing password is told from a wrong one', async () => {
  const { url, close } = await provideRedis({ dataDir: scratchFolder() });
  const redis = await connectRedis(url);
  await redis.config('SET', 'requirepass', 'right');
  redis.disconnect();
  await expect(connectRedis(url)).rejects.toThrow(/needs a password/);
  await expect(connectRedis(`${url}?password=other`)).rejects.toThrow(
    /sock cannot be used: the password is wrong/,
  );
  (await connectRedis(`${url}?password=right`)).disconnect();
  await close();
});

test('an untrusted certificate and a missing TLS are each named, whatever the letter case', async ({
  skip,
}) => {
  const { url } = (await startTlsRedis()) ?? skip();
  await expect(connectRedis(url)).rejects.toThrow(/not trusted.*NODE_EXTRA_CA_CERTS/);
  await expect(connectRedis(url.replace('rediss', 'REDISS'))).rejects.toThrow(/not trusted/);
  await expect(connectRedis(url.replace('rediss', 'redis'))).rejects.toThrow(/rediss:\/\/ is for TLS/);
});

test.each(['/', '#', '?'])('a password with a bare %s is not taken for a host', async (mark) => {
  const port = await getPort({ host: '127.0.0.1' });
  await expect(connectRedis(`redis://:p@127.0.0.1:${port}${mark}x@127.0.0.1:${port}`)).rejects.toThrow(
    /percent-encoded/,
  );
});
