import { slipsFor } from './item-name.js';

/** First words that are worth mending when they are misspelt, each with the order that it suggests. */
const VERBS: Readonly<Record<string, string>> = {
  store: 'store',
  unload: 'store',
  deposit: 'store',
  sort: 'sort',
  organize: 'sort',
  farm: 'farm',
  harvest: 'farm',
  keep: 'keep 64 logs in this chest',
  clear: 'clear X Y Z to X Y Z',
  light: 'light radius 16',
  build: 'build cottage',
  come: 'come',
  follow: 'follow me',
  guard: 'guard me',
  protect: 'guard me',
  stay: 'stay',
};
const FETCHING = [
  'craft',
  'make',
  'get',
  'bring',
  'fetch',
  'gather',
  'collect',
  'mine',
  'smelt',
  'chop',
  'cook',
];
export const ALL_VERBS = [...Object.keys(VERBS), ...FETCHING];
/** Words that are worth mending later in a line. */
const OTHER_WORDS =
  'chest chests stack stacks crops here home the this radius facing please everything'.split(' ');
const NEGATED = /^(?:dont|do not|never|quit)\b/;
const TOPICS: readonly (readonly [RegExp, string])[] = [
  [/\b(crops?|fields?|replant)\b/, 'farm'],
  [/\b(home|base)\b/, 'go home'],
  [/\b(house|hut|cottage|cabin|shelter)\b/, 'build cottage'],
  [/\b(dig|flatten|excavate)\b/, 'clear X Y Z to X Y Z'],
  [/\b(monsters?|mobs?|zombies?|creepers?)\b/, 'guard me'],
  [/\b(chests|storage|tidy)\b/, 'sort'],
];

/** The words with each slip for just one word of an order, or for one of `names`, mended. */
export function mendSlips(
  plain: string,
  names: readonly string[],
  isItem: (word: string) => boolean,
): { words: string; doubts: string[] } {
  const doubts: string[] = [];
  const words = plain.replaceAll(/\b[a-z]+\b/g, (typed, at: number) => {
    const [word, other] = slipsFor(typed, at === 0 ? [...ALL_VERBS, 'please'] : [...OTHER_WORDS, ...names]);
    if (!word || other || word === typed || isItem(typed)) return typed;
    doubts.push(`I took "${typed}" for ${word}.`);
    return word;
  });
  return { words, doubts };
}

/** The order that words which could not be read seem to be about. */
export function nearestOrder(words: string): string | null {
  const verb = words
    .split(/\W+/)
    .map((word) => word.replace(/ing$/, ''))
    .find((word) => Object.hasOwn(VERBS, word));
  const order = VERBS[verb ?? ''] ?? TOPICS.find(([topic]) => topic.test(words))?.[1] ?? null;
  return order && NEGATED.test(words) ? 'cancel N' : order;
}
