import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import type { Entry } from '../../src/domain/event.js';
import { startMinecrew } from '../support/cli.js';
import { eventsOf, joinPlayer, pursue, startTestCrew } from '../support/crew.js';
import { scratchFolder } from '../support/scratch.js';
import { scriptedGoal } from '../support/scripted-run.js';
import { noBrowser, recorded, scriptedCrew, served, useBrowser } from './visitor.js';

const boxOf = (page: Page) => page.getByRole('combobox', { name: 'Goal', exact: true });
const barOf = (page: Page) => () => page.locator('.goal h2').allTextContents();
const buttonOf = (page: Page, goal: string, name: string) =>
  page.getByRole('group', { name: goal }).getByRole('button', { name });

async function order(page: Page, text: string) {
  await boxOf(page).fill(text);
  await boxOf(page).press('Enter');
  await expect.poll(() => boxOf(page).inputValue()).toBe('');
}

describe.skipIf(noBrowser)('an owner', () => {
  const visit = useBrowser();

  test('sees every goal of `serve`, a refusal, a freeze, and a Stop that outlasts a restart', async () => {
    const cwd = scratchFolder();
    const smelter = (ore: string) => ({ furnace: 1, [ore]: 64, coal: 8 });
    const inventories = { Alice: smelter('raw_iron'), Bob: smelter('raw_gold') };
    writeFileSync(
      path.join(cwd, 'yard.json'),
      JSON.stringify({ terrain: { kind: 'flat', size: 2 }, viewDistance: 2, inventories }),
    );
    const start = async (port: string) => {
      const flags = `--bots 2 --goals-at-once 2 --world yard.json --dashboard-port ${port}`;
      const serve = startMinecrew(['serve', ...flags.split(' ')], { cwd });
      return { serve, url: (await serve.prints(/^ready.*dashboard at (\S+)/m))[1]! };
    };
    const { serve, url } = await start('0');
    const page = await visit(`${url}#/?view=map`);
    const bar = barOf(page);
    for (const text of ['64 iron ingots', '64 gold ingots']) await order(page, text);
    const both = ['64 iron ingot running', '64 gold ingot running'].map((text) =>
      expect.stringMatching(text.replace('ingot', 'ingots?')),
    );
    await expect.poll(bar).toEqual(both);
    await page.getByLabel('Filter by goal').selectOption('g1');
    expect(await bar()).toEqual(both);
    await page.getByLabel('Filter by goal').selectOption('');

    const refusal = /^We cannot get 1 bedrock: .* Ask for something that can be mined/;
    await boxOf(page).fill('1 bedrock');
    await boxOf(page).press('Enter');
    expect(await page.getByRole('alert').innerText()).toMatch(refusal);
    const reply = await fetch(`${url}api/goals`, { method: 'POST', body: '{"goal": "1 bedrock"}' });
    expect([reply.status, await reply.json()]).toEqual([400, { error: expect.stringMatching(refusal) }]);
    expect(await bar()).toEqual(both);

    void serve.stop('SIGSTOP');
    await page.getByText('Minecrew does not answer').waitFor();
    expect(await page.locator('.dot').count()).toBe(0);
    void serve.stop('SIGCONT');
    await page.locator('.dot').waitFor();

    await page.getByRole('button', { name: 'Stop' }).click();
    await expect.poll(async () => (await bar()).join()).toMatch(/^([^,]* (stopping|cancelled),?)+$/);
    await serve.stop('SIGKILL');
    await start(new URL(url).port);
    await page.getByRole('heading', { name: 'No goal yet' }).waitFor();
    await order(page, '1 coal');
    await expect.poll(bar).toEqual(['1 coal met']);
  });

  test('gives any order as in chat, with completion, and moves up, cancels and pauses them', async () => {
    const scenario = {
      containers: [{ at: [2, 3], items: { coal: 8 } }],
      inventories: { Alice: { sugar_cane: 3, crafting_table: 1 } },
    };
    const crew = await startTestCrew(scenario, { names: ['Alice'], speed: 10, dashboardPort: 0 });
    await joinPlayer(crew);
    const page = await visit(`${crew.dashboardUrl}#/?view=map`);
    const bar = barOf(page);
    const offers = async (typed: string, first: string) => {
      await boxOf(page).fill(typed);
      const options = page.getByRole('listbox').getByRole('option');
      await expect.poll(async () => (await options.allInnerTexts())[0]?.trim()).toBe(first);
      return (await options.allInnerTexts()).map((text) => text.trim());
    };
    expect(await offers('get 2 boo', 'book')).toContain('bookshelf');
    await offers('paper & bo', 'bow');
    for (const key of ['ArrowDown', 'Tab']) await boxOf(page).press(key);
    expect(await boxOf(page).inputValue()).toBe('paper & bow');
    expect(await offers('1 be', 'beef')).not.toContain('bedrock');
    await offers('!keep fa', 'keep farming');

    await page.getByRole('button', { name: 'Pause the crew' }).click();
    await page.getByRole('button', { name: 'Resume the crew' }).waitFor();
    const orders = [
      'keep 8 coal in chest at 2 64 3',
      '!follow Steve',
      '64 logs',
      '!sort at 2 64 3',
      '!goal 2 paper',
    ];
    for (const text of orders) await order(page, text);
    const [keep, sort] = ['keep 8 coal in the chest at 2, 64, 3', expect.stringMatching(/^sort .* paused$/)];
    await expect
      .poll(bar)
      .toEqual(['64 logs paused', sort, '2 paper paused', 'follow Steve paused', `${keep} paused`]);
    await buttonOf(page, '2 paper', 'Move up').click();
    await expect.poll(async () => (await bar())[0]).toBe('2 paper paused');
    for (const goal of ['64 logs', 'sort', 'follow Steve']) {
      await buttonOf(page, goal, 'Cancel').click();
      // The cards shift when one ends, which must not happen under the next click.
      await buttonOf(page, goal, 'Cancel').waitFor({ state: 'detached' });
    }
    await page.getByRole('button', { name: 'Resume the crew' }).click();
    // It also stands by for a moment before its first look into the chest, when it has no count yet.
    await expect
      .poll(() => page.getByRole('group', { name: keep }).innerText())
      .toMatch(/standing by[^]*\d\/8/i);
    const late = await fetch(`${crew.dashboardUrl}api/goals/g3/cancel`, { method: 'POST' });
    expect([late.status, await late.json()]).toEqual([400, { error: 'There is no open goal g3.' }]);
    const ends = eventsOf(crew, 'goal-ended').map(({ goal, verdict }) => `${goal} ${verdict.status}`);
    expect(ends).toEqual(['g3 cancelled', 'g4 cancelled', 'g2 cancelled', 'g5 met']);
  });

  test('sees progress only rise, for more than the crew can carry', async () => {
    const inventories = { Alice: { oak_planks: 48, stick: 80, crafting_table: 1, chest: 1 } };
    const crew = await startTestCrew({ inventories }, { names: ['Alice'], dashboardPort: 0 });
    expect(await pursue(crew, '40 wooden shovels')).toMatchObject({ status: 'met' });
    expect(crew.practice!.inventoryOf('Alice').wooden_shovel).toBeLessThan(40);
    const page = await visit(`${crew.dashboardUrl}#/?view=map&goal=g1`);
    await page.getByText('40/40').waitFor();
    const counts = await page.getByRole('slider').evaluate(async (slider: any) => {
      const seen = [];
      for (let time = Number(slider.min) + 1; time <= Number(slider.max); time++) {
        slider.value = time;
        slider.dispatchEvent(new Event('input'));
        await new Promise((resolve) => setTimeout(resolve));
        seen.push(slider.ownerDocument.querySelector('.goal progress').value);
      }
      return seen;
    });
    expect(counts).toEqual(counts.toSorted((a, b) => a - b));
    expect(counts.at(-1)).toBe(40);
    // The slider's steps of a second may pass over the first chestful.
    const noted = eventsOf(crew, 'progress').map(({ done }) => done);
    expect(noted).toContain(24);
    expect([0, ...noted]).toEqual(expect.arrayContaining(counts));
  });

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
