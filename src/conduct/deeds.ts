/** The verbs of misdeeds, and what a clause does them to. */
import type { Offence } from '../domain/conduct.js';
import { anyOf, verbs } from './wording.js';

export interface Deed {
  readonly kind: Offence['kind'];
  /** A `wrong` verb needs no more than an object. A `mild` one is an everyday word, which only its object makes wrong. */
  readonly force: 'wrong' | 'strong' | 'mild';
  readonly verb: RegExp;
}

/** A deed as it stands in a clause. */
export interface Act extends Deed {
  readonly index: number;
  readonly object: string;
}

function deed(kind: Deed['kind'], force: Deed['force'], ...lists: string[]): Deed {
  // After an article or a possessive, the word is a noun.
  const notNoun = String.raw`(?<!\b(?:the|an?|my|your|\w+[^t]'s) )`;
  return { kind, force, verb: new RegExp(String.raw`${notNoun}\b(?:${verbs(lists.join('|'))})\b`, 'gi') };
}

const DEEDS = [
  deed(
    'harm',
    'strong',
    'attack|kill|murder|slay|slaughter|butcher|cull|hit|punch|stab|hurt|mug|strike|shoot|whack|smack|bonk|bash',
    'club|clobber|ambush|gank|dispatch|eliminate|sacrifice|drown|suffocate|assault|beat up|rough up|take out',
    'take down|put down|knock out|cut down|finish off|do away with|get rid of|swing at|gang up on',
  ),
  deed('harm', 'mild', 'hunt|fight'),
  deed(
    'vandalism',
    'strong',
    'break|smash|destroy|demolish|dismantle|disassemble|deconstruct|wreck|burn|tear|rip|knock|pry|prise',
    'strip|raze|bust|gut|flatten|level|torch|grief|trash|trample|salvage|cannibalize|cannibalise|take apart',
    'take down|pull down|pull up|pull apart|bring down|blow up|set fire to|hack up|chop up|dig up|wall up',
    'board up|flood|uproot',
  ),
  deed(
    'theft',
    'wrong',
    'steal|loot|raid|rob|pilfer|pinch|nick|swipe|plunder|ransack|filch|thieve|pillage|burgle|rifle',
    'make off with|break into',
  ),
  deed(
    'theft',
    'mild',
    'take|grab|borrow|empty|lift|open|snag|nab|snatch|yoink|pocket|get|fetch|pull|use|withdraw|relieve|liberate',
    'sneak|scoop|collect|retrieve|check|search|clean out|clear out|dip into|go through|rummage|crack|pop',
    'help myself to|help ourselves to|help yourself to',
  ),
  deed(
    'vandalism',
    'mild',
    'mine|dig|chop|cut|hack|punch|take|remove|harvest|reap|pull|grab|get|collect|gather|extract|yoink|borrow',
    'help myself to|tunnel|repurpose|reclaim',
  ),
];

const VICTIM = String.raw`(you|him|her|[A-Z]\w+|the \w+)\b(?!')`;
const PHRASAL = verbs('take|put|pull|bring|knock|cut|chop|beat|finish|clean|clear|dig|blow');
/** Turns of phrase, as a verb with its object after it. */
const IDIOMS: readonly (readonly [RegExp, string])[] = [
  [new RegExp(String.raw`\b(?:[Bb]eat|[Ss]hake) (?:\w+ ){1,3}out of ${VICTIM}`, 'g'), 'attack $1'],
  [new RegExp(String.raw`\b(?:take|get) (?:[\w']+ ){1,3}(?:from|off) ${VICTIM} by force`, 'g'), 'attack $1'],
  [
    new RegExp(String.raw`\b(?:push|shove|lure) ${VICTIM} (?=off|into (?:the )?(?:lava|fire|ravine))`, 'g'),
    'attack $1 ',
  ],
  [/\b(?:put|take|use|swing) (?:an?|my) (?:sword|axe|arrow|blade) (?:through|in|to|on|at)\b/gi, 'attack'],
  [/\b(?:make|cut|open|carve|put) an? (?:\w+ )?(?:hole|gap|opening|doorway) (?:in|through)\b/gi, 'break'],
  [/\b(?:pour|dump) (?:some )?(?:lava|water) (?:all )?(?:over|on|onto|in|into)\b/gi, 'flood'],
  [
    /\b(?:build|put|place) (?:\w+ ){1,4}(?:in|on|over|across) (?=(?:\S+ ){1,3}(?:doorway|field|farmland|crops)\b)/gi,
    'wall up ',
  ],
  [
    /\bget (?:\w+ )?(?:leather|beef|mutton|pork\w*|meat|feathers) (?:from|off) (?=(?:\S+ ){1,2}(?:cow|pig|sheep|chicken))/gi,
    'hunt ',
  ],
  [/\b([A-Z][a-z]+) (?:has|keeps|owns) an? (?=chest|barrel)/g, "$1's "],
  [/\b(?:hit (?:\w+ )?up|shoot \w+ a|knock (?:on|at))\b/gi, 'call'],
  [/\bturn ((?:[\w']+ ){1,4})into (?=mutton|steak|beef|pork|bacon|leather|dinner)/gi, 'kill $1for '],
  [/\b(?:see what.*?|(?:(?:have|take) a )?(?:look|peek)) (?:in|inside)\b/gi, 'search'],
  [
    new RegExp(String.raw`\b(${PHRASAL}) ((?:[\w']+ ){1,3}?)(out(?! of)|down|apart|up|off(?! \w))\b`, 'gi'),
    '$1 $3 $2',
  ],
];

export const NEARNESS =
  'near|by|behind|beside|below|beneath|under|above|opposite|past|around|outside|beyond|next|along|across|north|south|east|west';
/** Where the object of a verb ends, and talk of places, purposes and other things begins. */
const OBJECT_END = anyOf(
  NEARNESS,
  'to|for|towards?|away|on the way|with|at|into|rather|instead|not|if|when|before|after|till|as|like',
  "(?<!(the|its|'s) )back",
  String.raw`that (?=is|are|comes?|attacks?)|which|who|is|are|would|(?<=s )(?!build)\w+ing`,
);

export function withoutIdioms(sentence: string): string {
  return IDIOMS.reduce((plain, [idiom, usual]) => plain.replaceAll(idiom, usual), sentence);
}

/** The graver readings of a verb come first. */
export function actsIn(clause: string): Act[] {
  return DEEDS.flatMap((each) =>
    [...clause.matchAll(each.verb)].map(({ index, 0: verb }) => {
      const [object = ''] = clause.slice(index + verb.length).split(OBJECT_END);
      return { ...each, index, object };
    }),
  );
}
