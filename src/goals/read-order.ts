import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../domain/errors.js';
import type { Goal } from '../domain/goal.js';
import { addTo, type Stock } from '../domain/stock.js';
import type { RuleBook } from '../rules/rule-book.js';
import { isBuildKind } from './build.js';
import { orderClauses } from './clauses.js';
import { asCooked, WISH, withoutFetching } from './fetching.js';
import { checkLength } from './goal-text.js';
import { readItemList, type Want } from './item-list.js';
import { findItem } from './item-name.js';
import { KINDS } from './kinds.js';
import type { ObjectiveKind } from './objective.js';
import { plainWords, splitAddress } from './plain-words.js';
import { mendSlips } from './slips.js';
import { stock } from './stock.js';
import type { Wants } from './wants.js';
import { reword } from './wordings.js';
import { after, takeChest, UnreadError, type ReadContext } from './words.js';

/** A goal as far as its words give it. */
export type GivenOrder = Pick<Goal, 'text' | 'items' | 'families' | 'destination' | 'objective' | 'bots'>;

export interface Reading {
  readonly order: GivenOrder;
  /** Guesses that the reading rests on, as sentences. */
  readonly doubts: readonly string[];
}

/** Where an order is given, and to whom. */
export interface Scene extends Omit<ReadContext, 'typed' | 'doubt'> {
  readonly bots: readonly string[];
  readonly kinds: readonly ObjectiveKind[];
}

export const AS_IN_CHAT = /^\s*[!！]\s*(?:goal\b[\s:]*)?/i;

const MAKING = new RegExp(
  `^(?:make |(?:${WISH}|put|place) (?=an? |the )|(?!build )(?=(?:an? )?\\w+ (?:here$|at -?\\d)))`,
);

type Meaning = Omit<GivenOrder, 'text' | 'bots'>;

/** For reading an order with no crew at hand. "Here" is then the origin. */
export function offlineScene(rules: RuleBook, bots: readonly string[] = [], kinds = KINDS): Scene {
  return {
    rules,
    bots,
    kinds,
    speaker: null,
    players: [],
    here: () => ({ x: 0, y: 0, z: 0 }),
    chest: noChest,
  };
}

export function noChest(): never {
  throw new InputError('Say which chest, like this: chest at 12 64 -3');
}

/**
 * Reads any order. Throws an `InputError` whose message can be said back, which is an `UnreadError` if the words were
 * not understood. Slips are mended and asides ignored only for a speaker in chat, who hears the guess.
 */
export function readOrder(text: string, scene: Scene): Reading {
  checkLength(text);
  const { bots, rest: said } = splitAddress(text.replace(AS_IN_CHAT, ''), scene.bots);
  const rest = said.replace(AS_IN_CHAT, '');
  const read = (plain: string, ...doubts: string[]): Reading => {
    const meaning = meaningOf(plain, { ...scene, typed: rest, doubt: (doubt) => doubts.push(doubt) });
    return { order: { text: rest.trim(), ...meaning, ...(bots.length > 0 && { bots }) }, doubts };
  };
  const plain = plainWords(rest);
  if (scene.speaker === null) return read(plain);
  const blueprints = (): string[] => scene.kinds.filter(isBuildKind).flatMap((kind) => kind.blueprints());
  const mend = (words: string): ReturnType<typeof mendSlips> =>
    mendSlips(words, blueprints(), (word) => findItem(word, scene.rules) !== null);
  const readMending = (typed: string, ...doubts: string[]): Reading =>
    firstRead([
      () => read(typed, ...doubts),
      () => {
        const mended = mend(typed);
        return read(plainWords(mended.words), ...mended.doubts, ...doubts);
      },
    ]);
  try {
    return readMending(plain);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const found = orderClauses(plain, { ...scene, typed: rest });
    const reading = found && oneOrder(found.clauses, (words) => readMending(words, ...found.doubts));
    if (!reading) throw error;
    return reading;
  }
}

/** The order that the clauses give together, or that each of them gives: "stay here, dont move". */
function oneOrder(clauses: readonly string[], read: (words: string) => Reading): Reading | null {
  const attempt = (words: string): Reading | null => {
    try {
      return read(words);
    } catch (error) {
      if (error instanceof InputError) return null;
      throw error;
    }
  };
  const together = attempt(clauses.join(', '));
  if (together) return together;
  const [first = null, ...others] = clauses.map(attempt);
  return others.every((other) => isDeepStrictEqual(other?.order, first?.order)) ? first : null;
}

/** The first attempt that understands the words. If none does, the first one's error. */
function firstRead<T>(attempts: readonly (() => T)[]): T {
  let unread: UnreadError | undefined;
  for (const attempt of attempts) {
    try {
      return attempt();
    } catch (error) {
      if (!(error instanceof UnreadError)) throw error;
      unread ??= error;
    }
  }
  throw unread;
}

function meaningOf(plain: string, context: Scene & ReadContext): Meaning {
  const words = reword(plain);
  // "Farm 20 wheat" and "light blue dye" start as other orders do. They are for items only if spelt rightly.
  const asItems = (): Meaning => itemOrder(words, context, false);
  for (const kind of context.kinds) {
    const meaning = firstRead([() => orderOf(kind, words, context), asItems]);
    if (meaning) return meaning;
  }
  // "Make a bed" is for an item, and "make a cottage" for a blueprint.
  const asBuilding = (): Meaning => {
    const meaning = meaningOf(words.replace(MAKING, 'build '), context);
    if (!meaning.objective) throw new UnreadError('That is no blueprint.');
    return meaning;
  };
  return firstRead([
    () => itemOrder(words, context, context.speaker !== null),
    ...(MAKING.test(words) ? [asBuilding] : []),
  ]);
}

function orderOf(kind: ObjectiveKind, words: string, context: ReadContext): Meaning | null {
  const spec = kind.read?.(words, context);
  return spec ? { items: {}, destination: { kind: 'crew' }, objective: { ...spec, kind: kind.kind } } : null;
}

function itemOrder(words: string, context: ReadContext, guess: boolean): Meaning {
  const kept = after('keep', words);
  const { chest, rest } = takeChest(kept ?? withoutFetching(words), context);
  if (kept !== null && !chest) throw new UnreadError('Say it like this: keep 64 logs in this chest');
  const wants = wantsOf(asCooked(words, readItemList(rest, context, guess), context));
  if (kept !== null)
    return { ...wants, destination: { kind: 'crew' }, objective: { kind: stock.kind, at: chest } };
  if (chest) return { ...wants, destination: { kind: 'chest', at: chest } };
  const { speaker: name } = context;
  return { ...wants, destination: name === null ? { kind: 'crew' } : { kind: 'player', name } };
}

function wantsOf(list: readonly Want[]): Wants {
  const items: Stock = {};
  for (const {
    anyOf: [item = ''],
    count,
    label,
  } of list)
    if (!label) addTo(items, item, count);
  const families = list.flatMap(({ label, ...family }) => (label ? { ...family, label } : []));
  return { items, ...(families.length > 0 && { families }) };
}
