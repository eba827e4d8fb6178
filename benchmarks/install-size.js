// Installs the checkout (by git, its last commit) into an empty project, weighs it, and watches its demo in the 3D view.
// Usage: npm run build && node dist/benchmarks/install-size.js [tarball] [git]
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { packagePath } from '../src/domain/package-path.js';
import { launchBrowser } from './browser.js';
import { scratchData } from './machine.js';

const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: 'utf8' }).trim();

const SOURCES = {
  tarball() {
    const folder = scratchData();
    run(packagePath(), 'npm', 'pack', '--loglevel=error', '--pack-destination', folder);
    return path.join(folder, readdirSync(folder)[0]);
  },
  git: () => `git+${pathToFileURL(packagePath()).href}#${run(packagePath(), 'git', 'rev-parse', 'HEAD')}`,
};

for (const source of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SOURCES)) {
  const project = scratchData();
  writeFileSync(path.join(project, 'package.json'), '{}');
  run(project, 'npm', 'install', '--no-audit', '--no-fund', '--loglevel=error', SOURCES[source]());
  const megabytes = (Number.parseInt(run(project, 'du', '-sk', 'node_modules'), 10) * 1024) / 1e6;
  console.log(`${source}: ${megabytes.toFixed(0)} MB on disk`);
  console.log(`${source}: ${await watchDemo(project)}`);
}

async function watchDemo(project) {
  const browser = await launchBrowser();
  const demo = spawn('node_modules/.bin/minecrew', ['demo', '--dashboard-port', '0'], {
    cwd: project,
  });
  const ended = once(demo, 'close');
  try {
    let output = '';
    const url = await new Promise((resolve, reject) => {
      for (const stream of [demo.stdout, demo.stderr]) {
        stream.on('data', (text) => {
          const [found] = /http:\/\/127\.0\.0\.1:\d+\//.exec((output += text)) ?? [];
          if (found) resolve(found);
        });
      }
      void ended.then(() => reject(new Error(output)));
    });
    const page = await browser.newPage({ viewport: { width: 480, height: 640 } });
    const missing = [];
    page.on('response', (response) => response.ok() || missing.push(response.url()));
    await page.goto(`${url}#/?view=follow`);
    await page.locator('[data-picture=drawn]').waitFor({ timeout: 120_000 });
    await page.close();
    const [status] = await ended;
    return `the 3D view was drawn, with ${missing.join(', ') || 'no file'} missing; the demo exited with ${status}`;
  } finally {
    demo.kill();
    await browser.close();
  }
}
