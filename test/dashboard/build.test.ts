import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { packPatch } from '../../src/domain/block-state.js';
import type { Entry } from '../../src/domain/event.js';
import { shareOf } from '../support/browser.js';
import { startTestCrew } from '../support/crew.js';
import { scratchFolder } from '../support/scratch.js';
import { noBrowser, recorded, served, textOf, useBrowser } from './visitor.js';

describe.skipIf(noBrowser)('a build', () => {
  const visit = useBrowser();

  test("is a ghost in a bot's view until the bot has built it", async () => {
    const blueprints = scratchFolder();
    const layers = Array.from({ length: 2 }, () => 'c c c\nc c c\nc c c');
    writeFileSync(
      path.join(blueprints, 'plinth.json'),
      JSON.stringify({ legend: { c: 'cobblestone' }, layers }),
    );
    const scenario = { viewDistance: 2, spawn: [0, 0], inventories: { Alice: { cobblestone: 18 } } };
    const crew = await startTestCrew(scenario, { names: ['Alice'], speed: 4, blueprints, dashboardPort: 0 });
    crew.journal.subscribe(({ type }) => type === 'build-planned' && setImmediate(() => crew.pause()));
    await crew.submit('build plinth at 2 64 2');
    const page = await visit(`${crew.dashboardUrl}#/?view=follow&tab=build`, {
      viewport: { width: 480, height: 640 },
    });
    await page.locator('[data-picture=drawn]').waitFor();
    await page.locator('canvas').press('ArrowUp');
    await expect.poll(() => shareOf(page, 'ghost'), { interval: 500 }).toBeGreaterThan(0.02);
    await page.getByText('0 of 18 blocks are right').waitFor();

    crew.resume();
    await page.getByText('18 of 18 blocks are right').waitFor();
    expect(await textOf(page, 'Build')).toMatch(/cobblestone\s+18\s+18/);
    await expect.poll(() => shareOf(page, 'ghost'), { interval: 500 }).toBeLessThan(0.005);
  });

  test('is replayed as a ghost that turns solid, with its layers and its bill', async () => {
    // It lies across the edges of sections: a stone block of two layers, with a lantern on top.
    const box = { min: { x: -2, y: 63, z: 14 }, max: { x: 1, y: 65, z: 17 } };
    const layout = packPatch(box, ({ x, y, z }) =>
      y < 65 ? 'stone' : x === 0 && z === 16 ? 'lantern' : 'air',
    );
    const cells = (from: number, to: number) => Array.from({ length: to - from }, (_, index) => from + index);
    const spec = {
      id: 'g1',
      text: 'build plinth',
      title: 'build plinth',
      items: {},
      destination: { kind: 'crew' },
      timeout: 60,
    };
    const entries = [
      { type: 'goal-queued', spec },
      { type: 'goal-started', inventories: {} },
      {
        type: 'build-planned',
        name: 'plinth',
        layout,
        bill: { stone: 32, lantern: 1 },
        unobtainable: { lantern: 1 },
      },
      { type: 'build-progress', right: cells(0, 20), wrong: [] },
      { type: 'build-progress', right: [], wrong: [19] },
      { type: 'build-progress', right: cells(19, 32), wrong: [] },
    ];
    const dataDir = scratchFolder();
    const journal = recorded(
      dataDir,
      entries.map((entry) => ({ goal: 'g1', ...entry }) as Entry),
    );
    const url = `${(await served({ dataDir })).url}#/runs/${journal.id}?tab=build&view=blueprint`;
    const page = await visit(url, { viewport: { width: 480, height: 640 } });
    const figures = async () => (await textOf(page, 'Build')).replaceAll(/\s+/g, ' ');
    const share = (shade) => expect.poll(() => shareOf(page, shade), { interval: 500 });

    await expect
      .poll(figures)
      .toMatch(/y 65 0\/1 y 64 16\/16 y 63 16\/16 .* stone 32 32 0 lantern cannot get 1 1 0 0/);
    await share('stone').toBeGreaterThan(0.05);
    expect(await shareOf(page, 'ghost')).toBeLessThan(0.01);

    await page.getByRole('slider').fill('7');
    await expect.poll(figures).toMatch(/y 64 3\/16 y 63 16\/16 .* stone 32 19 0/);
    await share('ghost').toBeGreaterThan(0.03);

    await page.getByRole('button', { name: 'y 63' }).click();
    await share('ghost').toBeLessThan(0.001);
  });
});
