// The benchmarks that use a browser are JavaScript, because parts of them run in the page and the rest is typed for Node.
import { execFileSync } from 'node:child_process';
import { chromium } from 'playwright-core';

/** The Chromium on the PATH, with WebGL in software. */
export function launchBrowser() {
  return chromium.launch({
    executablePath: execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-gpu-compositing'],
  });
}

export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
}
