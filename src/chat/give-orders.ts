import { describeTask } from '../actions/describe-task.js';
import { isAuto } from '../crew/auto-goals.js';
import type { Coordinator } from '../crew/coordinator.js';
import { TICKS_PER_SECOND } from '../domain/clock.js';
import { playerOf, type Goal } from '../domain/goal.js';
import { describeStock, isEmpty, listed, pool, type Stock } from '../domain/stock.js';
import { come } from '../goals/company.js';
import { kindOf } from '../goals/kinds.js';
import type { GivenOrder } from '../goals/read-order.js';
import { FamilyChoice } from '../goals/wants.js';
import { givesWay } from '../schedule/ranking.js';
import { brief, numberOf, required, sentences, type Command, type Desk } from './desk.js';
import { offLimits } from './off-limits.js';

/** The items that an order takes, with each family as the member that the crew would get. */
export function itemsFor(coordinator: Coordinator, order: GivenOrder): Stock {
  const { rules, kinds, world } = coordinator.deps;
  const { kind, spec } = kindOf(order, kinds);
  if (kind.needs) return kind.needs(spec, rules);
  if (!order.families) return order.items;
  const stored = pool(world.containers.sources().map(({ contents }) => contents));
  return new FamilyChoice(rules).resolve(order, coordinator.team(playerOf(order)), stored);
}

/** Rough: `ticks` is for one bot, and only part of any work can be shared. */
function estimate(ticks: number, bots: number): string {
  const seconds = ticks / TICKS_PER_SECOND / Math.sqrt(bots);
  return seconds < 85
    ? `about ${10 * Math.ceil((seconds + 5) / 10)} s`
    : `about ${Math.ceil(seconds / 60)} minutes`;
}

/** "On it", or what the goal has to wait for. */
function acknowledge({ coordinator, orders }: Desk, goal: Goal, time: string | null): string {
  const open = orders.open();
  const index = open.findIndex((other) => other.goal === goal);
  const own = open[index];
  const before = open.slice(0, Math.max(0, index)).filter(({ paused }) => !paused);
  const ahead = before.filter(
    (other) =>
      own && !other.goal.bots && (own.tier === other.tier ? own.tier === 'direct' : givesWay(own, other)),
  );
  const team = goal.bots ?? coordinator.deps.roster.names;
  const escorts = before.filter(({ tier }) => tier === 'company').flatMap((other) => other.goal.bots ?? []);
  const who = goal.bots ? ` (${listed(goal.bots)})` : '';
  const others = `${ahead.length} other ${ahead.length === 1 ? 'goal' : 'goals'}`;
  return sentences(
    ahead.length === 0 ? `On it: ${goal.title}${who}.` : `Queued: ${goal.title}, after ${others}.`,
    `Order ${numberOf(goal)}${time ? `, ${time}` : ''}.`,
    coordinator.paused && 'We are paused: say !resume.',
    team.every((bot) => escorts.includes(bot)) &&
      `We are all keeping company: free one of us, as in "${team[0]}, stop".`,
    ahead.length > 0 && own?.tier === 'company' && `To have one of us now, say "${team[0]}, ${goal.text}".`,
  );
}

export const goal: Command = async (desk, { player, bots, typed, whisper, stopped }) => {
  const { coordinator, orders } = desk;
  if (isAuto(typed)) {
    if (bots.length > 0) return 'We choose our own goals only as a whole crew: say !goal auto.';
    const { first } = await desk.auto(player);
    return `We will choose our own goals until you say !stop. First: ${describeStock(first.items)}.`;
  }
  const { order: read, doubts } = await orders.read(required(typed, '!goal 2 paper and a book'), player);
  const order = bots.length > 0 ? { ...read, bots: [...bots] } : read;
  if (stopped.aborted) return `Dropped "${typed}", since you said to stop.`;
  const items = itemsFor(coordinator, order);
  const plan = isEmpty(items) ? null : coordinator.plan(items, playerOf(order));
  const hint = plan && offLimits(desk, plan);
  // Any other kind of order may do without some of its items, or wait for them.
  if (plan?.refusal && !order.objective) return sentences(...doubts, plan.refusal, hint);
  const placed = await orders.place(order, player);
  const isPlain =
    order.objective?.kind === come.kind ||
    orders.open().some((open) => open.goal === placed && open.tier === 'company');
  coordinator.deps.voice.open(placed.id, { whisper, shared: isPlain });
  const crew = placed.bots?.length ?? coordinator.deps.roster.names.length;
  const time = plan?.feasible && !order.objective ? estimate(plan.ticks, crew) : null;
  return sentences(...doubts, acknowledge(desk, placed, time), hint);
};

export const plan: Command = async (desk, { player, typed }) => {
  const { coordinator, orders } = desk;
  const { order, doubts } = await orders.read(required(typed, '!plan bookshelf'), player);
  const items = itemsFor(coordinator, order);
  if (isEmpty(items)) {
    const { kind, spec } = kindOf(order, coordinator.deps.kinds);
    return sentences(...doubts, `We would ${kind.describe(spec, order)}, which takes no items.`);
  }
  const planned = coordinator.plan(items, player);
  const steps = planned.steps.map(({ task }) => describeTask(task));
  const things = describeStock(items);
  const answer = steps.length > 0 ? `For ${things} we would ${brief(steps)}.` : `We have ${things} already.`;
  return sentences(...doubts, planned.reason ?? answer, offLimits(desk, planned));
};
