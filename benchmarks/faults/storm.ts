import { between, type Random } from '../../src/domain/random.js';
import { OUTAGES } from './faults.js';
import type { TestOrder } from './orders.js';
import { BOTS, type Rig } from './rig.js';
import { calm, recovery, strike } from './trial.js';

/** How long a fault lasts. The longest outlast the patience of the crew for a bot, and of the server for a client. */
const LENGTHS = [
  { share: 0.9, seconds: [0.1, 1.5] },
  { share: 0.07, seconds: [3, 7] },
  { share: 0.03, seconds: [13, 40] },
] as const;
const LONGEST_LAG_SECONDS = 1.5;
/** After this long without a fault, an order that the server does not show as done is lost. */
const PATIENCE_TICKS = 4000;

type Outage = keyof typeof OUTAGES;

export interface Blow {
  readonly fault: Outage;
  readonly seconds: number;
  /** Ticks after the crew is back from the last one, or the moment that a bot parts with the order's item. */
  readonly when: number | 'parting';
}

export interface Episode {
  /** Those that fell while the order was open. */
  readonly struck: Blow[];
  readonly result: 'exact' | 'lost' | 'revived' | 'failed' | 'twice';
  readonly counted: number;
  readonly complaints: string[];
}

export function drawBlows(random: Random): Blow[] {
  // A kill is half as likely as the others, because a new process costs as much as ten of those.
  const names = (Object.keys(OUTAGES) as Outage[]).flatMap((name) =>
    /frozen|lagging/.test(name) ? [name, name] : name,
  );
  const early = between(random, 2, 10);
  return Array.from({ length: early + 2 }, (_, index) => {
    const fault = names[between(random, 0, names.length - 1)] as Outage;
    let draw = random();
    const [least, most] = (LENGTHS.find(({ share }) => (draw -= share) < 0) ?? LENGTHS[0]).seconds;
    const seconds = Math.min(
      least + random() * (most - least),
      /lagging/.test(fault) ? LONGEST_LAG_SECONDS : most,
    );
    const when = index === early ? 'parting' : between(random, 0, index < early ? 40 : 10);
    return { fault, seconds: Math.round(seconds * 10) / 10, when };
  });
}

/** Has the player give the order, strikes for as long as it is open, and judges by the server and the journals. */
export async function runEpisode(rig: Rig, order: TestOrder, blows: readonly Blow[]): Promise<Episode> {
  const { goals, game, player } = rig;
  const isDone = async (): Promise<boolean> => (await order.count()) >= order.wanted;
  const isOver = async (): Promise<boolean> =>
    goals.open.size === 0 || (order.isStanding === true && isDone());
  rig.forget();
  player.say(order.line);
  await rig.until(`"${order.line}" is taken`, () => rig.of('goal-queued').length > 0);

  const struck: Blow[] = [];
  for (const blow of blows) {
    const bot = await reach(rig, order.item, blow, isOver);
    if (goals.open.size === 0) break;
    await strike(rig, blow.fault, { bot, seconds: blow.seconds });
    struck.push(blow);
    await rig.atRealTime(() => recovery(rig));
  }
  await rig.within(PATIENCE_TICKS, async () => (order.isStanding || goals.open.size === 0) && isDone());
  await calm(rig);

  const counted = await order.count();
  const verdicts = rig.of('goal-ended').map(({ verdict }) => verdict);
  const complaints = [
    ...verdicts.flatMap(({ status, reason }) => (status === 'cancelled' ? [] : (reason ?? []))),
    ...rig.of('chat').flatMap(({ text }) => (/try again in a minute/.test(text) ? text : [])),
  ];
  const stillOpen = goals.open.size - goals.leftBehind(rig.run).length;
  const wrongs = {
    revived: goals.revived.splice(0).length > 0,
    twice: counted > order.wanted,
    failed: complaints.length > 0,
    lost: counted < order.wanted || goals.open.size !== stillOpen || stillOpen !== (order.isStanding ? 1 : 0),
  };
  const result = (Object.keys(wrongs) as (keyof typeof wrongs)[]).find((name) => wrongs[name]) ?? 'exact';

  if (stillOpen > 0) player.say('!stop');
  await rig.until('no goal is open', () => goals.open.size === goals.leftBehind(rig.run).length);
  goals.open.clear();
  await order.clear();
  // So that the next order has to be worked for.
  for (const bot of BOTS) await game.call('confiscate', bot, [order.item]);
  await calm(rig);
  return { struck, result, counted, complaints };
}

/** Waits for a blow's moment, and gives the bot that is at work then. */
async function reach(
  rig: Rig,
  item: string,
  { when }: Blow,
  isOver: () => Promise<boolean>,
): Promise<string> {
  const most = new Map<string, number>();
  const hasParted = (bot: string): boolean => {
    most.set(bot, Math.max(most.get(bot) ?? 0, rig.held(bot, item)));
    return rig.held(bot, item) < (most.get(bot) ?? 0);
  };
  if (when === 'parting') await rig.within(PATIENCE_TICKS, () => BOTS.some(hasParted) || isOver());
  else await rig.within(when, () => false);
  return BOTS.find(hasParted) ?? rig.of('task-started').at(-1)?.actor ?? 'Alice';
}
