import { InputError } from '../domain/errors.js';
import { spoken } from '../domain/stock.js';
import { FAMILY_LABELS } from './item-list.js';
import { readOrder, type Scene } from './read-order.js';
import { EXAMPLE_ORDERS } from './wordings.js';

const SHOWN = 7;
/** The last words of a name may be all that has been typed of it, but a name has no more than this many. */
const LAST_WORDS = /(?<![a-z_])(?=((?:[a-z]+[ _]){0,4}[a-z]*)$)[a-z]/gi;
/** All that may stand before the first word of an order. */
const OPENING = /^\s*(?:[!！]\s*(?:goal\b[\s:]*)?)?(?:@?\w+[,:]\s*|@\w+\s+)?$/i;
/** What may have to follow a name before the order can be read. */
const ENDINGS = ['', ' in chest at 0 0 0'];
const MAX_LENGTH = 200;
const SETS = [
  ...['wooden', 'stone', 'iron', 'golden', 'diamond'].map((material) => `${material} tools`),
  ...['leather', 'iron', 'golden', 'diamond'].map((material) => `${material} armor`),
];

export interface Completion {
  /** What the last words may be the start of. */
  readonly name: string;
  /** The whole order, with that spelt out. */
  readonly text: string;
  /** The item that it names, if it names just one. */
  readonly item?: string;
}

export interface Offers {
  readonly blueprints: readonly string[];
  canGet(item: string): boolean;
}

/** Ways to finish the last words of an order. Those that carry on the most words come first, then the shortest. */
export function completeOrder(typed: string, scene: Scene, offers: Offers): Completion[] {
  if (typed.length > MAX_LENGTH) return [];
  const players = scene.players.filter((player) => !scene.bots.includes(player));
  const orders = [
    ...EXAMPLE_ORDERS,
    ...offers.blueprints.map((name) => `build ${name}`),
    ...players.flatMap((player) => [`follow ${player}`, `guard ${player}`]),
  ];
  const things = [
    ...[...FAMILY_LABELS, ...SETS].map((name) => ({ name, item: undefined })),
    ...scene.rules.items.map((item) => ({ name: spoken(item), item })),
  ];
  for (const { index, 1: words = '' } of typed.matchAll(LAST_WORDS)) {
    const [before, start] = [typed.slice(0, index), spoken(words.toLowerCase())];
    if (start.length < 2) break;
    const rank = (name: string): number => (name.startsWith(start) ? 0 : 100) + name.length;
    const named = things
      .filter(({ name }) => ` ${name}`.includes(` ${start}`))
      .sort((a, b) => rank(a.name) - rank(b.name));
    const fits = named[0] && ENDINGS.some((ending) => isRead(before + named[0]?.name + ending, scene));
    const found: Completion[] = (OPENING.test(before) ? orders : [])
      .filter((name) => name.toLowerCase().startsWith(start))
      .map((name) => ({ name, text: before + name }));
    for (const { name, item } of fits ? named : []) {
      if (found.length >= SHOWN) break;
      if (!item || offers.canGet(item)) found.push({ name, text: before + name, item });
    }
    if (found.length === 0 && named.length === 0) continue;
    return found.length === 1 && found[0]?.name.toLowerCase() === start ? [] : found.slice(0, SHOWN);
  }
  return [];
}

function isRead(text: string, scene: Scene): boolean {
  try {
    return readOrder(text, scene) !== undefined;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
