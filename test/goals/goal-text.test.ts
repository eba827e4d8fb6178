import fc from 'fast-check';
import pluralize from 'pluralize';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../src/domain/errors.js';
import { describeStock, spoken } from '../../src/domain/stock.js';
import {
  MAX_ITEM_COUNT,
  parseGoal,
  parseItemName,
  parseStock,
  UnknownItemError,
} from '../../src/goals/goal-text.js';
import { rulesFor } from '../../src/rules/rules-for.js';

const rules = rulesFor();

describe('a goal as people type it', () => {
  it.each([
    ['2 paper and a book', { paper: 2, book: 1 }],
    ['Craft 2 Papers, 1 BOOK, and an apple.', { paper: 2, book: 1, apple: 1 }],
    ['3x paper', { paper: 3 }],
    ['3 x paper', { paper: 3 }],
    ['x3 paper', { paper: 3 }],
    ['paper x3', { paper: 3 }],
    ['paper 3', { paper: 3 }],
    ['paper (3)', { paper: 3 }],
    ['paper x3 book x2', { paper: 3, book: 2 }],
    ['2 paper 1 book', { paper: 2, book: 1 }],
    ['2 paper + 1 book', { paper: 2, book: 1 }],
    ['paper 3,2 books', { paper: 3, book: 2 }],
    ['make me two bookshelves please', { bookshelf: 2 }],
    ['twenty-four torches', { torch: 24 }],
    ['sixteen sticks', { stick: 16 }],
    ['a dozen eggs', { egg: 12 }],
    ['half a dozen cookies', { cookie: 6 }],
    ['a couple of stone axes', { stone_axe: 2 }],
    ['a pair of shears', { shears: 1 }],
    ['a stack of cobble', { cobblestone: 64 }],
    ['2 stacks of eggs', { egg: 32 }],
    ['half a stack of oak logs', { oak_log: 32 }],
    ['a stack and a half of dirt', { dirt: 96 }],
    ['1,000 dirt', { dirt: 1000 }],
    ['flint and steel and a book and quill', { flint_and_steel: 1, writable_book: 1 }],
    ['a book and flint', { book: 1, flint: 1 }],
    ['9 sugarcane', { sugar_cane: 9 }],
    ['wood pickaxe & gold sword', { wooden_pickaxe: 1, golden_sword: 1 }],
    ['gold ingot', { gold_ingot: 1 }],
    ['4 steaks', { cooked_beef: 4 }],
    ['raw beef; block of iron; bucket of milk', { beef: 1, iron_block: 1, milk_bucket: 1 }],
    ['minecart with chest', { chest_minecart: 1 }],
    ['grey wool', { gray_wool: 1 }],
    ['brick, bricks', { brick: 1, bricks: 1 }],
    ['\uFEFF“2\u00A0minecraft:oak_planks”\r\n', { oak_planks: 2 }],
    ['2 paper, 3 paper', { paper: 5 }],
    ['music disc 13', { music_disc_13: 1 }],
  ])('%s', (text, goal) => {
    expect(parseGoal(text, rules)).toEqual(goal);
  });

  it.each([
    ['bookshlef', 'bookshlef: did you mean bookshelf?'],
    ['2 lightsabers', /has no such item/],
    ['3 planks', /say which kind, such as oak planks, spruce planks/],
    ['a log', /oak log/],
    ['wool', /white wool/],
    ['pickaxe', /wooden pickaxe, stone pickaxe/],
    ['wooden door', /such as oak door/],
    ['0 paper', /at least 1/],
    ['-3 paper', /cannot be negative/],
    ['paper x-3', /cannot be negative/],
    ['1.5 paper', /whole number/],
    ['1,5 paper', /whole number/],
    ['0/0 paper', /whole number/],
    ['99999999999999999999999 paper', /the most is 2304/],
    ['a million diamonds', /the most is 2304/],
    ['2000 dirt and 2000 dirt', /the most is 2304/],
    [rules.items.slice(0, 17).join(), /at most 16 kinds/],
    ['3', /of what/],
    ['a stack', /Name an item/],
    ['  ', /Say what to get/],
    ['constructor', /constructor: /],
  ])('refuses %s', (text, message) => {
    expect(() => parseGoal(text, rules)).toThrow(InputError);
    expect(() => parseGoal(text, rules)).toThrow(message);
  });

  it('tells an unknown item from other mistakes', () => {
    expect(() => parseItemName('dimond', rules)).toThrow(UnknownItemError);
  });

  it('reads every item by its id, in words and in the plural', () => {
    const misread = rules.items.filter((item) => {
      const plural = pluralize(spoken(item));
      const forms = [
        item,
        spoken(item).toUpperCase(),
        ...(rules.isItem(plural.replaceAll(' ', '_')) ? [] : [plural]),
      ];
      return forms.some((form) => parseGoal(`2 ${form}`, rules)[item] !== 2);
    });
    expect(misread).toEqual([]);
  });

  it('reads back any stock as the crew words it, and as --have takes it', () => {
    const stocks = fc.dictionary(
      fc.constantFrom(...rules.items),
      fc.integer({ min: 1, max: MAX_ITEM_COUNT }),
      { minKeys: 1, maxKeys: 6 },
    );
    fc.assert(
      fc.property(stocks, (stock) => {
        expect(parseGoal(describeStock(stock), rules)).toEqual(stock);
        expect(
          parseStock(
            Object.entries(stock)
              .map((entry) => entry.join('='))
              .join(),
            rules,
          ),
        ).toEqual(stock);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('answers any text with a valid goal or an InputError', () => {
    const word = fc.oneof(
      fc.constantFrom(...'a half stack of and , x 3 -1 1e9 0.5 / paper dozen minus ='.split(' ')),
      fc.string({ unit: 'grapheme' }),
    );
    fc.assert(
      fc.property(fc.array(word), (parts) => {
        let goal;
        try {
          goal = parseGoal(parts.join(' '), rules);
        } catch (error) {
          return error instanceof InputError;
        }
        return Object.entries(goal).every(
          ([item, count]) =>
            rules.isItem(item) && Number.isInteger(count) && count > 0 && count <= MAX_ITEM_COUNT,
        );
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

it('refuses an overlong goal before reading it', () => {
  expect(() => parseGoal('a'.repeat(1001), rulesFor())).toThrow(/at most 1000 characters/);
});
