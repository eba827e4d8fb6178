import { expect, it } from 'vitest';
import { buildWorld } from '../../src/practice/world/build-world.js';
import { startOuting } from '../support/bots.js';

const world = () => buildWorld({ terrain: { size: 6 }, spawnProtection: 16 });

it.each([
  ['stone', { skill: 'mine', item: 'cobblestone', count: 3 }],
  ['a place for a table', { skill: 'craft', item: 'chest', count: 1 }],
])('a bot that the spawn protection refuses goes outside it for %s', async (_, order) => {
  const outing = await startOuting(world());
  outing.server.give('Alice', { stone_pickaxe: 1, crafting_table: 1, oak_planks: 8 });
  await outing.clock.wait(5);
  const outcome = await outing.run('Alice', order);
  await outing.stop();
  expect(outcome).toEqual({ ok: true });
  expect(outing.server.record.refused).toContainEqual(
    expect.objectContaining({ reason: 'spawn protection' }),
  );
});
