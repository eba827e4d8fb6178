import { partsWithItems } from '../actions/registry.js';
import type { Roster } from '../crew/roster.js';
import { countOf } from '../domain/stock.js';
import type { Order, Task } from '../domain/task.js';
import type { World } from '../world/world.js';

/** The task as an end state, with the whereabouts of what it is aimed at. `hold` is that state, if a plan gives it. */
export function orderFor(
  { roster, world }: { readonly roster: Roster; readonly world: World },
  bot: string,
  task: Task,
  hold?: number,
): Order {
  const other = task.to ?? (task.skill === 'receive' || task.skill === 'attack' ? task.from : undefined);
  const loads = world.ovens.of(bot).filter(({ item }) => item === task.item);
  const order = {
    ...task,
    ...(task.skill === 'unload' && !task.at && { ovens: loads.map(({ position }) => position) }),
    at: (other === undefined ? undefined : world.whereIs(other)) ?? task.at,
    ...(roster.get(task.to ?? '') && { mate: true }),
  };
  if (task.item === undefined) return order;
  const held = countOf(roster.get(bot)?.state.inventory ?? {}, task.item);
  const change = (task.count ?? 1) * (partsWithItems(task) ? -1 : 1);
  return { ...order, hold: hold ?? Math.max(0, held + change) };
}
