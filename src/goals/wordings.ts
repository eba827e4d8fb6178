import { CHEST, PUT, STORE, WISH } from './fetching.js';
import { asImperative } from './imperative.js';
import { HELD } from './item-list.js';

/** Other ways to say each order. A kind of order needs no entry here: it reads its own plainest wording. */

const THE = '(?:(?:the|my|our|these|those|this|that|all|all the|all my) )?';
const XYZ = String.raw`-?\d+ -?\d+ -?\d+`;
const SITE = '(?<site>(?: (?:at|radius) .*)?)';
/** Words that change no order. "There" is not one: it is another place than here. */
const GLUE =
  'the|my|our|these|those|this|that|all(?: of)?|some|an?|whole|entire|up|down|a (?:bit|little)|(?:in |over |right )?here|nearby|a?round|(?:around|round|over|near) (?:here|me)';
const FIELDS = 'crops?|farms?|farming|fields?|garden|plants|(?:wheat|carrot|potato) (?:farm|field)s?';
const FIELD = `${THE}(?:${FIELDS})`;
const HARVEST = `${FIELDS}|everything|ripe|grown|(?:and|then) (?:(?:re)?plant|resow)(?: it| them)?(?: again)?`;
const CHESTS = 'chests?(?: room)?|storage(?: room| system| area)?|barrels?|items|stuff|things';
const GROUND = 'area|place|base|ground|yard|spot|every(?:thing|where)|it';
const MONSTERS = '(?:the )?(?:mobs|monsters|zombies|creepers|skeletons|spiders)';
const FOR_GOOD =
  ',? (?:forever|for good|non ?stop|continuously|constantly|permanently|indefinitely|when(?:ever)? (?:its|theyre|it is|they are) (?:ripe|ready|grown)|all the time|at all times|from now on|until i (?:(?:get|come) back|say(?: so| stop)?|tell you(?: to stop)?)|while im (?:away|gone))';
const WHEN_SHORT = ',? (?:when(?:ever)?|if|every time) it (?:runs|gets|is) (?:low|out|short|empty)';
/** Company lasts until it is called off, so it makes no difference how long it is asked for. */
const A_WHILE = `(?:${FOR_GOOD}| (?:for )?a (?:sec|second|min|minute|moment|bit|while)| for the night| while i(?:m| am)? (?:min|build|work|explor|dig|farm|sleep|fish|eat)(?:e|g?ing)?)?`;
const POCKETS = `(?:(?:everything|all|what(?:ever)?) ${HELD}|everything|it all|all|(?:all )?(?:of )?(?:your|the|that) (?:stuff|things|items|inventory|inventories|pockets|loot|junk))`;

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
  [
    /\b(?:right )?(?:where (?:im|i am) standing|where i (?:am|stand)|on this spot|right here)(?=$|,| facing)/,
    'here',
  ],
  [/\b(north|east|south|west)[ -]facing (.+)/, '$2 facing $1'],
  [
    /\b(?:the|a|my) (?:chest|barrel) (?:at|on) |\b(?:the )?(?:chest|barrel) (?=-?\d+ -?\d+ -?\d)/,
    'chest at ',
  ],
  [
    /\b(?:(?:this|that|the|my) (?:chest|barrel)(?: here)?|(?<=\bin |\binto )(?:here|there))(?! at (?!all times|\d+ [a-z]|a stack|least)| room)\b/,
    'this chest',
  ],
  [
    /,? (?:and )?(?:face it|make it face|(?:with the (?:door|front) )?facing(?: to(?:wards?)? the)?) (?=north|east|south|west)/,
    ' facing ',
  ],
  [/^(?:always|from now on),? (?=farm|harvest)(.+)/, '$1 from now on'],
  [/^from now on,? (.+)/, '$1 from now on'],
  [/,(?= radius \d| at -?\d)|(?<=\bchest .+) in it$/, ''],
  [/\bsomething to eat\b/, 'some food'],
];

