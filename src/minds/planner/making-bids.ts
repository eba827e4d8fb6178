import type { Goal } from '../../domain/goal.js';
import { distance } from '../../domain/position.js';
import { addTo, countOf, describeStock, isEmpty, pool, shortfall, type Stock } from '../../domain/stock.js';
import type { Task } from '../../domain/task.js';
import { isGathering } from '../../actions/registry.js';
import { tasksOf, type Plan } from '../../planning/plan.js';
import type { Board } from '../../schedule/board.js';
import { describeWork, type Bid } from './bid.js';

const NEAR_ENOUGH = 16;

/**
 * Brings the crew's stock together by `plan`. The maker makes it once it is sure of the ingredients, and
 * the others offer what they hold. Finished items go straight to whoever is to have them.
 */
export function makingBid(board: Board, plan: Plan): Bid | null {
  const { me, maker, owed } = board;
  const work = tasksOf(plan);
  const ingredients = ingredientsOf(plan, owed);
  const lacking = shortfall(ingredients, maker.inventory);
  const tasks: Task[] = [];
  const held = { ...me.inventory };
  if (me !== maker) {
    tasks.push(...handOvers(held, lacking, maker.member.name));
  } else if (work.length > 0) {
    if (!isEmpty(lacking)) return null;
    tasks.push(...work);
    for (const [item, count] of Object.entries(shortfall(owed, board.forecast.stock)))
      addTo(held, item, count);
  }
  for (const [holder, items] of consignments(board)) {
    if (holder === me.member.name) continue;
    const has = board.forecast.prospects.get(holder)?.inventory ?? {};
    const spare = shortfall(held, ownShare(board.situation.goal, me.member.name));
    const given = handOvers(spare, shortfall(items, has), holder);
    for (const { item = '', count = 1 } of given) addTo(held, item, -count);
    tasks.push(...given);
  }
  const { destination } = board.situation.goal;
  if (destination.kind === 'chest') {
    for (const { item, count } of handOvers(held, owed, ''))
      tasks.push({ skill: 'store', item, count, at: destination.at, delivers: true });
  }
  if (tasks.length === 0) return null;
  return {
    proposal: { [me.member.name]: tasks },
    text: describeAssembly(tasks, me === maker && work.length > 0),
  };
}

/** A maker with nothing else to do goes to whoever will be last with an ingredient, if it can work there. */
export function rendezvousBid(board: Board): Bid | null {
  const { me, maker, graph, forecast } = board;
  if (me !== maker || graph.steps.length === 0) return null;
  const lacking = Object.keys(shortfall(graph.uses, maker.inventory));
  const [last] = [...forecast.prospects.values()]
    .filter(
      ({ tasks, inventory }) =>
        tasks.some(isGathering) && lacking.some((item) => countOf(inventory, item) > 0),
    )
    .sort((a, b) => b.ticks - a.ticks);
  if (
    !last ||
    distance({ ...last.member.position, y: me.position.y }, me.position) < NEAR_ENOUGH ||
    !board.worksAnywhere()
  )
    return null;
  const { name } = last.member;
  const failed = board.situation.setbacks.some(({ bot, task }) => bot === me.member.name && task.to === name);
  const text = `I'll come over to you, ${name}, so that it's all in one place.`;
  return failed ? null : { proposal: { [me.member.name]: [{ skill: 'go-to', to: name }] }, text };
}

/** What the plan takes from stock for its steps, with any of the same item that is wanted for itself. */
function ingredientsOf(plan: Plan, owed: Stock): Stock {
  const inputs = pool(tasksOf(plan).map(({ using }) => using ?? {}));
  const used = ([item]: [string, number]): boolean => countOf(inputs, item) > 0 || countOf(owed, item) === 0;
  return Object.fromEntries(Object.entries(plan.uses).filter(used));
}

/** Who must end up with what. */
function consignments({ situation, owed, maker }: Board): [string, Stock][] {
  const { destination } = situation.goal;
  switch (destination.kind) {
    case 'crew':
    case 'chest':
      return [];
    case 'one-bot':
      return [[maker.member.name, owed]];
    case 'player':
      return [[destination.name, owed]];
    case 'each-bot':
      return Object.entries(destination.holds);
  }
}

function ownShare({ destination }: Goal, bot: string): Stock {
  return (destination.kind === 'each-bot' && destination.holds[bot]) || {};
}

/** Takes what it gives out of `held`. */
function handOvers(held: Stock, wanted: Stock, to: string): Task[] {
  return Object.entries(wanted).flatMap(([item, most]) => {
    const count = Math.min(most, countOf(held, item));
    addTo(held, item, -count);
    return count > 0 ? [{ skill: 'hand-over', item, count, to }] : [];
  });
}

function describeAssembly(tasks: readonly Task[], making: boolean): string {
  if (making) return `I have what it takes: I'll ${describeWork(tasks)}.`;
  if (tasks.some(({ delivers }) => delivers)) return `I'll ${describeWork(tasks)}.`;
  const receivers = [...new Set(tasks.map(({ to }) => to))];
  const offers = receivers.map((to) => {
    const items = pool(
      tasks.filter((task) => task.to === to).map(({ item = '', count = 1 }) => ({ [item]: count })),
    );
    return `${to}, I'm bringing you ${describeStock(items)}.`;
  });
  return offers.join(' ');
}
