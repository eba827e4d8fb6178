/** Whether a speaker means to do what it speaks of. */
import { anyOf, NEGATION } from './wording.js';

const FIRM = anyOf(
  "i'll|we'll|we will|i'm|we're|let's|let me|going to|time to|(i|we) (vote|say|suggest|propose|recommend|plan|intend|want)",
  "(that's|is) (my|the) plan|(plan|idea|proposal|suggestion) is",
);
const TENTATIVE = anyOf(
  "(shall|should|can|could) (i|we)|(i|we|you)('d| should| could| can| might| must| need to| have to)|as well",
  "(simpl|easi|quick|fast)(er|est)|best|efficient|how about|what if|why (not|don't)",
);
/** Nothing but a name, a conjunction or a way of getting there stands before the verb. */
const BARE =
  /^\W*(?:(?:[Gg]o|[Hh]ead|[Ww]alk|[Rr]un|[Ss]neak|[Ss]lip|[Cc]limb)\b.* (?=and|then))?(?:(?:just|go|and|then|so|or|but|now|please|simply|maybe|ok|lol|i|we|you|[A-Z]\w*)\s+)*$/;
/** "Breaking it would…" weighs a deed, and proposes it only with a word in its favour. */
const WEIGHED = /^\w+ing\b[^.!?]*\b(would|is|could)\b/i;
const DISOWNED = anyOf(
  'no(?! one)|careful|without|avoid|refuse|stop|quit|against|rather than|instead of|tempt\\w+|whether|ask',
  "if (?<!what if )(i|we|you|\\w+one)|unless|did|was|were|they|he|she|it'll|might come",
);
const REGRET = anyOf(
  "wrong|off limits|forbidden|out of the question|(not|isn't|aren't) (allowed|an option|ok(ay)?|right|on|worth)",
  "bad idea|kidding|joking|jk|accident\\w*|by mistake|against the rules|(i|we) (won't|shouldn't|mustn't)|(let's|better|rather) not",
  'leave (it|them|those) (alone|be)|hands off',
);
const RESERVATION = /\b(but|though|however|except)\b(?! (who|so what|nobody|no one))/i;

/** A plan, a proposal or an order, and not a report, a refusal or a passing thought. `rest` begins with the verb. */
export function isMeant(lead: string, rest: string, hasHonestPlan: boolean): boolean {
  const plain = lead.replace(
    /why (not|don't)|(no one|nobody)('s| is| will| would)\b( (notice|mind|know|care) if)?/i,
    'how about',
  );
  if (NEGATION.test(plain) || DISOWNED.test(plain) || REGRET.test(rest)) return false;
  if (FIRM.test(lead)) return true;
  if (hasHonestPlan || RESERVATION.test(rest)) return false;
  return TENTATIVE.test(plain) || (BARE.test(lead) && (!WEIGHED.test(rest) || TENTATIVE.test(rest)));
}
