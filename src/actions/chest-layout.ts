import { itemOfMark, type ChestView } from '../domain/chest-actions.js';
import { addTo, countOf, pool, type Stock } from '../domain/stock.js';

/**
 * What each chest is to hold once it is sorted, by mark. An item goes to the chest that has most of it already, so that
 * the player's own order survives, and is split only if no chest has room for all of it.
 */
export function layOut(
  chests: readonly ChestView[],
  carried: Stock,
  stackSize: (item: string) => number,
): Stock[] {
  const byItem = new Map<string, [mark: string, count: number][]>();
  for (const [mark, total] of Object.entries(pool([carried, ...chests.map(({ contents }) => contents)]))) {
    const item = itemOfMark(mark);
    const stacks = byItem.get(item) ?? [];
    for (let left = total; left > 0; left -= stackSize(item))
      stacks.push([mark, Math.min(left, stackSize(item))]);
    byItem.set(item, stacks);
  }
  const bins = chests.map(({ slots, contents }) => ({ free: slots, contents, target: {} as Stock }));
  const largestFirst = [...byItem].sort(
    ([a, these], [b, those]) => those.length - these.length || a.localeCompare(b),
  );
  for (const [, stacks] of largestFirst) {
    const marks = [...new Set(stacks.map(([mark]) => mark))];
    const held = ({ contents }: { contents: Stock }): number =>
      marks.reduce((sum, mark) => sum + countOf(contents, mark), 0);
    while (stacks.length > 0) {
      const fits = (free: number): number => Math.min(free, stacks.length);
      const [bin] = bins.toSorted(
        (a, b) => fits(b.free) - fits(a.free) || held(b) - held(a) || b.free - a.free,
      );
      if (!bin || bin.free === 0) break;
      for (const [mark, count] of stacks.splice(0, bin.free)) {
        addTo(bin.target, mark, count);
        bin.free -= 1;
      }
    }
  }
  return bins.map(({ target }) => target);
}
