import { counted, countOf, pool, shortfall } from '../../domain/stock.js';
import type { Split, Task } from '../../domain/task.js';
import { fillsWait } from '../../actions/apply-task.js';
import { isGathering } from '../../actions/registry.js';
import { ticksFor, type BotForecast } from '../../planning/forecast.js';
import type { RuleBook } from '../../rules/rule-book.js';
import { tasksOf, type Appraisal } from './appraisal.js';
import { describeWork, type Move } from './move.js';
import { OVERHEAD_TICKS, overhead, RIVALS } from './quote.js';

/** Hunters beyond those that a forecast calls for. More would only thin the herd. */
const SPARE_HUNTERS = 2;

/** Takes over part of the errand of whoever will finish last, if that ends it sooner. */
export function assistanceMove(appraisal: Appraisal, others: readonly BotForecast[]): Move | null {
  for (const mate of slowestMates(appraisal).slice(0, RIVALS + 1)) {
    const move =
      joinSearch(appraisal, mate) ??
      shareErrand(appraisal, mate, others.length + 1) ??
      joinHunt(appraisal, mate);
    if (move) return move;
  }
  return null;
}

/** A bot that has only its smelting left digs on for a crew mate who is behind with the same ore. */
export function digOnMove(appraisal: Appraisal): Move | null {
  const { tasks } = appraisal.me;
  const smelting = tasks.findLast(({ skill }) => skill === 'smelt');
  if (!smelting || tasks.slice(0, tasks.indexOf(smelting)).some(isGathering)) return null;
  const mate = slowestMates(appraisal).find((other) => aimOf(other.tasks)?.item === smelting.item);
  return mate ? shareErrand(appraisal, mate, 1, smelting) : null;
}

/** Tells a crew mate to get fewer, when windfalls have brought the crew part of what it is to hold. */
export function trimMove(appraisal: Appraisal): Move | null {
  const { rules, owed, bill, forecast, situation } = appraisal;
  if (situation.goal.destination.kind !== 'crew') return null;
  for (const mate of slowestMates(appraisal)) {
    const last = mate.tasks.at(-1);
    const { item = '', count = 1 } = last ?? {};
    if (!last || !isGathering(last) || countOf(owed, item) === 0) continue;
    const spare = Math.min(count - 1, countOf(forecast.stock, item) - countOf(bill.uses, item));
    const tasks = shorten(mate.tasks, last, spare);
    if (ticksFor(rules, mate.member, tasks) + 2 * OVERHEAD_TICKS > ticksFor(rules, mate.member, mate.tasks))
      continue;
    const { name } = mate.member;
    const text = `We have ${counted(spare, item)} to spare between us, so ${name}, you only need ${count - spare}.`;
    return { proposal: { [name]: tasks }, text };
  }
  return null;
}

/** Calls the hunters back, or lowers their counts, when another has been luckier. */
export function recallMove(appraisal: Appraisal): Move | null {
  const proposal: Split = {};
  for (const { tasks, member } of slowestMates(appraisal)) {
    const [hunt] = tasks;
    const count =
      hunt?.skill === 'hunt' && tasks.length === 1 ? lackOf(appraisal, hunt.item ?? '') : Infinity;
    if (hunt && count < (hunt.count ?? 1)) proposal[member.name] = count > 0 ? [{ ...hunt, count }] : [];
  }
  const told = Object.entries(proposal).map(
    ([bot, [hunt]]) => `${bot}, ${hunt ? `you only need ${hunt.count}` : 'that is enough'}.`,
  );
  return told.length > 0 ? { proposal, text: `We've been lucky. ${told.join(' ')}` } : null;
}

/** How many of an item that the bill takes are not in the crew's hands yet. Infinity for one that is still to be cooked or the like. */
function lackOf({ bill, situation, forecast }: Appraisal, item: string): number {
  const held = shortfall(pool(situation.crew.map(({ inventory }) => inventory)), forecast.delivered);
  const spoken = situation.crew.some(({ tasks }) => tasks.some(({ using = {} }) => countOf(using, item) > 0));
  return spoken || countOf(bill.uses, item) === 0
    ? Infinity
    : Math.max(0, countOf(bill.uses, item) - countOf(held, item));
}

/** An animal may drop nothing, so a free bot hunts beside a crew mate, and whoever is luckier ends it. */
function joinHunt(appraisal: Appraisal, { tasks, member }: BotForecast): Move | null {
  const { rules, me, bill, forecast } = appraisal;
  const [hunt] = tasks;
  if (hunt?.skill !== 'hunt' || !hunt.item || tasks.length > 1 || member.tasks.length === 0) return null;
  const { item } = hunt;
  const spare = countOf(forecast.stock, item) - countOf(bill.uses, item);
  const lack = lackOf(appraisal, item);
  if (lack === 0 || lack === Infinity || spare >= SPARE_HUNTERS || !isChancy(rules, hunt)) return null;
  const mine = tasksOf(appraisal.errandPlanner(me, item)(1));
  if (mine.length !== 1 || mine[0]?.skill !== 'hunt') return null;
  return {
    proposal: { [me.member.name]: mine },
    text: `I'm free, and ${member.name} may be unlucky. I'll ${describeWork(mine)} too.`,
  };
}

