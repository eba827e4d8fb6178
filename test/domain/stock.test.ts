import { expect, it } from 'vitest';
import { describeStock } from '../../src/domain/stock.js';
import { parseGoal } from '../../src/goals/goal-text.js';
import { rulesFor } from '../../src/rules/rules-for.js';

it('counts things and measures stuff', () => {
  expect(describeStock({ oak_log: 2, bookshelf: 3, paper: 9, torch: 1 })).toBe(
    '2 oak logs, 3 bookshelves, 9 paper and 1 torch',
  );
});

it('describes every item in words that a player can type back', () => {
  const rules = rulesFor();
  const stocks = rules.items.map((item) => ({ [item]: 2 }));
  expect(stocks.map((stock) => parseGoal(describeStock(stock), rules))).toEqual(stocks);
});
