import { distance } from '../../domain/position.js';
import { counted, countOf, isEmpty, shortfall, spoken } from '../../domain/stock.js';
import type { Task } from '../../domain/task.js';
import { isGathering } from '../../planning/effect.js';
import type { Prospect } from '../../planning/forecast.js';
import type { Plan } from '../../planning/plan.js';
import { tasksOf, type Appraisal, type Errand } from './appraisal.js';
import { describeWork, type Move } from './move.js';

/** What one more pair of hands must save, in ticks, to be worth its hand-over. */
const OVERHEAD_TICKS = 80;
/** A forecast leaves out the tunnels between ores, so it runs short. */
const FORECAST_SLACK = 1.3;
/** Crew mates whose costs a bot weighs against its own. More would only slow a large crew's talk. */
const RIVALS = 2;

/** An errand's time for one bot, as a straight line in the count. */
interface Quote {
  readonly plan: (count: number) => Plan;
  readonly setUp: number;
  readonly each: number;
}

/** The longer the way to the first item, the likelier that one of two bots is unlucky and holds up both. */
function overhead({ setUp }: Quote): number {
  return OVERHEAD_TICKS + setUp / 7;
}

function quote(appraisal: Appraisal, prospect: Prospect, { item, count }: Errand): Quote | null {
  const plan = appraisal.errandPlanner(prospect, item);
  const all = plan(count);
  if (!all.feasible) return null;
  const each = count > 1 ? Math.max(1, (all.ticks - plan(1).ticks) / (count - 1)) : 1;
  return { plan, setUp: all.ticks - each * count, each };
}

/**
 * The errands that this bot could claim, best first. It shares the free hands out so that the longest errand
 * is as short as can be, and claims one share of a long errand that suits it better than the others.
 */
export function errandMoves(appraisal: Appraisal, others: readonly Prospect[]): Move[] {
  const { me } = appraisal;
  const shares = appraisal.errands.flatMap((errand) => {
    const mine = quote(appraisal, me, errand);
    return mine ? [{ ...errand, ...mine, hands: 1 }] : [];
  });
  type Share = (typeof shares)[number];
  const time = (share: Share, hands = share.hands): number =>
    share.setUp + share.each * Math.ceil(share.count / hands);
  const pays = (share: Share): boolean =>
    (share.each * share.count) / share.hands / (share.hands + 1) > overhead(share) &&
    share.hands < share.count;
  for (let spare = others.length + 1 - shares.length; spare > 0; spare -= 1) {
    const longest = shares.filter(pays).sort((a, b) => time(b) - time(a))[0];
    if (longest) longest.hands += 1;
  }

  const rivals = others
    .filter(
      ({ inventory, position }) =>
        !isEmpty(inventory) || !isEmpty(me.inventory) || distance(position, me.position) > 12,
    )
    .slice(0, RIVALS);
  const edge = (share: Share): number => {
    const theirs = rivals.map((rival) => appraisal.errandPlanner(rival, share.item)(1).ticks);
    return theirs.length > 0 ? Math.min(...theirs, 1e6) - share.plan(1).ticks : 0;
  };
  return shares
    .map((share) => ({ share, lead: shares.length > 1 ? edge(share) : 0 }))
    .sort((a, b) => time(b.share) + 2 * b.lead - (time(a.share) + 2 * a.lead))
    .map(({ share, lead }) => {
      const count = Math.ceil(share.count / share.hands);
      const tasks = tasksOf(share.plan(count));
      const why = lead > OVERHEAD_TICKS ? `I'm best placed for the ${spoken(share.item)}, so ` : '';
      const rest = count < share.count ? ` That leaves ${share.count - count} for someone else.` : '';
      return { proposal: { [me.member.name]: tasks }, text: `${why}I'll ${describeWork(tasks)}.${rest}` };
    });
}

/** Takes over part of the errand of whoever will finish last, if that ends it sooner. */
export function assistanceMove(appraisal: Appraisal, others: readonly Prospect[]): Move | null {
  const { me } = appraisal;
  const busy = [...appraisal.forecast.prospects.values()].filter(
    (prospect) => prospect !== me && prospect.tasks.length > 0,
  );
  for (const mate of busy.sort((a, b) => b.ticks - a.ticks).slice(0, RIVALS + 1)) {
    const move = joinSearch(appraisal, mate) ?? shareErrand(appraisal, mate, others.length + 1);
    if (move) return move;
  }
  return null;
}

function joinSearch({ me, situation }: Appraisal, mate: Prospect): Move | null {
  const [search] = mate.tasks;
  if (search?.skill !== 'explore' || search.at) return null;
  // A bot that has run out of places to look would only fail again at once, and use up the crew's attempts.
  const sought = search.lookFor?.[0] ?? '';
  if (situation.setbacks.some(({ bot, task }) => bot === me.member.name && task.lookFor?.includes(sought)))
    return null;
  const text = `I'm free, so I'll help ${mate.member.name} ${describeWork([search])}.`;
  return { proposal: { [me.member.name]: [search] }, text };
}

function shareErrand(appraisal: Appraisal, mate: Prospect, helpers: number): Move | null {
  const last = mate.tasks.at(-1);
  const divisible = (task: Task): boolean =>
    isGathering(task) || (task.skill === 'smelt' && task !== mate.tasks[0]);
  if (!last?.item || !last.count || last.count < 2 || !divisible(last) || mate.tasks[0]?.skill === 'smelt')
    return null;
  const errand = { item: last.item, count: last.count };
  const needed = countOf(appraisal.bill.uses, errand.item) > 0 || appraisal.errands.length > 0;
  const mine = needed ? quote(appraisal, appraisal.me, errand) : null;
  const theirs = mine && quote(appraisal, mate, errand);
  if (!mine || !theirs) return null;
  const alone = Math.min(theirs.setUp + theirs.each * errand.count, mate.ticks * FORECAST_SLACK);
  const even = (alone - mine.setUp) / (mine.each + helpers * theirs.each);
  const count = Math.min(Math.max(1, Math.round(even)), errand.count - 1);
  if (mine.setUp + mine.each * count + OVERHEAD_TICKS > alone || theirs.each * count < overhead(mine))
    return null;

  const { name } = mate.member;
  const tasks = tasksOf(mine.plan(count));
  const left = errand.count - count;
  const shortened = shorten(mate.tasks, count);
  if (!shortened) return null;
  return {
    proposal: { [appraisal.me.member.name]: tasks, [name]: shortened },
    text: `I'm free, and ${name} still has ${counted(errand.count, errand.item)} to get. I'll ${describeWork(tasks)}; ${name}, you only need ${left}.`,
  };
}

/** The same errand for `count` fewer items. Planning it afresh could send the bot back for what it already has. */
function shorten(tasks: readonly Task[], count: number): Task[] | null {
  const less = (task: Task): Task => ({ ...task, count: (task.count ?? 1) - count });
  const last = tasks.at(-1);
  if (!last) return null;
  if (isGathering(last)) return [...tasks.slice(0, -1), less(last)];
  const digging = tasks.findLast(
    (task) => isGathering(task) && countOf(last.using ?? {}, task.item ?? '') === last.count,
  );
  if (!digging?.item || (digging.count ?? 1) < count) return null;
  const smelting = { ...less(last), using: shortfall(last.using ?? {}, { [digging.item]: count }) };
  return tasks
    .map((task) => (task === last ? smelting : task === digging ? less(task) : task))
    .filter((task) => task.count !== 0);
}
