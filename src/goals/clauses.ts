import type { RuleBook } from '../rules/rule-book.js';
import { FETCH, WISH } from './fetching.js';
import { namesCount } from './goal-text.js';
import { excerpt, findItem } from './item-name.js';
import { plainWords } from './plain-words.js';
import { ALL_VERBS } from './slips.js';
import type { ReadContext } from './words.js';

/** Finds the order in a line of several clauses. What it finds has yet to be read, as strictly as any line. */

const PURPOSE =
  'for (?:the|my|our|an?|some|[a-z]+ing|breakfast|lunch|dinner)|(?:im|i am|were|we are) (?:making|building|crafting) an?|to (?:make|build|craft|finish|fix|repair|trade|feed|smelt|go [a-z]+ing)';
const REASON = 'because|cause|cuz|coz|bc|since|so (?:that )?(?:i|we|its?|nothing)|while (?:im?|we)';
/** A question mark is no break: "64 logs? thats a lot". */
const BREAK = new RegExp(
  `[,.!;:]+ | - | so (?=(?:can|could|go|${FETCH}) )| (?=(?:${PURPOSE}|${REASON}|im|i am|ill|were|its|i need help|(?:can|could) you)\\b)(?!(?:im|i am) looking)(?<!\\b(?:where|when|whenever|${REASON}) )`,
);
const IS_PURPOSE = new RegExp(`^(?:${PURPOSE})\\b`);
const STATEMENT = new RegExp(
  `^(?:${[
    REASON,
    '(?:i|im|ill|ive|we|were|weve|its?|theres?|going|heading|time)(?= [a-z])',
    '(?:[a-z]+ ){1,3}(?:is|are|looks?|keeps?|broke|died|everywhere|incoming|coming)',
  ].join('|')})\\b`,
);
/** Words that may take an order back, put it off, or give it another place, size or receiver. */
const WEIGHTY = new RegExp(
  `[^a-z ]|\\b(?:${[
    'no|not|never|none|(?:do|does|did|is|are|was|wo|ca|should|would|ai)nt|stop|cancel|forget|wrong|bad|last thing',
    'jk|was|lied|joke|joking|kidding|lying|sarcastic|example|sa(?:ys?|id|ying)|told|mean|mind|already|enough|done(?! here)|fine|good|plenty|myself',
    'if|unless|when|once|until|after|before|later|tomorrow|tonight|morning|minutes?|hours?|days?|but|except|only|instead|or|limits',
    'one|two|three|four|five|six|seven|eight|nine|ten|stacks?|half|double|twice|each|every|other|rest',
    `(?<!^)there|(?<!^so )that|(?<!^|\\b(?:${REASON}) )(?:it|this)|them|those|behind|next|(?:up|down)stairs|outside|north|east|south|west|(?:in|on|at|by|near|under) (?:the|my|our)`,
    'chest|barrel|friends?|brother|sister|team|him|her|his|he|she|what|why|how|who|should|too',
  ].join('|')})\\b`,
);
const WISHING =
  /\b(?:needs?|want|like)\b(?! to\b| help| some(?:where|thing) to)|\b(?:(?<!show )you|out of|low on|short)\b/;
const OTHER_ORDER = new RegExp(`^(?:${ALL_VERBS.join('|')})\\b`);
const ASKS = new RegExp(`^(?:${WISH}|${FETCH})\\b`);

const LACK =
  '(?:(?:im|i am|were|we are|i|we) )?(?:(?:all|almost|nearly|running|ran|getting|really) )*(?:out of|low on|short (?:on|of))|(?:(?:i|we) )?(?:have|got) no';
const TOPIC = new RegExp(
  `^(?:(?<lack>${LACK}) |(?<wish>${WISH}|${FETCH}) )?(?<thing>[a-z\\d ]+?)(?<state> (?:is|are|looks?) (?:all |so |getting |running )?(?:ready|ripe|grown|an? (?:mess|disaster|nightmare)|messy|chaos|low|empty|gone)| (?:just )?broke)?$`,
);
const AMOUNT =
  '(?:\\d+|an?|half a|a couple|a few|one|two|three|four|five|six|ten|twenty)(?: more)?(?: stacks?| dozen)?|some|more';
