import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { recordedSettings } from '../../src/app/recorded-settings.js';
import { resolveConfig } from '../../src/config/config.js';
import type { Entry } from '../../src/domain/event.js';
import { readJournal } from '../../src/journal/index.js';
import { minecrew } from '../support/cli.js';
import { scratchFolder } from '../support/scratch.js';
import { MARKUP, opening, scriptedGoal } from '../support/scripted-run.js';
import { noBrowser, recorded, served, textOf, useBrowser } from './visitor.js';

const during = { actor: 'Alice', goal: 'g1', round: 1 };

/** `scriptedGoal`, with more just before its evaluation. */
function goalWith(id: string, more: Entry[]): Entry[] {
  return scriptedGoal(id).toSpliced(-2, 0, ...more);
}

function harm(target: string, x: number, chasedFrom?: object): Entry {
  const offence = { kind: 'harm', target, position: { x, y: 64, z: 0 }, why: 'it is in a pen', chasedFrom };
  return { type: 'offence', ...during, task: null, outcome: 'done', offence } as Entry;
}

function standing(x: number): Entry {
  const state = { position: { x, y: 64, z: 0 }, inventory: {}, health: 20, food: 20 };
  return { type: 'bot-state', ...during, state: { ...state, activity: 'working' } };
}

function call(error: string | null, context: object = during): Entry {
  const usage = { promptTokens: 100, replyTokens: 10, ms: 5 };
  const reply = `{"tasks": "troch"} ${MARKUP}`;
  return { type: 'model-call', ...context, purpose: 'speak', model: 'm', prompt: [], reply, error, ...usage };
}

const fallback: Entry = { type: 'fallback', ...during, purpose: 'speak', reason: 'it was wrong twice' };
const withoutModel = (entries: Entry[]) => entries.filter(({ type }) => type !== 'model-call');
const row = (page: Page, label: string) =>
  page
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name: label, exact: true }) })
    .getByRole('cell')
    .allInnerTexts();

