import { isGathering } from '../actions/registry.js';
import type { Presence } from '../crew/roster.js';
import type { Member } from '../domain/mind.js';
import { countOf, pool, type Stock } from '../domain/stock.js';
import type { AssignedTask, Order } from '../domain/task.js';

/** What a bot's queue is busy with: one of its tasks, or getting into place for a hand-over. */
export interface Activity {
  readonly kind: 'task' | 'receive' | 'approach';
  readonly order: Order;
  readonly node?: AssignedTask;
  readonly abort: AbortController;
  /** The inventory at the start. Items in a grid, an oven or the air are in no report, so plans go by this. */
  readonly before: Stock;
  /** Something that it threw may be in the air. */
  thrown?: boolean;
  stopped?: Promise<void>;
}

/** A bot as minds see it: with what is left of its task in hand, and no other. */
export function memberOf({ name, state, sightings }: Presence, activity: Activity | undefined): Member {
  const task = activity?.abort.signal.aborted ? undefined : activity?.node?.task;
  if (task && isGathering(task)) {
    const { item = '' } = task;
    const wanted = (activity?.order.hold ?? 0) - countOf(state.inventory, item);
    if (wanted <= 0) return { ...state, name, sightings, tasks: [] };
    // What lies at its feet is as good as got. One is left to the task, which has yet to pick it all up.
    const lying = Math.min(wanted - 1, countOf(state.lying ?? {}, item));
    const inventory = pool([state.inventory, { [item]: lying }]);
    return { ...state, name, sightings, inventory, tasks: [{ ...task, count: wanted - lying }] };
  }
  // A mind that improvises must see what its steps have brought.
  const inventory = activity && activity.order.skill !== 'improvise' ? activity.before : state.inventory;
  return { ...state, name, sightings, inventory, tasks: task ? [task] : [] };
}
