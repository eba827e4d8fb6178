import { isDeepStrictEqual } from 'node:util';
import type { GoalRequest } from '../crew/coordinator.js';
import { Deliveries } from '../crew/deliveries.js';
import type { Area } from '../domain/conduct.js';
import { InputError } from '../domain/errors.js';
import type { EventOf, JournalEvent } from '../domain/event.js';
import { playerOf } from '../domain/goal.js';
import type { Stock } from '../domain/stock.js';
import { goalsOf, listRuns, readJournal, type Run } from '../journal/index.js';

/** Runs to look back over for the last one that served this server. */
const LOOK_BACK = 20;

export interface CarryOver {
  /** Oldest first, less what their players already have. */
  readonly goals: GoalRequest[];
  /** What owners protected in chat. */
  readonly areas: Area[];
}

/**
 * What earlier runs on the same server left open. A run that resumes copies all of it into its own journal,
 * so the search stops at the last such run that got as far as to start on a goal.
 */
export function carryOver(
  dataDir: string,
  place: Pick<EventOf<'run-started'>, 'server' | 'seed'>,
  inventories: Readonly<Record<string, Stock>>,
): CarryOver {
  const carried: CarryOver = { goals: [], areas: [] };
  const copied = new Set<string | undefined>();
  for (const run of listRuns(dataDir).slice(-LOOK_BACK).reverse()) {
    const events = readable(run);
    const [start] = events;
    if (start?.type !== 'run-started' || start.server !== place.server || start.seed !== place.seed) continue;
    carried.goals.unshift(
      ...unfinished(run, events, inventories).filter(({ resumes }) => !copied.has(resumes)),
    );
    for (const event of events) {
      if (event.type === 'goal-queued') copied.add(event.spec.resumes);
      const known = (area: Area): boolean => carried.areas.some((other) => isDeepStrictEqual(area, other));
      if (event.type === 'area-protected' && !known(event.area)) carried.areas.push(event.area);
    }
    if (start.settings.resumes && events.some(({ type }) => type === 'goal-started')) break;
  }
  return carried;
}

/** A damaged journal must not keep the crew from starting. */
function readable({ path }: Run): JournalEvent[] {
  try {
    return readJournal(path);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    process.emitWarning(`Its goals are not resumed: ${error.message}`);
    return [];
  }
}

function unfinished(
  run: Run,
  events: readonly JournalEvent[],
  inventories: Readonly<Record<string, Stock>>,
): GoalRequest[] {
  return goalsOf(events)
    .filter(({ state }) => state !== 'ended')
    .map(({ spec: { id, ...goal } }) => {
      const deliveries = new Deliveries(playerOf(goal));
      for (const event of events) if (event.goal === id) deliveries.follow(event);
      for (const [bot, inventory] of Object.entries(inventories)) {
        const inferred = deliveries.settle(bot, inventory);
        if (inferred) deliveries.follow(inferred);
      }
      return { ...goal, items: deliveries.outstanding(goal.items), resumes: `${run.id}/${id}` };
    });
}
