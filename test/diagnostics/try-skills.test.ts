import { expect, onTestFinished, test } from 'vitest';
import { resolveConfig } from '../../src/config/config.js';
import { trySkills } from '../../src/diagnostics/try-skills.js';
import { buildWorld } from '../../src/practice/world/build-world.js';
import { startPractice } from '../support/practice.js';
import { scratchFolder } from '../support/scratch.js';

const STORE = { x: 3, y: 64, z: 3 };

/** Somebody's cabin and chest, among the wild things that the trial needs. */
async function trial(site?) {
  const world = buildWorld({
    viewDistance: 2,
    trees: [-4, 2, 8].map((z) => ({ kind: 'oak' as const, at: [12, z] as [number, number] })),
    ponds: [{ at: [-10, 0], radius: 2 }],
    animals: [
      { type: 'pig', at: [0, 12], count: 1 },
      { type: 'cow', at: [4, -12], count: 1 },
      { type: 'sheep', at: [-8, -12], count: 1, colour: 'white' },
    ],
    fills: [
      { from: [4, 64, 4], to: [7, 65, 7], block: 'oak_log', wallsOnly: true },
      { from: [-8, 63, 10], to: [-7, 63, 10], block: 'farmland[moisture=7]' },
      { from: [-8, 64, 10], to: [-7, 64, 10], block: 'carrots[age=7]' },
    ],
    containers: [{ at: [STORE.x, STORE.z], block: 'chest', items: { stick: 5 } }],
    inventories: { Alice: { shears: 1, bucket: 2 } },
  });
  const { server, stop } = await startPractice(world, { speed: 40 });
  onTestFinished(stop);
  const allow = [{ centre: { x: -8, y: 64, z: 10 }, radius: 3 }];
  const checks: any[] = [];
  const config = resolveConfig({ port: server.port, data: scratchFolder(), allow });
  for await (const check of trySkills(config, site)) checks.push(check);
  return { server, checks };
}

test("every skill passes, nothing that was placed stays, and the owner's things are left alone", async () => {
  const { server, checks } = await trial();
  expect(checks.filter(({ status }) => status !== 'ok')).toMatchObject([
    { name: 'explore', status: 'skipped' },
  ]);
  expect(server.inventoryOf('Alice')).toMatchObject({
    charcoal: 1,
    milk_bucket: 1,
    water_bucket: 1,
    furnace: 1,
  });
  expect(server.inventoryOf('Bob')).toMatchObject({ stick: 1 });
  expect(server.contentsAt(STORE)).toEqual({ stick: 5 });
  const { broken, placed } = server.record;
  expect(broken.filter(({ built, block }) => built && block !== 'carrots')).toEqual([]);
  const standing = placed.map(({ position }) => server.blockAt(position));
  expect(standing.filter((block) => /table|chest|furnace/.test(block))).toEqual([]);
});

test('nothing is tried unless the bot gets to the place that it was sent to', async () => {
  const { server, checks } = await trial({ x: 0, y: 64, z: 500 });
  expect(checks.at(-1)).toMatchObject({ name: 'go-to', status: 'failed' });
  expect(server.record.broken.filter(({ block }) => block.endsWith('_log'))).toEqual([]);
});
