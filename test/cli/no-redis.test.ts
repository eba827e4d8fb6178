import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { test } from 'vitest';
import which from 'which';
import { packagePath } from '../../src/domain/package-path.js';
import { startProgram } from '../support/cli.js';
import { scratchFolder } from '../support/scratch.js';

test('with no Redis and nothing to install one with, npm start says so and delivers the bookshelf', async () => {
  // A copy, because the checkout may have a Redis in `.tools`. The shell is npm's need alone.
  const cwd = scratchFolder();
  for (const part of ['package.json', 'bin', 'dist/src', 'dist/skills'])
    cpSync(packagePath(part), path.join(cwd, part), { recursive: true });
  for (const part of ['node_modules', 'dist/assets', 'dist/page', 'worlds', 'prompts', 'blueprints'])
    symlinkSync(packagePath(part), path.join(cwd, part));
  const PATH = path.join(cwd, 'programs');
  mkdirSync(PATH);
  symlinkSync(process.execPath, path.join(PATH, 'node'));
  symlinkSync(which.sync('sh'), path.join(PATH, 'sh'));

  const env = {
    PATH,
    MINECREW_SPEED: '40',
    MINECREW_DASHBOARD_PORT: '0',
    npm_config_update_notifier: 'false',
  };
  const demo = startProgram(which.sync('npm'), ['start'], { cwd, env });
  await demo.prints(/No Redis was found.* The crew runs on an in-memory queue/);
  await demo.prints(/Visitor holds 1 bookshelf/);
  await demo.stop();
}, 400_000);
