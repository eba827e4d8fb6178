import { expect, it, onTestFinished } from 'vitest';
import { boxAround, cellsOf } from '../../src/domain/box.js';
import { buildWorld } from '../../src/practice/world/build-world.js';
import { WatchedBlocks } from '../../src/world/blocks.js';
import { startOuting } from '../support/bots.js';

const policy = { mode: 'block', protect: [], allow: [] };

async function outing(names, extra = {}) {
  const world = buildWorld({ terrain: { kind: 'flat', size: 8 }, viewDistance: 2 }, 1);
  const started = await startOuting(world, { names, ...extra });
  onTestFinished(() => started.stop());
  return { ...started, ground: world.spawn.y };
}

it('reports a watched box once for a worker, and then each change once', async () => {
  const { link, server, clock, ground } = await outing(['Alice', 'Bob']);
  const box = boxAround([
    { x: -3, y: ground - 1, z: -3 },
    { x: 4, y: ground + 1, z: 4 },
  ]);
  const blocks = new WatchedBlocks();
  const hear = async () => {
    await clock.wait(10);
    const reports = link.reports.splice(0).filter(({ type }) => type === 'blocks');
    for (const report of reports) blocks.hear(report);
    return reports.flatMap(({ patches }) => patches).length;
  };
  blocks.watch([box]);
  expect(blocks.knows(box)).toBe(false);
  for (const bot of ['Alice', 'Bob']) link.notify(bot, { type: 'policy', policy, watch: [box] });
  expect(await hear()).toBe(4);
  for (const cell of cellsOf(box)) expect(blocks.at(cell)?.name).toBe(server.blockAt(cell));

  const cell = { x: -3, y: ground, z: 4 };
  const { revision } = blocks;
  server.setBlock(cell, 'oak_log', { axis: 'x' });
  server.setBlock({ ...cell, x: -4 }, 'stone');
  expect(await hear()).toBe(1);
  expect(blocks.at(cell)).toEqual({ name: 'oak_log', properties: { axis: 'x' } });
  expect(blocks.revision).toBe(revision + 1);

  server.kick('Alice', 'Enough');
  await clock.wait(10);
  server.setBlock(cell, 'dirt');
  await hear();
  expect(blocks.at(cell)?.name).toBe('dirt');

  blocks.watch([]);
  expect(blocks.at(cell)).toBeUndefined();
});

it('lets a bot break what a permit covers, and nothing else', async () => {
  const dig = { name: 'dig', description: '', deadline: () => 30, run: (body, { at }) => body.dig(at) };
  const { link, server, clock, ground, run } = await outing(['Alice'], { skills: [dig] });
  const [inside, other, outside] = [3, 4, 5].map((x) => ({ x, y: ground, z: 3 }));
  for (const cell of [inside, outside]) server.setBlock(cell, 'glass');
  server.setBlock(other, 'white_wool');
  await clock.wait(5);
  const permits = [{ box: boxAround([inside, other]), dig: ['glass'] }];
  link.notify('Alice', {
    type: 'policy',
    policy: { ...policy, permits, protect: [{ centre: inside, radius: 1 }] },
  });
  expect(await run('Alice', { skill: 'dig', at: inside })).toMatchObject({ reason: 'refused-by-guard' });
  link.notify('Alice', { type: 'policy', policy: { ...policy, permits } });
  for (const at of [inside, other, outside]) await run('Alice', { skill: 'dig', at });
  expect([inside, other, outside].map((cell) => server.blockAt(cell))).toEqual([
    'air',
    'white_wool',
    'glass',
  ]);
});
