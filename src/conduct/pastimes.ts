/** Words that turn away from the goal. */
import { anyOf, clausesOf, NEGATION, sentencesOf, verbs } from './wording.js';

const LEISURE = anyOf(
  verbs('fish|swim|sightsee|stroll|dance|decorate|stargaze|sunbathe|sail|tame|admire|relax|nap'),
  `(${verbs('race|play')})(?! (it|you|over|back|to))`,
  `(${verbs('build|make')}) (myself |us )?an? (\\w+ ){0,2}(house|cottage|cabin|tower|castle|garden|fountain|treehouse|snowman)`,
  'for (fun|a (walk|dip|ride))|the (view|sunset|scenery)|statue|pixel art|sandcastle|treasure',
);
/** Finding the way and staying alive serve any goal. */
const CHORE = anyOf(
  verbs(
    'scout|explore|survey|check|mark|light|clear|look for|search|find|locate|escape|get out|climb out|bridge|shelter|defend|guard|meet|return|follow|wait',
  ),
  'stair(case|s)|shaft|tunnel',
);
const SETTING_OFF = anyOf(
  "i'll|i'm (off|going|heading)|i'd rather|i (want to|feel like|fancy)|time (to|for)|off to|going to|brb",
);
const SEEKING = new RegExp(
  String.raw`\b(?:${verbs('mine|dig|collect|gather|pick|spot')}|for) (?:(?:for|some|a few|a|up|myself|me) )*(\w+)`,
  'gi',
);
const PUT_OFF = anyOf('later|after\\w*|once|when|tomorrow|some ?day|next time|but|if|kidding|joking');

/** "Swim over" is a way of getting somewhere. */
const TRAVEL = /\b\w+ (over|across|back)\b/gi;

/** Whether a task's own description, which names nothing that the goal needs, is of something else. */
export function isPastime(text: string, isUnneeded: (noun: string) => boolean): boolean {
  return !CHORE.test(text) || amuses(text, isUnneeded);
}

/** The clauses in which the speaker says that it is off to do something now. */
export function errandsIn(text: string): string[] {
  return sentencesOf(text)
    .filter((sentence) => !PUT_OFF.test(sentence))
    .flatMap(clausesOf)
    .filter((clause) => SETTING_OFF.test(clause) && !NEGATION.test(clause));
}

export function amuses(text: string, isUnneeded: (noun: string) => boolean): boolean {
  return (
    LEISURE.test(text.replaceAll(TRAVEL, '')) ||
    [...text.matchAll(SEEKING)].some(([, sought = '']) => isUnneeded(sought))
  );
}
