// Runs before any dependency is installed, so it may import only Node's own modules.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { copyAssets } from './copy-assets.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const at = (...parts) => path.join(root, ...parts);
const LOCK = at('.tools', 'set-up.lock');

const PROGRAM = { stamp: 'dist/.program', inputs: ['src', 'skills', 'benchmarks', 'tsconfig.json'] };
const ASSETS = { stamp: 'dist/.assets', inputs: ['bin/copy-assets.js'] };
const PAGE = {
  stamp: 'dist/.page',
  inputs: ['dashboard', 'domain', 'actions', 'journal', 'blueprints', 'goals', 'schedule']
    .map((name) => `src/${name}`)
    .concat('skills'),
};

/** An installed package has the build and no sources. */
export function isCheckout() {
  return existsSync(at('tsconfig.json'));
}

/**
 * Installs and builds whatever has changed, and exits if that fails. The crew can work without the dashboard's
 * page, so a failure to build that only makes the result false.
 */
export async function setUp() {
  if (!existsSync(at('package-lock.json'))) fail('package-lock.json is missing: restore it from git.');
  if (isInstalled() && [ASSETS, PROGRAM, PAGE].every(isFresh)) return true;
  await lock();
  try {
    if (!isInstalled() && !install()) fail('npm could not install the dependencies: see its message above.');
    buildAssets();
    if (!build(PROGRAM, 'Minecrew', compile)) fail('Minecrew could not be built: see the errors above.');
    return build(PAGE, 'the dashboard', () =>
      tool('vite', 'build', 'src/dashboard/page', '--logLevel', 'error'),
    );
  } finally {
    rmSync(LOCK, { force: true });
  }
}

/** All of the build that the sources need, to run in a test. */
export function buildAssets() {
  build(ASSETS, "the game's data and textures", copyAssets);
}

function fail(message) {
  console.error(message);
  rmSync(LOCK, { force: true });
  process.exit(1);
}

function read(file) {
  return statSync(file, { throwIfNoEntry: false }) ? readFileSync(file, 'utf8') : '';
}

/** npm writes its record of what is installed last, so an interrupted install does not count. */
function isInstalled() {
  const installed = JSON.parse(read(at('node_modules', '.package-lock.json')) || '{}').packages ?? {};
  return Object.entries(JSON.parse(read(at('package-lock.json'))).packages).every(
    ([name, wanted]) =>
      !name || wanted.optional || wanted.devOptional || installed[name]?.version === wanted.version,
  );
}

function install() {
  console.error('Installing the dependencies with npm (about a minute and 1 GB the first time)...');
  // During `npm install --global` of a git URL, the environment says "global" to this npm too.
  const args =
    'install --no-save --include=dev --ignore-scripts --global=false --dry-run=false --loglevel=error';
  const options = { cwd: root, stdio: ['ignore', 2, 2] };
  // Under `npm start`, npm's own script is known. Otherwise it takes a shell to find npm.cmd on Windows.
  const npm = process.env.npm_execpath ?? '';
  const { status } = npm.endsWith('npm-cli.js')
    ? spawnSync(process.execPath, [npm, ...args.split(' ')], options)
    : spawnSync(`npm ${args}`, { ...options, shell: true });
  return status === 0;
}

function filesIn(input) {
  const stats = statSync(at(input), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [{ file: input, stats }] : [];
  return readdirSync(at(input)).flatMap((name) => filesIn(path.join(input, name)));
}

function fingerprint({ inputs }) {
  const files = [...inputs, 'package-lock.json'].flatMap(filesIn);
  const listing = files.map(({ file, stats }) => `${file} ${stats.size} ${stats.mtimeMs}`).join('\n');
  return createHash('sha256').update(listing).digest('hex');
}

function isFresh(target) {
  return read(at(target.stamp)) === fingerprint(target);
}

function build(target, name, make) {
  if (isFresh(target)) return true;
  console.error(`Building ${name}...`);
  const builtFrom = fingerprint(target);
  if (!make()) return false;
  writeFileSync(at(target.stamp), builtFrom);
  return true;
}

/** Types are checked by `npm run check`. */
function compile() {
  for (const { file } of ['dist/src', 'dist/skills'].flatMap(filesIn)) {
    const source = path.relative('dist', file).replace(/\.(js|js\.map|d\.ts)$/, '.ts');
    if (!existsSync(at(source)) && !existsSync(at(path.relative('dist', file)))) rmSync(at(file));
  }
  return tool(
    'tsc',
    '--noCheck',
    '--declaration',
    'false',
    '--incremental',
    '--tsBuildInfoFile',
    'dist/.tsbuildinfo',
  );
}

function tool(name, ...args) {
  const folder = at('node_modules', name === 'tsc' ? 'typescript' : name);
  const script = path.join(folder, JSON.parse(read(path.join(folder, 'package.json'))).bin[name]);
  return spawnSync(process.execPath, [script, ...args], { cwd: root, stdio: ['ignore', 2, 2] }).status === 0;
}

async function lock() {
  mkdirSync(path.dirname(LOCK), { recursive: true });
  for (let attempt = 0; ; attempt++) {
    try {
      return writeFileSync(LOCK, String(process.pid), { flag: 'wx' });
    } catch (error) {
      if (error.code !== 'EEXIST') throw error;
    }
    if (attempt === 0) console.error(`Waiting for the set-up that holds ${LOCK}...`);
    await sleep(200);
    if (isAbandoned()) rmSync(LOCK, { force: true });
  }
}

function isAbandoned() {
  try {
    const holder = Number(readFileSync(LOCK, 'utf8'));
    return !holder || holder === process.pid || !process.kill(holder, 0);
  } catch (error) {
    return error.code === 'ESRCH';
  }
}
