import { slipsFor } from './item-name.js';

/** Other ways to say each order. A kind of order needs no entry here: it reads its own plainest wording. */

const THE = '(?:(?:the|my|our|these|those|this|that|all|all the|all my) )?';
const CHEST = '(?<chest>this chest|chest at .+)';
const XYZ = String.raw`-?\d+ -?\d+ -?\d+`;
const SITE = '(?: (?:around |round |over |near )?(?:here|me)| nearby)?(?<site>(?: (?:at|radius) .*)?)';
const FIELD = `${THE}(?:crops?|farms?|fields?|garden|plants|(?:wheat|carrot|potato) (?:farm|field))`;
const HARVEST = '(?:farm|harvest|reap|tend(?: to)?|work|do(?= the farming)|replant)';
const CHESTS = `${THE}(?:chests?|storage(?: room)?|barrels|items|stuff|things)`;
const POCKETS =
  '(?:everything|it all|all|(?:all )?(?:of )?(?:your|ur|the) (?:stuff|things|items|inventory|inventories|pockets|loot|junk))';
const STORE = '(?:store|stash|stow|deposit|unload|dump|empty|put away)';
const FETCH =
  'craft|make|build|get|bring|give|hand|fetch|gather|collect|mine|smelt|cook|bake|chop(?: down)?|cut(?: down)?|dig(?: up)?|find|grab|farm|harvest|hunt(?: for)?|deliver|drop off|put|place';
const WISH =
  '(?:(?:i|we) )?(?:really )?(?:want|need|could use|could do with)|(?:i|we)(?:d| would) (?:like|love)|(?:were|im) (?:going to|gonna) need|(?:can|could|may) (?:i|we) (?:get|have)|gimme';

/** The orders that need no item, place or name, for the goal box to offer. */
export const EXAMPLE_ORDERS = ['store', 'sort', 'farm', 'keep farming', 'light', 'go home', 'stay'];

/** Words that mean the same wherever they stand. */
const SYNONYMS: readonly (readonly [RegExp, string])[] = [
  [
    /\b(?:the|a|my) (?:chest|barrel) (?:at|on) |\b(?:the )?(?:chest|barrel) (?=-?\d+ -?\d+ -?\d)/,
    'chest at ',
  ],
  [
    /\b(?:(?:this|that|the|my) (?:chest|barrel)(?: here)?|(?<=\bin |\binto )(?:here|there))(?! at)\b/,
    'this chest',
  ],
  [/\bsomething to eat\b/, 'some food'],
];