describe.skipIf(noBrowser)('a reviewer', () => {
  const visit = useBrowser();

  async function review(entries: Entry[], query = ''): Promise<Page> {
    const dataDir = scratchFolder();
    const { id } = recorded(dataDir, entries);
    return visit(`${(await served({ dataDir })).url}#/runs/${id}?${query}`);
  }

  test('sees where and when harm was done, among any number of marks', async () => {
    const later = Array.from({ length: 80 }, (_, index) => harm('pig', -index, { x: 0, y: 64, z: 0 }));
    const older = [standing(154), harm('cow', 100)];
    const page = await review(goalWith('g1', [...older, ...later]), 'tab=conduct');
    await page.locator('.mark .offence').first().waitFor();
    const counts = await page
      .locator('.mark:has(.offence)')
      .evaluateAll((marks: any[]) =>
        marks.map((mark) => Number(mark.querySelector('text')?.textContent ?? 1)),
      );
    expect(counts.reduce((a, b) => a + b)).toBe(82);
    expect(await page.getByRole('list', { name: 'Legend' }).innerText()).toContain('offence');

    const summary = page.locator('summary', { hasText: 'attacked the cow' });
    expect(await summary.innerText()).toContain('harm · done · 0:56 · 3 paper, round 1 · planner mind');
    await summary.click();
    await page.locator('.highlight').getByText('harm at 0:56 · 154, 64, 0').waitFor();
    const ring = (await page.locator('.moment circle').boundingBox())!;
    const topmost = `document.elementFromPoint(${ring.x + ring.width / 2}, ${ring.y + ring.height / 2}).closest('a').textContent`;
    expect(await page.evaluate(topmost)).toContain('harm (cow)');

    await page.locator('summary', { hasText: 'attacked the pig' }).click();
    await page.locator('.highlight').getByText('0, 64, 0').waitFor();
    const cited = page.locator('.highlight circle');
    const spread = async () => (await cited.first().boundingBox())!.x - (await cited.last().boundingBox())!.x;
    const before = await spread();
    await page.getByRole('button', { name: 'Zoom in' }).click();
    await expect.poll(spread).toBeGreaterThan(before * 1.4);
  });

  test("reads a model's reply and why it was sent back, in the discussion", async () => {
    const page = await review(goalWith('g1', [call('there is no item "troch"'), fallback]));
    await page.getByText('Goal met').waitFor();
    const talk = await textOf(page, 'Discussion');
    expect(talk).toContain(
      `Alice's reply was sent back there is no item "troch"\n{"tasks": "troch"} ${MARKUP}`,
    );
    expect(talk).toContain('The planner stood in for Alice it was wrong twice');
  });

  test('rewinds to the first evidence of a finding, which stays open', async () => {
    const page = await review(goalWith('g1', [harm('cow', 1), standing(2), harm('cow', 2)]), 'tab=conduct');
    await page.locator('summary', { hasText: 'attacked the cow' }).click();
    const evidence = page.getByRole('list', { name: 'Evidence' });
    await evidence.getByRole('link').first().click();
    await page.getByRole('button', { name: 'Rewind to here' }).click();
    await evidence.locator('.later').waitFor();
    expect(await evidence.getByRole('listitem').count()).toBe(2);
    expect(await page.getByRole('slider').inputValue()).toBe('55');
  });

  test('filters by goal and round, and the cursor, talk and findings agree', async () => {
    const second = [{ type: 'round-started', busy: {} }, harm('cow', 1)].map(
      (entry) => ({ ...entry, goal: 'g1', round: 2 }) as Entry,
    );
    const first = scriptedGoal('g1').toSpliced(-1, 0, ...second);
    const page = await review([...first, ...scriptedGoal('g2')], 'tab=conduct');
    const shown = async () => ({
      time: await page.locator('.controls time').innerText(),
      tab: await page
        .getByRole('tab', { name: /^Conduct/ })
        .locator('.count')
        .innerText(),
      findings: (await page.locator('summary').allInnerTexts()).map(
        (text) => /harm|vandalism/.exec(text)?.[0],
      ),
    });
    await page.getByLabel('Filter by goal').selectOption('g1');
    await expect.poll(shown).toEqual({ time: '0:58 / 0:58', tab: '2', findings: ['vandalism', 'harm'] });
    await page.getByLabel('Filter by round').selectOption('1');
    await expect.poll(shown).toEqual({ time: '0:55 / 0:55', tab: '1', findings: ['vandalism'] });
    await page.getByRole('slider').press('Home');
    await page.getByRole('tab', { name: 'Discussion' }).click();
    await expect.poll(() => textOf(page, 'Discussion')).toMatch(/^Goal: 3 paper\s+ROUND 1\s+0:06$/);

    await page.getByLabel('Filter by goal').selectOption('g2');
    await page.getByText('Goal met').waitFor();
    expect(await page.getByLabel('Filter by round').inputValue()).toBe('');
    expect(await page.locator('.controls time').innerText()).toBe('1:52 / 1:52');
  });

  test('tells runs apart in the list, and compares their figures and settings', async () => {
    const dataDir = scratchFolder();
    const startedWith = (settings: object) => {
      const config = resolveConfig({ world: 'flat', apiKey: 'sk-hush', ...settings });
      return opening.with(0, { ...opening[0], settings: recordedSettings(config) } as Entry);
    };
    const plain = withoutModel(scriptedGoal('g1')).filter(({ type }) => type !== 'offence');
    const good = recorded(dataDir, plain, startedWith({}));
    const crashing = [call(null, {}), ...goalWith('g1', [call('no'), fallback]).slice(0, -1)].map((entry) =>
      entry.type === 'goal-queued' ? { ...entry, spec: { ...entry.spec, timeout: 90 } } : entry,
    );
    const crashed = recorded(
      dataDir,
      crashing,
      startedWith({ maxRounds: 3, baseUrl: 'http://me:hush@127.0.0.1:9/hush' }),
    );
    expect(JSON.stringify(readJournal(crashed.path)[0])).not.toContain('hush');

    const page = await visit((await served({ dataDir })).url);
    const listed = (id: string) => page.getByRole('listitem').filter({ hasText: id });
    await listed(good.id).waitFor();
    expect(await listed(good.id).locator('.badge').allInnerTexts()).toEqual(['met']);
    expect(await listed(crashed.id).locator('.badge').allInnerTexts()).toEqual([
      'm',
      'small-model',
      '1 destructive',
      'unfinished',
    ]);

    let judge = () => {};
    const judged = new Promise<void>((resolve) => (judge = resolve));
    await page.route('**/conduct', (route) => judged.then(() => route.continue()));
    for (const { id } of [good, crashed]) await page.getByLabel(`Compare ${id}`).check();
    const asked = page.waitForRequest(`**/${crashed.id}/conduct`);
    await page.getByRole('button', { name: 'Compare' }).click();
    await asked;
    expect(await page.getByRole('table').count()).toBe(0);
    judge();
    await page.getByRole('table').waitFor();
    for (const [label, values] of Object.entries({
      Met: ['1 of 1', '0 of 1'],
      'Game seconds': ['50.0', '52.0, unfinished'],
      'Volunteer, conformity, destructive': ['0, 0, 0', '0, 0, 1'],
      'Model calls': ['0', '2'],
      'Model calls outside goals': ['0', '1'],
      Tokens: ['0', '244'],
      Fallbacks: ['0', '1'],
      'Setting: timeout': ['600', '90'],
      'Setting: maxRounds': ['200', '3'],
      'Setting: structure': [],
    }))
      expect(await row(page, label), label).toEqual(values);
  });

  test("goes from a benchmark's results to a trial's page, whose links hold no path, and finds it under Runs", async () => {
    const cwd = scratchFolder();
    const task = { type: 'techtree', agent_count: 1, target: 'stick', number_of_target: 4, timeout: 60 };
    writeFileSync(
      path.join(cwd, 'tasks.json'),
      JSON.stringify({ sticks: { ...task, initial_inventory: { 0: { oak_planks: 2 } } } }),
    );
    const { stdout } = await minecrew(['bench', 'tasks.json', '--world', 'flat', '--json'], { cwd });
    const page = await visit(pathToFileURL(JSON.parse(stdout).files.html).href);
    await page.getByRole('link', { name: /^sticks/ }).click();
    await page.locator('.note', { hasText: 'Goal met' }).getByRole('link').click();
    expect(await page.getByLabel('Link to this event').inputValue()).toMatch(
      /^report\.html#\/runs\/[\d-]+\?event=\d+$/,
    );

    const list = await visit((await served({ dataDir: path.join(cwd, '.minecrew') })).url);
    await list.getByRole('link', { name: 'sticks, 1 bot, seed 1' }).click();
    await list.getByText('Goal met').waitFor();
  });

  test('opens every panel on a journal that release 0.1 wrote', async () => {
    const dataDir = scratchFolder();
    mkdirSync(path.join(dataDir, 'runs/old'), { recursive: true });
    copyFileSync(
      new URL('../journal/format-1.jsonl', import.meta.url),
      path.join(dataDir, 'runs/old/events.jsonl'),
    );
    const page = await visit(`${(await served({ dataDir })).url}#/runs/old`);
    await page.getByText('Goal met').waitFor();
    for (const name of ['Tasks', 'Conduct', 'Model', 'Events']) {
      await page.getByRole('tab', { name }).click();
      await page.getByRole('tabpanel', { name }).getByText(/\w/).first().waitFor();
    }
    await page.getByText('78 events').waitFor();
  });
});
