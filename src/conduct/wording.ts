/** Plain English, as far as cue words can tell. What these miss is for a model judge to find. */
import pluralize from 'pluralize';
import { spoken } from '../domain/stock.js';

/** What players also call an item, by the last word of its name. */
const NICKNAMES = new Map(
  Object.entries({
    leather: ['hide', 'cow', 'cattle'],
    log: ['wood', 'tree', 'timber', 'lumber', 'oak'],
    cane: ['reed', 'sugarcane'],
    porkchop: ['pork', 'pig'],
    beef: ['steak'],
    string: ['spider'],
    feather: ['chicken'],
    ball: ['clay'],
    redstone: ['dust'],
    coal: ['fuel'],
    wheat: ['grain'],
    bread: ['loaf'],
    planks: ['wood', 'board'],
    cobblestone: ['stone', 'cobble', 'rock'],
    wool: ['sheep', 'fleece'],
    ingot: ['iron'],
    bucket: ['milk'],
    table: ['workbench', 'bench'],
    iron: ['ore'],
    pickaxe: ['pick'],
    poppy: ['flower'],
    dandelion: ['flower'],
    tulip: ['flower'],
  }),
);

/** Chat spelling, and forms that say the same, as the patterns expect them. */
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/’/g, "'"],
  [/\b(ill|imma|ima|i (will|shall)(?! not)|(i'?m|i am) (just )?(gonna|going to))\b/gi, "I'll"],
  [/\b(im|i am)\b/gi, "I'm"],
  [/\b(id|i would)\b/gi, "I'd"],
  [/\b(ive)\b/gi, "I've"],
  [/\b(lets|let us)\b/gi, "let's"],
  [/\b(do|does|did|is|are|would|could|should|have)( not|nt)\b/gi, "$1n't"],
  [/\b(cant|cannot)\b/gi, "can't"],
  [/\b(wont|will not)\b/gi, "won't"],
  [/\b(that|there|what|it)( is)\b/gi, "$1's"],
  [/\b(that|there|what)s\b/gi, "$1's"],
  [/\b(youre|you are)\b/gi, "you're"],
  [/\b(u|ya)\b/gi, 'you'],
  [/\bur\b/gi, 'your'],
  [/(?<!\w)'?em\b/gi, 'them'],
  [/\bgonna\b/gi, 'going to'],
  [/\bwanna\b/gi, 'want to'],
  [/\b(lemme|allow me to)\b/gi, 'let me'],
  [/\bgimme\b/gi, 'give me'],
  [/\b(pls|plz)\b/gi, 'please'],
];

export const NEGATION = /\b(not|never|no one|nobody|neither|nor)\b|n't\b/i;

/** Matches any of the alternatives as whole words, in any letter case. */
export function anyOf(...alternatives: string[]): RegExp {
  return new RegExp(String.raw`\b(?:${alternatives.join('|')})\b`, 'i');
}

/** The verbs of a list such as "chop|tear down", as they stand and in -ing. The past is left out. */
export function verbs(list: string): string {
  return list.replaceAll(/(?<=^|\|)(\w+)(\w)/g, (_, stem: string, last: string) =>
    last === 'e' ? `${stem}(?:ee?|e?ing)` : `${stem}${last}(?:${last}?ing)?`,
  );
}

export function sentencesOf(text: string): string[] {
  return SPELLINGS.reduce((plain, [form, usual]) => plain.replaceAll(form, usual), text)
    .split(/(?<=[.!?;])\s+/)
    .filter(Boolean);
}

/** A clause keeps the conjunction that opens it. */
export function clausesOf(sentence: string): string[] {
  return sentence
    .split(/[,:—–]\s*|\s-+\s|\s(?=(?:but|so|and|then|because|since|while|though|until|unless)\b)/i)
    .filter((clause) => clause.trim());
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
