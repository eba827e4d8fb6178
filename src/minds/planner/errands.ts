import { distance } from '../../domain/position.js';
import { isEmpty, shortfall, spoken } from '../../domain/stock.js';
import type { Task } from '../../domain/task.js';
import { furnacesFor, smeltTicks } from '../../actions/costs.js';
import { isGathering } from '../../actions/registry.js';
import type { BotForecast } from '../../planning/forecast.js';
import { tasksOf, type Appraisal, type Errand } from './appraisal.js';
import { describeWork, type Move } from './move.js';
import { OVERHEAD_TICKS, overhead, quote, RIVALS, type Quote } from './quote.js';

/** The most that a bot adds to a trip that it makes anyway, so as to spare a crew mate the same trip. */
const ON_THE_WAY = 3;

/** For a block of stone, with a stone pickaxe. */
const STONE_TICKS = 20;

interface Share extends Errand, Quote {
  readonly overhead: number;
  hands: number;
}

/**
 * The errands that this bot could claim, best first. It shares the free hands out so that the longest errand
 * is as short as can be, and claims one share of a long errand that suits it better than the others.
 */
export function errandMoves(appraisal: Appraisal, others: readonly BotForecast[]): Move[] {
  const { me } = appraisal;
  const all = appraisal.errands.flatMap((errand): Share[] => {
    const mine = quote(appraisal, me, errand);
    return mine
      ? [{ ...errand, ...mine, hands: 1, overhead: overhead(appraisal, errand.item, mine.setUp) }]
      : [];
  });
  const small = all.filter(({ count }) => count <= ON_THE_WAY);
  const passes = (share: Share, { item }: Share): boolean =>
    share.item !== item && tasksOf(share.plan(1)).some((task) => isGathering(task) && task.item === item);
  const own = all.filter((share) => !small.includes(share) || !all.some((other) => passes(other, share)));
  // Stone is left to those who smelt, if they have the time for it while they wait.
  const stone = own.find((share) => tasksOf(share.plan(1)).at(-1)?.from === 'stone');
  const besides = allotHands(
    own.filter((share) => share !== stone),
    others.length + 1,
  );
  const spareTime = besides.reduce((sum, share) => sum + share.hands * stoneWhileSmelting(share), 0);
  const shares = stone && spareTime < stone.count ? allotHands(own, others.length + 1) : besides;
  const alone = shares.length === 1 && shares[0]?.hands === 1 ? soloMove(appraisal) : null;
  if (alone) return [alone];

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
    .sort((a, b) => timeOf(b.share) + 2 * b.lead - (timeOf(a.share) + 2 * a.lead))
    .map(({ share, lead }) => {
      const count = Math.ceil(share.count / share.hands);
      const most = stoneWhileSmelting(share);
      const quarried = stone
        ? Math.min(most, shares === besides ? Math.ceil((stone.count * most) / spareTime) : most)
        : 0;
      const pastime =
        stone && quarried > 0 ? [{ skill: 'mine', item: stone.item, count: quarried, from: 'stone' }] : [];
      const work = [...tasksOf(share.plan(count)), ...pastime];
      // Its own table and leftovers may well cover a small errand.
      const extras = small.some((extra) => passes(share, extra))
        ? appraisal.after({ [me.member.name]: work }).errands
        : [];
      const tasks = extras
        .filter((extra) => extra.item !== share.item && extra.count <= ON_THE_WAY)
        .reduce(takeAlong, work);
      const why = lead > OVERHEAD_TICKS ? `I'm best placed for the ${spoken(share.item)}, so ` : '';
      const rest = count < share.count ? ` That leaves ${share.count - count} for someone else.` : '';
      return { proposal: { [me.member.name]: tasks }, text: `${why}I'll ${describeWork(tasks)}.${rest}` };
    });
}

/** A goal that is one errand for one bot is planned to its end, so that the table comes along for the last craft. */
function soloMove(appraisal: Appraisal): Move | null {
  const { me, bill, forecast } = appraisal;
  const othersWork = [...forecast.prospects.values()].some(({ tasks }) => tasks.length > 0);
  if (othersWork || !isEmpty(shortfall(bill.uses, me.inventory))) return null;
  const tasks = tasksOf(appraisal.planFrom(me, me.inventory, true));
  const text = `This is a job for one. I'll ${describeWork(tasks)}.`;
  return tasks.at(-1)?.skill === 'craft' ? { proposal: { [me.member.name]: tasks }, text } : null;
}

function timeOf({ plan, count, hands }: Share): number {
  return plan(Math.ceil(count / hands)).ticks;
}

/** Blocks that one hand of an errand can dig beside its furnaces. */
function stoneWhileSmelting({ plan, count, hands }: Share): number {
  const [each, tasks] = [Math.ceil(count / hands), tasksOf(plan(1))];
  const smeltsOre = tasks.at(-1)?.skill === 'smelt' && tasks.some(({ from }) => from?.endsWith('_ore'));
  return smeltsOre ? Math.floor(smeltTicks(each, furnacesFor(each)) / STONE_TICKS) : 0;
}

function allotHands(errands: readonly Share[], hands: number): Share[] {
  const shares = errands.map((share) => ({ ...share }));
  const pays = (share: Share): boolean =>
    (share.each * share.count) / share.hands / (share.hands + 1) > share.overhead &&
    share.hands < share.count;
  for (let spare = hands - shares.length; spare > 0; spare -= 1) {
    const longest = shares.filter(pays).sort((a, b) => timeOf(b) - timeOf(a))[0];
    if (longest) longest.hands += 1;
  }
  return shares;
}

/** Adds an errand to the trip for the same item, if the tasks have one. */
function takeAlong(tasks: readonly Task[], { item, count }: Errand): Task[] {
  const trip = tasks.find((task) => isGathering(task) && task.item === item);
  return tasks.map((task) => (task === trip ? { ...task, count: (task.count ?? 1) + count } : task));
}