function isChancy(rules: RuleBook, { from = '', item }: Task): boolean {
  return rules.animalDrops(from).some((drop) => drop.item === item && (drop.min === 0 || drop.chance < 1));
}

function slowestMates({ me, forecast }: Appraisal): BotForecast[] {
  return [...forecast.prospects.values()]
    .filter((prospect) => prospect !== me && prospect.tasks.length > 0)
    .sort((a, b) => b.ticks - a.ticks);
}

function joinSearch({ me, situation }: Appraisal, mate: BotForecast): Move | null {
  const [search] = mate.tasks;
  if (search?.skill !== 'explore' || search.at) return null;
  // A bot that has run out of places to look would only fail again at once, and use up the crew's attempts.
  const sought = search.lookFor?.[0] ?? '';
  if (situation.setbacks.some(({ bot, task }) => bot === me.member.name && task.lookFor?.includes(sought)))
    return null;
  const text = `I'm free, so I'll help ${mate.member.name} ${describeWork([search])}.`;
  return { proposal: { [me.member.name]: [search] }, text };
}

/** `helpers` bots are free to take as much again. This one may have its `own` smelting of the same still to do. */
function shareErrand(appraisal: Appraisal, mate: BotForecast, helpers: number, own?: Task): Move | null {
  const { rules, me, bill, errands } = appraisal;
  const aim = aimOf(mate.tasks);
  if (!aim?.item) return null;
  const { item, count: theirs = 1 } = aim;
  const most = Math.min(theirs, diggingFor(mate.tasks, aim)?.count ?? 0) - 1;
  if (most < 1 || (countOf(bill.uses, item) === 0 && errands.length === 0)) return null;
  const afterwards = own ? me.tasks.slice(me.tasks.indexOf(own) + 1) : [];
  const plan = appraisal.errandPlanner(me, item);
  const work = (count: number): Task[] => {
    const errand = plan((own?.count ?? 0) + count);
    return errand.feasible ? [...tasksOf(errand), ...afterwards] : [];
  };
  const myTicks = (tasks: readonly Task[]): number =>
    tasks.length > 0 ? ticksFor(rules, me.member, tasks) : Infinity;
  const theirTicks = (count: number): number =>
    ticksFor(rules, mate.member, shorten(mate.tasks, aim, Math.min(count, most)));

  const [alone, first] = [theirTicks(0), myTicks(work(1))];
  const margin = own ? OVERHEAD_TICKS / 2 : overhead(appraisal, item, first);
  if (first + margin > alone) return null;
  const each = most > 1 ? (myTicks(work(most)) - first) / (most - 1) : 0;
  const end = (count: number): number => Math.max(first + each * (count - 1), theirTicks(count * helpers));
  let count = 1;
  while (count < most && first + each * count < end(count)) count += 1;
  const tasks = work(count);
  if (Math.max(myTicks(tasks), theirTicks(count)) + margin > alone) return null;

  const { name } = mate.member;
  const opening = own ? `I've dug my share` : `I'm free`;
  return {
    proposal: { [me.member.name]: tasks, [name]: shorten(mate.tasks, aim, count) },
    text: `${opening}, and ${name} still has ${counted(theirs, item)} to get. I'll ${describeWork(tasks)}; ${name}, you only need ${theirs - count}.`,
  };
}

/** The task that an errand is for. Stone that only fills a wait counts once the ore is dug. */
function aimOf(tasks: readonly Task[]): Task | undefined {
  const [smelting, last] = [tasks.at(-2), tasks.at(-1)];
  const digsOre =
    smelting && last && fillsWait(smelting, last) && (diggingFor(tasks, smelting)?.count ?? 0) > 1;
  return digsOre ? smelting : last;
}

/** The task itself if it is a trip, or the trip that feeds it if it is a smelt. */
function diggingFor(tasks: readonly Task[], aim: Task): Task | undefined {
  const feeds = (task: Task): boolean =>
    isGathering(task) && countOf(aim.using ?? {}, task.item ?? '') === aim.count;
  if (isGathering(aim)) return aim;
  return aim.skill === 'smelt' ? tasks.slice(0, tasks.indexOf(aim)).findLast(feeds) : undefined;
}

/** The same errand for `count` fewer items. Planning it afresh could send the bot back for what it already has. */
function shorten(tasks: readonly Task[], aim: Task, count: number): Task[] {
  const digging = diggingFor(tasks, aim);
  return tasks.map((task) => {
    const less = { ...task, count: (task.count ?? 1) - count };
    if (task === digging) return less;
    return task === aim
      ? { ...less, using: shortfall(task.using ?? {}, { [digging?.item ?? '']: count }) }
      : task;
  });
}
