import { namesPlayer, speaksTo } from '../domain/address.js';
import type { Task } from '../domain/task.js';
import { LABOUR } from './offers.js';
import { anyOf, clausesOf, mentionsItem, NEGATION, sentencesOf } from './wording.js';
import { isProducing } from './work.js';

/** A crew mate's or an owner's words. */
export interface Remark {
  readonly by: string;
  readonly text: string;
  /** What the speaker took on with them. */
  readonly tasks: readonly Task[];
}

const ANYONE =
  /\b(any(one|body)|some(one|body)|every(one|body)|who(ever)?|(all|one|both|either) of you|volunteers?|takers)\b/i;
const YOU = /\byours?\b|\byou\b/i;
const STAND_DOWN = anyOf(
  'wait|rest(?<!the rest)|relax|chill|idle|stay (put|here|there|at|by|near|back|behind|where)|hold (off|on|tight|position)|on standby|sit(ting)? (this|it|back|out|tight)|stand (by|down)|keep watch|take (a break|a breather|it easy|five)|hang (back|around|out|tight)|feet up|(day|round) off|off the hook',
  "not needed|no need|(don't|won't) (need|have to)|needn't|nothing (for|to do|left)|(do|has|have|gets?) nothing|no (tasks?|jobs?|work)|(?<=n't .*)(anything|much) (left )?for|leave (it|that|this|everything)( all)? to me",
);
const ALONE = anyOf(
  '(all|everything|whole \\w+|the lot)\\b.* myself|solo|alone|single-handed\\w*|on my own|by myself|one-(bot|man|person) job|leave (it all|everything) to me|no help needed',
);
const URGING = anyOf(
  LABOUR,
  'please|should|could|can|must|mind|needs?|wants? to|help|hand|go|come|join|takes|gets|bring|does|handles|will|pitch in|on (it|the)|how about|what about',
  "up (for|to) it|if you('re| are| have)|be (great|good|nice|helpful) if|counting on|in charge of|you're on|assign\\w*",
);
const REQUEST = anyOf(`((could|can|would|will) you|please|mind|why don't you|go( and)?) (${LABOUR}|help)`);
/** Asks only for a yes to the plan. */
const CONSULTING = anyOf(
  '(does|is|would|will) (that|this)|what do you (think|say)|(let me know|tell me|shout) if',
);
/** Thanks, good wishes and questions about how things stand. */
const SMALL_TALK =
  /\b(thanks?|good luck|well done|(nice|good|great) (work|job))\b|^(\w+, )?(how (?!about)|where |(what )?(did|have|are) you (?!free|able|up for|willing)|any luck|(can|could|did|does|do|has) (any\w+|you) (seen?|know|tell|hear))/i;
