import pluralize from 'pluralize';
import type { OpenGoal } from '../crew/coordinator.js';
import { InputError } from '../domain/errors.js';
import { listed } from '../domain/stock.js';
import { fold } from '../goals/item-name.js';
import { offlineScene, readOrder } from '../goals/read-order.js';
import { describeWants } from '../goals/wants.js';
import { brief, numberOf, sentences, type Call, type Command, type Desk } from './desk.js';

const NUMBERED = /^(?:(?:order|goal|job|number|no\.?) ?)?[#g(]?(\d+)\)?$/;
const POINTING = /^(?:(?:the|my|that|this|it|order|goal|job) ?)*$/;
const FILLER =
  /^(the|a|an|of|my|me|that|this|it|order|goal|job|get|gett|with|for|and|chopp|min|mak|craft|gather|fetch)$/;

const named = ({ goal }: OpenGoal): string => `(${numberOf(goal)}) ${goal.title}`;

function keywords(text: string): string[] {
  return fold(text)
    .split(/[^\p{L}\d]+/u)
    .map((word) => pluralize.singular(word.replace(/(?<=...)ing$/, '')))
    .filter((word) => word !== '' && !FILLER.test(word));
}

/** The words, and the items that they name in the crew's own words: "a stack of wood" is also "64 logs". */
function wordingsOf({ coordinator }: Desk, words: string): string[] {
  try {
    const { order } = readOrder(words, offlineScene(coordinator.deps.rules));
    return order.objective ? [words] : [words, describeWants(order)];
  } catch (error) {
    if (error instanceof InputError) return [words];
    throw error;
  }
}

/** The one open order that a number or some words pick out. Every word must fit, so a stray one picks nothing. */
function pick(desk: Desk, { words, bots }: Call, command: string): OpenGoal {
  const all = desk.orders.open();
  const number = NUMBERED.exec(words)?.[1];
  const open = all.filter(
    ({ goal }) => number !== undefined || bots.every((bot) => goal.bots?.includes(bot) ?? true),
  );
  const wordings = wordingsOf(desk, words).map(keywords);
  const isJust = ({ goal }: OpenGoal): boolean =>
    [goal.text, describeWants(goal)].some((text) =>
      wordings.some((keys) => keys.join() === keywords(text).join()),
    );
  const mentions = ({ goal }: OpenGoal): boolean => {
    const known = keywords(`${goal.title} ${goal.text} ${goal.bots?.join(' ') ?? ''}`);
    // "That" may be the only order, but "mining" must not pass for whatever is open.
    const isNamed = (keys: readonly string[]): boolean => keys.length > 0 || POINTING.test(words);
    return wordings.some((keys) => isNamed(keys) && keys.every((key) => known.includes(key)));
  };
  const found = number
    ? open.filter(({ goal }) => numberOf(goal) === String(Number(number)))
    : open.filter(open.some(isJust) ? isJust : mentions);
  const [only, other] = found;
  if (only && !other) return only;
  if (all.length === 0) throw new InputError('We have no open order.');
  const problem = only
    ? 'Say which order'
    : `We have no order "${words.slice(0, 40)}", so nothing has changed. Give a number`;
  const choices = only ? found : all;
  throw new InputError(
    `${problem}, as in !${command} ${numberOf((choices[0] as OpenGoal).goal)}: ${brief(choices.map(named))}.`,
  );
}

/** "Alice, stop" ends the orders that were given to Alice, and leaves those of the whole crew alone. */
async function stopBots({ orders }: Desk, { bots, player }: Call): Promise<string> {
  const theirs = orders
    .open()
    .filter(({ goal, tier }) => goal.bots?.some((bot) => bots.includes(bot)) ?? tier === 'company');
  for (const open of theirs) await orders.dismiss(open, open.tier === 'company' ? bots : undefined, player);
  if (theirs.length > 0) return `${listed(bots)} stopped: ${brief(theirs.map(named))}.`;
  return `No order is just for ${listed(bots)}. Say "${bots[0]}, stay" to halt one of us, or !stop to end every order.`;
}

export const cancel: Command = async (desk, call) => {
  if (call.words === '' && call.bots.length > 0) return stopBots(desk, call);
  const open = pick(desk, call, 'cancel');
  const bots = open.tier === 'company' && call.bots.length > 0 ? call.bots : undefined;
  await desk.orders.dismiss(open, bots, call.player);
  return `Cancelled order ${numberOf(open.goal)}${bots ? ` for ${listed(bots)}` : ''}: ${open.goal.title}.`;
};

export const stop: Command = async (desk, call) => {
  if (call.words !== '' || call.bots.length > 0) return cancel(desk, call);
  const goals = desk.orders.open().length;
  await desk.coordinator.stop();
  return goals === 0
    ? 'Stopped. We had no goal.'
    : `Stopped, and cancelled ${pluralize('goal', goals, true)}.`;
};

export const first: Command = (desk, call) => {
  const { goal, tier } = pick(desk, call, 'first');
  desk.coordinator.first(goal.id, call.player);
  const ahead = desk.orders.open().findIndex((open) => open.goal === goal) > 0 && tier !== 'direct';
  return sentences(
    `Order ${numberOf(goal)} goes first: ${goal.title}.`,
    ahead && 'It still gives way to orders that end.',
  );
};

function holding(paused: boolean): Command {
  const [command, done] = paused ? ['pause', 'Paused'] : ['resume', 'Resumed'];
  return (desk, call) => {
    const { coordinator } = desk;
    if (call.words === '' && call.bots.length === 0) {
      coordinator.setPaused(paused, undefined, call.player);
      return paused ? 'Paused. Say !resume to go on.' : 'Back to work.';
    }
    const { goal } = pick(desk, call, command);
    if (call.words === '' && !goal.bots)
      return `No order is just for ${listed(call.bots)}. Say !${command} ${numberOf(goal)} for the whole crew's.`;
    coordinator.setPaused(paused, goal.id, call.player);
    return sentences(
      `${done} order ${numberOf(goal)}: ${goal.title}.`,
      coordinator.paused && 'The whole crew is paused until you say !resume.',
    );
  };
}

export const pause = holding(true);
export const resume = holding(false);