/** Whole orders. The first that fits is taken. */
const WORDINGS: readonly (readonly [string, string])[] = [
  [
    `keep ${CHEST} (?:stocked|filled|topped up|supplied|full)(?: up)? (?:with|of) (?<items>.+)`,
    'keep $<items> in $<chest>',
  ],
  [
    `(?:make sure|ensure)(?: that)? ${CHEST} always (?:has|holds|contains) (?<items>.+)`,
    'keep $<items> in $<chest>',
  ],
  [
    `(?:make sure|ensure)(?: that)? (?:there(?:s| is| are)) always (?<items>.+) in ${CHEST}`,
    'keep $<items> in $<chest>',
  ],
  [
    `(?:always keep|always have|maintain|keep)(?: at least)? (?<items>.+?)(?: stocked)? in ${CHEST}(?: at all times)?`,
    'keep $<items> in $<chest>',
  ],
  [`(?:fill|stock|restock|top up) ${CHEST}(?: up)? with (?<items>.+)`, '$<items> into $<chest>'],

  [
    `(?:${STORE}(?: ${POCKETS})?(?: away)?|put ${POCKETS} away|drop off ${POCKETS})(?: in(?:to)? (?:the |a )?(?:chests?|storage))?`,
    'store',
  ],
  [
    `(?:${STORE}(?: ${POCKETS})?|(?:put|drop off) ${POCKETS})(?: away)? (?:in|into|to) ${CHEST}`,
    'store in $<chest>',
  ],
  [`put (?<items>.+) away(?<place>(?: in .+)?)`, 'store $<items>$<place>'],
  [`put (?<items>(?:all|your) .+) in(?:to)? ${CHEST}`, 'store $<items> in $<chest>'],
  [`${STORE} (?<items>.+)`, 'store $<items>'],

  [
    `(?:(?:sort|organi[sz]e|reorgani[sz]e)(?: out)?(?: (?:${CHESTS}|this chest))?|(?:tidy|clean|arrange)(?: up)? (?:${CHESTS}|this chest))(?: out| up)?${SITE}`,
    'sort$<site>',
  ],
  [
    `(?:keep (?:on )?(?:farming|harvesting|tending)(?: and replanting)?(?: ${FIELD})?|keep ${FIELD} (?:harvested|going|tended|running)(?: and replanted)?|(?:look after|take care of|manage) ${FIELD})${SITE}`,
    'keep farming$<site>',
  ],
  [
    `${HARVEST}(?: and replant)?(?: ${FIELD}| the farming| everything)?(?: and replant(?: them| it)?)?${SITE}`,
    'farm$<site>',
  ],
  [
    `(?:clear(?: out)?|dig(?: out)?|excavate|mine out|hollow out)(?: (?:the|this|an?) (?:area|box|land|space|hole)| everything)?(?: from| between)? (?<from>${XYZ}) (?:to|and|through|-) (?<to>${XYZ})`,
    'clear $<from> to $<to>',
  ],
  [
    `(?:(?:light|torch)(?: up)? ${THE}(?:area|place|base|ground|yard)(?: up)?|light(?: it)?(?: up)?|(?:put|place)(?: down| up)?(?: some)? torches|spawn ?proof(?: ${THE}(?:area|place|base))?)${SITE}`,
    'light$<site>',
  ],
  [
    `(?:build|construct|put up)(?: me| us)?(?: an?| the)? (?<what>.+?)(?: (?:right |over )?here)?(?<facing>(?: facing \\w+)?)`,
    'build $<what>$<facing>',
  ],

  [
    `(?:look(?: in(?:side|to)?| through)?|check|search|count|scan) ${THE}(?:chests|storage)|take stock`,
    'look in the chests',
  ],

  [`(?:(?:go|head|come|return|get|walk)(?: back)?|back) (?:to )?${THE}(?:home|base)|home`, 'go home'],
  [
    `(?:come|go ?to|(?:come|walk|move|head)(?: over)? to|meet me at|come to me at) (?<place>${XYZ})`,
    'come $<place>',
  ],
  [
    'come(?: (?:back|over|on))*(?: here| to me)?|c?mere|(?:get )?over here|get (?:back )?here|to me|regroup',
    'come',
  ],
  [
    '(?:follow|come with|go with|stay with|stick with|walk with|stay close to|stay near|tag along with|accompany) (?<who>\\S+)(?: around)?',
    'follow $<who>',
  ],
  ['come along|tag along', 'follow'],
  [
    '(?:guard|protect|defend|escort|cover|bodyguard) (?<who>\\D\\S*)|keep (?<whom>\\S+) safe',
    'guard $<who>$<whom>',
  ],
  ['watch my back', 'guard'],
  [
    '(?:stay|wait|stand)(?: (?:right )?(?:here|there)| put| still| where you are)?|dont move|hold (?:your )?positions?|freeze',
    'stay',
  ],
];
const WHOLE_ORDERS = WORDINGS.map(([pattern, plain]) => [new RegExp(`^(?:${pattern})$`), plain] as const);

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
const ALL_VERBS = [...Object.keys(VERBS), ...FETCHING];
const TOPICS: readonly (readonly [RegExp, string])[] = [
  [/\b(crops?|fields?|replant)\b/, 'farm'],
  [/\b(home|base)\b/, 'go home'],
  [/\b(house|hut|cottage|cabin|shelter)\b/, 'build cottage'],
  [/\b(dig|flatten|excavate)\b/, 'clear X Y Z to X Y Z'],
  [/\b(monsters?|mobs?|zombies?|creepers?)\b/, 'guard me'],
  [/\b(chests|storage|tidy)\b/, 'sort'],
];

/** Plain words in the wording that the kinds of order read. */
export function reword(plain: string): string {
  const asked = plain.replace(/^mind (\w+)ing\b/, (match, stem: string) => {
    const forms = [stem, `${stem}e`, stem.slice(0, -1)];
    return ALL_VERBS.find((verb) => forms.includes(verb)) ?? match;
  });
  const words = SYNONYMS.reduce((text, [pattern, same]) => text.replace(pattern, same), asked);
  const [pattern, wording] = WHOLE_ORDERS.find(([whole]) => whole.test(words)) ?? [];
  return pattern && wording ? words.replace(pattern, wording) : words;
}

/** An order for items without its verbs: "get me 8 coal and put it in this chest" is "8 coal into this chest". */
export function withoutFetching(words: string): string {
  return words
    .replace(new RegExp(`^(?:(?:${WISH}|${FETCH})(?: me| us)?(?:[ ,:]+|$))+`), '')
    .replace(
      new RegExp(
        `,?(?: and| then)* (?:(?:put|store|leave|drop|bring) (?:it|them) )?(?:in|into|to) ${CHEST}$`,
      ),
      ' into $<chest>',
    )
    .replace(/,?(?: and (?:bring|give) (?:it|them))? (?:to me|(?:back |over )?here)$/, '');
}

/** The words with their first one mended, if it is a slip for just one verb. */
export function mendVerb(words: string): { typed: string; verb: string; words: string } | null {
  const [typed = ''] = words.split(' ', 1);
  const [verb, other] = slipsFor(typed, ALL_VERBS);
  return verb && !other && verb !== typed ? { typed, verb, words: verb + words.slice(typed.length) } : null;
}

/** The order that words which could not be read seem to be about. */
export function nearestOrder(words: string): string | null {
  const verb = words
    .split(/\W+/)
    .map((word) => word.replace(/ing$/, ''))
    .find((word) => Object.hasOwn(VERBS, word));
  return VERBS[verb ?? ''] ?? TOPICS.find(([topic]) => topic.test(words))?.[1] ?? null;
}
