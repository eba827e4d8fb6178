import type { Line, Turn } from '../../domain/mind.js';
import { describeStock, spoken } from '../../domain/stock.js';
import { neededFor } from '../../rules/needs.js';
import type { RuleBook } from '../../rules/rule-book.js';

export interface Digression {
  readonly bot: string;
  readonly complaint: string;
}

export function wasObjectedTo(bot: string, lines: readonly Line[]): boolean {
  return lines.some(({ objectsTo }) => objectsTo === bot);
}

/** A crew mate whose reports show it making something that the goal has no use for. */
export function findDigression(rules: RuleBook, { situation, speaker, lines }: Turn): Digression | null {
  // What an objective needs changes as it goes, so its items do not tell what is of use.
  if (situation.goal.objective) return null;
  let useful: Set<string> | undefined;
  for (const { name, tasks, inventory } of situation.crew) {
    if (name === speaker || wasObjectedTo(name, lines)) continue;
    const claimed = situation.history.findLastIndex(({ proposal }) => proposal[name]?.length);
    const last = tasks.at(-1) ?? situation.history[claimed]?.proposal[name]?.at(-1);
    if (last?.skill !== 'craft' || !last.item) continue;
    // Once it is made, it shows in the inventory; and it is only mentioned once.
    if (
      tasks.length === 0 &&
      (!inventory[last.item] || wasObjectedTo(name, situation.history.slice(claimed + 1)))
    )
      continue;
    useful ??= neededFor(Object.keys(situation.goal.items), rules);
    if (useful.has(last.item)) continue;
    const complaint = `we have no use for ${spoken(last.item)}. We're after ${describeStock(situation.goal.items)}.`;
    return { bot: name, complaint };
  }
  return null;
}
