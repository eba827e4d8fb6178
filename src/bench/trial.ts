import { InputError } from '../domain/errors.js';
import type { Destination, Goal } from '../domain/goal.js';
import { between, seededRandom } from '../domain/random.js';
import { addTo, pool, type Stock } from '../domain/stock.js';
import type { Setup } from './setups.js';
import { BENCH_LIMITS, type BenchTask, type SuiteEntry } from './task.js';

/** One task, played once. */
export interface Trial<Side extends Setup> extends SuiteEntry {
  readonly setup: Side;
  readonly bots: number;
  readonly seed: number;
}

/** A task as it falls to a crew with names. */
export interface Casting extends Pick<Goal, 'briefs' | 'knownRecipes'> {
  readonly destination: Destination;
  readonly inventories: Record<string, Stock>;
  readonly deniedRecipes: string[];
}

/**
 * Seed by seed, with the sides of a comparison next to each other, so that a change in the machine's load
 * falls on all of them. `sizeOf` gives the size of crew that a set-up insists on.
 */
export function planTrials<Side extends Setup>(
  entries: readonly SuiteEntry[],
  setups: readonly Side[],
  seeds: readonly number[],
  sizeOf: (setup: Side) => number | undefined,
): Trial<Side>[] {
  const trials: Trial<Side>[] = [];
  for (const seed of seeds) {
    for (const entry of entries) {
      for (const setup of setups) {
        const size = sizeOf(setup);
        const sizes = size ? [size] : typeof entry.task === 'string' ? [0] : entry.task.bots;
        if (trials.push(...sizes.map((bots) => ({ ...entry, setup, bots, seed }))) > BENCH_LIMITS.trials) {
          throw new InputError(`That is more than the limit of ${BENCH_LIMITS.trials} trials.`);
        }
      }
    }
  }
  return trials;
}

/**
 * A crew smaller than the task's shares out the parts of the missing bots in turn. Each of the `dealt` items
 * goes to a bot that the seed picks, or to nobody.
 */
export function cast(task: BenchTask, names: readonly string[], dealt: Stock, seed: number): Casting {
  const shareOut = (parts: readonly Stock[]): [string, Stock][] =>
    names.map((name, bot) => [name, pool(parts.filter((_, place) => place % names.length === bot))]);

  const inventories = shareOut(task.inventories);
  const random = seededRandom(seed, 'deal');
  for (const [item, count] of Object.entries(dealt)) {
    for (let card = 0; card < count; card++) {
      // Two draws each time, so that crews of all sizes are dealt the same items.
      const [isDealt, hand] = [random() < 0.5, inventories[between(random, 0, names.length - 1)]];
      if (isDealt && hand) addTo(hand[1], item, 1);
    }
  }
  return {
    destination:
      typeof task.holder === 'string'
        ? { kind: task.holder }
        : { kind: 'each-bot', holds: Object.fromEntries(shareOut(task.holder)) },
    inventories: Object.fromEntries(inventories),
    deniedRecipes: names.filter((_, bot) => task.deniedRecipes.includes(bot)),
    ...knowledgeOf(task, names),
  };
}

function knowledgeOf(
  { holder, swapsRecipes, prose }: BenchTask,
  names: readonly string[],
): Pick<Goal, 'briefs' | 'knownRecipes'> {
  const byBot = <Value>(valueOf: (isMine: (place: number) => boolean) => Value): Record<string, Value> =>
    Object.fromEntries(names.map((name, bot) => [name, valueOf((place) => place % names.length === bot)]));
  const parts = swapsRecipes && typeof holder !== 'string' ? holder : [];
  const opening = prose?.opening ? [`${names[0]} opens the talk: "${prose.opening}"`] : [];
  return {
    // A bot that plays for a missing one knows what that knew.
    ...(parts.length > 1 && {
      knownRecipes: byBot((isMine) =>
        Object.keys(
          pool(parts.filter((_, place) => parts.some((_other, own) => own !== place && isMine(own)))),
        ),
      ),
    }),
    ...(prose?.goals.every(Boolean) && {
      briefs: byBot((isMine) => {
        const goals = [...new Set(prose.goals.filter((_, place) => isMine(place)))];
        return goals.length > 0 ? [...goals, ...opening].join('\n') : '';
      }),
    }),
  };
}
