import type { EventOf } from '../../src/domain/event.js';
import type { Verdict } from '../../src/domain/goal.js';
import { FAULTS, hasEnded, type FaultName, type Strike } from './faults.js';
import { BOTS, type Rig } from './rig.js';

/** Time for a stray throw to land and be picked up, before the inventories are judged. */
const AFTERMATH_TICKS = 80;
/** Time for the crew to bring what it kept. */
const RETURN_TICKS = 1200;

/**
 * The points in a goal at which a fault can strike, in their order: a model is in the middle of a reply, the first
 * task has started, a bot has set out for the player, it has let go of the items, the player has picked some up.
 */
export const MOMENTS = ['talk', 'work', 'delivery', 'throw', 'pick-up'] as const;

export interface Trial {
  readonly item: string;
  readonly count: number;
  readonly fault: FaultName;
  readonly moment: (typeof MOMENTS)[number];
  /** Ticks after the moment. The pick-up cuts them short, so that the fault falls within the goal. */
  readonly delay?: number;
  /** How long a fault that has a length lasts, in real time. */
  readonly seconds?: number;
}

export interface Finding {
  /** The bot that was at work. */
  readonly bot: string;
  /** False if the goal had ended by the time that the fault struck. */
  readonly midGoal: boolean;
  /** Of the goal, in any run. There should be one. */
  readonly verdicts: Verdict[];
  /** The player was out of reach, and was brought the items later. */
  readonly wasKept: boolean;
  /** Thrown to the player and picked up, by the server's record. What a bot's death spills on them is not counted. */
  readonly gained: number;
}

/** Has the player ask in chat, causes the fault, and waits until the goal has ended and the whole crew is back. */
export async function runTrial(rig: Rig, trial: Trial): Promise<Finding> {
  const { item, count, fault, moment, seconds = 0 } = trial;
  const { player } = rig;
  const held = (name: string): number => rig.held(name, item);
  const before = held(player.name);
  const gained = (): number => held(player.name) - before;

  const began = rig.game.view.tick;
  rig.forget();
  if (moment === 'talk') rig.model.hold();
  player.say(`!goal ${count} ${item}`);
  const bot = await reach(rig, trial, held);
  const midGoal = !hasEnded(rig);
  await strike(rig, fault, { bot, seconds });
  await rig.until('the goal ends', () => hasEnded(rig));
  await rig.within(RETURN_TICKS, () => gained() >= count && rig.goals.open.size === 0);
  await calm(rig);
  const returns = new Set(rig.of('goal-queued').flatMap(({ goal, spec }) => (spec.returns ? goal : [])));
  const verdicts = rig.of('goal-ended').flatMap(({ goal, verdict }) => (returns.has(goal) ? [] : verdict));
  const received = (await rig.game.record('pickUps'))
    .filter((pickUp) => pickUp.tick > began && pickUp.player === player.name && pickUp.item === item)
    .reduce((total, pickUp) => total + pickUp.count, 0);
  return { bot, midGoal, verdicts, wasKept: returns.size > 0, gained: received };
}

export async function strike(rig: Rig, fault: FaultName, how: Strike): Promise<void> {
  const struck = FAULTS[fault](rig, how);
  rig.model.release();
  await struck;
}

/** Waits for the trial's moment, and gives the bot that is at work then. */
async function reach(
  rig: Rig,
  { moment, delay = 0 }: Trial,
  held: (name: string) => number,
): Promise<string> {
  const { name } = rig.player;
  const before = held(name);
  const wait = (what: string, condition: () => unknown): Promise<boolean> =>
    rig.until(what, () => Boolean(condition()) || held(name) > before || hasEnded(rig));
  const started = (): EventOf<'task-started'>[] => rig.of('task-started');
  const delivery = (): EventOf<'task-started'> | undefined => started().find(({ task }) => task.to === name);
  const atWork = (): string => (delivery() ?? started().at(-1))?.actor ?? 'Bob';

  if (moment === 'talk') await wait('the model is asked', () => rig.model.isThinking);
  else if (moment === 'work') await wait('a task starts', () => started().length > 0);
  else await wait('a delivery starts', delivery);
  const carried = held(atWork());
  if (moment === 'throw') await wait('the bot throws', () => held(atWork()) < carried);
  if (moment === 'pick-up') await wait('the player picks up', () => false);
  const due = rig.game.view.tick + delay;
  await wait('the delay is over', () => rig.game.view.tick >= due);
  return atWork();
}

export async function recovery(rig: Rig): Promise<void> {
  const isIn = (bot: string): boolean =>
    rig.game.view.players.includes(bot) &&
    rig.events.findLast(({ type, actor }) => actor === bot && /^bot-(joined|left)$/.test(type))?.type !==
      'bot-left';
  await rig.until('every bot is back', () => BOTS.every(isIn));
}

export async function calm(rig: Rig): Promise<void> {
  await recovery(rig);
  await rig.within(AFTERMATH_TICKS, () => false);
}