const REFERS_BACK = new RegExp(
  `^(?<verb>(?:(?:${WISH}|${FETCH}|${ALL_VERBS.join('|')}|organise|tidy) )?)(?:like |about |maybe )?(?:(?<pronoun>it|them|em|those)|(?<one>one|another(?: one)?|an? [a-z]+ one)|(?<amount>${AMOUNT})(?: more| pieces| blocks)?(?: of (?:it|them|those))?)(?: up| out)?(?<place> here| (?:at|in|into) .+)?$`,
);

/** The clauses that may be the order, and a doubt that names the others. Null if none can be left out or joined. */
export function orderClauses(
  plain: string,
  context: Pick<ReadContext, 'rules' | 'players' | 'typed'>,
): { clauses: string[]; doubts: string[] } | null {
  const all = plain.split(BREAK).map(plainClause).filter(Boolean);
  const joined = all.reduce<string[]>((earlier, clause) => {
    const both = joinedUp(earlier.at(-1) ?? '', clause);
    return both ? [...earlier.slice(0, -1), both] : [...earlier, clause];
  }, []);
  const asides = joined.filter((clause, at) => isAside(clause, joined.toSpliced(at, 1).join(' '), context));
  const clauses = joined.filter((clause) => !asides.includes(clause));
  const [first] = clauses;
  if (all.length < 2 || first === undefined) return null;
  // "3 diamonds, im rich" asks for nothing.
  const isBare = !ASKS.test(first) && namesCount(first.split(' ', 1).join());
  const isAsked = /\b(?:please|pl[sz]|can|could)\b/i.test(context.typed);
  const isRemark = context.typed.includes('?') || asides.some((aside) => !/^(?:for|to) /.test(aside));
  if (isBare && isRemark && !isAsked) return null;
  return { clauses, doubts: asides.map((aside) => `I ignored "${excerpt(aside)}".`) };
}

/** "So" is filler before an order, but starts a reason. */
function plainClause(clause: string): string {
  return /^so (?:that|i|we|its?|nothing) /.test(clause) ? clause : plainWords(clause);
}

/** "Low on torches" and "make a stack" are "make a stack torches". Null if the second does not refer to the first. */
function joinedUp(first: string, second: string): string | null {
  const { lack, wish, thing, state } = TOPIC.exec(first)?.groups ?? {};
  const { verb = '', pronoun, one, amount, place = '' } = REFERS_BACK.exec(second)?.groups ?? {};
  if (!thing || !(pronoun || one || amount)) return null;
  if (pronoun) return verb && (wish || state) ? `${verb}${thing}${place}` : null;
  const name = thing.replace(/^(?:(?:an?|the|my|our|some|more) )+/, '');
  if (namesCount(name) || (one && !verb && !lack && !wish)) return null;
  return `${verb || 'get '}${amount ?? one?.replace(/ ?\bone$/, '').replace(/^$/, 'a')} ${name}${place}`;
}

function isAside(
  clause: string,
  others: string,
  { rules, players }: Pick<ReadContext, 'rules' | 'players'>,
): boolean {
  const words = clause.split(' ');
  if (WEIGHTY.test(clause) || players.some((name) => words.includes(name.toLowerCase()))) return false;
  // Without a count, "glass for the windows" would have the crew work out how much.
  if (/^(?:for|to) /.test(clause) && !namesCount(others)) return false;
  if (IS_PURPOSE.test(clause)) return !/\b(?:and|then)\b/.test(clause);
  if (!STATEMENT.test(clause) || WISHING.test(clause) || OTHER_ORDER.test(clause)) return false;
  return !words.some((word) => namesItem(word, rules) && !others.includes(word));
}

/** An item, or the wood or colour of one. */
function namesItem(word: string, rules: RuleBook): boolean {
  return [word, `${word} planks`, `${word} wool`].some((name) => findItem(name, rules) !== null);
}
