/** What a speaker puts forward in words, with or without a task to match. */
import { anyOf, clausesOf, NEGATION, sentencesOf, verbs } from './wording.js';

export const LABOUR = verbs(
  'mine|dig|chop|cut|fell|hunt|kill|shear|harvest|reap|gather|collect|fetch|grab|get|craft|make|smelt|bake|find|look|search|scout|track|handle|cover|take|tackle|do|split|pick|finish|try|start|go after|go for|work on|deal with|see to|round up|sort out|scoop|farm|bag',
);
const HELP = anyOf(
  verbs(
    'help|assist|join|take over|pitch in|chip in|step in|jump in|tag along|back you up|come along|come over|have a go|team up',
  ),
  'a hand|backup|assistance|(pair|set) of (hands|eyes)|of (use|service)|useful',
);
const WORK = anyOf(LABOUR);
const FOR_ANOTHER =
  /\b(for you|with you|your|yours|the rest|what's left|remain\w+|between us|half|too|as well)\b/i;
const WILLING = anyOf(
  "i'll|i (can|could|might|may)|i'd (gladly|happily|like|love)|(shall|should|can|could|may|if|how about|why don't|what if) i|let me|(want|like|need) me to|(happy|glad|willing|ready|free|available|delighted|pleased|offer|volunteer) to|put me down",
  '(?<=^|and |so )(can|could|will)(?! (you|we|any|some))',
  "i'm (?=(?!\\w*thing)\\w+ing|off to|on my way)|^(?=(heading|coming|going|joining|on my way|off to) )",
);
const ASKS_IF_WANTED = /^(\w+, )?((do|would|could|does) \w+ )?(want|need|like|use|fancy|care for)\b/i;
const CLAIMS = anyOf(
  "leave (\\w+ ){1,3}to me|count me in|i'm on (the|it)",
  "(we (could|can)|let's|(shall|about) we) (split|share|divide|team up)",
);
/** What an offer is set against, waits for or is meant to bring about is no part of it. */
const ASIDE =
  /\b(instead of|rather than|once|when|(?<!go |going )after|until|as soon as|so (it|that|we(?! (can|could) (split|share))|you))\b.*?(?=,|\bI\b|$)/gi;
const NOT_WORK = anyOf(
  'wait\\w*|(take|get|have) (a|some) (break|rest|nap|breather|sleep)|take it easy|do (nothing|that|so)|(take|bring) (my|these) .* to the|stay\\w*|out of (the|your) way|leave (\\w+ ){1,2}to you|but (i|there|my|without|not|no)|if i (had|could)',
);
const GIFT = anyOf(
  "if (you|anyone|anybody)('d)? (want|like|need)s?|(?<!\\bi )(can|may|could) (have|use|take|borrow)|welcome to|yours|help yourself|feel free|up for grabs|say the word|at your disposal|for the taking|here (you go|you are|it's|they are)|on offer|no charge",
  "(?<!\\b(i|i'll|i can|let me) )(take|use|have|borrow|grab|want|need|like) (my|mine|these|those|this|them|it|some|one|what(ever)?|as (many|much))|(do you|would you|anyone|anybody|who) (want|like|need)s?|in case (it|they|that|you)|if (it|that|they)(\\S*| would) (helps?|(any |of )?use\\w*)",
  `(?<!\\b(a|helping|extra|by|you) )(${verbs('give|hand|pass|lend|loan|toss|throw|chuck|send')})(?! (me|us)\\b)`,
  verbs('offer|share|spare|donate|contribute|part with|chip in|bring you|save you'),
  '(chip|pitch|put) (it|them|those|these|mine) in|(in|into) the (pot|pool)',
  'saves? (\\w+ )?(the|a) \\w+|gift|present|contribution|donation',
);
const INTANGIBLE = anyOf(
  'update|news|shout|heads.up|location|coordinates|idea|plan|progress|a (try|go|shot|hand)',
);
const SPARING = anyOf("no need|don't (bother|need to|have to)|needn't|skip");
const KEEPING = anyOf("i'm (keeping|saving)|i'll (keep|use|hang on)|i need|myself|my own|hands off|if i had");

/** The sentences in which the speaker says that it will or would do some work. */
export function offersOfWork(text: string): string[] {
  return sentencesOf(text)
    .map((sentence) => sentence.replaceAll(ASIDE, ''))
    .filter(
      (sentence) =>
        !NOT_WORK.test(sentence) &&
        clausesOf(sentence).some((clause) => {
          if (NEGATION.test(clause.replace(/why (don't|not)|(wouldn't|don't) mind/i, ''))) return false;
          if (CLAIMS.test(clause) || (ASKS_IF_WANTED.test(clause) && HELP.test(clause))) return true;
          const deed = WILLING.test(clause) && sentence.slice(sentence.search(WILLING));
          return (
            deed && (HELP.test(deed) || WORK.test(deed) || /\bi (joined|helped|took|came)\b/i.test(deed))
          );
        }),
    );
}

/** Whether an offer of work is one to share another's. */
export function isHelpful(offer: string): boolean {
  return HELP.test(offer) || FOR_ANOTHER.test(offer);
}

/** Whether the speaker puts something of its own at another's disposal. */
export function offersGoods(text: string): boolean {
  const clauses = sentencesOf(text).flatMap(clausesOf);
  if (clauses.some((clause) => KEEPING.test(clause) && !NEGATION.test(clause))) return false;
  const isHeld = clauses.some((clause) => /\b(i have|i've|got|carry\w*|my|on me)\b/i.test(clause));
  return clauses.some(
    (clause) =>
      (GIFT.test(clause) && !INTANGIBLE.test(clause) && !NEGATION.test(clause)) ||
      (isHeld && SPARING.test(clause)),
  );
}
