import { expect, test } from 'vitest';
import { completeOrder } from '../../src/goals/completion.js';
import { offlineScene } from '../../src/goals/read-order.js';
import { rulesFor } from '../../src/rules/rules-for.js';

const scene = { ...offlineScene(rulesFor(), ['Alice']), players: ['Alice', 'Steve'] };
const offers = { blueprints: ['cottage', 'wall'], canGet: (item) => item !== 'bedrock' };

test.each([
  ['2 pape', '2 paper'],
  ['2 paper and a Booksh', '2 paper and a bookshelf'],
  ['make 3x iron pi', 'make 3x iron pickaxe'],
  ['!goal 4 oak_pl', '!goal 4 oak planks'],
  ['could you get me 64 lo', 'could you get me 64 logs'],
  ['a set of iron ar', 'a set of iron armor'],
  ['1 flint and st', '1 flint and steel'],
  ['!build co', '!build cottage'],
  ['Alice, fol', 'Alice, follow Steve'],
  ['keep 64 tor', 'keep 64 torch'],
  ['2 paper', undefined],
  ['1 bedro', undefined],
  ['farm at 1 64 3 ra', undefined],
  ['', undefined],
])('"%s" is completed as "%s"', (typed, text) => {
  expect(completeOrder(typed, scene, offers)[0]?.text).toBe(text);
});
