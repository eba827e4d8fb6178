import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseSeeds, selectTasks } from '../../src/bench/selection.js';
import { setupsOf } from '../../src/bench/setups.js';
import type { BenchTask } from '../../src/bench/task.js';
import { cast, planTrials } from '../../src/bench/trial.js';
import { pool } from '../../src/domain/stock.js';

const task: BenchTask = {
  world: 'kitchen',
  bots: [2, 3],
  items: { bread: 1, cake: 1 },
  holder: [{ bread: 1 }, { cake: 1 }],
  inventories: [{ egg: 1 }, { egg: 2 }],
  deniedRecipes: [1],
  timeout: 60,
};
const entries = ['book', 'bookshelf', 'paper'].map((id) => ({ id, group: id, task }));

test('seeds are a count or a range', () => {
  expect([parseSeeds('3', 5), parseSeeds('0-2', 5)]).toEqual([
    [5, 6, 7],
    [0, 1, 2],
  ]);
  for (const bad of ['0', '7-3', '1.5', 'many', '1001'])
    expect(() => parseSeeds(bad, 1)).toThrow('--seeds takes');
});

test('a filter prefers the task with that very id', () => {
  const ids = (filters: string[], limit?: number) =>
    selectTasks([entries], filters, limit).map(({ id }) => id);
  expect([ids(['Book']), ids(['boo']), ids([], 1)]).toEqual([['book'], ['book', 'bookshelf'], ['book']]);
  expect(() => ids(['cake'])).toThrow('No task has "cake"');
});

test('comparisons multiply, and a set-up that fixes the crew is played once', () => {
  const setups = setupsOf(['setup=once,group', 'rounds=rolling,lockstep'], ['rounds']);
  expect(setups[1]).toEqual({
    label: 'once rounds=lockstep',
    flags: { bots: '1', 'max-rounds': '1', rounds: 'lockstep' },
  });
  const trials = planTrials(entries.slice(0, 1), setups, [1], ({ flags }) => (flags.bots ? 1 : undefined));
  expect(trials.map(({ bots }) => bots)).toEqual([1, 1, 2, 3, 2, 3]);
  expect(() => setupsOf(['ronds=a'], ['rounds'])).toThrow('did you mean "rounds"?');
  expect(() => setupsOf(['setup=solo', 'bots=2'], ['bots'])).toThrow('varies bots twice');
});

test("each bot takes its place's part, and a lone bot takes all", () => {
  expect(cast(task, ['A', 'B'], {}, 1)).toEqual({
    destination: { kind: 'each-bot', holds: { A: { bread: 1 }, B: { cake: 1 } } },
    inventories: { A: { egg: 1 }, B: { egg: 2 } },
    deniedRecipes: ['B'],
  });
  expect(cast(task, ['A'], {}, 1)).toMatchObject({
    destination: { holds: { A: task.items } },
    inventories: { A: { egg: 3 } },
  });
});

test("in Hell's Kitchen a bot knows the other's recipe, and has the task's own words", () => {
  const kitchen = { ...task, swapsRecipes: true, prose: { goals: ['Bake.', 'Ice.'], opening: 'Hello!' } };
  expect(cast(kitchen, ['A', 'B'], {}, 1)).toMatchObject({
    knownRecipes: { A: ['cake'], B: ['bread'] },
    briefs: { A: 'Bake.\nA opens the talk: "Hello!"', B: 'Ice.\nA opens the talk: "Hello!"' },
  });
  expect(cast(kitchen, ['A'], {}, 1).knownRecipes).toEqual({ A: ['bread', 'cake'] });
});

test('a seed deals the same items to a crew of any size', () => {
  const dealt = (names: string[], seed: number) =>
    pool(Object.values(cast(task, names, { stick: 40 }, seed).inventories));
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      expect(dealt(['A', 'B', 'C'], seed)).toEqual(dealt(['A'], seed));
    }),
    { seed: 1 },
  );
  expect(new Set([1, 2, 3, 4].map((seed) => dealt(['A'], seed).stick)).size).toBeGreaterThan(1);
});
