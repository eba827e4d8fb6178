import { spoken } from '../../../domain/stock.js';

const SHOWN = 7;
/** Earlier items, and then the verb and count of the one that is being typed. */
const SETTLED =
  /^(?:.*(?:,|\band\s))?\s*(?:(?:craft|make)\s+)?(?:(?:x?\d+x?|an?|one|two|three|four|five)\s+)?(?:stacks? of\s+)?/i;

export interface Completion {
  readonly item: string;
  /** The whole goal, with its last item spelt out. */
  readonly text: string;
}

/** Items that the end of a goal may be the start of: whole names first, then words within names. */
export function completions(typed: string, items: readonly string[]): Completion[] {
  const settled = SETTLED.exec(typed)?.[0] ?? '';
  const start = typed.slice(settled.length).toLowerCase().replaceAll(' ', '_');
  if (start.length < 2) return [];
  const rank = (item: string): number => (item.startsWith(start) ? 0 : 100) + item.length;
  const matches = items.filter((item) => `_${item}`.includes(`_${start}`));
  if (matches.length === 1 && matches[0] === start) return [];
  return matches
    .toSorted((a, b) => rank(a) - rank(b))
    .slice(0, SHOWN)
    .map((item) => ({ item, text: settled + spoken(item) }));
}
