import { walkTicks } from '../actions/costs.js';
import { isGathering } from '../actions/registry.js';
import { TICKS_PER_SECOND } from '../domain/clock.js';
import type { Member } from '../domain/mind.js';
import { distance } from '../domain/position.js';
import type { Split } from '../domain/task.js';
import type { Plan } from '../planning/plan.js';
import type { Container } from '../world/containers.js';

/** A player may have put something in since then. */
const STALE_TICKS = 120 * TICKS_PER_SECOND;
/** A chest this near is always worth a look before anything is gathered. */
const NEARBY_TICKS = 150;

/**
 * The chests that the free bots should look into before they gather by `plan`: those that they have not seen inside
 * lately, unless the walk is long beside the work. Before a goal is given up, that is all that were not opened `since` it began.
 */
export function chestLooks(
  plan: Plan,
  chests: readonly Container[],
  free: readonly Member[],
  { now, since }: { now: number; since: number },
): Split {
  const tasks = plan.steps.map(({ task }) => task);
  if (plan.feasible && !tasks.some(isGathering)) return {};
  const unsure = !plan.feasible || tasks.some(({ lookFor }) => lookFor);
  const before = unsure ? since : Math.min(since, now - STALE_TICKS);
  const left = new Set(chests.filter(({ usable, readAt }) => usable && readAt < before));
  const walkers = free.map(({ name, position }) => ({ name, position, ticks: 0 }));
  const looks: Split = {};
  while (left.size > 0) {
    const [walker] = walkers.sort((a, b) => a.ticks - b.ticks);
    if (!walker) break;
    const away = ({ position }: Container): number => distance(position, walker.position);
    const chest = [...left].reduce((nearest, next) => (away(next) < away(nearest) ? next : nearest));
    const ticks = walkTicks(walker.position, chest.position);
    left.delete(chest);
    if (ticks > Math.max(NEARBY_TICKS, plan.ticks / 4)) continue;
    (looks[walker.name] ??= []).push({ skill: 'look-in', at: chest.position });
    Object.assign(walker, { position: chest.position, ticks: walker.ticks + ticks + 1 });
  }
  return looks;
}
