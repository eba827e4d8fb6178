import { distance } from 'fastest-levenshtein';
import pluralize from 'pluralize';
import { InputError } from '../domain/errors.js';
import { spoken } from '../domain/stock.js';
import type { RuleBook } from '../rules/rule-book.js';
import { UnreadError } from './words.js';

const MOST_CHOICES = 8;

/** Names that the game displays, or that players use, where the id is different. */
const NICKNAMES: Readonly<Record<string, string>> = {
  steak: 'cooked_beef',
  cobble: 'cobblestone',
  gapple: 'golden_apple',
  gap: 'golden_apple',
  'god apple': 'enchanted_golden_apple',
  'notch apple': 'enchanted_golden_apple',
  obby: 'obsidian',
  echest: 'ender_chest',
  tater: 'potato',
  workbench: 'crafting_table',
  'crafting bench': 'crafting_table',
  bookcase: 'bookshelf',
  cane: 'sugar_cane',
  reed: 'sugar_cane',
  iron: 'iron_ingot',
  gold: 'gold_ingot',
  copper: 'copper_ingot',
  lapis: 'lapis_lazuli',
  'lapis lazuli block': 'lapis_block',
  'redstone dust': 'redstone',
  'redstone repeater': 'repeater',
  'redstone comparator': 'comparator',
  'nether quartz': 'quartz',
  'eye of ender': 'ender_eye',
  'book and quill': 'writable_book',
  'hay bale': 'hay_block',
  'empty map': 'map',
  'enchantment table': 'enchanting_table',
  'leather cap': 'leather_helmet',
  'leather tunic': 'leather_chestplate',
  'leather pants': 'leather_leggings',
  'turtle shell': 'turtle_helmet',
  "bottle o' enchanting": 'experience_bottle',
  seeds: 'wheat_seeds',
  milk: 'milk_bucket',
  water: 'water_bucket',
  lava: 'lava_bucket',
  pork: 'porkchop',
  'cooked pork': 'cooked_porkchop',
  grass: 'short_grass',
  chain: 'iron_chain',
};

/** Tried in turn, each on the outcome of the last, when a name is not known as typed. */
const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [/\bgrey\b/, 'gray'],
  [/\barmour\b/, 'armor'],
  [/\bpicks?$/, 'pickaxe'],
  [/^wood /, 'wooden '],
  [/^gold /, 'golden '],
  [/^(?:pieces?|sheets?|loa(?:f|ves)|lumps?|bits?) of /, ''],
  [/^(blocks?|buckets?|slices?|bottles?|ingots?) of (.+)/, '$2 $1'],
  [/^(?:minecart|(.+) boat) with (.+)/, '$1 $2 boat'],
  [/^ (.+) boat$/, '$1 minecart'],
  [/^raw /, ''],
  [/ wood (?=plank|log)/, ' '],
  [/ blocks?$/, ''],
  [/e?s$/, ''],
];

/** Words that are one letter from an item's name, but likelier to be meant as they are. */
const EVERYDAY = /^(?:apply|break|cheat|chess|mean|plan|plant|spring|stock|stuck|strong)s?$/;

const disjunction = new Intl.ListFormat('en-GB', { type: 'disjunction' });

export class UnknownItemError extends UnreadError {
  /** The nearest item names, best first. */
  readonly suggestions: readonly string[];

  constructor(typed: string, suggestions: readonly string[], version: string) {
    super(
      suggestions.length > 0
        ? `${excerpt(typed)}: did you mean ${disjunction.format(suggestions.map(spoken))}?`
        : `${excerpt(typed)}: Minecraft ${version} has no such item.`,
    );
    this.suggestions = suggestions;
  }
}

