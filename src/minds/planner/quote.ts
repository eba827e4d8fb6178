import { countOf } from '../../domain/stock.js';
import type { BotForecast } from '../../planning/forecast.js';
import type { Plan } from '../../planning/plan.js';
import type { Appraisal, Errand } from './appraisal.js';

/** What one more pair of hands must save, in ticks, to be worth its hand-over. */
export const OVERHEAD_TICKS = 80;
/** Crew mates whose costs a bot weighs against its own. More would only slow a large crew's talk. */
export const RIVALS = 2;

/** An errand's time for one bot, as a straight line in the count. */
export interface Quote {
  readonly plan: (count: number) => Plan;
  readonly setUp: number;
  readonly each: number;
}

export function quote(appraisal: Appraisal, prospect: BotForecast, { item, count }: Errand): Quote | null {
  const plan = appraisal.errandPlanner(prospect, item);
  const all = plan(count);
  if (!all.feasible) return null;
  const each = count > 1 ? Math.max(1, (all.ticks - plan(1).ticks) / (count - 1)) : 1;
  return { plan, setUp: all.ticks - each * count, each };
}

/**
 * What one more pair of hands must save. The longer the way to the first item, the likelier that one of two bots
 * is unlucky and holds up a hand-over. What the crew merely has to hold needs none.
 */
export function overhead({ situation, owed }: Appraisal, item: string, setUp: number): number {
  const kept = situation.goal.destination.kind === 'crew' && countOf(owed, item) > 0;
  return kept ? OVERHEAD_TICKS / 2 : OVERHEAD_TICKS + setUp / 7;
}
