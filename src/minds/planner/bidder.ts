import { isRock } from '../../actions/costs.js';
import { isGathering } from '../../actions/registry.js';
import type { Sighting } from '../../domain/bot-state.js';
import { addTo, countOf, pool, type Stock } from '../../domain/stock.js';
import type { Task } from '../../domain/task.js';
import type { BotForecast } from '../../planning/forecast.js';
import { kitFor } from '../../planning/kit.js';
import { planGoal, plannerFor, tasksOf, type Plan, type PlanOptions } from '../../planning/plan.js';
import { ticksFor } from '../../planning/timing.js';
import type { Board } from '../../schedule/board.js';
import { OVENS } from '../../rules/block-lists.js';

/** What one more pair of hands must save, in ticks, to be worth its hand-over. */
export const OVERHEAD_TICKS = 80;
/** Crew mates whose costs a bot weighs against its own. More would only slow a large crew's talk. */
export const RIVALS = 2;

/** How one bot would do some work, and when it would be done. Infinity if it cannot. */
export interface Offer {
  readonly tasks: readonly Task[];
  readonly ticks: number;
}

/** One bot's own costs for supplies: from where it stands, with the tools that it has or would make. */
export class Bidder {
  private readonly options: PlanOptions & { readonly stock: Stock };
  private readonly plan: (items: Stock) => Plan;
  /** What it has in the ovens comes out after whatever else it takes on. */
  private readonly unloads: readonly Task[];
  private readonly offers = new Map<string, Offer>();

  /** `items` are those that it may be asked for. */
  constructor(
    private readonly board: Board,
    private readonly bot: BotForecast,
    items: readonly string[],
  ) {
    const { rules, reserved, busy } = board;
    const stock = { ...bot.member.inventory };
    // A crew mate who is out for an item could as well bring a few more.
    const isPlentiful = (item: string): boolean =>
      busy.some((mate) => mate !== bot && mate.tasks.findLast(isGathering)?.item === item);
    for (const [item, count] of Object.entries(reserved)) {
      if (rules.durability(item) === 0 && !items.includes(item) && !isPlentiful(item))
        addTo(stock, item, -Math.min(count, countOf(bot.inventory, item)));
    }
    const view = board.viewpoint(bot);
    // A crew mate's ovens are busy, and it may take them along.
    const cooking = busy.some(
      (mate) => mate !== bot && mate.tasks.some(({ skill }) => ['smelt', 'unload'].includes(skill)),
    );
    const isFree = ({ name }: Sighting): boolean => !cooking || !OVENS.some((oven) => oven === name);
    const [sightings, hearsay] = [view.sightings, view.hearsay].map((seen) => seen?.filter(isFree));
    this.options = { ...view, sightings, hearsay, stock };
    this.unloads = bot.member.cookingTicks ? bot.tasks.filter(({ skill }) => skill === 'unload') : [];
    this.plan = plannerFor(rules, items, this.options);
  }

  /** For `more` on top of what it holds. */
  offer(more: Stock): Offer {
    const key = JSON.stringify(more);
    const offer = this.offers.get(key) ?? this.timed(this.plan(this.onTop(more)));
    this.offers.set(key, offer);
    return offer;
  }

  /** The tasks that it would bid, with its kit. */
  tasksFor(more: Stock): Task[] {
    const items = this.onTop(more);
    return [...tasksOf(planWithKit(this.board, items, this.options, this.plan(items))), ...this.unloads];
  }

  private onTop(more: Stock): Stock {
    const held = Object.entries(this.options.stock).filter(([item]) => item in more);
    return pool([more, Object.fromEntries(held)]);
  }

  private timed(plan: Plan): Offer {
    const tasks = [...tasksOf(plan), ...this.unloads];
    const member = { ...this.bot.member, activity: 'waiting' as const };
    return { tasks, ticks: plan.feasible ? ticksFor(this.board.rules, member, tasks) : Infinity };
  }
}

/** The plan for `items`, with as much of the kit for that job as can be had without a search. A sword comes first. */
export function planWithKit(
  { rules, me: { member } }: Board,
  items: Stock,
  options: PlanOptions,
  bare: Plan = planGoal(rules, items, options),
): Plan {
  if (!bare.feasible) return bare;
  const underground = tasksOf(bare).some(({ from = '' }) => isRock(from));
  const inSight = member.sightings.filter(({ owned }) => !owned).map(({ name }) => name);
  const kit = kitFor(rules, member, { ticks: bare.ticks, underground, inSight });
  const searches = (plan: Plan): number => tasksOf(plan).filter(({ lookFor }) => lookFor).length;
  let [best, taken]: [Plan, Stock] = [bare, {}];
  for (const [item, count] of Object.entries(kit)) {
    const held = item in items ? 0 : countOf(options.stock ?? {}, item);
    const more = { ...taken, [item]: held + count };
    const first = Object.keys(more).find((name) => name.endsWith('_sword'));
    const plan = planGoal(rules, pool([more, items]), { ...options, first });
    if (plan.feasible && searches(plan) <= searches(bare)) [best, taken] = [plan, more];
  }
  const isKit = ({ item = '' }: Task): boolean =>
    item in taken && !(item in items) && rules.food(item) !== null;
  const steps = best.steps.map((step) =>
    isKit(step.task) ? { ...step, task: { ...step.task, kit: true } } : step,
  );
  return { ...best, steps };
}

/**
 * What one more pair of hands must save. The longer the way to the first item, the likelier that one of two bots
 * is unlucky and holds up a hand-over. What the crew merely has to hold needs none.
 */
export function overhead({ situation, owed }: Board, item: string, setUp: number): number {
  const kept = situation.goal.destination.kind === 'crew' && countOf(owed, item) > 0;
  return kept ? OVERHEAD_TICKS / 2 : OVERHEAD_TICKS + setUp / 5;
}