/** Lower case, with single spaces, and without quotes, invisible characters or the `minecraft:` prefix. */
export function fold(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/\p{Cf}|minecraft:|["'`‘’“”«»]/gu, '')
    .replaceAll(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** Folded, with the underscores of an id as spaces. */
export function tidy(text: string): string {
  return fold(text).replaceAll(/[ _]+/g, ' ').trim();
}

/** Short enough to quote in a chat line. */
export function excerpt(text: string): string {
  return text.length > 40 ? `${text.slice(0, 40)}...` : text;
}

/** The item that tidy text names, or null. */
export function findItem(name: string, rules: RuleBook): string | null {
  const exact = name.replaceAll(' ', '_');
  if (rules.isItem(exact)) return exact;
  const index = indexOf(rules);
  let wording = name;
  let item = index.get(keyOf(wording));
  for (const [pattern, replacement] of REWORDINGS) {
    if (item || !pattern.test(wording)) continue;
    wording = wording.replace(pattern, replacement);
    item = index.get(keyOf(wording));
  }
  return item ?? null;
}

/** The id of an item as a person would type it. Throws an `InputError` that offers the likely ones. */
export function parseItemName(text: string, rules: RuleBook): string {
  const name = tidy(text).replace(/[ .!?]+$/, '');
  if (name === '') throw new InputError('Name an item, such as bookshelf.');
  const item = findItem(name, rules);
  if (item) return item;
  const family = familyOf(name, rules);
  if (family.length < 2)
    throw new UnknownItemError(name, family.length > 0 ? family : nearest(name, rules), rules.version);
  const more = family.length - MOST_CHOICES;
  const choices = [...family.slice(0, MOST_CHOICES).map(spoken), ...(more > 0 ? [`${more} more`] : [])];
  throw new InputError(`${name}: say which kind, such as ${disjunction.format(choices)}.`);
}

function singularWords(name: string): string[] {
  return name.split(/[ _-]+/).map((word) => pluralize.singular(word));
}

/** The same for every spelling that differs only in plurals and spacing. */
function keyOf(name: string): string {
  // pluralize reads "axes" as the plural of "axis", and "cookies" as that of "cooky".
  return singularWords(name.replaceAll(/(axe|cookie|hoe)s\b/g, '$1')).join('');
}

const indexes = new WeakMap<RuleBook, Map<string, string>>();

function indexOf(rules: RuleBook): Map<string, string> {
  let index = indexes.get(rules);
  if (!index) {
    index = new Map();
    const nicknames = Object.entries(NICKNAMES).filter(([, item]) => rules.isItem(item));
    for (const [name, item] of [...rules.items.map((id) => [spoken(id), id] as const), ...nicknames]) {
      index.set(keyOf(tidy(name)), item);
      index.set(tidy(name).replaceAll(' ', ''), item);
    }
    indexes.set(rules, index);
  }
  return index;
}

/** The items whose names end in these words: every colour for "wool", every wood for "wooden door" or "stripped log". */
export function familyOf(name: string, rules: RuleBook): string[] {
  const [, sort = '', rest = name] = /^(wood|wooden|stripped) (.+)/.exec(name) ?? [];
  const noun = name === 'wood' ? 'log' : rest.replace(/^picks?$/, 'pickaxe');
  const endings = [noun, noun.replace(/s$/, ''), pluralize.singular(noun), pluralize.plural(noun)].map(
    (form) => `_${form.replaceAll(' ', '_')}`,
  );
  const woods = rules.itemTag('planks').map((planks) => planks.replace('planks', ''));
  const starts = sort.startsWith('wood') ? woods : [sort];
  return rules.items.filter(
    (item) =>
      endings.some((ending) => item.endsWith(ending)) && starts.some((start) => item.startsWith(start)),
  );
}

function nearest(name: string, rules: RuleBook): string[] {
  const key = keyOf(excerpt(name));
  const scored = [...indexOf(rules)].map(([known, item]) => ({ item, cost: typoCost(key, known) }));
  const best = Math.min(...scored.map(({ cost }) => cost));
  if (best > Math.max(1, key.length / 3)) return [];
  return [...new Set(scored.filter(({ cost }) => cost === best).map(({ item }) => item))].slice(0, 3);
}

/** The one item that tidy text is a small slip for, or null. */
export function itemMeant(name: string, rules: RuleBook): string | null {
  const index = indexOf(rules);
  const items = new Set(slipsFor(keyOf(excerpt(name)), [...index.keys()]).map((key) => index.get(key)));
  return items.size === 1 ? ([...items][0] ?? null) : null;
}

/**
 * The nearest of `known`, if near enough to act on. The first letter must be right, and a short word may only have
 * letters swapped, since one other letter makes it another word.
 */
export function slipsFor(typed: string, known: readonly string[]): string[] {
  if (EVERYDAY.test(typed)) return [];
  const allowed = typed.length < 5 ? 0.5 : typed.length < 10 ? 1 : 2;
  const scored = known
    .filter((word) => word[0] === typed[0])
    .map((word) => ({ word, cost: typoCost(typed, word) }));
  const best = Math.min(allowed, ...scored.map(({ cost }) => cost));
  return scored.filter(({ cost }) => cost === best).map(({ word }) => word);
}

/** Edit distance, with swapped letters as the likeliest slip. */
function typoCost(typed: string, known: string): number {
  const edits = distance(typed, known);
  return edits === 2 && typed.split('').toSorted().join('') === known.split('').toSorted().join('')
    ? 0.5
    : edits;
}
