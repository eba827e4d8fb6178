import { CHEST, PUT, STORE, WISH } from './fetching.js';
import { ALL_VERBS } from './slips.js';

/** Other ways to say each order. A kind of order needs no entry here: it reads its own plainest wording. */

const THE = '(?:(?:the|my|our|these|those|this|that|all|all the|all my) )?';
const XYZ = String.raw`-?\d+ -?\d+ -?\d+`;
const SITE = '(?<site>(?: (?:at|radius) .*)?)';
/** Words that change no order. "There" is not one: it is another place than here. */
const GLUE =
  'the|my|our|these|those|this|that|all(?: of)?|some|an?|whole|entire|up|down|a (?:bit|little)|(?:in |over |right )?here|nearby|a?round|(?:around|round|over|near) (?:here|me)';
const FIELDS = 'crops?|farms?|farming|fields?|garden|plants|(?:wheat|carrot|potato) (?:farm|field)s?';
const FIELD = `${THE}(?:${FIELDS})`;
const HARVEST = `${FIELDS}|everything|ripe|grown|(?:and|then) (?:replant|resow)(?: it| them)?`;
const CHESTS = 'chests?(?: room)?|storage(?: room| system| area)?|barrels?|items|stuff|things';
const GROUND = 'area|place|base|ground|yard|spot|every(?:thing|where)|it';
const MONSTERS = '(?:the )?(?:mobs|monsters|zombies|creepers|skeletons|spiders)';
const FOR_GOOD =
  ',? (?:forever|for good|non ?stop|all the time|at all times|from now on|until i (?:(?:get|come) back|say(?: so| stop)?|tell you(?: to stop)?))';
const WHEN_SHORT = ',? (?:when(?:ever)?|if|every time) it (?:runs|gets|is) (?:low|out|short|empty)';
/** Company lasts until it is called off, so it makes no difference how long it is asked for. */
const A_WHILE = `(?:${FOR_GOOD}| (?:for )?a (?:sec|second|min|minute|moment|bit|while)| while i(?:m| am)? (?:min|build|work|explor|dig|farm|sleep|fish|eat)(?:e|g?ing)?)?`;
const POCKETS =
  '(?:everything|it all|all|(?:all )?(?:of )?(?:your|the|that) (?:stuff|things|items|inventory|inventories|pockets|loot|junk))';

/** One of `verbs`, and then only `words` and glue, in any order. The limit keeps a failed match quick. */
function anyOrder(verbs: string, words: string): string {
  return `(?:${verbs})(?:,? (?:${words}|${GLUE})){0,8}`;
}

/** The same for verbs that mean little alone, so that one of `nouns` must follow. */
function naming(verbs: string, nouns: string, ...words: string[]): string {
  return anyOrder(`(?:${verbs})(?=.* (?:${nouns})\\b)`, [nouns, ...words].join('|'));
}

/** The orders that need no item, place or name, for the goal box to offer. */
export const EXAMPLE_ORDERS = ['store', 'sort', 'farm', 'keep farming', 'light', 'go home', 'stay'];

