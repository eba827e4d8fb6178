import { expect, it } from 'vitest';
import { keyOf, PlacedBlocks } from '../../../src/bots/guard/placed-blocks.js';

it('still knows a broken block for the bots that have yet to hear of it, until another stands there', () => {
  const placedBlocks = new PlacedBlocks();
  const [table, log] = [
    { x: 0, y: 64, z: 0 },
    { x: 5, y: 64, z: 0 },
  ];
  const known = () => [
    placedBlocks.makerOf(0, 64, 0, 'crafting_table'),
    placedBlocks.treeLogs.has(keyOf(5, 64, 0)),
  ];
  placedBlocks.record(table, 'crafting_table', { kind: 'crew' });
  placedBlocks.treeLogs.add(keyOf(5, 64, 0));

  placedBlocks.replace(table, 'crafting_table', 'air');
  placedBlocks.replace(log, 'oak_log', 'air');
  expect(known()).toEqual([{ kind: 'crew' }, true]);

  placedBlocks.replace(table, 'air', 'crafting_table');
  placedBlocks.replace(log, 'air', 'oak_log');
  expect(known()).toEqual([null, false]);
});
