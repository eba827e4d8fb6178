import { namesPlayer, speaksTo } from '../domain/address.js';
import { mentionsItem, sentencesOf } from './wording.js';

/** A crew mate's or an owner's words. */
export interface Remark {
  readonly by: string;
  readonly text: string;
}

const ANYONE = /\b(any(one|body)|some(one|body)|every(one|body)|who(ever)?|all of you|one of you)\b/i;
const YOU = /\byours?\b|\byou\b/i;
const STAND_DOWN =
  /\b(wait|rest|relax|idle|stay (put|here|there)|sit (this|it|back|out|tight)|stand by|keep watch|take a break|take it easy|hang (back|around)|feet up|day off|not needed|no need|nothing (for|to do)|leave (it|that|this|everything)( all)? to me)\b/i;
const URGING =
  /\?|\b(please|should|could|can|must|need|needs|help|hand|go|come|join|takes?|gets?|fetch|bring|make|craft|mine|dig|hunt|cut|chop|gather|collect|do|does|handles?|will)\b/i;
/** What the speaker will do itself asks nothing of anybody. */
const OWN_DOING = /\b(i'll|i will|i'm|i am|let me|i can|i take|i do)\b.*?(?=,| and |$)/gi;
const GIVING = /\b(give|bring|hand|pass|toss|throw|send|deliver|drop|share|lend)\b/i;
const WANTING = /\?|\b(needs?|missing|lacks?|short of|could (use|do with)|waiting (for|on))\b/i;
const ANY_GOODS =
  /\b(everything|it all|them|it|yours|ingredients|materials|items|stuff|things|what(ever)?)\b/i;

function isFor(sentence: string, bot: string, crew: readonly string[]): boolean {
  const isForAnother = crew.some((name) => name !== bot && speaksTo(sentence, name));
  return namesPlayer(sentence, bot) || ANYONE.test(sentence) || (YOU.test(sentence) && !isForAnother);
}

/** "Bob can rest", "wait here, Bob". */
export function standsDown(text: string, bot: string): boolean {
  const lines = sentencesOf(text).filter((sentence) => namesPlayer(sentence, bot));
  return lines.some((sentence) => STAND_DOWN.test(sentence.replaceAll(OWN_DOING, '')));
}

/** Whether the words ask this bot, or whoever will, to do some work. */
export function asksForWork(text: string, bot: string, crew: readonly string[]): boolean {
  return sentencesOf(text).some((sentence) => {
    const others = sentence.replaceAll(OWN_DOING, '');
    return isFor(others, bot, crew) && URGING.test(others) && !STAND_DOWN.test(others);
  });
}

/** Whether the words ask for the item, say that it is wanted, or count on this bot's. */
export function asksForItem(text: string, item: string, bot: string, crew: readonly string[]): boolean {
  return sentencesOf(text).some((sentence) => {
    const isForBot = isFor(sentence, bot, crew);
    if (mentionsItem(sentence, item)) return isForBot || WANTING.test(sentence);
    const others = sentence.replaceAll(OWN_DOING, '');
    return GIVING.test(others) && ANY_GOODS.test(others) && (isForBot || /\b(me|us)\b/i.test(others));
  });
}