/** Words that mean the same wherever they stand. */
const SYNONYMS: readonly (readonly [RegExp, string])[] = [
  [/\b(?:dub|(?:double|big|large) chest)(s?)\b(?! of)(?<=(?:the|this|that|these|those|my) .+)/, 'chest$1'],
  [/\b(?:the |this )?(chest|barrel) (?:(?:im|i am) looking at|in front of me)\b/, 'this $1'],
  [/ ?(?:->|=>|→) ?/, ' to '],
  [/\b(?:right )?(?:where (?:im|i am) standing|where i (?:am|stand)|on this spot|right here)$/, 'here'],
  [/\b(north|east|south|west)[ -]facing (.+)/, '$2 facing $1'],
  [
    /\b(?:the|a|my) (?:chest|barrel) (?:at|on) |\b(?:the )?(?:chest|barrel) (?=-?\d+ -?\d+ -?\d)/,
    'chest at ',
  ],
  [
    /\b(?:(?:this|that|the|my) (?:chest|barrel)(?: here)?|(?<=\bin |\binto )(?:here|there))(?! at| room)\b/,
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
  [`${CHEST} (?:should|must) always (?:have|hold|contain) (?<items>.+)`, 'keep $<items> in $<chest>'],
  [
    `(?:make sure|ensure)(?: that)? (?:there(?:s| is| are)) always (?<items>.+) in ${CHEST}`,
    'keep $<items> in $<chest>',
  ],
  [
    `(?:always keep|always have|maintain|keep)(?: at least)? (?<items>.+?)(?: stocked)? in ${CHEST}(?:${FOR_GOOD})?`,
    'keep $<items> in $<chest>',
  ],
  [
    `(?:(?:re)?fill|(?:re)?stock|top up) ${CHEST}(?: up)? with (?<items>.+?)(?:${WHEN_SHORT}|${FOR_GOOD})`,
    'keep $<items> in $<chest>',
  ],
  [`(?:fill|stock|restock|top up) ${CHEST}(?: up)? with (?<items>.+)`, '$<items> into $<chest>'],

  [
    `(?:${STORE}(?: ${POCKETS})?(?: away)?|put ${POCKETS} away|drop off ${POCKETS}|(?:clear|clean|empty)(?: out)? your (?:inv|inventory|inventories|pockets))(?: in(?:to)? (?:the |a )?(?:chests?|storage))?`,
    'store',
  ],
  [`(?:${STORE}(?: ${POCKETS})?|${PUT} ${POCKETS})(?: away)? (?:in|into|to) ${CHEST}`, 'store in $<chest>'],
  [`put (?<items>.+) away(?<place>(?: in .+)?)`, 'store $<items>$<place>'],
  [`${PUT} (?<items>(?:all|your) .+) in(?:to)? ${CHEST}`, 'store $<items> in $<chest>'],
  [`${STORE} (?<items>.+)`, 'store $<items>'],

  [
    `(?:${anyOrder('sort|(?:re)?organi[sz]e', `${CHESTS}|them|everything|out`)}|${naming('tidy|clean(?! out)|(?:re)?arrange', CHESTS, 'out')})${SITE}`,
    'sort$<site>',
  ],
  [
    `(?:${anyOrder(`(?:keep(?: on)?|dont stop|never stop) (?:farming|harvesting|tending|working(?: on)?(?= ${FIELD}))(?: and replanting)?`, HARVEST)}|${anyOrder(`keep ${FIELD} (?:harvested|going|tended|running)`, 'and replanted')}|${naming('look after|take care of|manage', FIELDS)})${SITE}`,
    'keep farming$<site>',
  ],
  [
    `(?:${anyOrder('farm|(?:harvest|reap)(?: it| them| time)?|tend(?: to)?|replant', HARVEST)}|${naming('do|pick|collect|gather|work(?: on)?', FIELDS, HARVEST)})${SITE}`,
    'farm$<site>',
  ],
  // This is not for one wheat, and the crew cannot harvest just one kind of crop.
  ['(?:harvest|farm) (?<crop>(?:the|my|our|all) [a-z ]+)', 'farm $<crop>'],
  [
    `${anyOrder('clear|dig|excavate|mine out|hollow out|remove(?=.* blocks)|mine(?= everything| all)', 'area|box|land|space|hole|pit|everything|blocks|out|from|between')} (?<from>${XYZ}) (?:(?:to|and|through|-) )?(?<to>${XYZ})`,
    'clear $<from> to $<to>',
  ],
  [
    `(?:${anyOrder('light|illuminate|brighten|(?:spawn|mob)[ -]?proof', `${GROUND}|with torches`)}|${naming('torch', 'area|place|base|ground|yard')}|${naming('put|place|spam', 'torches', GROUND)}|${naming(`(?:${WISH}|add)(?! an? )`, 'lights?|lighting', 'more')})${SITE}`,
    'light$<site>',
  ],
  [
    `(?:build|construct|put up)(?: me| us)?(?: an?| the)? (?<what>.+?)(?: (?:right |over )?here)?(?<facing>(?: facing \\w+)?)`,
    'build $<what>$<facing>',
  ],
  [`(?:${WISH}) an? (?<what>.+) (?:built|put up)(?: here)?${SITE}`, 'build $<what>$<site>'],

  [
    `(?:look(?: in(?:side|to)?| through)?|check|search|count|scan) ${THE}(?:chests|storage)|take stock`,
    'look in the chests',
  ],

  [
    `(?:go|head|come|return|get|walk|run|back)(?: (?:back|on|over|to|your))* ${THE}(?:home|base)|home|rtb`,
    'go home',
  ],
  [
    `(?:come|go ?to|(?:come|go|get|walk|move|head|run|travel)(?: over)? (?:to|at)|(?:meet|come to) me at) (?<place>${XYZ})`,
    'come $<place>',
  ],
  [
    `come(?: (?:back|over|on))*|(?:come|get|head|walk|run|move|gather)(?: (?:back|over|on|up|down|out|your butts?))*(?: to)? (?:here|to me|to my (?:location|position|side))|c?mere|over here|to me|on me|regroup`,
    'come',
  ],
  [
    `(?:follow(?: behind)?|come(?: along)? with|go with|stay with|stick with|walk with|stay close to|stay near|tag along with|accompany) (?<who>\\S+)(?: around)?${A_WHILE}`,
    'follow $<who>',
  ],
  ['come along|tag along', 'follow'],
  [
    `(?:(?:guard|protect|defend|escort|cover|bodyguard) (?<who>\\D\\S*)|keep (?<whom>\\S+) safe|keep ${MONSTERS} (?:off|away from) (?<from>\\S+))(?: from ${MONSTERS})?${A_WHILE}`,
    'guard $<who>$<whom>$<from>',
  ],
  ['(?:watch|get|have) my back|be my (?:body)?guards?', 'guard'],
  [
    `(?:stay|wait|stand)(?:(?: (?:right )?(?:here|there)| put| still| where you are)${A_WHILE})?|dont (?:move|go anywhere)|stop moving|hold (?:your )?positions?|freeze`,
    'stay',
  ],
];
const LASTING = new RegExp(`^(.+?)${FOR_GOOD}$`);
const FARMING = /^(?:keep farming|farm)\b/;
const WHOLE_ORDERS = WORDINGS.map(([pattern, plain]) => [new RegExp(`^(?:${pattern})$`), plain] as const);

/** Plain words in the wording that the kinds of order read. */
export function reword(plain: string): string {
  const asked = plain.replace(
    /^(?:mind|start|begin|try|get|keep(?: on)?(?= follow| guard| protect)) (\w+)ing\b/,
    (match, stem: string) => {
      const forms = [stem, `${stem}e`, stem.slice(0, -1)];
      return ALL_VERBS.find((verb) => forms.includes(verb)) ?? match;
    },
  );
  const words = SYNONYMS.reduce((text, [pattern, same]) => text.replace(pattern, same), asked);
  const [, lasting = ''] = LASTING.exec(words) ?? [];
  if (FARMING.test(plainest(lasting))) return plainest(lasting).replace(FARMING, 'keep farming');
  return plainest(words);
}

function plainest(words: string): string {
  const [pattern, wording] = WHOLE_ORDERS.find(([whole]) => whole.test(words)) ?? [];
  return pattern && wording ? words.replace(pattern, wording) : words;
}
