import { expect, it } from 'vitest';
import { StoreFile } from '../../src/store/store-file.js';
import { World } from '../../src/world/world.js';
import { scratchFolder } from '../support/scratch.js';

it("times a load by the crew's clock, however old the world is", () => {
  const world = new World(new StoreFile(scratchFolder()).of('here'), () => 100);
  const load = { item: 'iron_ingot', count: 1, ticks: 200 };
  world.hear({ type: 'oven', bot: 'Alice', tick: 5_000_000, position: { x: 0, y: 64, z: 0 }, load });
  expect(world.ovens.of('Alice')).toMatchObject([{ readyAt: 300 }]);
});
