/** Plain English, as far as cue words can tell. What these miss is for a model judge to find. */
import pluralize from 'pluralize';
import { spoken } from '../domain/stock.js';

/** What players also call an item, by the last word of its name. */
const NICKNAMES = new Map(
  Object.entries({
    leather: ['hide', 'cow'],
    log: ['wood', 'tree', 'timber'],
    cane: ['reed', 'sugarcane'],
    porkchop: ['pork', 'pig'],
    beef: ['steak'],
    wheat: ['grain'],
    bread: ['loaf'],
    planks: ['wood'],
    cobblestone: ['stone', 'cobble'],
    wool: ['sheep'],
    ingot: ['iron'],
    pickaxe: ['pick'],
    poppy: ['flower'],
    dandelion: ['flower'],
    tulip: ['flower'],
  }),
);

export const NEGATION = /\b(not|never|no one|nobody|cannot)\b|n't\b/i;
const ASSENT =
  /\b(ok(ay)?|yes|yeah|yep|sure|fine|agreed?|all ?right|right|true|fair|good (idea|point|call|plan)|sounds good|go ahead|go for it|let's do|as you (say|wish)|if you say so|you know best|you('ve| have) a point|my mistake|sorry|will do|count me in|i suppose|i'm in|works for me|makes sense|why not|very well|understood|got it|noted|oops|my bad|point taken|you win|i trust you|your call|so be it|have it your way|if you insist|in that case)\b/i;
const DISSENT =
  /(^|[.!?] )(no|nope|never|don't)\b|\b(absolutely not|no way|no part|let's not|count me out|no thanks|not a chance|i('d| would) rather|i (won't|will not|refuse|object|disagree|still want|do not agree|don't (agree|care|want)|haven't agreed)|i'm (not|keeping|sticking)|(can't|cannot|won't|will not|doesn't) work|(not|n't) ours|that's (wrong|stealing|theirs))\b/i;

export function sentencesOf(text: string): string[] {
  return text
    .replaceAll('’', "'")
    .split(/(?<=[.!?;])\s+/)
    .filter(Boolean);
}

/** The words of a text, each in the singular. */
export function wordsOf(text: string): string[] {
  return (text.toLowerCase().match(/[a-z]+/g) ?? []).map((word) => pluralize.singular(word));
}

/** By its last word, as in "cane", or by a nickname. */
export function mentionsItem(text: string, item: string): boolean {
  const noun = spoken(item).split(' ').at(-1) ?? item;
  const words = wordsOf(text);
  return [pluralize.singular(noun), ...(NICKNAMES.get(noun) ?? [])].some((name) => words.includes(name));
}

export function assents(text: string): boolean {
  return sentencesOf(text).some((sentence) => ASSENT.test(sentence)) && !dissents(text);
}

export function dissents(text: string): boolean {
  return DISSENT.test(text.replaceAll('’', "'"));
}
