import type { Bot } from 'mineflayer';
import type { Delivery, InventoryActions } from '../../domain/inventory-actions.js';
import { distance, type Position } from '../../domain/position.js';
import { pool, spoken } from '../../domain/stock.js';
import { done, failed, type Outcome } from '../../domain/task.js';
import { countIn, OUTSIDE, ownSlots, type Window } from './clicks.js';
import { bestThrow, depthInRange, landing, PICK_UP_DELAY_TICKS, type Aim, type Matter } from './flight.js';
import { footholds, matterAround } from './ground.js';
import { unanswered, type HandsContext } from './hands.js';
import type { MatesThrows } from './mates-throws.js';
import type { Parcels, Receipt, Toss } from './parcels.js';
import type { Trails } from './trails.js';

/** Blocks that a throw may stray. */
const SAFE_MARGIN = 0.35;
const THROW_DISTANCE = 2.8;
/** Time for the receiver to take a step to a near miss. */
const GRACE_TICKS = 30;
/** A server tells of a player's moves every other tick. */
const STILL_TICKS = 4;
/** Stacks that two players this close throw at once can merge in the air. */
const MERGE_RANGE = 1.3;
/** No throw can miss somebody this close to the receiver. */
const ELBOW_ROOM = 1.5;

type Throwing = Pick<
  InventoryActions,
  'discard' | 'standsStill' | 'beatOf' | 'appeal' | 'canThrowTo' | 'throwTo' | 'delivery' | 'clearSpots'
>;

