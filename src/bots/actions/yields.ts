import { spoken } from '../../domain/stock.js';
import { failed, type Outcome } from '../../domain/task.js';
import { chanceOfNothing } from '../../rules/drop.js';
import type { Drop } from '../../rules/rule-book.js';
import type { SessionContext } from '../bot-session.js';
import { countHeld } from '../inventory.js';
import { stackOf } from '../sight/entities.js';
import { until } from '../until.js';

/** A drop may burn or be snatched, so even what never fails is tried this often. */
const LEAST_TRIES = 4;
/** A run of bad luck that is rarer than this is taken for a rule of the server. */
const BELIEVABLE_ODDS = 1e-5;
const LATE_DROP_TICKS = 10;

/** A run of work on one kind of block or animal that gave nothing, with the chance of that by the game's rules. */
export interface DrySpell {
  readonly tries: number;
  readonly odds: number;
}

/**
 * Call it before breaking or killing one `from`, and its result afterwards. That fails once the crew has gone without
 * `drops` for longer than luck explains.
 */
export function watchYield(
  context: SessionContext,
  from: string,
  drops: readonly Drop[],
): (outcome: Outcome) => Promise<Outcome> {
  const { bot, teamwork } = context;
  const items = drops.map(({ item }) => item);
  const lying = (item: string): number =>
    context.drops
      .all()
      .map(stackOf)
      .reduce((sum, stack) => sum + (stack?.name === item ? stack.count : 0), 0);
  const total = (): number => items.reduce((sum, item) => sum + countHeld(bot, item) + lying(item), 0);
  const [before, earlier] = [total(), new Set(context.drops.all())];
  const yielded = (): boolean =>
    total() > before ||
    context.drops.all().some((drop) => !earlier.has(drop) && items.includes(stackOf(drop)?.name ?? ''));
  const chance = chanceOfNothing(drops);

  return async (outcome) => {
    if (!outcome.ok || chance === 1) return outcome;
    const got = await until(context, yielded, chance > 0 ? 1 : LATE_DROP_TICKS);
    const last = teamwork.drySpells.get(from) ?? { tries: 0, odds: 1 };
    const spell = { tries: last.tries + 1, odds: last.odds * chance };
    const barren = !got && spell.tries >= LEAST_TRIES && spell.odds < BELIEVABLE_ODDS;
    if (got || barren) teamwork.drySpells.delete(from);
    else teamwork.drySpells.set(from, spell);
    const detail = `${spoken(from)} gave no ${spoken(items.at(-1) ?? '')} ${spell.tries} times running: this server changes what drops`;
    return barren ? failed('forbidden-by-server', detail) : outcome;
  };
}
