import { namesCount } from '../goals/goal-text.js';
import { plainWords, splitAddress } from '../goals/plain-words.js';
import { reword } from '../goals/wordings.js';
import { commandMeant } from './command-wordings.js';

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
  const meant = commandMeant(words);
  if (meant) return { ...line, ...meant, typed: meant.words };
  const [, first = '', after = ''] = FIRST_WORD.exec(words) ?? [];
  // "Protect me" is an order, and so is "give me 3 diamonds" unless it has the "!" of the command.
  const isOrder =
    first === 'protect' ? after === 'me' || (!banged && reword(words) !== words) : words === 'stop moving';
  const isRequest = !banged && (first === 'help' ? after !== '' : first === 'give' && namesCount(after));
  if (!known.commands.includes(first) || isOrder || isRequest)
    return { ...line, command: null, words, typed: said };
  const [, typed = '', asTyped = ''] = FIRST_WORD.exec(said) ?? [];
  return { ...line, command: first, words: after, typed: typed.toLowerCase() === first ? asTyped : after };
}