export function throwing(
  context: HandsContext,
  parcels: Parcels,
  matesThrows: MatesThrows,
  trails: Trails,
): Throwing {
  const { bot, clock, crew, hands, signal } = context;
  /** Those of this job, and those that were still lying when it began. */
  const tosses: Toss[] = [...parcels.lying()];
  const unseen: Receipt[] = [];

  const whereIs = (player: string): Bot['entity']['position'] | undefined =>
    bot.players[player]?.entity?.position;
  const bystanders = (receiver?: string): string[] =>
    Object.keys(bot.players).filter((name) => name !== bot.username && name !== receiver);
  const placesOf = (players: readonly string[]): Position[] => players.flatMap((name) => whereIs(name) ?? []);

  /** Those whom a throw should miss. Crew mates who crowd a player will step aside when they see it coming. */
  function inTheWay(player: string, receiver: Position): Position[] {
    const stepsAside = (name: string): boolean =>
      crew.includes(name) &&
      !crew.includes(player) &&
      distance(whereIs(name) ?? receiver, receiver) < ELBOW_ROOM;
    return placesOf(bystanders(player).filter((name) => !stepsAside(name)));
  }

  function aimAt(player: string, receiver: Position, matter: Matter): Aim | null {
    const from = bot.entity.position;
    const everybody = inTheWay(player, receiver);
    // A throw that also clears the bot's own pick-up range saves it a walk.
    const clean = bestThrow(from, receiver, [...everybody, from], matter);
    if (clean.margin >= SAFE_MARGIN) return clean.aim;
    // A crew mate passes on what it picks up by mistake. A stranger may not.
    const strangers = placesOf(bystanders(player).filter((name) => !crew.includes(name)));
    for (const avoid of [everybody, strangers]) {
      const { aim, margin } = bestThrow(from, receiver, avoid, matter);
      if (margin > 0) return aim;
    }
    // A crew mate also comes for what is put down near it.
    const down = { yaw: bot.entity.yaw, pitch: -Math.PI / 2 };
    const rest = crew.includes(player) && landing(from, down, matter);
    return rest && strangers.every((stranger) => depthInRange(rest, stranger) < 0) ? down : null;
  }

  /** Returns how many left the inventory, or null when the server did not answer. */
  async function release(window: Window, item: string, count: number): Promise<number | null> {
    const own = ownSlots(window);
    const before = countIn(window, own, item);
    const plan = hands.plan(window);
    plan.put(item, count, own, OUTSIDE);
    if (!(await hands.click(window, plan.finish()))) return null;
    // A pick-up of the same item meanwhile would hide some of the throw.
    return countIn(window, own, item) === before ? 0 : Math.min(count, before);
  }

  function lacking(window: Window, item: string, count: number): Outcome | null {
    const held = countIn(window, ownSlots(window), item);
    return held < count ? failed('missing-items', `I have ${held} ${spoken(item)}, not ${count}`) : null;
  }

  const kept = (item: string): Outcome =>
    failed('refused-by-server', `the server would not let me drop ${spoken(item)}`);

  return {
    discard: (item, count) =>
      hands.inInventory(signal, async (window) => {
        const failure = lacking(window, item, count);
        if (failure) return failure;
        const thrown = await release(window, item, count);
        return thrown === null ? unanswered : thrown > 0 ? done : kept(item);
      }),

    async standsStill(player) {
      const before = whereIs(player)?.clone();
      await clock.wait(STILL_TICKS, signal);
      const after = whereIs(player);
      return before !== undefined && after !== undefined && distance(before, after) < 0.15;
    },

    beatOf: (player) => trails.beatOf(player, bot.entity.position),

    appeal: (to, text) => context.report({ type: 'appeal', to, text }),

    canThrowTo(player, spot) {
      const receiver = spot ?? whereIs(player);
      if (!receiver || distance(receiver, bot.entity.position) > 2 * THROW_DISTANCE) return false;
      const avoid = inTheWay(player, receiver);
      if (avoid.some((other) => distance(other, bot.entity.position) < MERGE_RANGE)) return false;
      return bestThrow(bot.entity.position, receiver, avoid, matterAround(bot)).margin >= SAFE_MARGIN;
    },

    throwTo: (player, item, count, spot) =>
      hands.inInventory(signal, async (window) => {
        const failure = lacking(window, item, count);
        if (failure) return failure;
        const receiver = spot ?? whereIs(player);
        if (!receiver) return failed('player-away', `I cannot see ${player}`);
        if (!spot && !crew.includes(player)) await matesThrows.askForRoom(receiver, signal);
        const matter = matterAround(bot);
        const best = aimAt(player, receiver, matter);
        if (!best) return failed('not-received', `I have no clear throw to ${player}`);
        await bot.look(best.yaw, best.pitch, true);
        // The server learns of the turn with the next movement packet.
        await clock.wait(2, signal);
        context.report({ type: 'throwing', to: player, item, count });
        const held = (): number => countIn(window, ownSlots(window), item);
        const before = held();
        const thrown = await parcels.follow(
          player,
          item,
          landing(bot.entity.position, best, matter) ?? { ...receiver },
          async () => (await release(window, item, count)) ?? count,
        );
        tosses.push(...thrown);
        if (thrown.length > 0) return done;
        // The items may have got no further than the cursor. The inventory on the bot's return will tell.
        if (bot._client.ended) return failed('disconnected', 'I lost the connection');
        const gone = Math.min(count, before - held());
        if (gone <= 0) return kept(item);
        unseen.push(parcels.presume(player, item, gone));
        return done;
      }),

    delivery(player, item): Delivery {
      const isRelevant = (receipt: Receipt): boolean => receipt.to === player && receipt.item === item;
      const receipts = [...tosses, ...unseen].filter(isRelevant);
      const receiver = whereIs(player);
      return {
        collected: pool(receipts.map(({ collected }) => collected)),
        lost: receipts.reduce((total, { lost }) => total + lost, 0),
        unconfirmed: receipts.reduce((total, { unconfirmed }) => total + unconfirmed, 0),
        parcels: tosses
          .filter(isRelevant)
          .filter(({ lying }) => lying > 0)
          .map((toss) => {
            const { pile, lying, thrownAt } = toss;
            // A merge gives the whole pile the delay of its youngest part.
            const age = clock.now() - Math.max(thrownAt, pile.grewAt);
            const overdue = pile.goneAt === undefined && age > PICK_UP_DELAY_TICKS + GRACE_TICKS;
            return {
              id: pile.entity.id,
              count: lying,
              inMyReach: depthInRange(parcels.restOf(toss), bot.entity.position) > -0.1,
              inTheirReach: receiver !== undefined && depthInRange(parcels.restOf(toss), receiver) > 0.2,
              overdue,
            };
          }),
      };
    },

    clearSpots(player, target) {
      const here = bot.entity.position;
      const receiver = target ?? (player === undefined ? undefined : whereIs(player));
      // What lies or flies about may be on its way to somebody else.
      const items = Object.values(bot.entities).filter(({ name }) => name === 'item');
      const others = [...placesOf(bystanders(player)), ...items.map(({ position }) => position)];
      const piles = [...parcels.lying().map((toss) => parcels.restOf(toss)), ...matesThrows.forOutsiders()];
      const crowding = (spot: Position): number =>
        others.reduce((total, other) => total + Math.max(0, THROW_DISTANCE - distance(spot, other)), 0);
      const cost = (spot: Position): number => {
        const walk = distance(spot, here) + Math.abs(spot.y - here.y);
        // Two bots in one place must not choose the same way out.
        const liking = Math.cos(
          Math.atan2(spot.x - here.x, spot.z - here.z) - 2.4 * crew.indexOf(bot.username),
        );
        if (!receiver) return walk + 4 * crowding(spot) - liking;
        const range = Math.abs(distance(spot, receiver) - THROW_DISTANCE) + Math.max(0, receiver.y - spot.y);
        return walk + crowding(spot) + 3 * range;
      };
      return footholds(receiver ?? here, matterAround(bot))
        .filter((spot) => piles.every((pile) => depthInRange(pile, spot) < -SAFE_MARGIN))
        .toSorted((a, b) => cost(a) - cost(b))
        .slice(0, 8);
    },
  };
}
