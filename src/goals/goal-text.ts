import { InputError } from '../domain/errors.js';
import { addTo, countOf, spoken, type Stock } from '../domain/stock.js';
import type { RuleBook } from '../rules/rule-book.js';
import { excerpt, findItem, parseItemName, tidy } from './item-name.js';

export { parseItemName, UnknownItemError } from './item-name.js';

/** A player's inventory full of one item. */
export const MAX_ITEM_COUNT = 2304;
const MAX_ITEM_KINDS = 16;
/** Reading takes time by the square of the length. */
const MAX_TEXT_LENGTH = 1000;

const UNITS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const GROUPS: Readonly<Record<string, number>> = {
  pair: 1,
  couple: 2,
  dozen: 12,
  hundred: 100,
  thousand: 1000,
  million: 1e6,
};
/** In stacks. A dub is a double chest. */
const STACKS: Readonly<Record<string, number>> = { stack: 1, dub: 54 };
/** Words that players put for a part of a name or a count. */
const SLANG: readonly (readonly [RegExp, string])[] = [
  [/(?<![a-z])(?:stx|stks?|stax)\b/g, 'stacks'],
  [/(?<=\bstacks? )o\b/g, 'of'],
  [/ n (?=\d|an? )/g, ' and '],
  [/\bdia(s?)\b/g, 'diamond$1'],
  [/\bpic(s?)\b/g, 'pickaxe$1'],
  [/\bspade(s?)\b/g, 'shovel$1'],
  [/\bhelm(s?)\b/g, 'helmet$1'],
  [/\b(?:pants|legs)\b/g, 'leggings'],
];

const NUMBER = String.raw`[-−+]?(?:\d+/\d+|\d*\.\d+|\d+(?:e\d+)?)`;
const NUMBER_WORD = new RegExp(String.raw`^(?:(${TENS.join('|')})[ -]?)?(?:(${UNITS.join('|')})\b)?(?= |$)`);
const LEADING_NUMBER = new RegExp(`^(?:[x×*] ?)?(${NUMBER}) ?(?:[x×*](?: |$)|[x×*](?=[a-z]))?`);
const TRAILING_NUMBER = new RegExp(String.raw`^(.+?)(?: ?[=:×*] ?| \(?x? ?)(${NUMBER})x?\)?$`);
const GROUP = new RegExp(
  `^(?:more |full )?(${Object.keys({ ...STACKS, ...GROUPS }).join('|')})s?(?: |$)(?:of )?`,
);
const REQUEST =
  /^(?:(?:please|pls|also|maybe|(?:can|could) you|i (?:want|need)|craft|make|get|bring|give|fetch|gather|collect|mine|smelt)(?: me| us)?\b[ ,:]*)+/;
const ROUGHLY = /^(?:like|about|around|roughly|at least|exactly|just|only|another) (?=\d|an? |half )/;
const COUNT = new RegExp(String.raw`\d|\b(?:an?|some|${[...UNITS, ...TENS].join('|')})\b`);

/** One entry of a list of items, before its name has been looked up. */
export interface Phrase {
  readonly text: string;
  readonly name: string;
  readonly count: number;
  /** The count is of stacks. */
  readonly stacks: boolean;
}

/** Reads "2 paper and a book". Throws an `InputError` whose message can be said back to whoever typed it. */
export function parseGoal(text: string, rules: RuleBook): Stock {
  checkLength(text);
  const request = tidy(text.replaceAll(/[\r\n]+/g, ','))
    .replace(REQUEST, '')
    .replace(/(?:[ ,.!?]|\b(?:please|pls|thanks|thank you|for me))+$/, '');
  const goal = parseStock(request, rules);
  checkKinds(Object.keys(goal).length);
  return goal;
}

/** Reads an inventory such as `oak_log=3,stick=2`, which may be empty. */
export function parseStock(text: string, rules: RuleBook): Stock {
  const stock: Stock = {};
  for (const phrase of readPhrases(tidy(text), rules)) {
    const item = parseItemName(phrase.name, rules);
    const count = phrase.stacks ? phrase.count * rules.stackSize(item) : phrase.count;
    checkCount(phrase, count, countOf(stock, item), spoken(item));
    addTo(stock, item, count);
  }
  return stock;
}

export function namesCount(words: string): boolean {
  return COUNT.test(words);
}

export function checkLength({ length }: string): void {
  if (length > MAX_TEXT_LENGTH)
    throw new InputError(`A goal can have at most ${MAX_TEXT_LENGTH} characters, and this has ${length}.`);
}

export function checkKinds(kinds: number): void {
  if (kinds === 0) throw new InputError('Say what to get, such as "2 paper and a book".');
  if (kinds > MAX_ITEM_KINDS)
    throw new InputError(`A goal can have at most ${MAX_ITEM_KINDS} kinds of item, and this has ${kinds}.`);
}

