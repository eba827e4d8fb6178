import { playerOf } from '../domain/goal.js';
import type { Member, Problem, Situation } from '../domain/mind.js';
import type { Position } from '../domain/position.js';
import { addTo, countOf, pool, type Stock } from '../domain/stock.js';
import type { Split, Task } from '../domain/task.js';
import type { RuleBook } from '../rules/rule-book.js';
import { CRAFT_TICKS, HAND_OVER_TICKS, SEARCH_TICKS, reachTicks, sourceTicks, walkTicks } from './costs.js';
import { STATIONS, applyTask, isGathering, meansOf, sourcesFor, type Means } from './effect.js';
import { sharedSight } from './shared-sight.js';

/** One bot once its tasks are done. */
export interface Prospect extends Means {
  readonly member: Member;
  readonly tasks: readonly Task[];
  position: Position;
  /** From now. */
  ticks: number;
  /** How many of its tasks can be done. */
  done: number;
}

export interface Forecast {
  readonly prospects: ReadonlyMap<string, Prospect>;
  /** The whole crew's inventories. */
  readonly stock: Stock;
  /** Handed to the player whose goal it is. */
  readonly delivered: Stock;
  /** Of the bots that the split names. */
  readonly problems: readonly Problem[];
}

/** Plays a split through on the rules. Bots that it does not name carry on with the tasks that they have. */
export function forecast(rules: RuleBook, situation: Situation, split: Split = {}): Forecast {
  const { crew, goal } = situation;
  const inSight = [...STATIONS].flatMap((name) => sharedSight(crew).get(name) ?? []);
  const { stations } = meansOf({}, [...inSight, ...(situation.remembered ?? [])]);
  const prospects = new Map<string, Prospect>();
  for (const member of crew) {
    const tasks = (Object.hasOwn(split, member.name) && split[member.name]) || member.tasks;
    const { position, inventory } = member;
    prospects.set(member.name, {
      inventory: { ...inventory },
      stations: new Set(stations),
      member,
      tasks,
      position,
      ticks: 0,
      done: 0,
    });
  }
  const delivered: Stock = {};
  const player = playerOf(goal);

  const perform = (prospect: Prospect, task: Task): string | null => {
    const receiver = prospects.get(task.to ?? '');
    const handing = task.skill === 'hand-over';
    if (handing && (receiver === prospect || (!receiver && task.to !== player))) {
      return `cannot hand anything to ${task.to ?? 'nobody'}`;
    }
    const obstacle = applyTask(rules, task, prospect);
    if (obstacle) return obstacle;
    const { item = '', count = 1 } = task;
    if (handing) addTo(receiver?.inventory ?? delivered, item, count);
    const victim = task.skill === 'attack' && prospects.get(task.from ?? '');
    if (victim) addTo(victim.inventory, item, -count);
    if (handing && receiver) meet(prospect, receiver);
    else spendTime(rules, prospect, task);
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
    problems,
  };
}

function meet(giver: Prospect, receiver: Prospect): void {
  const ticks = Math.max(giver.ticks, receiver.ticks) + walkTicks(giver.position, receiver.position) / 2;
  giver.ticks = receiver.ticks = ticks + HAND_OVER_TICKS;
  giver.position = receiver.position;
}

function spendTime(rules: RuleBook, prospect: Prospect, task: Task): void {
  const { count = 1 } = task;
  const source = isGathering(task) ? sourcesFor(rules, task)[0] : undefined;
  if (source) {
    const place = prospect.member.sightings.find(({ name, owned }) => name === source.from && !owned);
    const tools = Object.keys(prospect.inventory).filter((item) => rules.durability(item) > 0);
    const each = Math.min(...[null, ...tools].map((tool) => sourceTicks(rules, source, tool)));
    prospect.ticks += (place ? reachTicks(prospect.position, place) : 0) + (count / source.yield) * each;
    prospect.position = place?.position ?? task.at ?? prospect.position;
  } else if (task.at) {
    prospect.ticks += walkTicks(prospect.position, task.at);
    prospect.position = task.at;
  } else if (task.skill === 'smelt') {
    prospect.ticks += Math.ceil(count / (1 + countOf(prospect.inventory, 'furnace'))) * 200;
  } else {
    prospect.ticks += task.skill === 'explore' ? SEARCH_TICKS.common : CRAFT_TICKS;
  }
}
