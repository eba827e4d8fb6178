import pluralize from 'pluralize';
import { describeTask } from '../actions/describe-task.js';
import type { OpenGoal } from '../crew/coordinator.js';
import { describePosition } from '../domain/position.js';
import { describeStock, isEmpty, pool, takeAny, type Stock } from '../domain/stock.js';
import { nameOf, readAmounts } from '../goals/item-list.js';
import type { Journal } from '../journal/index.js';
import { isEndless } from '../schedule/ranking.js';
import { homeOf } from '../store/areas.js';
import { brief, LISTED, numberOf, required, sentences, type Command } from './desk.js';

/** Older trouble is no longer news. In game seconds. */
const TROUBLE_LASTS = 600;

/** Gives a function that says what last went wrong. `now` is in the journal's game seconds. */
export function followTrouble(journal: Pick<Journal, 'subscribe'>, now: () => number): () => string | null {
  let last: { text: string; time: number } | undefined;
  journal.subscribe((event) => {
    const { time } = event;
    if (event.type === 'task-ended' && !event.outcome.ok && event.outcome.reason !== 'cancelled')
      last = { time, text: `${event.actor} could not ${describeTask(event.task)}: ${event.outcome.detail}.` };
    if (event.type === 'goal-ended' && event.verdict.status !== 'cancelled' && event.verdict.reason)
      last = { time, text: event.verdict.reason };
  });
  return () =>
    last && now() - last.time < TROUBLE_LASTS
      ? `Last trouble, ${Math.round(now() - last.time)} s ago: ${last.text}`
      : null;
}

/** "order 2 from Steve, 12 of 64 done". */
function particulars({ goal, by, run, paused }: OpenGoal): string[] {
  const { progress } = run.assessment ?? {};
  return [
    by === null ? [] : `from ${by}`,
    goal.bots ? `given to ${brief(goal.bots)}` : [],
    progress ? `${progress.done} of ${progress.total} done` : [],
    paused ? 'paused' : [],
  ].flat();
}

export const queue: Command = ({ orders, coordinator }) => {
  const open = orders.open();
  const list = (heading: string, goals: readonly OpenGoal[]): string | false => {
    const entries = goals.map((each) =>
      [`(${numberOf(each.goal)}) ${each.goal.title}`, ...particulars(each)].join(', '),
    );
    const more = entries.length > LISTED ? [`${entries.length - LISTED} more`] : [];
    return entries.length > 0 && `${heading}: ${[...entries.slice(0, LISTED), ...more].join('; ')}.`;
  };
  const ending = open.filter((each) => !isEndless(each));
  const now = ending.filter(({ run, paused }) => run.objective && !paused);
  return sentences(
    list('Now', now),
    list(
      'Waiting',
      ending.filter((each) => !now.includes(each)),
    ) || 'No goal is waiting.',
    list('Standing', open.filter(isEndless)),
    coordinator.paused && 'We are paused: say !resume.',
  );
};

export const status: Command = (desk, { bots }) => {
  const { orders, coordinator } = desk;
  const running = orders.open().filter(({ run }) => run.objective);
  const teams = running.map((open) => ({
    open,
    crew: open.run.situation().crew.filter(({ tasks }) => tasks.length > 0),
  }));
  const goals = teams
    .filter(({ open, crew }) => crew.length > 0 || !isEndless(open))
    .map(({ open }) => {
      const facts = [
        `order ${numberOf(open.goal)}`,
        ...particulars(open),
        `${Math.round(open.run.gameSeconds())} s in`,
      ];
      return `Working on ${open.goal.title} (${facts.join(', ')}).`;
    });
  const crew = coordinator.deps.roster
    .online()
    .filter(({ name }) => bots.length === 0 || bots.includes(name));
  const doings = crew.map(({ name, state }) => {
    const task = teams.flatMap((team) => team.crew).find((member) => member.name === name)?.tasks[0];
    return `${name}: ${task ? describeTask(task) : 'free'}, at ${describePosition(state.position)}.`;
  });
  const idle =
    orders.open().length === 0
      ? 'We have no goal. Give us one with !goal.'
      : 'No order needs us just now: see !queue.';
  return sentences(
    coordinator.paused && 'We are paused: say !resume.',
    ...(goals.length > 0 ? goals.slice(0, LISTED) : [idle]),
    ...doings.slice(0, LISTED),
    desk.lastTrouble(),
  );
};

export const inv: Command = ({ coordinator }, { bots }) => {
  const holders = Object.entries(coordinator.deps.roster.inventories()).filter(
    ([bot, stock]) => !isEmpty(stock) && (bots.length === 0 || bots.includes(bot)),
  );
  const shown =
    holders.length > LISTED ? [['The crew', pool(holders.map(([, stock]) => stock))] as const] : holders;
  return shown.map(([bot, stock]) => `${bot} has ${describeStock(stock)}.`).join(' ') || 'We have nothing.';
};

export const where: Command = ({ coordinator }, { words }) => {
  const { rules, roster, world, store } = coordinator.deps;
  const thing = required(words, '!where iron');
  const person = world.names().find((name) => name.toLowerCase() === thing);
  const place = thing === 'home' ? homeOf(store) : person && world.whereIs(person);
  if (place) return `${person ? `${person} was last seen` : 'Home is'} at ${describePosition(place)}.`;
  if (place === null) return 'We have no home yet. Stand there and say !sethome.';

  const doubts: string[] = [];
  const sorts = readAmounts(thing, { rules, speaker: null, doubt: (doubt) => doubts.push(doubt) });
  const chests = world.containers.all();
  const holders: (readonly [string, Stock])[] = [
    ...chests.map(
      ({ position, contents = {} }) => [`in the chest at ${describePosition(position)}`, contents] as const,
    ),
    ...Object.entries(roster.inventories()).map(([bot, stock]) => [`with ${bot}`, stock] as const),
  ];
  const finds = holders.flatMap(([there, stock]) => {
    const found: Stock = {};
    takeAny(
      { ...stock },
      sorts.flatMap(({ anyOf }) => anyOf),
      Infinity,
      found,
    );
    return isEmpty(found) ? [] : `${describeStock(found)} ${there}`;
  });
  const unopened = chests.filter(({ usable, contents }) => usable && !contents).length;
  return sentences(
    ...doubts,
    finds.length > 0 ? `We know of ${brief(finds)}.` : `We know of no ${brief(sorts.map(nameOf))}.`,
    unopened > 0 &&
      `We have yet to look in ${pluralize('chest', unopened, true)}: say "!look in the chests".`,
    chests.length === 0 && 'Stand by your chests and say !allow, and we will keep track of them.',
  );
};
