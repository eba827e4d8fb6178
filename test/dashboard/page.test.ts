import { appendFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, BrowserContext, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { resolveConfig } from '../../src/config/config.js';
import { startCrew } from '../../src/app/crew.js';
import { startDashboard, type Dashboard } from '../../src/app/dashboard.js';
import type { Entry } from '../../src/domain/event.js';
import { createJournal, type Journal } from '../../src/journal/index.js';
import { buildWorld } from '../../src/practice/world/build-world.js';
import { chromiumPath, greenShare, launchBrowser } from '../support/browser.js';
import { minecrew } from '../support/cli.js';
import { redisUrl, uniqueCrew } from '../support/redis.js';
import { scratchFolder } from '../support/scratch.js';
import { MARKUP, opening, scriptedGoal } from '../support/scripted-run.js';

if (!chromiumPath) console.warn("Skipping the dashboard's browser tests: there is no Chromium on the PATH.");

describe.skipIf(!chromiumPath)('the page', () => {
  const dataDir = scratchFolder();
  let browser: Browser;
  let context: BrowserContext;
  let review: Dashboard;
  let one: Journal;
  let two: Journal;

  function recorded(entries: Entry[]): Journal {
    let seconds = 0;
    const journal = createJournal(dataDir, () => seconds++);
    for (const entry of [...opening, ...entries]) journal.record(entry);
    return journal;
  }

  /** The test fails if the page throws, or asks anything of another address. */
  async function visit(url: string): Promise<Page> {
    const page = await context.newPage();
    page.setDefaultTimeout(60_000);
    const faults: string[] = [];
    const home = url.split('#')[0]!;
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
  }

  const textOf = (page: Page, region: string) =>
    page.getByRole('region', { name: region, exact: true }).innerText();

  beforeAll(async () => {
    one = recorded(scriptedGoal('g1'));
    two = recorded([...scriptedGoal('g1'), ...scriptedGoal('g2')]);
    review = await startDashboard({ port: 0, dataDir });
    browser = await launchBrowser();
    context = await browser.newContext({ viewport: { width: 1000, height: 700 }, reducedMotion: 'reduce' });
  });
  afterAll(async () => {
    await browser.close();
    await review.close();
  });

  test('takes a goal, shows it met, and draws the terrain round a bot', async () => {
    const config = resolveConfig({
      world: 'flat',
      names: ['Alice'],
      speed: 5,
      data: scratchFolder(),
      redis: redisUrl(),
      crew: uniqueCrew(),
      dashboardPort: 0,
    });
    const crew = await startCrew(config, { world: buildWorld({ inventories: { Alice: { oak_log: 1 } } }) });
    onTestFinished(() => crew.close());
    const page = await visit(`${crew.dashboardUrl}#/?view=map`);
    const goal = page.getByRole('combobox', { name: 'Goal', exact: true });
    await goal.fill('bookshlef');
    await goal.press('Enter');
    expect(await page.getByRole('alert').innerText()).toContain('bookshelf');

    await goal.fill('4 oak pl');
    await page.getByRole('option', { name: 'oak planks' }).first().waitFor();
    for (const key of ['ArrowDown', 'Enter', 'Enter']) await goal.press(key);
    await page.getByRole('heading', { name: '4 oak planks met' }).waitFor();
    expect(crew.practice!.inventoryOf('Alice')).toEqual({ oak_planks: 4 });
    await page.getByRole('group', { name: 'Alice' }).getByTitle('4 oak planks', { exact: true }).waitFor();

    await page.setViewportSize({ width: 480, height: 640 });
    await page.getByRole('tab', { name: 'Follow' }).click();
    await page.locator('[data-picture=drawn]').waitFor();
    const clip = (await page.locator('canvas').boundingBox())!;
    await expect.poll(async () => greenShare(page, await page.screenshot({ clip }))).toBeGreaterThan(0.5);
  });

  test('opens a finding to its evidence, and that to its event, by keyboard', async () => {
    const page = await visit(`${review.url}#/runs/${one.id}`);
    await page.getByRole('tab', { name: 'Discussion' }).press('ArrowRight');
    await page.getByRole('tab', { name: 'Tasks', selected: true }).press('ArrowRight');
    await page.locator('summary', { hasText: 'vandalism' }).press('Enter');
    const evidence = page.getByRole('list', { name: 'Evidence' });
    await evidence
      .getByRole('listitem')
      .filter({ hasText: 'the fence is part of a pen' })
      .getByRole('link')
      .press('Enter');
    await page.getByRole('dialog').waitFor();
    const link = await page.getByLabel('Link to this event').inputValue();
    await page.keyboard.press('Escape');
    // By its role, it would count as gone once hidden, before the page has taken the event out of the address.
    await page.locator('dialog').waitFor({ state: 'detached' });

    await page.goto(link);
    expect(await page.getByRole('dialog').innerText()).toContain('"target": "oak_fence"');
  });

  test('shows markup in chat, speech and model output as text', async () => {
    const page = await visit(`${review.url}#/runs/${one.id}`);
    await page.getByText('Goal met').waitFor();
    const talk = await textOf(page, 'Discussion');
    expect(talk).toContain(`!goal 3 paper ${MARKUP}`);
    expect(talk).toContain(`I'll craft the paper. ${MARKUP}`);
    await page.getByRole('tab', { name: 'Model' }).click();
    await page.locator('summary').click();
    await expect.poll(() => textOf(page, 'Model calls')).toContain(`I do. ${MARKUP}`);
    expect(await page.locator('img[src=x]').count()).toBe(0);
  });

  test('replays with the slider, and filters by bot and kind', async () => {
    const page = await visit(`${review.url}#/runs/${one.id}`);
    await page.getByText('Goal met').waitFor();
    await page.getByRole('slider').fill('20');
    await expect
      .poll(() => page.getByRole('group', { name: 'Alice' }).innerText())
      .toContain('gather 3 sugar cane');
    expect(await textOf(page, 'Discussion')).not.toContain('Goal met');
    await page.getByRole('slider').press('End');
    await page.getByText('Goal met').waitFor();

    await page.getByRole('tab', { name: 'Events' }).click();
    await page.getByLabel('Filter by bot').selectOption('Alice');
    await page.getByLabel('Filter by kind').selectOption('task-ended');
    await expect
      .poll(() => page.locator('.row .text').allInnerTexts())
      .toEqual(['Alice finished: gather 3 sugar cane', 'Alice finished: give 3 sugar cane to Bob']);
  });

  test('opens a journal that a crash has torn, and names the line of a damaged one', async () => {
    const [torn, damaged] = [recorded(scriptedGoal('g1')), recorded([])];
    appendFileSync(torn.path, '{"seq":');
    appendFileSync(damaged.path, '{"seq":4,"type":"goal-queued"}\n');
    const page = await visit(`${review.url}#/runs/${torn.id}`);
    await page.getByText('Goal met').waitFor();
    await page.goto(`${review.url}#/runs/${damaged.id}`);
    await page.getByText(/^Line 4 of .* is not a journal event/).waitFor();
  });

  test('compares two runs', async () => {
    const page = await visit(review.url);
    for (const { id } of [one, two]) await page.getByLabel(`Compare ${id}`).check();
    await page.getByRole('button', { name: 'Compare' }).click();
    await expect.poll(() => page.getByRole('row', { name: /^Met/ }).innerText()).toBe('Met\t1 of 1\t2 of 2');
  });

  test('recovers after the server restarts, with the same run or a new one', async () => {
    const serve = (journal: Journal, port: number) =>
      startDashboard({
        port,
        dataDir,
        crew: {
          journal,
          redis: { url: redisUrl(), crew: uniqueCrew() },
          items: [],
          submit: () => Promise.reject(new Error('No goal is given in this test.')),
          stop() {},
          stats: async () => ({ connected: true, workers: 1, queues: [] }),
        },
      });
    const chat = (text: string): Entry => ({ type: 'chat', actor: 'Visitor', text, whisper: false });
    const journal = recorded([chat('before')]);
    let server = await serve(journal, 0);
    onTestFinished(() => server.close());
    const port = Number(new URL(server.url).port);
    const page = await visit(`${server.url}#/?view=map`);
    const lines = () => page.locator('.words').allInnerTexts();
    await expect.poll(lines).toEqual(['before']);

    await server.close();
    await page.getByText('Minecrew does not answer').waitFor();
    journal.record(chat('meanwhile'));
    server = await serve(journal, port);
    await expect.poll(lines).toEqual(['before', 'meanwhile']);

    await server.close();
    server = await serve(recorded([chat('anew')]), port);
    await expect.poll(lines).toEqual(['anew']);
  });

  test('works as the one file that `minecrew report` writes', async () => {
    const file = path.join(scratchFolder(), 'report.html');
    expect(await minecrew(['report', one.id, '--data', dataDir, '--out', file])).toMatchObject({
      status: 0,
      stdout: `${file}\n`,
    });
    const page = await visit(pathToFileURL(file).href);
    await expect.poll(() => textOf(page, 'Discussion')).toContain(`I'll craft the paper. ${MARKUP}`);
    expect(
      await page.getByAltText('paper').evaluate((icon: any) => icon.decode().then(() => icon.naturalWidth)),
    ).toBe(64);
    await page.getByRole('tab', { name: 'Conduct' }).click();
    await page.locator('summary', { hasText: 'vandalism' }).waitFor();
  });
});
