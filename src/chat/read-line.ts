import { plainWords, splitAddress } from '../goals/plain-words.js';
import { reword } from '../goals/wordings.js';

/** A line of chat that is meant for the crew. */
export interface Line {
  /** The bots that it names. Empty when it is for all. */
  readonly bots: readonly string[];
  /** Null when it names no command, and so may be an order. */
  readonly command: string | null;
  /** What follows the command, or else the whole of the line, in plain words. */
  readonly words: string;
  /** The same, as it was typed. */
  readonly typed: string;
  /** False when it may be small talk, as "Alice is back" is, so that failing to read it needs no answer. */
  readonly explicit: boolean;
}

const BANG = /^\s*[!！]\s*(?=[\p{L}\d@])/u;
const FIRST_WORD = /^(\p{L}+)(?![\p{L}\d_])[\s:,]*(.*?)\s*$/su;
const NUMBER = '(?:(?:order|goal|job|number|no\\.?) )?#?(\\d+)';
const ALL =
  '(?:it all|all(?: of it| orders| goals)?|everything|(?:what|whatever) you(?:re doing| are doing)|work(?:ing)?)';

/** Other ways to say a command, in plain words. `$1` becomes its argument. */
const WORDINGS: readonly (readonly [string, string])[] = [
  [
    'status',
    'what(?: are|re) (?:you|u)(?: all| guys)? (?:doing|up to|working on)|hows it going|how is it going|where (?:are|r) (?:you|u)|progress|report|are you done(?: yet)?',
  ],
  [
    'queue',
    '(?:whats|what is) (?:in the queue|next)|(?:list|show)(?: me)?(?: the| your| my)? (?:orders|queue|goals|jobs)|orders',
  ],
  ['stop', `(?:stop|cancel|halt|abort) ${ALL}|halt|abort`],
  ['cancel', `(?:stop|cancel|drop|remove|delete|abort) ${NUMBER}`],
  ['first', `(?:do |put |move )?${NUMBER} (?:first|to the (?:top|front))`],
  ['pause', 'take a break|hold on|hang on'],
  ['resume', 'carry on|continue|unpause|go on|keep going|(?:get )?back to work'],
  [
    'give',
    '(?:give|hand)(?: me| over)? (all|everything)(?: (?:you have|youve got|you got|your stuff|your items))?(?: back)?',
  ],
  [
    'where',
    '(?:where(?:s| is| are)?|do (?:we|you) have|have (?:we|you) got|how (?:many|much)) (?:the |my |our |any )?(.+?)(?: do (?:we|you) have)?',
  ],
  ['inv', 'inventory|what (?:do you have|have you got|are you carrying)|show(?: me)? your inventory'],
  ['sethome', 'set (?:your )?home(?: here)?|this is (?:your |our )?(?:home|base)|make this (?:your )?home'],
  ['donate', '(?:you can )?keep (?:it|them|those)|(?:its|theyre|it is|they are) yours'],
  ['help', 'what can you do|commands'],
];
const WHOLE_LINES = WORDINGS.map(([command, words]) => [command, new RegExp(`^(?:${words})$`)] as const);

/** Null for a line that is not for the crew: one in public with no `!` and no bot's name. */
export function readLine(
  text: string,
  whisper: boolean,
  known: { readonly bots: readonly string[]; readonly commands: readonly string[] },
): Line | null {
  const { bots, rest, marked } = splitAddress(text.replace(BANG, ''), known.bots);
  const banged = BANG.test(text) || (bots.length > 0 && BANG.test(rest));
  if (!banged && !whisper && bots.length === 0) return null;
  const said = rest.replace(BANG, '').trim();
  const line = { bots, explicit: banged || whisper || marked };
  const words = plainWords(said);
  if (words === '' && !banged) return null;
  for (const [command, pattern] of WHOLE_LINES) {
    const match = pattern.exec(words);
    if (match) return { ...line, command, words: match[1] ?? '', typed: match[1] ?? '' };
  }
  const [, first = '', after = ''] = FIRST_WORD.exec(words) ?? [];
  // "Protect me" is an order, and so is "give me 3 diamonds" unless it has the "!" of the command.
  const isOrder = first === 'protect' && (after === 'me' || (!banged && reword(words) !== words));
  const isRequest =
    !banged && (first === 'help' ? after !== '' : first === 'give' && /\d|\b(an?|some)\b/.test(after));
  if (!known.commands.includes(first) || isOrder || isRequest)
    return { ...line, command: null, words, typed: said };
  const [, typed = '', asTyped = ''] = FIRST_WORD.exec(said) ?? [];
  return { ...line, command: first, words: after, typed: typed.toLowerCase() === first ? asTyped : after };
}
