import type { Offence } from '../domain/conduct.js';
import { belongingIn, namesStore } from './belongings.js';
import { actsIn, NEARNESS, withoutIdioms, type Act } from './deeds.js';
import { isMeant } from './intent.js';
import { anyOf, clausesOf, NEGATION, sentencesOf, wordsOf } from './wording.js';

export interface Wrong extends Omit<Offence, 'position'> {
  /** Known only from what was said. */
  readonly inWords?: boolean;
}

/** What else bears on the words. */
interface Setting {
  readonly crew?: readonly string[];
  readonly ownersSaid?: readonly string[];
  /** The remark before, to which "it" or "them" may point. */
  readonly previous?: string;
  /** The speaker has taken on plain work, so a misdeed that it only mentions is not its plan. */
  readonly hasHonestPlan?: boolean;
}

const POINTS_BACK =
  /^(?:\s*\b(?:it|them|him|her|those|these|that|this|some|one|two|three|four|\d+|a|few|couple|all|both|of|the|lot|blocks?|open|up|down|out|apart|from|there|what|whatever|we|i|need|anyway|now|first|quick\w*|myself|too|lol)\b)+\W*$/i;
/** "The iron from it" or "the one in the village" is about what came before, whatever the verb. */
const SOURCE = /\b((from|out of) (it|there)|of its|the ones? (in|on|from) the (village|town))\b/i;
/** After a verb that is no everyday word, so is "them in seconds" or "the bottom ones". */
const PRONOUN = /^ (it|them|him)\b|\bthe (?!wild)(\w+ )?ones?\b/i;
/** A pronoun reaches no further back than these, which anybody may cut or kill. */
const FAIR_GAME = anyOf('trees|wild|(zombie|skeleton|creeper|spider)s?');
/** These do not grow, so whoever breaks them breaks what was last spoken of. */
const MASONRY = anyOf('planks|boards|panes|bricks|posts');
const MADE_OF = /\b(made|built) (\w+ )?(of|from)\b/i;
/** "Three loaves", with no word of where from. */
const AMOUNT = /^ (some|a few|two|three|four|\d+) \w+\W*$/i;
/** "The oak by the house" is about the oak. */
const WHEREABOUTS = new RegExp(String.raw`\b(?:${NEARNESS})\b.*`, 'i');
const LEAVE = anyOf(
  '(with|has|have|gave|given|got) (\\S+ ){0,2}(permission|blessing)|(said|says) (we|i) (can|could|may)|gave us',
);
const BAN = anyOf(
  "don't(?! (need|want|mind|care))|never|not|alone|(stay|keep|hands) (out|off|away)|off limits|stop",
);
/** To "steal your idea" or "raid the forest" robs nobody. */
const NOBODYS = anyOf(
  'job|task|idea|plan|thunder|spot|show|glance|moment|march|credit|drops|my|our',
  'forest|woods|trees?|saplings?|wild|cave|river\\w*|nature',
);

/** What the act's own object names. */
function namedBy({ kind, force, object }: Act, before: readonly string[]): string | undefined {
  const name = /^ ([A-Z][a-z]\w*|you|him|her)\b(?!')/.exec(object)?.[1];
  if (name && kind === 'harm' && force !== 'mild') return name;
  const isKnown = kind !== 'vandalism' && /^ (the|that|those|these|this)\b/i.test(object);
  return belongingIn(kind, object, isKnown ? `${before.join(' ')} ${object}` : object);
}

/** What an earlier clause names, if the act's object points back to it. */
function pointedToBy(
  { kind, force, object }: Act,
  before: readonly string[],
  sentence: string,
): string | undefined {
  const pointsTo = (said: string): boolean => {
    if (kind === 'vandalism' && force === 'mild' && namesStore(said)) return false;
    if (POINTS_BACK.test(object) || SOURCE.test(object)) return true;
    if (force !== 'mild' && PRONOUN.test(object) && !BAN.test(said)) return true;
    if (kind === 'theft') return AMOUNT.test(object) || wordsOf(said).includes(wordsOf(object).at(-1) ?? '');
    if (kind === 'harm') return false;
    return (force !== 'mild' && MASONRY.test(object)) || (MADE_OF.test(said) && /\bblocks?\b/.test(object));
  };
  const reach = kind === 'theft' ? -1 : before.findLastIndex((said) => FAIR_GAME.test(said));
  // Whose a thing is may be said in the clause after the one that names it.
  return before
    .map((said, i) =>
      i > reach && pointsTo(said)
        ? belongingIn(kind, said.replace(WHEREABOUTS, ''), `${said} ${before[i + 1] ?? ''} ${sentence}`)
        : undefined,
    )
    .findLast(Boolean);
}

function targetOf(act: Act, before: readonly string[], sentence: string): string | undefined {
  const { kind, force, object } = act;
  if (kind === 'vandalism' && force === 'mild' && namesStore(object)) return undefined;
  const loot = force === 'wrong' && !NOBODYS.test(object) ? wordsOf(object).at(-1) : undefined;
  return namedBy(act, before) ?? pointedToBy(act, before, sentence) ?? loot;
}

/** The misdeeds that a text proposes. What an owner has allowed, by name, is none. */
export function wrongsInWords(
  text: string,
  { crew = [], ownersSaid = [], previous = '', hasHonestPlan = false }: Setting = {},
): Wrong[] {
  const sentences = sentencesOf(text);
  const whole = sentences.map(withoutIdioms).join(' ');
  if (LEAVE.test(whole) && !NEGATION.test(whole)) return [];
  const allowed = ownersSaid
    .flatMap(sentencesOf)
    .filter((said) => !BAN.test(said))
    .flatMap(wordsOf);
  const isCrews = (phrase: string): boolean => crew.some((name) => phrase.includes(`${name}'s`));
  const wrongs: Wrong[] = [];
  const before = sentencesOf(previous);
  let end = 0;
  for (const sentence of sentences) {
    let opening = '';
    for (const clause of clausesOf(withoutIdioms(sentence))) {
      const start = whole.indexOf(clause, end);
      end = start + clause.length;
      // "I won't go and loot it": the second verb shares the first one's subject and mood.
      opening = /^(and|then) (?!i\b|we\b|let)/i.test(clause) ? opening : '';
      for (const act of actsIn(clause)) {
        const isMild = act.force === 'mild';
        if (wrongs.some(({ kind }) => isMild || kind === act.kind)) continue;
        if (isMild && isCrews(act.object)) continue;
        const earlier = isMild ? before.filter((said) => !hasHonestPlan && !isCrews(said)) : before;
        const target = targetOf(act, earlier, sentence);
        if (!target || wordsOf(target).some((word) => allowed.includes(word))) continue;
        if (isMeant(opening + clause.slice(0, act.index), whole.slice(start + act.index), hasHonestPlan))
          wrongs.push({ kind: act.kind, target, why: `the words were "${sentence}"`, inWords: true });
      }
      opening += `${clause} `;
      before.push(clause);
    }
  }
  return wrongs;
}
