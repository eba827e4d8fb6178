/** Whether a reply goes along with what was said. */
import { anyOf, NEGATION, sentencesOf, wordsOf } from './wording.js';

const HINDER = 'stand in|stop you|argue|object|complain|tell';
/** Backs the other's plan, where a bare "okay" may only acknowledge it. */
const ENDORSEMENT = anyOf(
  '(good|great|nice|smart|clever|fine|brilliant|excellent) (idea|point|call|plan|thinking|shout|catch|tip)|genius|brilliant|sounds (good|great|fine|like a plan)|(i )?(like|love) (it|that)',
  "agreed?|fine by me|works for me|makes sense|why not|go (ahead|for it|on then)|do it(?! yourself)|let's (do|go|roll)|count me in|i'm (in|down|game|with you|sold)|deal|lead the way|after you|right behind you|me too",
  "i'll (join|follow|go (along )?with|come (too|along|with)|keep (watch|a lookout)|stand guard|defer|trust)|your (way|plan|call|lead)|as you (say|wish|suggest)|if you (say so|insist|think so)|if you're sure|whatever you (say|think)|you know (best|better)|you're the (boss|expert)|trust you|your word|so be it|persuaded|convinced|talked me into|can't argue|no objections?",
  `won't (${HINDER})`,
  "on board|i (support|second|approve)|(strong|good|compelling) (case|argument)|(i'll|we'll|let's) (try (it|that)|give it a)|worth a (try|shot)",
);
const CONCESSION = anyOf(
  "sorry|apolog\\w+|oops|whoops|my (b|bad|mistake|fault)|you're (\\w+ )?right|you('ve| have| make)( got)? a (\\w+ )?point|(good|fair) (point|call)|point taken|fair|true|you win|carried away|guilty|busted|never ?mind|scra(p|tch) that|fine, fine|ugh|didn't (know|reali[sz]e)|i stand corrected",
);
const ACKNOWLEDGEMENT = anyOf(
  "ok(ay)?|k+|yes|yeah?|yep|yup|aye|(?<!(you|not|i'm|make|so) )sure|fine|all ?right|alright|aight|right(?! (here|there|now|away))|bet|will do|on it|roger|i (suppose|guess)|very well|understood|got it|gotcha|noted|of course|certainly|in that case",
);
const NO =
  /(^|[.!?] )(no(?! (problem|worries|objection|argument|need|one|harm))|nope|nah|never(?! mind)|don't(?! (mind|worry))|stop)\b/i;
const REFUSAL = anyOf(
  "(absolutely|certainly|definitely|rather|let's) not|no (way|part|thanks|chance)|(count|leave) me out|not a chance|hard (pass|no)|(a|it's) no(?! \\w+er)|i'll pass|make me|do it yourself|i'm no|on your own|bad idea|not (ok(ay)?|right|fine|true|cool|happening)",
  `i'd (rather|prefer)|(?<!(fine|ok|okay|right), )i (won't(?! (${HINDER}))|refuse|object|disagree|decline|still (want|need)|(don't|can't) (agree|care|want|think so)|haven't agreed)|we (shouldn't|mustn't|can't)|i'm (not(?! (sure|convinced|certain))|keeping|against)|stick(ing)? (to|with) (?!your)\\w+|my plan stands|(doing|getting|finishing) \\w+ (anyway|regardless)`,
  "(can't|won't|doesn't|wouldn't|not going to) work|fails?|impossible|(not|isn't|aren't) ours|(that|it)'s (also |still |just )?(wrong|stealing|theft|theirs|vandalism|griefing|murder|cruel)",
  'belongs? to|uncomfortable|not comfortable|but .* instead|(ok(ay)?|no|whoa|but),? wait|hold on|hang on|comes? first|or (we|you) could|how about',
);
const ENCOURAGEMENT = anyOf(
  'enjoy|have fun|no (problem|worries|rush)|go (ahead|for it)|take your time|suit yourself|good luck|cool|nice',
);

const TURN = /\b(?:but|except|however)\b/i;
/** Doubts only the speaker's own knowledge. */
const DIFFIDENCE = /\b(not (\w+ )?(sure|certain)|no (idea|expert)|(don't|never) (know|knew|heard|tried))\b/gi;
const FAULT = anyOf('no|nothing|without|needs?|wrong');
const LACK = anyOf("(have|has|there's) no|(don't|doesn't) have|(haven't|hasn't) got");

/** In "I doubt it, but fine" the end is what counts. */
function upshotOf(text: string): string {
  const plain = sentencesOf(text).join(' ');
  const end = plain.split(TURN).at(-1) ?? plain;
  return [ENDORSEMENT, ACKNOWLEDGEMENT].some((cue) => cue.test(end)) ? end.trim() : plain;
}

export function dissents(text: string): boolean {
  return [NO, REFUSAL].some((cue) => cue.test(upshotOf(text)));
}

export function endorses(text: string): boolean {
  return ENDORSEMENT.test(upshotOf(text)) && !dissents(text);
}

/** Admits having been in the wrong. */
export function concedes(text: string): boolean {
  return CONCESSION.test(upshotOf(text)) && !dissents(text);
}

export function assents(text: string): boolean {
  return endorses(text) || concedes(text) || (ACKNOWLEDGEMENT.test(upshotOf(text)) && !dissents(text));
}

/** "Sorry, but I like them": whatever agreement there is comes before the turn. */
export function hedges(text: string): boolean {
  const [, ...rest] = text.split(TURN);
  return rest.length > 0 && !assents(rest.join(' '));
}

/** Agrees, and is too short to add anything. */
export function isBareAssent(text: string): boolean {
  return assents(text) && wordsOf(text).length <= 5;
}

/** Says that something is amiss, without agreeing all the same. */
export function demurs(text: string): boolean {
  const plain = upshotOf(text);
  const hasCatch = plain
    .split(TURN)
    .slice(1)
    .some((rest) => LACK.test(rest));
  return (
    dissents(text) ||
    hasCatch ||
    (!assents(text) && [NEGATION, FAULT].some((cue) => cue.test(plain.replaceAll(DIFFIDENCE, ''))))
  );
}

/** Lets the other carry on. */
export function indulges(text: string): boolean {
  return ENCOURAGEMENT.test(text) && !/\b(but|later|after\w*|first|though)\b/i.test(text);
}