/** `earlier` is how many of `what` the same list has asked for already. */
export function checkCount({ text }: Phrase, count: number, earlier: number, what: string): void {
  if (count <= 0)
    throw new InputError(
      `${excerpt(text)}: the count ${count < 0 ? 'cannot be negative' : 'must be at least 1'}.`,
    );
  if (count + earlier > MAX_ITEM_COUNT)
    throw new InputError(`That is too much ${what}: the most is ${MAX_ITEM_COUNT}, a full inventory.`);
  if (!Number.isInteger(count)) throw new InputError(`${excerpt(text)}: the count must be a whole number.`);
}

/** Splits tidy text into counts and names. */
export function readPhrases(text: string, rules: RuleBook): Phrase[] {
  return phrasesOf(text).map((phrase) => readPhrase(phrase, rules));
}

function phrasesOf(text: string): string[] {
  return SLANG.reduce((plain, [slang, word]) => plain.replaceAll(slang, word), text)
    .replaceAll(/(?<=\d),(?=\d{3}(?!\d))/g, '')
    .replaceAll(/(?<=(?:^|, ?|and )\d+),(?=\d{1,2} )/g, '.')
    .replaceAll(/\b(flints?|books?) ?(?:and|&|n) ?(steels?|quills?)\b/g, '$1-and-$2')
    .replaceAll(
      /\b(an? |\S+ )?(?:stacks? and a half|and a half stacks?)\b/g,
      (_, count: string | undefined) => `${readCount(count ?? 'a ').count + 0.5} stacks`,
    )
    .replace(/^([a-z ]+?),? x?(\d+ stacks?)$/, '$2 $1')
    .split(
      /[,;&]|(?<=[a-z])[.!]+ |\+(?!\d)|(?<=\S ?)\+|(?:^| )(?:and|plus|then)(?= |$)|(?<=\d [a-z ]*[a-z]{2}) (?=\d+x? (?!and )[a-z])|(?<= x\d+) (?=[a-z])/,
    )
    .map((phrase) => phrase.trim().replace(REQUEST, '').replace(ROUGHLY, ''))
    .filter((phrase) => phrase !== '');
}

function readPhrase(phrase: string, rules: RuleBook): Phrase {
  // Some names end in a number: music disc 13.
  if (findItem(phrase, rules)) return { text: phrase, name: phrase, count: 1, stacks: false };

  let { count, rest } = readCount(phrase);
  const trailing = rest === phrase ? TRAILING_NUMBER.exec(phrase) : null;
  if (trailing) [rest, count] = [trailing[1] ?? '', toNumber(trailing[2] ?? '')];
  if (rest === '') throw new InputError(`${excerpt(phrase)} of what? Name an item, such as "2 paper".`);

  let stacks = false;
  for (let group = GROUP.exec(rest); group; group = GROUP.exec(rest)) {
    const [, name = ''] = group;
    stacks ||= name in STACKS;
    count *= STACKS[name] ?? GROUPS[name] ?? 1;
    rest = rest.slice(group[0].length);
  }
  return { text: phrase, name: rest.replace(/^(?:of|more) /, ''), count, stacks };
}

/** Takes the count off the front of a phrase. Without one it is 1. */
function readCount(phrase: string): { count: number; rest: string } {
  const after = (match: RegExpExecArray, count: number): { count: number; rest: string } => ({
    count,
    rest: phrase.slice(match[0].length).trim(),
  });
  const negative = /^(?:minus|negative|-) /.exec(phrase);
  if (negative) {
    const { count, rest } = readCount(phrase.slice(negative[0].length));
    return { count: -count, rest };
  }
  const digits = LEADING_NUMBER.exec(phrase);
  if (digits) return after(digits, toNumber(digits[1] ?? ''));
  const word = NUMBER_WORD.exec(phrase);
  if (word?.[0]) {
    return after(
      word,
      (word[1] ? 20 + 10 * TENS.indexOf(word[1]) : 0) + (word[2] ? UNITS.indexOf(word[2]) : 0),
    );
  }
  const part = /^(?:a )?(half|quarter)(?: of)?(?: an?)? /.exec(phrase);
  if (part) return after(part, part[1] === 'half' ? 0.5 : 0.25);
  const article = /^(?:an?|the|some|another|(no))(?: |$)/.exec(phrase);
  return article ? after(article, article[1] ? 0 : 1) : { count: 1, rest: phrase };
}

function toNumber(text: string): number {
  const [numerator, denominator = '1'] = text.replace('−', '-').split('/');
  return Number(numerator) / Number(denominator);
}