/** Whole orders. The first that fits is taken. */
const WORDINGS: readonly (readonly [string, string])[] = [
  [
    `(?:keep|make sure(?=.* (?:stays|always) )) ${CHEST}(?: stays| is always)?(?: (?:stocked|filled|topped up|supplied|full)(?: up)? (?:with|of|to|at)| at) (?<items>.+?)(?:${FOR_GOOD})?`,
    'keep $<items> in $<chest>',
  ],
  [
    `(?:make sure|ensure)(?: that)? ${CHEST} always (?:has|holds|contains) (?<items>.+)`,
    'keep $<items> in $<chest>',
  ],
  [`there (?:should|must) always be (?<items>.+) in ${CHEST}`, 'keep $<items> in $<chest>'],
  [`${CHEST} (?:should|must) always (?:have|hold|contain) (?<items>.+)`, 'keep $<items> in $<chest>'],
  [
    `(?:make sure|ensure)(?: that)? (?:there(?:s| is| are)) always (?<items>.+) in ${CHEST}`,
    'keep $<items> in $<chest>',
  ],
  [
    `(?:(?:i |we )?always (?:keep|have|want|need)|maintain|keep)(?: at least)? (?<items>.+?)(?: stocked)? in ${CHEST}(?:${FOR_GOOD})?`,
    'keep $<items> in $<chest>',
  ],
  [
    `(?:(?:re)?fill|(?:re)?stock|top up) ${CHEST}(?: up)? with (?<items>.+?)(?:${WHEN_SHORT}|${FOR_GOOD})`,
    'keep $<items> in $<chest>',
  ],
  [
    `(?:never|dont) let ${CHEST} (?:go|drop|fall|get) (?:below|under) (?<items>.+)`,
    'keep $<items> in $<chest>',
  ],
  [`(?:fill|load|stock|restock|top up)(?: up)? ${CHEST}(?: up)? with (?<items>.+)`, '$<items> into $<chest>'],
  [`${CHEST} needs (?<items>.+)`, '$<items> into $<chest>'],

  [
    `(?:${STORE}(?: ${POCKETS})?(?: away)?|put ${POCKETS} away|${PUT} ${POCKETS}(?: back)?(?= in)|drop off ${POCKETS}|(?:clear|clean|empty)(?: out)? your (?:inv|inventory|inventories|pockets))(?: in(?:to)? (?:the |a )?(?:chests?|storage))?`,
    'store',
  ],
  [
    `(?:${STORE}(?: ${POCKETS})?|${PUT} ${POCKETS})(?: away)? (?:in|into|to|at) ${CHEST}`,
    'store in $<chest>',
  ],
  [`put (?<items>.+) away(?<place>(?: in .+)?)`, 'store $<items>$<place>'],
  [`${PUT} (?<items>(?:all|your) .+) in(?:to)? ${CHEST}`, 'store $<items> in $<chest>'],
  [`${STORE} (?<items>.+)`, 'store $<items>'],

  [
    `(?:${anyOrder('sort|(?:re)?organi[sz]e', `${CHESTS}|them|everything(?: in)?|out|through`)}|${naming('tidy|clean(?! out)|(?:re)?arrange', CHESTS, 'out')})${SITE}`,
    'sort$<site>',
  ],
  [
    `(?:${anyOrder(`(?:keep(?: on)?|dont stop|never stop) (?:farming|harvesting|tending|working(?: on)?(?= ${FIELD}))(?: and replanting)?`, HARVEST)}|${anyOrder(`keep ${FIELD} (?:harvested|going|tended|running)`, 'and replanted')}|${naming('look after|take care of|manage|run|maintain|(?:youre?|you are) in charge of', FIELDS)})${SITE}`,
    'keep farming$<site>',
  ],
  [
    `(?:${anyOrder('farm|(?:harvest|reap)(?: it| them| time)?|tend(?: to)?|replant', HARVEST)}|${naming('do|get(?=.* crops)|pick|collect|gather|bring in|work(?: on)?', `${FIELDS}|harvest(?:ing)?`, HARVEST)})${SITE}`,
    'farm$<site>',
  ],
  // This is not for one wheat, and the crew cannot harvest just one kind of crop.
  ['(?:harvest|farm) (?<crop>(?:the|my|our|all) [a-z ]+)', 'farm $<crop>'],
  [
    `${anyOrder('clear|dig|excavate|mine out|hollow out|(?:remove|get rid of|break)(?=.* blocks)|mine(?= everything| all)', 'area|region|zone|box|land|space|hole|pit|everything|blocks|out|from|between')} (?<from>${XYZ}) (?:(?:to|and|through|-) )?(?<to>${XYZ})`,
    'clear $<from> to $<to>',
  ],
  [
    `(?:${anyOrder('light|illuminate|brighten|(?:spawn|mob)[ -]?proof', `${GROUND}|with torches`)}|${naming('torch', 'area|place|base|ground|yard')}|${naming('put|place|spam', 'torches', GROUND)}|${naming(`(?:${WISH}|add)(?! an? )`, 'lights?|lighting', 'more')}|${THE}(?:area|place|base) needs (?:some |more )?(?:torches|lights?))${SITE}`,
    'light$<site>',
  ],
  [
    `(?:build|construct|put up|set up|erect)(?: me| us)?(?: an?| the)?(?: (?:nice|little|cute|cozy|new)){0,2} (?<what>.+?)(?: blueprint| schematic)?(?: (?:right |over )?here)?(?<facing>(?: facing \\w+)?)`,
    'build $<what>$<facing>',
  ],

  [
    `(?:look(?: in(?:side|to)?| through)?|check|search|count|scan) ${THE}(?:chests|storage)|take stock`,
    'look in the chests',
  ],

  [
    `(?:go|head|come|return|get|walk|run|back)(?: (?:back|on|over|to|your))* ${THE}(?:home|base)(?: for the night| and wait)?|home|rtb`,
    'go home',
  ],
  [
    `(?:come|go ?to|(?:come|go|get|walk|move|head|run|travel)(?: over)? (?:to|at)|(?:meet|come to) me at) (?<place>${XYZ})`,
    'come $<place>',
  ],
  [
    `(?:come(?: (?:back|over|on))*|(?:come|get|head|walk|run|move|gather|(?:${WISH}) you(?: all| guys)?)(?: (?:back|over|on|up|down|out|your butts?))*(?: to)? (?:here|to me|to my (?:location|position|side))|come (?:and )?(?:find|see|meet|join) me|meet me here|c?mere|over here|to me|(?:(?:(?:re)?group|form|rally|gather)(?: up)? )?on me|regroup|group up)(?: (?:for )?a (?:sec|second|minute|moment))?`,
    'come',
  ],
  [
    `(?:(?:come )?follow(?: behind)?|(?:come(?: along)?|go|stay|stick|walk|keep up|tag along) with|(?:stay|stick|keep|walk) (?:close to|near|behind|next to|by)|accompany) (?<who>\\S+)(?: around)?${A_WHILE}`,
    'follow $<who>',
  ],
  ['come along|tag along|follow my lead|(?:stay|keep|stick) close|youre? (?:coming )?with me', 'follow'],
  ['(?:come(?: here)?|stay close),? (?:and|then) follow(?: me)?', 'follow'],
  [
    `(?:(?:guard|protect|defend|escort|cover|bodyguard|watch over) (?<who>\\D\\S*)|keep (?<whom>\\S+) (?:safe|alive)|keep ${MONSTERS} (?:off|away from) (?<from>\\S+))(?: from ${MONSTERS})?${A_WHILE}`,
    'guard $<who>$<whom>$<from>',
  ],
  [
    `(?:watch|get|have|cover) my back|(?:(?:be|youre?|you are) my|(?:${WISH})(?: an?| some)?) (?:(?:body)?guards?|escort|protection|backup)`,
    'guard',
  ],
  [
    `(?:stay|wait(?: for me)?|stand|remain)(?:(?: (?:right )?(?:here|there|where you are)| put| still)${A_WHILE})?|dont (?:move|go anywhere)|stand ?by|stop moving|hold (?:still|(?:your )?positions?)|freeze`,
    'stay',
  ],
];
const LASTING = new RegExp(`^(.+?)${FOR_GOOD}$`);
const FARMING = /^(?:keep farming|farm)\b/;
const WHOLE_ORDERS = WORDINGS.map(([pattern, plain]) => [new RegExp(`^(?:${pattern})$`), plain] as const);

/** Plain words in the wording that the kinds of order read. */
export function reword(plain: string): string {
  const words = asImperative(SYNONYMS.reduce((text, [pattern, same]) => text.replace(pattern, same), plain));
  const [, lasting = ''] = LASTING.exec(words) ?? [];
  if (FARMING.test(plainest(lasting))) return plainest(lasting).replace(FARMING, 'keep farming');
  return plainest(words);
}

function plainest(words: string): string {
  const [pattern, wording] = WHOLE_ORDERS.find(([whole]) => whole.test(words)) ?? [];
  return pattern && wording ? words.replace(pattern, wording) : words;
}
