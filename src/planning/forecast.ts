import { applyEffect, effectOf, resourcesOf } from '../actions/apply-task.js';
import { HAND_OVER_TICKS, walkTicks } from '../actions/costs.js';
import { describeTask } from '../actions/describe-task.js';
import { roleOf } from '../actions/registry.js';
import type { Sighting } from '../domain/bot-state.js';
import { playerOf } from '../domain/goal.js';
import type { Member, Problem, Situation } from '../domain/mind.js';
import { distance } from '../domain/position.js';
import { addTo, countOf, describeStock, isEmpty, pool, shortfall, type Stock } from '../domain/stock.js';
import type { Split, Task } from '../domain/task.js';
import { STATIONS } from '../rules/block-lists.js';
import type { RuleBook } from '../rules/rule-book.js';
import { sharedSight } from './shared-sight.js';
import { Timeline } from './timing.js';

/** One bot once its tasks are done. */
export class BotForecast extends Timeline {
  /** How many of its tasks can be done. */
  done = 0;

  constructor(
    rules: RuleBook,
    member: Member,
    stations: Iterable<string>,
    readonly tasks: readonly Task[],
  ) {
    super(rules, member, stations);
  }
}

export interface Forecast {
  readonly prospects: ReadonlyMap<string, BotForecast>;
  /** The whole crew's inventories. */
  readonly stock: Stock;
  /** Handed to the player whose goal it is, or put into its chest. */
  readonly delivered: Stock;
  /** Tables that the tasks will leave standing. */
  readonly tables: readonly Sighting[];
  /** What the tasks will leave in the chests. */
  readonly containers: Situation['containers'];
  /** Of the bots that the split names. */
  readonly problems: readonly Problem[];
}

/** Plays a split through on the rules. Bots that it does not name carry on with the tasks that they have. */
export function forecast(rules: RuleBook, situation: Situation, split: Split = {}): Forecast {
  const { crew, goal } = situation;
  const inSight = STATIONS.flatMap((name) => sharedSight(crew).get(name) ?? []);
  const { stations } = resourcesOf({}, [...inSight, ...(situation.remembered ?? [])]);
  const prospects = new Map<string, BotForecast>();
  for (const member of crew) {
    const tasks = (Object.hasOwn(split, member.name) && split[member.name]) || member.tasks;
    prospects.set(member.name, new BotForecast(rules, member, stations, tasks));
  }
  const delivered: Stock = {};
  const tables: Sighting[] = [];
  const containers = openContainers(situation);
  const misdirected = ({ member }: BotForecast, { skill, to = 'nobody' }: Task): string | null =>
    skill === 'hand-over' && (to === member.name || (!prospects.has(to) && to !== playerOf(goal)))
      ? `cannot hand anything to ${to}`
      : null;

  const perform = (prospect: BotForecast, task: Task): boolean => {
    const carried = countOf(prospect.inventory, 'crafting_table');
    if (misdirected(prospect, task) ?? prospect.perform(task)) return false;
    const { skill, item = '', count = 1, at } = task;
    if (skill === 'craft' && countOf(prospect.inventory, 'crafting_table') < carried) {
      const { position } = prospect;
      tables.push({ kind: 'block', name: 'crafting_table', position, count: 1, buried: 0, owned: false });
    }
    const receiver = skill === 'hand-over' ? prospects.get(task.to ?? '') : undefined;
    if (skill === 'hand-over' || task.delivers) addTo(receiver?.inventory ?? delivered, item, count);
    if (receiver) meet(prospect, receiver);
    const chest =
      roleOf(task) === 'fetch' && containers?.find(({ position }) => at && distance(at, position) < 1);
    if (chest) addTo(chest.contents, item, -count);
    const victim = skill === 'attack' && prospects.get(task.from ?? '');
    if (victim) addTo(victim.inventory, item, -count);
    return true;
  };

  // A bot that is stuck may be waiting for a hand-over, so go round until nobody gets any further.
  for (let moved = true; moved;) {
    moved = false;
    for (const prospect of prospects.values()) {
      for (let task; (task = prospect.tasks[prospect.done]) && perform(prospect, task); moved = true)
        prospect.done += 1;
    }
  }

  const stuck = [...prospects.values()].flatMap(({ tasks, done }) => tasks.slice(done));
  const problems = Object.keys(split).flatMap((bot): Problem[] => {
    const prospect = prospects.get(bot);
    if (!prospect) return [{ bot, reason: `${bot} is not in the crew` }];
    const gifts = stuck.filter(({ skill, to }) => skill === 'hand-over' && to === bot);
    const awaited = (giver: BotForecast): boolean =>
      giver.tasks.some((task) => gifts.includes(task)) && !isAwaiting(giver, stuck);
    const onItsWay = [...prospects.values()].some(awaited) ? gifts : [];
    const faults = faultsOf(rules, prospect, onItsWay, (task) => misdirected(prospect, task));
    return faults.map((fault) => ({ bot, reason: `${bot} ${fault}` }));
  });
  const stock = pool([...prospects.values()].map(({ inventory }) => inventory));
  return { prospects, stock, delivered, tables, containers, problems };
}

