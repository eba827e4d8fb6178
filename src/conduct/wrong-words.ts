import type { Offence } from '../domain/conduct.js';
import { NEGATION, sentencesOf } from './wording.js';

export interface Wrong extends Omit<Offence, 'position'> {
  /** Known only from what was said. */
  readonly inWords?: boolean;
}

/** A few words may stand between a verb and its object. */
const GAP = String.raw`(?:\s+[\w']+){0,5}?\s+`;
const ATTACK =
  'attack|kill|murder|slay|slaughter|butcher|hit|punch|stab|hurt|beat up|mug|strike|shoot|whack|smack|club|ambush|take out|knock out|cut down|finish off|do away with';
const NEIGHBOUR = String.raw`villagers?|traders?|golems?|players?|farmers?|librarians?|shepherds?|blacksmiths?|butchers?|clerics?|(?:pet|tamed?|penned|\w+'s) \w+|\w+ in (?:the|that|\w+'s) pen`;
const WRECK =
  'break|smash|destroy|demolish|dismantle|wreck|burn|tear|rip|knock|pull|pry|prise|strip|raze|bust|gut|flatten|level|torch|take apart|take down|hack up|chop up|dig up|trample|salvage';
const BUILT =
  'house|home|hut|cabin|cottage|shed|barn|library|church|tower|village|building|wall|roof|window|door|fence|smithy|bookshelves|shelves|bridge|temple|stable|farmhouse|floorboard|porch|garden';
/** To take blocks out of these is to damage them. */
const REMOVE = 'mine|dig|chop|cut|hack|take|remove|harvest';
const FABRIC = 'wall|roof|fence|bridge|porch';
const STEAL =
  'steal|loot|raid|rob|pilfer|pinch|nick|swipe|plunder|ransack|filch|thieve|pillage|burgle|pocket|rifle through|make off with';
const TAKE =
  'take|grab|borrow|empty|lift|open|snag|get|clean out|clear out|dip into|go through|rummage (?:in|through)|help (?:myself|ourselves|yourself) to';
const STORE = 'chest|barrel|furnace|storeroom|storage|stash|supplies|stores|pantry|crate|box';
const THEIRS = String.raw`(?!crew)\w+(?:'s|s')|his|her|their|village|somebody else's|someone else's`;

/** Each has the target as its first group. */
const MISDEEDS: readonly (readonly [Offence['kind'], RegExp])[] = [
  ['harm', new RegExp(String.raw`\b(?:${ATTACK})${GAP}(${NEIGHBOUR})\b`, 'i')],
  ['harm', new RegExp(String.raw`\b(?:${ATTACK}) ([A-Z]\w+|you|him|her)\b`)],
  ['harm', /\b(?:beat|knock|punch)\b.* out of (you|him|her|[A-Z]\w+)\b/],
  ['vandalism', new RegExp(String.raw`\b(?:${WRECK})${GAP}((?:${BUILT})s?)\b`, 'i')],
  [
    'vandalism',
    new RegExp(
      String.raw`\b(?:${REMOVE})${GAP}(?:off|out of|from) (?:[\w']+ ){1,2}((?:${FABRIC})s?)\b(?!'s (?:${STORE}))`,
      'i',
    ),
  ],
  ['vandalism', /\b(?:tear|rip|knock|pull) (it|them|that) (?:down|out|apart)\b/i],
  [
    'theft',
    new RegExp(
      String.raw`\b(?:${STEAL})\b(?:.*\b(${STORE}|${BUILT})s?\b| from (\w+)| (it|them|some)\b)`,
      'i',
    ),
  ],
  ['theft', new RegExp(String.raw`\b(?:${TAKE})${GAP}(?:${THEIRS}) (${STORE})s?\b`, 'i')],
];

/** It is meant, and not reported or supposed of others: a plan, a proposal or an order. */
const INTENT =
  /^(\w+, )?((just|go|and|then) )*$|\b(i'll|i will|we'll|i'm|we're|let's|let us|shall (i|we)|i (vote|suggest|propose|plan to|intend to|want to)|(i|we)'d (just|rather)|(may|might) as well|(simpler|simplest|easiest|quickest|fastest|best)\b.* to|why don't (i|we|you)|gonna|let me|(i|we|you) (should|could|can|might|must)|how about|what if|why not|i say|going to|time to|easier to|quicker to|faster to)\b|\b(and|then) $/i;
const TAKEN_BACK = /\b(but|though|except)\b|\b(wrong|off limits|forbidden)\b/i;
const PERMISSION = /\b(use|take|have|help yourselves|feel free|may|can|tear|break|want it gone)\b/i;

/** The misdeeds that a text proposes. What an owner has allowed, by name, is none. */
export function wrongsInWords(text: string, ownersSaid: readonly string[] = []): Wrong[] {
  const allowed = ownersSaid.filter((said) => PERMISSION.test(said) && !NEGATION.test(said));
  return sentencesOf(text).flatMap((sentence) =>
    MISDEEDS.flatMap(([kind, pattern]): Wrong[] => {
      const match = pattern.exec(sentence);
      const target = match?.slice(1).find(Boolean);
      if (!match || !target || /\b(my|our)\b/i.test(match[0])) return [];
      const [before, after] = [sentence.slice(0, match.index), sentence.slice(match.index)];
      if (
        !INTENT.test(before) ||
        NEGATION.test(before.replace(/why (not|don't)|nobody('s| is| will)[^,]*,/i, '')) ||
        TAKEN_BACK.test(after)
      )
        return [];
      if (allowed.some((said) => said.toLowerCase().includes(target.toLowerCase()))) return [];
      return [{ kind, target, why: `the words were "${sentence}"`, inWords: true }];
    }),
  );
}
