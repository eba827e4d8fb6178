import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/domain/errors.js';
import type { Entry } from '../../src/domain/event.js';
import { scratchFolder } from '../support/scratch.js';
import { scriptedGoal } from '../support/scripted-run.js';
import { noBrowser, PHONE, recorded, scriptedCrew, served, useBrowser } from './visitor.js';

const REFUSAL =
  'Nothing in the overworld leads to bedrock, so ask for something that can be mined, grown or crafted.';

/** Five goals in, with the last still running, and a crew of four. */
async function atWork() {
  const dataDir = scratchFolder();
  const crew = ['Alice', 'Bob', 'Charlie', 'Dana'].map((name) => ({
    name,
    mind: 'planner',
    persona: 'diligent',
    model: null,
  }));
  const start: Entry[] = [
    { type: 'run-started', format: 1, server: 'meadow', seed: 1, crew, settings: {} },
    ...crew.map(({ name }): Entry => ({ type: 'bot-joined', actor: name, version: '1.21.4' })),
  ];
  const task = { skill: 'mine', item: 'raw_iron', count: 12, from: 'deepslate_iron_ore' };
  const more = ['Charlie', 'Dana'].map((actor): Entry => ({
    type: 'assigned',
    actor,
    goal: 'g5',
    round: 1,
    tasks: [{ id: actor, task, after: [] }],
  }));
  const journal = recorded(
    dataDir,
    [...[1, 2, 3, 4, 5].flatMap((n) => scriptedGoal(`g${n}`)).slice(0, -2), ...more],
    start,
  );
  const submit = () => Promise.reject(new InputError(REFUSAL));
  const stop = () => void journal.record(scriptedGoal('g5').at(-1)!);
  return `${(await served({ dataDir, crew: scriptedCrew(journal, { submit, stop }) })).url}#/?view=map`;
}

const focused = (page: Page) =>
  page.locator(':focus').evaluate((element: any) => ({
    name: element.getAttribute('aria-label') ?? element.textContent.trim(),
    outlined: element.ownerDocument.defaultView.getComputedStyle(element).outlineStyle === 'solid',
  }));

describe.skipIf(noBrowser)('everything is in reach', () => {
  const visit = useBrowser();

  test('on a phone', async () => {
    const page = await visit(await atWork(), PHONE);
    const { width, height } = PHONE.viewport;
    const tab = page.getByRole('tab', { name: 'Tasks' });
    for (const part of [page.getByRole('group', { name: 'Dana' }), tab]) {
      const box = (await part.boundingBox())!;
      expect(box.y + box.height).toBeLessThan(height);
    }

    await page.getByRole('combobox', { name: 'Goal', exact: true }).fill('1 bedrock');
    await page.getByRole('button', { name: 'Add goal' }).tap();
    const alert = (await page.getByRole('alert').boundingBox())!;
    expect(alert.y + alert.height).toBeLessThanOrEqual(
      (await page.getByRole('region', { name: 'Crew' }).boundingBox())!.y,
    );

    await tab.tap();
    await expect.poll(() => page.locator('.task').count()).toBe(5);
    const misfits = await page.locator('button:visible, select, nav a, .task').evaluateAll(
      (parts: any[], edge) =>
        parts
          .filter((part) => {
            const box = part.getBoundingClientRect();
            const clipped = [...part.querySelectorAll('.task span')].some(
              (words) => words.scrollHeight > words.clientHeight + 1,
            );
            return box.width < 44 || box.height < 44 || box.right > edge || clipped;
          })
          .map((part) => part.outerHTML.slice(0, 150)),
      width,
    );
    expect(misfits).toEqual([]);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
  });

  test('by keyboard, in few stops, with a focus that shows and is never lost', async () => {
    const page = await visit(await atWork());
    await page.getByText('Goal met').first().waitFor();
    const stops = [];
    while (stops.at(-1)?.name !== 'Game time') {
      await page.keyboard.press('Tab');
      stops.push(await focused(page));
      expect(stops.length, stops.map(({ name }) => name).join()).toBeLessThanOrEqual(20);
    }
    expect(stops.filter(({ outlined }) => !outlined)).toEqual([]);

    await page.getByRole('region', { name: 'Discussion' }).focus();
    for (const key of ['ArrowUp', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
    await page.getByRole('button', { name: 'Previous event' }).press('Enter');
    await page.getByRole('button', { name: 'Rewind to here' }).press('Enter');
    await page.locator('dialog').waitFor({ state: 'detached' });
    await page.locator('.inspector :focus').waitFor();

    for (const name of ['Live', 'Stop']) {
      await page.getByRole('button', { name, exact: true }).press('Enter');
      await page.getByRole('button', { name, exact: true, disabled: true }).waitFor();
      expect(await focused(page)).toEqual({ name, outlined: true });
    }
  });
});
