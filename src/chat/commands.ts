import { describeTask } from '../actions/describe-task.js';
import { InputError } from '../domain/errors.js';
import { describePosition } from '../domain/position.js';
import { describeStock, isEmpty, listed, pool, shortfall, type Stock } from '../domain/stock.js';
import { parseGoal } from '../goals/goal-text.js';
import { planGoal, type Plan } from '../planning/plan.js';
import { isAuto, type AutoRun } from '../crew/auto-goals.js';
import type { Coordinator } from '../crew/coordinator.js';

const MAX_PROTECT_RADIUS = 512;
/** Entries of a list in chat, before "and 3 more". */
const LISTED = 8;

export interface Desk {
  readonly coordinator: Coordinator;
  /** Game seconds for a goal. */
  readonly timeout: number;
  /** Goal text to items. With a model, a vague goal is interpreted. */
  read(text: string): Promise<Stock>;
  /** Has the crew choose its own goals. */
  auto(by: string): Promise<AutoRun>;
}

/** Returns the answer, or throws an `InputError` that is the answer. */
type Command = (desk: Desk, player: string, argument: string) => string | Promise<string>;

function brief(parts: readonly string[]): string {
  return listed(parts.length > LISTED ? [...parts.slice(0, LISTED), `${parts.length - LISTED} more`] : parts);
}

function required(argument: string, usage: string): string {
  if (argument === '') throw new InputError(`Say it like this: ${usage}`);
  return argument;
}

function planFromHere({ coordinator }: Desk, items: Stock): Plan {
  const { rules, roster, remembered } = coordinator.deps;
  const crew = roster.online();
  return planGoal(rules, items, {
    stock: pool(Object.values(roster.inventories())),
    position: crew[0]?.state.position,
    sightings: crew.flatMap(({ sightings }) => sightings),
    hearsay: remembered?.(),
  });
}

async function queue(
  { coordinator, timeout }: Desk,
  player: string,
  text: string,
  items: Stock,
): Promise<string> {
  const ahead = coordinator.running().length + coordinator.waiting().length;
  await coordinator.submit({ text, items, timeout, destination: { kind: 'player', name: player } }, player);
  const what = `${describeStock(items)} for ${player}`;
  return ahead === 0
    ? `On it: ${what}.`
    : `Queued: ${what}, after ${ahead} other ${ahead === 1 ? 'goal' : 'goals'}.`;
}

export const COMMANDS: Readonly<Record<string, Command>> = {
  async goal(desk, player, argument) {
    if (isAuto(argument)) {
      const { first } = await desk.auto(player);
      return `We will choose our own goals until you say !stop. First: ${describeStock(first.items)}.`;
    }
    const items = await desk.read(required(argument, '!goal 2 paper and a book'));
    return planFromHere(desk, items).reason ?? queue(desk, player, argument, items);
  },

  async plan(desk, _player, argument) {
    const items = await desk.read(required(argument, '!plan bookshelf'));
    const { reason, steps } = planFromHere(desk, items);
    if (reason) return reason;
    if (steps.length === 0) return `We have ${describeStock(items)} already.`;
    return `For ${describeStock(items)} we would ${brief(steps.map(({ task }) => describeTask(task)))}.`;
  },

  give(desk, player, argument) {
    const { rules, roster } = desk.coordinator.deps;
    const items = parseGoal(required(argument, '!give 3 leather'), rules);
    const lacking = shortfall(items, pool(Object.values(roster.inventories())));
    if (isEmpty(lacking)) return queue(desk, player, argument, items);
    return `We are short of ${describeStock(lacking)}. Say !goal ${describeStock(items)} and we will get it.`;
  },

  status({ coordinator }) {
    const reports = coordinator.running().map((pursuit) => {
      const doings = pursuit
        .situation()
        .crew.map(({ name, tasks: [task] }) => `${name}: ${task ? describeTask(task) : 'free'}`);
      const progress = `round ${pursuit.round}, ${Math.round(pursuit.gameSeconds())} s in`;
      return `Working on ${describeStock(pursuit.goal.items)} (${progress}). ${brief(doings)}.`;
    });
    return reports.join(' ') || 'We have no goal. Give us one with !goal.';
  },

  queue({ coordinator }) {
    const running = coordinator.running().map(({ goal }) => describeStock(goal.items));
    const waiting = coordinator.waiting().map(({ items }, index) => `(${index + 1}) ${describeStock(items)}`);
    const now = running.length > 0 ? `Now: ${brief(running)}. ` : '';
    return now + (waiting.length > 0 ? `Waiting: ${brief(waiting)}.` : 'No goal is waiting.');
  },

  async stop({ coordinator }) {
    const goals = coordinator.running().length + coordinator.waiting().length;
    await coordinator.stop();
    return goals === 0
      ? 'Stopped. We had no goal.'
      : `Stopped, and cancelled ${goals} ${goals === 1 ? 'goal' : 'goals'}.`;
  },

  inv({ coordinator }) {
    const holders = Object.entries(coordinator.deps.roster.inventories()).filter(
      ([, stock]) => !isEmpty(stock),
    );
    const shown =
      holders.length > LISTED ? [['The crew', pool(holders.map(([, stock]) => stock))] as const] : holders;
    return shown.map(([bot, stock]) => `${bot} has ${describeStock(stock)}.`).join(' ') || 'We have nothing.';
  },

  async come({ coordinator }, player) {
    const { teams, jobs, roster, voice } = coordinator.deps;
    const free = teams.unattached().map(({ name }) => name);
    if (free.length === 0) return 'We are all working on a goal. Say !stop first if you need us.';
    await roster.survey(free);
    for (const bot of free) {
      void jobs.run(bot, { skill: 'go-to', to: player, at: roster.whereIs(player) }).then((outcome) => {
        if (!outcome.ok && outcome.reason !== 'cancelled' && bot === free[0])
          voice.talk(bot, `I can't come: ${outcome.detail}.`);
      });
    }
    return `Coming, ${player}.`;
  },

  feedback({ coordinator }, player, argument) {
    const text = required(argument, '!feedback the cows are behind the hill');
    for (const pursuit of coordinator.running()) pursuit.addFeedback(player, text);
    return coordinator.running().length > 0
      ? 'Noted for the next round.'
      : 'We have no goal to take that into.';
  },

  async protect({ coordinator }, player, argument) {
    const { roster } = coordinator.deps;
    const radius = Number(argument.replace(/\s*blocks?\.?$/i, ''));
    if (!Number.isInteger(radius) || radius < 1 || radius > MAX_PROTECT_RADIUS) {
      throw new InputError(`Give a radius from 1 to ${MAX_PROTECT_RADIUS}, like this: !protect 16`);
    }
    await roster.survey(roster.online().map(({ name }) => name));
    const seen = roster.online().flatMap(({ sightings }) => sightings);
    const centre = seen.find(({ kind, name }) => kind === 'player' && name === player)?.position;
    if (!centre) return `We cannot see where you stand, ${player}. Come nearer and say it again.`;
    coordinator.protect({ centre, radius }, player);
    return `We will leave everything within ${radius} blocks of ${describePosition(centre)} alone.`;
  },

  help() {
    return 'Commands: !goal 2 paper and a book, !goal auto, !plan bookshelf, !status, !queue, !stop, !inv, !come, !give 3 leather, !feedback TEXT, !protect RADIUS, !help';
  },
};
