import type { Goal } from '../domain/goal.js';
import type { Tier } from '../goals/objective.js';

export interface Ranked {
  readonly goal: Goal;
  readonly tier: Tier;
}

const TIERS: readonly Tier[] = ['direct', 'company', 'standing', 'background'];

export function isEndless({ tier }: Pick<Ranked, 'tier'>): boolean {
  return tier === 'company' || tier === 'standing';
}

/** The lowest has first call on a bot: an urgent goal, then those that name their bots, then the rest. */
export function rankOf({ goal, tier }: Ranked): number {
  if (goal.urgent) return 0;
  return 1 + TIERS.indexOf(tier) + (goal.bots && tier !== 'background' ? 0 : TIERS.length);
}

/** Whether `open` does nothing while `other` is open, though that has no work for some of the bots. */
export function givesWay(open: Ranked, other: Ranked): boolean {
  return (
    open.tier !== 'direct' && other.tier === 'direct' && !other.goal.bots && rankOf(other) < rankOf(open)
  );
}
