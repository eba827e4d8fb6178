import pluralize from 'pluralize';
import { InputError } from '../domain/errors.js';
import { spoken } from '../domain/stock.js';
import { ARMOUR_PARTS } from '../rules/armour.js';
import type { RuleBook } from '../rules/rule-book.js';
import { checkCount, checkKinds, readPhrases, type Phrase } from './goal-text.js';
import { familyOf, findItem, itemMeant, parseItemName, slipsFor, tidy } from './item-name.js';
import type { ReadContext } from './words.js';

/** So many of any of these items. */
export interface Want {
  readonly anyOf: string[];
  readonly count: number;
  /** What a family is called: "logs". */
  readonly label?: string;
}

type Sort = Omit<Want, 'count'>;
type Reader = Pick<ReadContext, 'rules' | 'speaker' | 'doubt'>;

/** What "some" means, of what stacks. */
const SOME = 16;
const VAGUE = /^(?:some(?: more)?|more|a (?:bunch|bit|lot|load) of|lots of|plenty of|a little) (.+)/;
const SET =
  /^(full |complete |whole )*(?:(?:set|suit|kit)s? of )?(?:full )?(\w+)(?: (armou?r|tools?))?( sets?| kits?)?$/;
/** What may follow the name of something that the crew has. */
export const HELD =
  '(?:that )?(?:you(?:ve| have)?(?: guys| all)? (?:have|got|collected|gathered|mined|found)|you(?:re?| are) (?:carrying|holding))(?: on you| so far)?';
const ENDS_HELD = new RegExp(` ${HELD}$`);
const TOOLS = ['pickaxe', 'axe', 'shovel', 'sword', 'hoe'];
/** Edible, but not what a hungry player has in mind. */
const NO_MEAL =
  /^(beef|porkchop|chicken|mutton|rabbit|cod|salmon|potato|beetroot|tropical_fish|pufferfish|rotten_flesh|spider_eye|poisonous_potato|suspicious_stew|chorus_fruit|dried_kelp|honey_bottle|.*golden_.*|.*_berries|.*_bucket)$/;

const matching =
  (pattern: RegExp) =>
  (rules: RuleBook): string[] =>
    rules.items.filter((item) => pattern.test(item));

/** Families that are not simply the items whose names end alike. The first name of each is its label. */
const FAMILIES: readonly (readonly [readonly string[], (rules: RuleBook) => readonly string[]])[] = [
  [
    ['logs', 'log', 'wood', 'wood logs', 'wooden logs', 'timber', 'lumber', 'trees', 'firewood'],
    matching(/^(?!stripped).*_log$/),
  ],
  [['planks', 'plank', 'wood planks', 'wooden planks', 'boards'], (rules) => rules.itemTag('planks')],
  [
    ['food', 'foods', 'snacks', 'meals'],
    (rules) => rules.items.filter((item) => rules.food(item) && !NO_MEAL.test(item)),
  ],
  [['cooked meat', 'meat'], matching(/^cooked_(?!cod|salmon)/)],
  [['cooked fish', 'fish'], matching(/^cooked_(cod|salmon)/)],
  [['flowers', 'flower'], (rules) => rules.itemTag('small_flowers')],
  [['fuel'], () => ['coal', 'charcoal']],
];

export const FAMILY_LABELS = FAMILIES.flatMap(([names]) => names.slice(0, 1));

/** Reads items, families ("64 logs") and sets ("stone tools"). With `guess`, it takes a small slip for what is nearest. */
export function readItemList(text: string, reader: Reader, guess = true): Want[] {
  const list = tidy(text)
    .replaceAll(
      /,? (?:of )?any (?:kind|sort|type|colou?r)s?\b|, any (?:tree|wood)s?$|\bany (?:(?:kind|sort|type|colou?r) of )?/g,
      '',
    )
    .replace(/,? (?:the|a) (?:whole|full|complete) set$/, ' set')
    .replaceAll(/\ba few\b/g, '4')
    .replaceAll(/\b(?:new|fresh|spare|extra) /g, '');
  const wants = new Map<string, Want>();
  const vague = new Map<string, Sort>();
  for (const phrase of readPhrases(list, reader.rules)) {
    for (const { count, ...sort } of wantsOf(phrase, reader, guess)) {
      const key = sort.anyOf.join();
      const earlier = wants.get(key)?.count ?? 0;
      if (count === null) vague.set(key, sort);
      else checkCount(phrase, count, earlier, nameOf(sort));
      wants.set(key, { ...sort, count: (count ?? 0) + earlier });
    }
  }
  // "Get some wood, 64 logs" is for 64.
  for (const [key, sort] of vague) {
    if (wants.get(key)?.count) continue;
    reader.doubt(`You gave no number for ${nameOf(sort)}, so I took ${SOME}.`);
    wants.set(key, { ...sort, count: SOME });
  }
  checkKinds(wants.size);
  return [...wants.values()];
}

