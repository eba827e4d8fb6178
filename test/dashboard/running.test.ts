import { describe, expect, test } from 'vitest';
import type { Entry } from '../../src/domain/event.js';
import { startTestCrew } from '../support/crew.js';
import { scratchFolder } from '../support/scratch.js';
import { scriptedGoal } from '../support/scripted-run.js';
import { noBrowser, recorded, scriptedCrew, served, useBrowser } from './visitor.js';

describe.skipIf(noBrowser)('an owner', () => {
  const visit = useBrowser();

  test('is told when the game server stops, and when it is back', async () => {
    const crew = await startTestCrew({}, { names: ['Alice'], speed: 5, dashboardPort: 0 });
    const page = await visit(`${crew.dashboardUrl}#/?view=map`);
    await page.getByText('1 worker').waitFor();
    await crew.practice!.restart(async () => {
      await page.getByRole('status').getByText('No bot is in the game.').waitFor();
      expect(await page.locator('.dot').count()).toBe(0);
      await page.getByRole('group', { name: 'Alice' }).getByText('not in the game: ').waitFor();
    });
    await page.getByText('1 worker').waitFor();
    expect(await page.getByRole('status').first().innerText()).toBe('');
  });

  test("reads on a bot's card what it is doing, and for what", async () => {
    const dataDir = scratchFolder();
    const journal = recorded(dataDir, scriptedGoal('g1').slice(0, 9));
    const page = await visit(`${(await served({ dataDir, crew: scriptedCrew(journal) })).url}#/?view=map`);
    const bob = (entry: object) => journal.record({ actor: 'Bob', goal: 'g1', round: 1, ...entry } as Entry);
    const card = () => page.getByRole('group', { name: 'Bob' }).locator('p').innerText();
    await expect.poll(card).toBe(' waiting for Alice to give 3 sugar cane to Bob · for 3 paper');

    for (const y of [40, 42]) {
      const state = { position: { x: 0, y, z: 0 }, inventory: {}, health: 20, food: 20, activity: 'working' };
      bob({ type: 'bot-state', state });
    }
    await expect.poll(card).toBe(' climbing to meet Alice · for 3 paper');

    const walk = { id: 'walk', task: { skill: 'go-to', at: { x: 34, y: 67, z: 6 } }, after: [] };
    bob({
      type: 'assigned',
      tasks: [walk, { id: 'make', task: { skill: 'craft', item: 'paper', count: 3 }, after: [] }],
    });
    bob({ type: 'task-started', ...walk, attempt: 1 });
    await expect.poll(card).toBe(' climbing to craft 3 paper · for 3 paper');
  });
});