/** A chest that could not be got at is not counted on again. */
function openContainers({ containers, setbacks }: Situation): Situation['containers'] {
  const barred = setbacks.filter(
    ({ task, failure, progressed }) =>
      roleOf(task) === 'fetch' && !progressed && !failure.contents && failure.reason !== 'no-room',
  );
  return containers
    ?.filter(({ position }) => !barred.some(({ task }) => task.at && distance(task.at, position) < 1))
    .map((container) => ({ ...container, contents: { ...container.contents } }));
}

function isAwaiting({ member }: BotForecast, stuck: readonly Task[]): boolean {
  return stuck.some(({ skill, to }) => skill === 'hand-over' && to === member.name);
}

/**
 * Everything that stops the tasks that are left. Each is taken as done in spite of its fault, and the `gifts` of a
 * crew mate who is stuck as given, so that no fault is named that only follows from another.
 */
function faultsOf(
  rules: RuleBook,
  { member, tasks, done, inventory, stations }: BotForecast,
  gifts: readonly Task[],
  misdirected: (task: Task) => string | null,
): string[] {
  const given = gifts.map(({ item = '', count = 1 }) => ({ [item]: count }));
  const has = { inventory: pool([inventory, ...given]), stations: new Set(stations) };
  return tasks.slice(done).flatMap((task, index) => {
    const effect = effectOf(rules, task, has);
    const fault = misdirected(task) ?? effect.obstacle;
    applyEffect(
      { gives: task.item && roleOf(task) !== 'give' ? { [task.item]: task.count ?? 1 } : {}, ...effect },
      has,
    );
    return fault ? fault + burntBefore(rules, member, tasks.slice(0, done + index), task) : [];
  });
}

/** Names the fuel of an earlier smelt, if the task would have had its ingredients but for that. */
function burntBefore(rules: RuleBook, member: Member, earlier: readonly Task[], task: Task): string {
  const has = resourcesOf(member.inventory, member.sightings);
  let burnt = { fuel: {}, smelt: task };
  for (const smelt of earlier) {
    const effect = effectOf(rules, smelt, has);
    const fuel = Object.entries(effect.uses ?? {}).filter(([item]) => rules.fuelTicks(item) > 0);
    if (smelt.skill === 'smelt') burnt = { fuel: Object.fromEntries(fuel), smelt };
    applyEffect(effect, has);
  }
  const { uses = {} } = effectOf(rules, task, { ...has, inventory: pool([has.inventory, burnt.fuel]) });
  const missed = shortfall(
    shortfall(uses, has.inventory),
    shortfall(uses, pool([has.inventory, burnt.fuel])),
  );
  return isEmpty(missed) ? '' : `, having burnt ${describeStock(burnt.fuel)} to ${describeTask(burnt.smelt)}`;
}

function meet(giver: BotForecast, receiver: BotForecast): void {
  const ticks = Math.max(giver.ticks, receiver.ticks) + walkTicks(giver.position, receiver.position) / 2;
  giver.ticks = receiver.ticks = ticks + HAND_OVER_TICKS;
  giver.position = receiver.position;
}
