import { InputError } from '../domain/errors.js';
import type { Position } from '../domain/position.js';
import type { RuleBook } from '../rules/rule-book.js';

/**
 * What a kind of order has besides the words. Those come in lower case with single spaces, without filler, and with
 * synonyms and coordinates in their plainest form: "could you light up 1, 64, -3?" is `light at 1 64 -3`.
 */
export interface ReadContext {
  readonly rules: RuleBook;
  /** The order as it was typed, for a name or a path that must keep its letter case. */
  readonly typed: string;
  /** The player who gave it in chat. */
  readonly speaker: string | null;
  /** Players and bots that are known, spelt as the server spells them. */
  readonly players: readonly string[];
  /** The block that the speaker stands in, or else the crew's home or its first bot. May throw an `InputError`. */
  here(): Position;
  /** The chest that the speaker looks at, or else the nearest. May throw an `InputError`. */
  chest(): Position;
  /** Has a guess said aloud, as in `I took "dimonds" for diamond.` */
  doubt(sentence: string): void;
}

/** Words that were not understood, as against an order that was understood and is wrong. A model may try them. */
export class UnreadError extends InputError {}

const WHOLE = String.raw`-?\d+`;
const XYZ = `(${WHOLE}) (${WHOLE}) (${WHOLE})`;
const WORLD_BORDER = 30_000_000;
const HEIGHT = { min: -64, max: 319 };

/** What follows `verb`, or null if the words start otherwise. */
export function after(verb: string, words: string): string | null {
  if (words === verb) return '';
  return words.startsWith(`${verb} `) ? words.slice(verb.length + 1) : null;
}

/** Takes the first match out of the words. */
export function take(pattern: string, words: string): { found: string[] | null; rest: string } {
  const match = new RegExp(`(?:^| )(?:${pattern})(?= |$)`).exec(words);
  if (!match) return { found: null, rest: words };
  const rest = words.slice(0, match.index) + words.slice(match.index + match[0].length);
  return { found: match.slice(1), rest: rest.trim() };
}

/** Takes out `X Y Z`, which must follow `lead` if that is given. */
export function takePosition(words: string, lead = ''): { position: Position | null; rest: string } {
  const { found, rest } = take(`${lead && `${lead} `}${XYZ}`, words);
  if (!found) return { position: null, rest };
  const [x = 0, y = 0, z = 0] = found.map((digits) => Number(digits) + 0);
  if (Math.max(Math.abs(x), Math.abs(z)) > WORLD_BORDER || y < HEIGHT.min || y > HEIGHT.max)
    throw new InputError(`${found.join(' ')} is outside the world. Give X, then the height, then Z.`);
  return { position: { x, y, z }, rest };
}

/** Refuses words that are left over: one that is not understood must not be passed by. */
export function requireNoMore(rest: string, usage: string): void {
  if (rest !== '') throw new UnreadError(`I don't follow "${rest.slice(0, 40)}". Say it like this: ${usage}`);
}

/** Reads all of `[at X Y Z] [radius R]`. */
export function readSite(
  words: string,
  context: ReadContext,
  limits: { readonly radius: number; readonly maxRadius: number; readonly usage: string },
): { at: Position; radius: number } {
  const { found, rest: place } = take(`radius (${WHOLE})`, words);
  const { position, rest } = takePosition(place, 'at');
  requireNoMore(rest, limits.usage);
  const radius = found ? Number(found[0]) : limits.radius;
  if (radius < 1 || radius > limits.maxRadius)
    throw new InputError(`Give a radius from 1 to ${limits.maxRadius}, like this: ${limits.usage}`);
  return { at: position ?? context.here(), radius };
}

/** Reads all of `X Y Z to X Y Z`, as its lowest and highest corners. */
export function readBox(words: string, usage: string): { min: Position; max: Position } {
  const { position: b, rest: first } = takePosition(words, 'to');
  const { position: a, rest } = takePosition(first);
  if (!a || !b) throw new InputError(`Give two corners, like this: ${usage}`);
  requireNoMore(rest, usage);
  const corner = (pick: (a: number, b: number) => number): Position => ({
    x: pick(a.x, b.x),
    y: pick(a.y, b.y),
    z: pick(a.z, b.z),
  });
  return { min: corner(Math.min), max: corner(Math.max) };
}

/** Takes `in chest at X Y Z` or `in this chest` off the end. `into` is the same. */
export function takeChest(words: string, context: ReadContext): { chest: Position | null; rest: string } {
  const [, rest, place] = /^(.*?) ?\bin(?:to)? (?:this chest$|chest\b ?(.*))/.exec(words) ?? [];
  if (rest === undefined) return { chest: null, rest: words };
  if (!place) return { chest: context.chest(), rest };
  const usage = 'chest at 12 64 -3';
  const { position, rest: unread } = takePosition(place, 'at');
  requireNoMore(unread, usage);
  return { chest: position, rest };
}

/** Reads all of `[PLAYER]`. Nobody, or `me`, is the speaker. */
export function readPlayer(words: string, { speaker, players, typed }: ReadContext, usage: string): string {
  if (words === '' || words === 'me') {
    if (speaker === null) throw new InputError(`Name a player, like this: ${usage}`);
    return speaker;
  }
  const known = players.find((name) => name.toLowerCase() === words);
  if (known) return known;
  // Outside chat the player may not have been seen yet.
  const named = speaker === null && typed.split(/\s+/).find((word) => word.toLowerCase() === words);
  if (named && /^\.?\w{1,16}$/.test(named)) return named;
  throw new InputError(`We have seen no player called "${words.slice(0, 40)}". Say it like this: ${usage}`);
}

/** Takes the word by which an owner lets the crew break what somebody built off the end. */
export function takeConfirmation(words: string): { confirmed: boolean; rest: string } {
  const rest = words.replace(/ confirm(?:ed)?$/, '');
  return { confirmed: rest !== words, rest };
}
