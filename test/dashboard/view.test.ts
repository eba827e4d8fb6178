import { describe, expect, test } from 'vitest';
import { shareOf } from '../support/browser.js';
import { startTestCrew } from '../support/crew.js';
import { noBrowser, useBrowser } from './visitor.js';

/** Drawing in software is slow, so the picture is small. */
const SMALL = { viewport: { width: 480, height: 640 } };

describe.skipIf(noBrowser)('the 3D view', () => {
  const visit = useBrowser();

  test('shows the rock round a bot at the foot of a shaft, and no sky', async () => {
    const fills = [
      { from: [0, 40, 0], to: [0, 63, 0], block: 'air' },
      { from: [0, 40, 0], to: [5, 41, 0], block: 'air' },
      { from: [-3, 40, -3], to: [-2, 41, -2], block: 'iron_ore' },
    ];
    const crew = await startTestCrew(
      { fills, spawn: [0, 40, 0] },
      { names: ['Alice'], speed: 1, dashboardPort: 0 },
    );
    const page = await visit(`${crew.dashboardUrl}#/?view=follow`, SMALL);
    await page.locator('[data-picture=drawn]').waitFor();
    await expect.poll(() => shareOf(page, 'stone'), { interval: 1000 }).toBeGreaterThan(0.8);
    expect(await shareOf(page, 'sky')).toBeLessThan(0.01);
  });
});
