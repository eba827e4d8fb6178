import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { startDashboard, type DashboardCrew, type DashboardOptions } from '../../src/app/dashboard.js';
import type { Entry } from '../../src/domain/event.js';
import { createJournal, type Journal } from '../../src/journal/index.js';
import { chromiumPath, launchBrowser } from '../support/browser.js';
import { redisUrl, uniqueCrew } from '../support/redis.js';
import { opening } from '../support/scripted-run.js';

export const noBrowser = !chromiumPath;
if (noBrowser) console.warn("Skipping the dashboard's browser tests: there is no Chromium on the PATH.");

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** A browser for the suite at hand. A test fails if its page throws, or asks anything of another address. */
export function useBrowser() {
  let browser: Browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser.close());
  return async function visit(url: string, options: BrowserContextOptions = {}): Promise<Page> {
    const viewport = { width: 1100, height: 760 };
    const page = await browser.newPage({ viewport, reducedMotion: 'reduce', ...options });
    page.setDefaultTimeout(60_000);
    const faults: string[] = [];
    const home = new URL('.', url).href;
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('request', (request) => {
      if (!request.url().startsWith(home) && !request.url().startsWith('data:')) faults.push(request.url());
    });
    onTestFinished(async () => {
      await page.close();
      expect(faults).toEqual([]);
    });
    await page.goto(url);
    return page;
  };
}

/** A journal whose events are one game second apart. */
export function recorded(dataDir: string, entries: Entry[], start = opening): Journal {
  let seconds = 0;
  const journal = createJournal(dataDir, () => seconds++);
  for (const entry of [...start, ...entries]) journal.record(entry);
  return journal;
}

/** A crew that does whatever the test writes into its journal. */
export function scriptedCrew(journal: Journal, parts: Partial<DashboardCrew> = {}): DashboardCrew {
  return {
    journal,
    redis: { url: redisUrl(), crew: uniqueCrew() },
    items: [],
    submit: () => Promise.reject(new Error('No goal is given in this test.')),
    complete: async () => [],
    stop() {},
    cancel() {},
    first() {},
    setPaused() {},
    stats: async () => ({ connected: true, workers: 1, queues: [] }),
    trouble: () => undefined,
    ...parts,
  };
}

/** A dashboard that lasts as long as the test. */
export async function served(options: Omit<DashboardOptions, 'port'> & { port?: number }) {
  const dashboard = await startDashboard({ port: 0, ...options });
  onTestFinished(() => dashboard.close());
  return dashboard;
}

export function textOf(page: Page, region: string): Promise<string> {
  return page.getByRole('region', { name: region, exact: true }).innerText();
}
