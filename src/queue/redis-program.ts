import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import which from 'which';
import { ServiceError } from '../domain/errors.js';
import { packagePath } from '../domain/package-path.js';

const PROGRAMS = ['redis-server', 'valkey-server'];
const TOOLS = packagePath('.tools', 'redis');

const INSTALL_LINES: Readonly<Record<string, string>> = {
  darwin: 'brew install redis',
  win32: 'wsl --install, then run Minecrew inside WSL',
};

const LINUX_INSTALL_LINES: Readonly<Record<string, string>> = {
  dnf: 'sudo dnf install valkey',
  pacman: 'sudo pacman -S valkey',
  apk: 'sudo apk add redis',
  zypper: 'sudo zypper install redis',
};

function find(program: string): string | undefined {
  return which.sync(program, { nothrow: true }) ?? undefined;
}

/** A Redis or Valkey server that is on PATH, or that an earlier start installed. */
export function findRedisProgram(): string | undefined {
  const installed = PROGRAMS.map((program) => path.join(TOOLS, 'bin', program));
  return PROGRAMS.map(find).find(Boolean) ?? installed.find((program) => existsSync(program));
}

/** Installs into the package's own folder where conda can, and by apt when already root. Never asks for rights. */
export function installRedisProgram(): string {
  for (const commands of installers()) {
    process.stderr.write(`Installing Redis: ${commands.at(-1)?.join(' ')}\n`);
    for (const [program = '', ...args] of commands) spawnSync(program, args, { stdio: ['ignore', 2, 2] });
    const program = findRedisProgram();
    if (program) return program;
  }
  return requireRedisProgram();
}

export function requireRedisProgram(): string {
  const program = findRedisProgram();
  if (!program) throw new ServiceError(installAdvice());
  return program;
}

function installAdvice(): string {
  const line =
    INSTALL_LINES[process.platform] ??
    Object.entries(LINUX_INSTALL_LINES).find(([manager]) => find(manager))?.[1] ??
    'sudo apt-get install redis-server';
  return `No Redis was found: to use one, install it (${line}), or set REDIS_URL to one that is running.`;
}

function installers(): string[][][] {
  // conda-forge has no Valkey for Windows.
  if (process.platform === 'win32') return [];
  const conda = ['create', '--yes', '--quiet', '--prefix', TOOLS, '--override-channels', '-c', 'conda-forge'];
  const ways = ['micromamba', 'mamba', 'conda']
    .filter(find)
    .map((tool) => [[tool, ...conda, 'valkey-server']]);
  if (process.getuid?.() === 0 && find('apt-get')) {
    ways.push([
      ['apt-get', 'update', '-qq'],
      ['apt-get', 'install', '-y', '-qq', 'redis-server'],
    ]);
  }
  return ways;
}