/** Reads things that the crew has. One with no number, as in "the dirt" or "all your logs", has no count: it means all. */
export function readAmounts(text: string, reader: Reader): (Sort & { count?: number })[] {
  const list = tidy(text)
    .replace(ENDS_HELD, '')
    .replaceAll(/\b(?:all(?: of)?|the|your|ur|my|our|that|those) /g, '');
  return readPhrases(list, reader.rules).flatMap((phrase) => {
    if (phrase.name !== phrase.text) return readItemList(phrase.text, reader);
    return (
      setOf(phrase.name, reader.rules)?.map((item) => ({ anyOf: [item] })) ??
      sortOf(phrase.name, reader, true)
    );
  });
}

export function nameOf({ anyOf: [item = ''], label }: Sort): string {
  return label ?? spoken(item);
}

/** A count of null is "some". */
function wantsOf(phrase: Phrase, reader: Reader, guess: boolean): (Sort & { count: number | null })[] {
  const { rules } = reader;
  const vague = VAGUE.exec(phrase.text)?.[1];
  const name = vague ?? phrase.name;
  const set = setOf(name, rules);
  if (set) return set.map((item) => ({ anyOf: [item], count: phrase.count }));
  const sort = sortOf(name, reader, guess);
  const stack = rules.stackSize(sort.anyOf[0] ?? '');
  const several =
    phrase.name === phrase.text &&
    (sort.label ? isMass(name) : reader.speaker !== null && isPlural(name, rules));
  if (stack === 1 || !(vague || several))
    return [{ ...sort, count: phrase.stacks ? phrase.count * stack : phrase.count }];
  return [{ ...sort, count: null }];
}

function isMass(name: string): boolean {
  return /(s|wood|food|wool|meat|fish|fuel)$/.test(name);
}

/** "Torches" is, but "bricks" is the name of one block. */
function isPlural(name: string, rules: RuleBook): boolean {
  return name.endsWith('s') && findItem(name, rules)?.endsWith('s') === false;
}

function sortOf(wording: string, { rules, doubt }: Reader, guess: boolean): Sort {
  const name = wording.replace(/^(?:pieces?|blocks?|bits?) of (?=food|wood|wool|meat)/, '');
  const named = namedFamily(name, rules);
  if (named) return named;
  const item = findItem(name, rules);
  if (item) return { anyOf: [item] };
  const anyOf = familyOf(name, rules);
  if (anyOf.length > 1)
    return { anyOf, label: /(wool|concrete|powder|dye|ore)$/.test(name) ? name : pluralize(name) };
  if (guess) {
    const meant = anyOf[0] ?? itemMeant(name, rules);
    const [family = ''] = slipsFor(
      name,
      FAMILIES.flatMap(([names]) => names),
    );
    const sort = meant ? { anyOf: [meant] } : namedFamily(family, rules);
    if (sort) doubt(`I took "${name}" for ${nameOf(sort)}.`);
    if (sort) return sort;
  }
  return { anyOf: [parseItemName(name, rules)] };
}

function namedFamily(name: string, rules: RuleBook): Sort | null {
  const family = FAMILIES.find(([names]) => names.includes(name));
  return family ? { anyOf: [...family[1](rules)], label: family[0][0] } : null;
}

function setOf(name: string, rules: RuleBook): string[] | null {
  const [, full, word = '', kind, suffix] = SET.exec(name) ?? [];
  const bare = /^(armou?r|tools)$/.test(word);
  if (bare) throw new InputError(`Say which ${word}, such as "iron ${word}".`);
  // "A tool" is not a set, and "full iron" is armour.
  if (kind === 'tool' ? !suffix : !kind && !full) return null;
  const material = word.replace(/^(wood|gold)$/, '$1en').replace(/^chain$/, 'chainmail');
  const items = (kind?.startsWith('tool') ? TOOLS : ARMOUR_PARTS).map((piece) => `${material}_${piece}`);
  return items.every((item) => rules.isItem(item)) ? items : null;
}
