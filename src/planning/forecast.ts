import type { Sighting } from '../domain/bot-state.js';
import { playerOf } from '../domain/goal.js';
import type { Member, Problem, Situation } from '../domain/mind.js';
import { distance, type Position } from '../domain/position.js';
import { addTo, countOf, pool, type Stock } from '../domain/stock.js';
import type { Split, Task } from '../domain/task.js';
import type { RuleBook } from '../rules/rule-book.js';
import {
  CRAFT_TICKS,
  HAND_OVER_TICKS,
  SEARCH_TICKS,
  reachTicks,
  smeltTicks,
  sourceTicks,
  unitsFor,
  walkTicks,
} from '../actions/costs.js';
import { STATIONS, applyTask, fillsWait, resourcesOf } from '../actions/apply-task.js';
import { isGathering } from '../actions/registry.js';
import { sourcesFor } from '../actions/gathering.js';
import type { Resources } from '../actions/action.js';
import { sharedSight } from './shared-sight.js';

/** One bot once its tasks are done. */
export interface BotForecast extends Resources {
  readonly member: Member;
  readonly tasks: readonly Task[];
  position: Position;
  /** From now. */
  ticks: number;
  /** The part of that which its last task spent before an oven. */
  waited: number;
  /** How many of its tasks can be done. */
  done: number;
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
  const inSight = [...STATIONS].flatMap((name) => sharedSight(crew).get(name) ?? []);
  const { stations } = resourcesOf({}, [...inSight, ...(situation.remembered ?? [])]);
  const prospects = new Map<string, BotForecast>();
  for (const member of crew) {
    const tasks = (Object.hasOwn(split, member.name) && split[member.name]) || member.tasks;
    prospects.set(member.name, prospectOf(member, tasks, stations));
  }
  const delivered: Stock = {};
  const tables: Sighting[] = [];
  const player = playerOf(goal);
  // A chest that could not be got at is not counted on again.
  const barred = situation.setbacks.filter(
    ({ task, failure, progressed }) =>
      task.skill === 'fetch' && !progressed && !failure.contents && failure.reason !== 'no-room',
  );
  const containers = situation.containers
    ?.filter(({ position }) => !barred.some(({ task }) => task.at && distance(task.at, position) < 1))
    .map(({ position, contents }) => ({ position, contents: { ...contents } }));

  const perform = (prospect: BotForecast, task: Task): string | null => {
    const receiver = prospects.get(task.to ?? '');
    const handing = task.skill === 'hand-over';
    if (handing && (receiver === prospect || (!receiver && task.to !== player))) {
      return `cannot hand anything to ${task.to ?? 'nobody'}`;
    }
    const ovens = countOf(prospect.inventory, 'furnace');
    const carried = countOf(prospect.inventory, 'crafting_table');
    const obstacle = applyTask(rules, task, prospect);
    if (obstacle) return obstacle;
    if (task.skill === 'craft' && countOf(prospect.inventory, 'crafting_table') < carried)
      tables.push({
        kind: 'block',
        name: 'crafting_table',
        position: prospect.position,
        count: 1,
        buried: 0,
        owned: false,
      });
    const { item = '', count = 1 } = task;
    if (handing || task.delivers) addTo(receiver?.inventory ?? delivered, item, count);
    const chest =
      task.skill === 'fetch' &&
      containers?.find(({ position }) => task.at && distance(task.at, position) < 1);
    if (chest) addTo(chest.contents, item, -count);
    const victim = task.skill === 'attack' && prospects.get(task.from ?? '');
    if (victim) addTo(victim.inventory, item, -count);
    if (handing && receiver) meet(prospect, receiver);
    else spendTime(rules, prospect, task, ovens);
    return null;
  };

  // A bot that is stuck may be waiting for a hand-over, so go round until nobody gets any further.
  let problems: Problem[] = [];
  for (let moved = true; moved;) {
    moved = false;
    problems = [];
    for (const [bot, prospect] of prospects) {
      for (const task of prospect.tasks.slice(prospect.done)) {
        const obstacle = perform(prospect, task);
        if (obstacle) {
          if (Object.hasOwn(split, bot)) problems.push({ bot, reason: `${bot} ${obstacle}` });
          break;
        }
        prospect.done += 1;
        moved = true;
      }
    }
  }
  for (const bot of Object.keys(split)) {
    if (!prospects.has(bot)) problems.push({ bot, reason: `${bot} is not in the crew` });
  }
  return {
    prospects,
    stock: pool([...prospects.values()].map(({ inventory }) => inventory)),
    delivered,
    tables,
    containers,
    problems,
  };
}

/** How long the tasks would take one bot, from where it stands and with what it holds. */
export function ticksFor(rules: RuleBook, member: Member, tasks: readonly Task[]): number {
  const prospect = prospectOf(member, tasks, STATIONS);
  for (const task of tasks) {
    const ovens = countOf(prospect.inventory, 'furnace');
    applyTask(rules, task, prospect);
    spendTime(rules, prospect, task, ovens);
    prospect.done += 1;
  }
  return prospect.ticks;
}

function prospectOf(member: Member, tasks: readonly Task[], stations: ReadonlySet<string>): BotForecast {
  const { position, inventory } = member;
  return {
    inventory: { ...inventory },
    stations: new Set(stations),
    cooking: {},
    member,
    tasks,
    position,
    ticks: 0,
    waited: 0,
    done: 0,
  };
}

function meet(giver: BotForecast, receiver: BotForecast): void {
  const ticks = Math.max(giver.ticks, receiver.ticks) + walkTicks(giver.position, receiver.position) / 2;
  giver.ticks = receiver.ticks = ticks + HAND_OVER_TICKS;
  giver.position = receiver.position;
}

function spendTime(rules: RuleBook, prospect: BotForecast, task: Task, ovens: number): void {
  const { count = 1 } = task;
  const source = isGathering(task) ? sourcesFor(rules, task)[0] : undefined;
  const { waited } = prospect;
  prospect.waited = 0;
  if (source) {
    const place = prospect.member.sightings.find(({ name, owned }) => name === source.from && !owned);
    const tools = Object.keys(prospect.inventory).filter((item) => rules.durability(item) > 0);
    const each = Math.min(...[null, ...tools].map((tool) => sourceTicks(rules, source, tool)));
    const work = unitsFor(source, count) * each;
    if (fillsWait(prospect.tasks[prospect.done - 1], task))
      return void (prospect.ticks += Math.max(0, work - waited));
    // A bot that is already digging has come part of the way since it last looked about.
    const { activity, tasks } = prospect.member;
    const digging = prospect.done === 0 && activity === 'working' && tasks[0]?.from === task.from;
    prospect.ticks += (place && !digging ? reachTicks(prospect.position, place) : 0) + work;
    prospect.position = place?.position ?? task.at ?? prospect.position;
  } else if (task.at) {
    prospect.ticks += walkTicks(prospect.position, task.at);
    prospect.position = task.at;
  } else if (task.skill === 'smelt') {
    prospect.waited = smeltTicks(count, ovens);
    prospect.ticks += prospect.waited;
  } else {
    prospect.ticks += task.skill === 'explore' ? SEARCH_TICKS.common : CRAFT_TICKS;
  }
}
