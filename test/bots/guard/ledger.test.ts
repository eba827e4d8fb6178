import { expect, it } from 'vitest';
import { keyOf, Ledger } from '../../../src/bots/guard/ledger.js';

it('still knows a broken block for the bots that have yet to hear of it, until another stands there', () => {
  const ledger = new Ledger();
  const [table, log] = [
    { x: 0, y: 64, z: 0 },
    { x: 5, y: 64, z: 0 },
  ];
  const known = () => [ledger.makerOf(0, 64, 0, 'crafting_table'), ledger.treeLogs.has(keyOf(5, 64, 0))];
  ledger.record(table, 'crafting_table', { kind: 'crew' });
  ledger.treeLogs.add(keyOf(5, 64, 0));

  ledger.replace(table, 'crafting_table', 'air');
  ledger.replace(log, 'oak_log', 'air');
  expect(known()).toEqual([{ kind: 'crew' }, true]);

  ledger.replace(table, 'air', 'crafting_table');
  ledger.replace(log, 'air', 'oak_log');
  expect(known()).toEqual([null, false]);
});
