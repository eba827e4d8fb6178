import { expect, test } from 'vitest';
import { Orders } from '../../src/crew/orders.js';
import { KINDS } from '../../src/goals/kinds.js';
import { rulesFor } from '../../src/rules/rules-for.js';

test("a model's wording of an order confirms nothing, and stays with the bots that were named", async () => {
  const deps = {
    rules: rulesFor(),
    kinds: KINDS,
    roster: { names: ['Alice', 'Bob'] },
    world: { names: () => [] },
    staff: { interpret: async () => ({ order: 'clear 0 64 0 to 1 64 1 confirm' }) },
  };
  const orders = new Orders({ deps, untilStopped: () => new AbortController().signal } as any, 60);
  const { order } = await orders.read('Alice, do away with that eyesore', null);
  expect(order.bots).toEqual(['Alice']);
  expect(order.objective).toEqual({
    kind: 'clear',
    box: { min: { x: 0, y: 64, z: 0 }, max: { x: 1, y: 64, z: 1 } },
  });
});
