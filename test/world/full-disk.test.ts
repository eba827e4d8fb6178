import { mkdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { StoreFile } from '../../src/store/store-file.js';
import { World } from '../../src/world/world.js';
import { scratchFolder } from '../support/scratch.js';

it('leaves it to the store to tell that it cannot be written', async () => {
  const file = new StoreFile(scratchFolder());
  mkdirSync(`${file.path}.new`);
  const world = new World(file.of('here'), () => 0);
  const position = { x: 0, y: 64, z: 0 };
  world.hear({ type: 'contents', bot: 'Alice', tick: 0, position, contents: { dirt: 1 } });
  world.belongings.lend('Steve', { dirt: 2 });
  world.belongings.reconcile({ dirt: 1 }, 'Steve');
  expect(world.belongings.of('Steve').lent).toEqual({ dirt: 1 });
  expect((await file.failure).message).toContain('servers.json');
});
