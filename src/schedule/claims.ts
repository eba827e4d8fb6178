import { applyTask, resourcesOf } from '../actions/apply-task.js';
import { isGathering, partsWithItems, roleOf } from '../actions/registry.js';
import { countOf, shortfall } from '../domain/stock.js';
import type { Task } from '../domain/task.js';
import type { BotForecast } from '../planning/forecast.js';
import type { RuleBook } from '../rules/rule-book.js';

/** A supply that a bot has taken on, of which another could take a part. */
export interface Claim {
  readonly holder: BotForecast;
  readonly item: string;
  /** How many it is to bring. */
  readonly count: number;
  /** How many of those it could give up. */
  readonly most: number;
  readonly trip: Task;
  /** Its tasks for that many fewer. Planning afresh could send it back for what it already has. */
  less(count: number): Task[];
}

/** The bot's claims, the last that it will come to first. */
export function claimsOf(rules: RuleBook, holder: BotForecast): Claim[] {
  const { tasks, inventory, member } = holder;
  // What it gets for an objective's own step is its own affair.
  const supplies = tasks.slice(tasks.findLastIndex((task) => roleOf(task) === 'work') + 1);
  const trips = supplies.filter((task) => isGathering(task) && !task.using);
  const lastTrips = trips.filter((trip) => trip === trips.findLast(({ item }) => item === trip.item));
  return lastTrips.toReversed().flatMap((trip): Claim[] => {
    const { item: raw = '', count: gathered = 1 } = trip;
    const later = tasks.slice(tasks.indexOf(trip));
    const smelt = later.find(
      ({ skill, using = {}, count }) => skill === 'smelt' && countOf(using, raw) === count,
    );
    const { item = '', count = 1 } = smelt ?? trip;
    const chain = [trip, smelt, smelt && later.find((task) => task.skill === 'unload' && task.item === item)];
    const less = (fewer: number): Task[] => {
      const has = resourcesOf(member.inventory, []);
      for (const station of holder.stations) has.stations.add(station);
      return tasks
        .map((task) => (chain.includes(task) ? lessen(task, fewer, raw) : task))
        .filter((task) => task.count !== 0 && applyTask(rules, task, has) === null);
    };
    // What is to be made or given of it goes back on the board. Any other task that depends on it must stay.
    const stays = (task: Task): boolean =>
      (task.skill !== 'craft' || task.item === 'furnace') && !partsWithItems(task) && !chain.includes(task);
    const spares = (fewer: number): boolean =>
      less(fewer)
        .filter((task) => tasks.includes(task))
        .filter(stays).length === tasks.filter(stays).length;
    // The last one stays, so that the bot picks up what it has dropped, and has something for its ovens.
    const all = Math.min(gathered, count) - (smelt || trip === member.tasks[0] || tasks[0] === trip ? 1 : 0);
    const most = [Math.min(all, countOf(inventory, item)), all].find((fewer) => fewer > 0 && spares(fewer));
    return [{ holder, item, count, most: most ?? 0, trip, less }];
  });
}

function lessen(task: Task, fewer: number, raw: string): Task {
  const using = task.using && shortfall(task.using, { [raw]: fewer });
  return { ...task, count: (task.count ?? 1) - fewer, ...(using && { using }) };
}
