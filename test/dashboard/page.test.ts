import { appendFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { resolveConfig } from '../../src/config/config.js';
import { startCrew } from '../../src/app/crew.js';
import { startDashboard, type Dashboard } from '../../src/app/dashboard.js';
import type { Entry } from '../../src/domain/event.js';
import type { Journal } from '../../src/journal/index.js';
import { buildWorld } from '../../src/practice/world/build-world.js';
import { shareOf } from '../support/browser.js';
import { minecrew } from '../support/cli.js';
import { redisUrl, uniqueCrew } from '../support/redis.js';
import { scratchFolder } from '../support/scratch.js';
import { MARKUP, scriptedGoal } from '../support/scripted-run.js';
import { noBrowser, recorded, scriptedCrew, served, textOf, useBrowser } from './visitor.js';

describe.skipIf(noBrowser)('the page', () => {
  const dataDir = scratchFolder();
  const visit = useBrowser();
  let review: Dashboard;
  let one: Journal;

  beforeAll(async () => {
    one = recorded(dataDir, scriptedGoal('g1'));
    review = await startDashboard({ port: 0, dataDir });
  });
  afterAll(() => review.close());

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
    await expect.poll(() => shareOf(page, 'green')).toBeGreaterThan(0.5);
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
    const [torn, damaged] = [recorded(dataDir, scriptedGoal('g1')), recorded(dataDir, [])];
    appendFileSync(torn.path, '{"seq":');
    appendFileSync(damaged.path, '{"seq":4,"type":"goal-queued"}\n');
    const page = await visit(`${review.url}#/runs/${torn.id}`);
    await page.getByText('Goal met').waitFor();
    await page.goto(`${review.url}#/runs/${damaged.id}`);
    await page.getByText(/^Line 4 of .* is not a journal event/).waitFor();
  });

  test('recovers after the server restarts, with the same run or a new one', async () => {
    const serve = (journal: Journal, port: number) => served({ port, dataDir, crew: scriptedCrew(journal) });
    const chat = (text: string): Entry => ({ type: 'chat', actor: 'Visitor', text, whisper: false });
    const journal = recorded(dataDir, [chat('before')]);
    let server = await serve(journal, 0);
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
    server = await serve(recorded(dataDir, [chat('anew')]), port);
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