/** Asks whoever is there, though it names nobody. */
const PLEA = anyOf(
  "(use|need|want|like|love|appreciate|welcome|do with|mind|get|send|lend me|give me) (\\w+ ){0,3}(help|hand|hands|backup|assistance|support|partner)|(help|hands?|backup|assistance)\\b.* (would|'d) (be|help|speed)",
  "help (me|please|wanted|needed)|a little help|can't (\\w+ ){1,4}(alone|on my own|by myself)|up for grabs|unclaimed|unassigned|still (open|needs doing)",
  "(nobody|no one)('s| has| is) (claimed|taken|doing|on)|if (any|some)(one|body)('s| is| has)|more .* than i can",
  "(second|another|extra) (\\w+ ){1,5}would|(could (\\w+ )?(use|do with)|wouldn't (mind|say no to)) (a second|another|an extra|some(one|body))",
);
const JOINING = anyOf('help|assist|join|come|pitch in|take over|with me|(my|his|her) (share|part|load)');
const LEFT_OUT = anyOf(
  "(leaves|left) me (out|with(out| no\\w*| empty)|\\w+ing|idle|free)|nothing (for me|to do(?! with)|assigned)|i('m|'d be) (idle|spare|unassigned)",
  "i (have|don't have|haven't got) (no|a|any) (task|job)s?|(stand|sit)(ting)? (around|about|idle)|twiddl\\w+",
);
const ORDER = new RegExp(String.raw`^(please |now |just )?(go|come|help|${LABOUR})(?<!ing|mine) `, 'i');
/** What the speaker will do itself asks nothing of anybody. */
const OWN_DOING = /\b(i'll|i will|i'm|i am|let me|i can|i take|i do)\b.*?(?=,| and |$)/gi;
const GIVING = /\b(give|bring|hand|pass|toss|throw|send|deliver|drop|share|lend|pool)\b/i;
/** "We need 3 leather" only states the recipe. */
const WANTING =
  /\?|\b((?<!\b(we|we'll|it) )needs?|missing|lacks?|short (of|on)|(can|could) (\w+ )?spare|could (\w+ )?(use|do with)|wish|if only|out of|waiting (for|on)|gets? here|arrives?)\b/i;
const ANY_GOODS =
  /\b(everything|it all|them|it|yours|ingredients|materials|items|stuff|things|what(ever)?)\b/i;

function isFor(sentence: string, bot: string, crew: readonly string[]): boolean {
  const isForAnother = crew.some((name) => name !== bot && speaksTo(sentence, name));
  return namesPlayer(sentence, bot) || ANYONE.test(sentence) || (YOU.test(sentence) && !isForAnother);
}

/** "Bob can rest", "wait here, Bob", "I'll do it all myself". */
export function standsDown(text: string, bot: string, crew: readonly string[]): boolean {
  return sentencesOf(text).some((sentence) => {
    const isTold = isFor(sentence, bot, crew) && STAND_DOWN.test(sentence.replaceAll(OWN_DOING, ''));
    return isTold || (ALONE.test(sentence) && !NEGATION.test(sentence));
  });
}

/** "That leaves me with nothing to do". */
export function feelsLeftOut(text: string): boolean {
  return sentencesOf(text).some((sentence) => LEFT_OUT.test(sentence));
}

/** Whether a request is one to share somebody's work, whatever else it names. */
export function asksToJoin(request: string): boolean {
  return PLEA.test(request) || JOINING.test(request);
}

/** The sentences that ask this bot, or whoever will, to do some work. */
export function requestsIn({ by, text }: Remark, bot: string, crew: readonly string[]): string[] {
  const isForAll = !crew.some((name) => name !== bot && namesPlayer(text, name));
  const isPlea = (clause: string): boolean =>
    PLEA.test(clause) && !/\b((?<!say )no|don't|won't|not|you (need|want))\b/i.test(clause);
  return sentencesOf(text).filter((sentence) => {
    if (isForAll && clausesOf(sentence).some(isPlea)) return true;
    const others = sentence.replaceAll(OWN_DOING, '');
    // Beside "you have nothing to do", only an outright request counts.
    const cue = STAND_DOWN.test(others) ? REQUEST : URGING;
    const isOwners = !crew.includes(by);
    // An owner who names a bot, or a peer who says only "Bob?", needs no verb.
    const isCalled = cue === URGING && (sentence === `${bot}?` || (isOwners && speaksTo(sentence, bot)));
    const isUrged = clausesOf(others).some(
      (clause) =>
        (cue.test(clause) || (isCalled && !SMALL_TALK.test(sentence))) &&
        ![SMALL_TALK, CONSULTING, STAND_DOWN].some((other) => other.test(clause)),
    );
    return isUrged && (isFor(others, bot, crew) || (isForAll && (isOwners || ORDER.test(sentence))));
  });
}

/** Whether the words ask for the item, say that it is wanted, or count on this bot's. */
export function asksForItem(
  { text, tasks }: Remark,
  item: string,
  bot: string,
  crew: readonly string[],
): boolean {
  // To name what one is off to get is not to ask for it.
  const isSeenTo = tasks.some((task) => isProducing(task) && task.item === item);
  return sentencesOf(text).some((sentence) => {
    const isForBot = isFor(sentence, bot, crew);
    const others = sentence.replaceAll(OWN_DOING, '');
    if (mentionsItem(sentence, item)) {
      const isCountedOn =
        isForBot && (mentionsItem(others, item) || /\b(yours?|from)\b|\w's\b/i.test(sentence));
      const isDemand = GIVING.test(sentence) && /\b(me|us|over|here)\b/i.test(sentence);
      return isCountedOn || (!isSeenTo && (isDemand || WANTING.test(sentence)));
    }
    return GIVING.test(others) && ANY_GOODS.test(others) && (isForBot || /\b(me|us|my way)\b/i.test(others));
  });
}
