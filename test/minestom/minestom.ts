import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { createInterface } from 'node:readline';
import getPort from 'get-port';
import which from 'which';
import type { Position } from '../../src/domain/position.js';
import type { Stock } from '../../src/domain/stock.js';

/** Minestom's releases, by the Minecraft version that each speaks. */
export const RELEASES: Readonly<Record<string, string>> = {
  '1.21.8': '2025.10.05-1.21.8',
  '26.1': '2026.07.01-26.1.2',
};

const JDK = 25;
const root = path.dirname(createRequire(import.meta.url).resolve('minecrew/package.json'));
const here = path.join(root, 'test/minestom');
const tools = path.join(root, '.tools');

const foldersIn = (folder: string): string[] =>
  existsSync(folder) ? readdirSync(folder).map((name) => path.join(folder, name)) : [];

/** The `bin` folder of a JDK that is new enough. */
const jdk = [process.env['JAVA_HOME'] ?? [], path.join(tools, 'jdk'), foldersIn('/usr/lib/jvm')]
  .flat()
  .map((home) => path.join(home, 'bin'))
  .concat(process.env['PATH']?.split(path.delimiter) ?? [])
  .find((bin) => {
    const { stdout } = spawnSync(path.join(bin, 'javac'), ['--version'], { encoding: 'utf8' });
    return Number(/\d+/.exec(stdout ?? '')?.[0]) >= JDK;
  });
const maven = which.sync('mvn', { nothrow: true });

/** Why the harness cannot run on this machine, or null. */
export const obstacle =
  jdk && maven
    ? null
    : `Minestom is not tested: that takes ${jdk ? 'Maven' : `JDK ${JDK} or later (set JAVA_HOME)`}.`;

/** Fetches and compiles what has changed since the last time, and gives the class path. */
function build(release: string): string {
  if (!jdk || !maven) throw new Error(obstacle ?? '');
  const [lib, classes, stamp] = ['lib', 'classes', 'built'].map((name) =>
    path.join(tools, 'minestom', release, name),
  ) as [string, string, string];
  const classPath = [classes, path.join(lib, '*')].join(path.delimiter);
  const sources = foldersIn(path.join(here, 'java'));
  const digest = createHash('sha256')
    .update(sources.map((file) => readFileSync(file, 'utf8')).join())
    .digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return classPath;
  const fetch = [
    '-B',
    '-q',
    'dependency:copy-dependencies',
    `-Dminestom.release=${release}`,
    `-DoutputDirectory=${lib}`,
  ];
  execFileSync(maven, fetch, { cwd: here, encoding: 'utf8' });
  execFileSync(path.join(jdk, 'javac'), ['-proc:none', '-cp', classPath, '-d', classes, ...sources]);
  writeFileSync(stamp, digest);
  return classPath;
}

/** A player, by the server's account. */
export interface PlayerRecord {
  readonly inventory: Stock;
  readonly position: Position;
  readonly sprinting: boolean;
  /** How many required resource packs it has loaded. */
  readonly packs: number;
}

export interface Minestom {
  readonly port: number;
  look(this: void, player: string): Promise<PlayerRecord>;
  give(this: void, player: string, item: string, count: number): Promise<PlayerRecord>;
  /** Knocks the player back, in blocks a tick. */
  push(this: void, player: string, velocity: Position): Promise<PlayerRecord>;
  stop(this: void): Promise<void>;
}

/**
 * A new world. Players spawn up to `spread` blocks from its middle, and it ticks `speed` times as fast as the game.
 * With `hasty`, thrown items do not behave as vanilla's do: see Drops.java.
 */
export async function startMinestom(
  version: string,
  { seed = 1, spread = 5, speed = 1, hasty = false } = {},
): Promise<Minestom> {
  const classPath = build(RELEASES[version] ?? version);
  const port = await getPort({ host: '127.0.0.1' });
  const settings = [
    `-Dminestom.tps=${20 * speed}`,
    '-Dminestom.chunk-view-distance=3',
    '-Dslf4j.internal.verbosity=ERROR',
  ];
  const lean = [
    '-XX:TieredStopAtLevel=1',
    '-XX:+UseSerialGC',
    '-Xmx512m',
    '--sun-misc-unsafe-memory-access=allow',
  ];
  const java = spawn(
    path.join(jdk ?? '', 'java'),
    [...lean, ...settings, '-cp', classPath, 'Harness', ...[port, seed, spread, hasty].map(String)],
    { stdio: ['pipe', 'pipe', 'inherit'] },
  );
  const exited = once(java, 'exit');
  const lines = createInterface(java.stdout)[Symbol.asyncIterator]();
  async function answer(): Promise<PlayerRecord> {
    const line = await lines.next();
    if (line.done) throw new Error('Minestom has ended.');
    return JSON.parse(line.value) as PlayerRecord;
  }
  function ask(...words: (string | number)[]): Promise<PlayerRecord> {
    java.stdin.write(`${words.join(' ')}\n`);
    return answer();
  }
  await answer();
  return {
    port,
    look: (player) => ask('look', player),
    give: (player, item, count) => ask('give', player, item, count),
    push: (player, { x, y, z }) => ask('push', player, x, y, z),
    async stop() {
      java.stdin.end();
      await exited;
    },
  };
}
