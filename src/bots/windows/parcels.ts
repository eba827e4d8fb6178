import type { Bot } from 'mineflayer';
import { distance, type Position } from '../../domain/position.js';
import { addTo, type Stock } from '../../domain/stock.js';
import type { Connection } from '../context.js';
import { until } from '../until.js';
import { depthInRange, handOf } from './flight.js';
import { matterAround } from './ground.js';
import { UNCANCELLED } from '../protocol/click-channel.js';

type Entity = Bot['entity'];

/** Merging stacks are seen as one vanishing and another growing, in either order, this close in time. */
const MERGE_TICKS = 5;
/** Generous, since a server tells where a moving item is only now and then. */
const MERGE_DISTANCE = 4;
/** How long the server may take to show a stack that was thrown, or the one that it merged into. */
const NEWS_TICKS = 60;
/** Until a thrown item is at rest, and the server has said where. */
const FLIGHT_TICKS = 25;
/** How far from the hand a thrown stack appears: on vanilla, and at the most. */
const SPAWN_DISTANCE = { usual: 1, most: 2.5 };
/** Further off than this, a server may stop telling of an item. */
const TRACKING_DISTANCE = 24;

/** A stack on the ground, as last described. */
interface Pile {
  readonly entity: Entity;
  readonly item: string;
  readonly origin: Position;
  readonly heading: Position;
  readonly seenAt: number;
  count: number;
  grewAt: number;
  grewBy?: number;
  pickedUp?: boolean;
  goneAt?: number;
}

/** What became of thrown items. */
export interface Receipt {
  readonly to: string;
  readonly item: string;
  /** Counts by collector. */
  readonly collected: Stock;
  lost: number;
  /** How many of those that count as the receiver's the server said nothing about. */
  unconfirmed: number;
}

/** One thrown stack, followed until all of it is accounted for. */
export interface Toss extends Receipt {
  readonly thrownAt: number;
  /** Where it was meant to come to rest. */
  readonly target: Position;
  pile: Pile;
  /** How many still lie in the pile. */
  lying: number;
}

/**
 * Follows what a bot throws, for as long as it is connected, and reports who picks it up. Nothing here depends on
 * when the server's news comes. Items are lost only when they are seen to go out of the receiver's reach.
 */
export class Parcels {
  private readonly piles = new Map<number, Pile>();
  private tosses: Toss[] = [];
  /** News that waits while a throw is being matched with its stacks, since it may be about them. */
  private backlog: (() => void)[] | null = null;

  constructor(private readonly connection: Connection) {
    const { bot } = connection;
    bot.on('itemDrop', (entity) => this.described(entity));
    bot.on('entityGone', (entity) => this.inTurn((tick) => this.vanished(entity, tick)));
    bot._client.on('collect', (packet: CollectPacket) => {
      const collector = bot.entities[packet.collectorEntityId];
      const by = collector?.username ?? collector?.name ?? 'somebody';
      this.inTurn((tick) => this.collected(packet, by, tick));
    });
  }

  /** Those that nobody has picked up yet. */
  lying(): readonly Toss[] {
    return (this.tosses = this.tosses.filter(({ lying }) => lying > 0));
  }

  restOf({ thrownAt, target, pile }: Toss): Position {
    return this.connection.clock.now() - thrownAt < FLIGHT_TICKS ? target : pile.entity.position;
  }

  /** Finds the stacks that `perform` throws, which resolves to how many items left the inventory. */
  async follow(to: string, item: string, target: Position, perform: () => Promise<number>): Promise<Toss[]> {
    const { bot, clock } = this.connection;
    const known = new Set(this.piles.values());
    const { position, yaw } = bot.entity;
    const hand = handOf(position);
    const appeared = (within: number): Pile[] =>
      [...this.piles.values()].filter(
        (pile) => pile.item === item && !known.has(pile) && distance(pile.origin, hand) < within,
      );
    const backlog: (() => void)[] = (this.backlog = []);
    try {
      let left = await perform();
      const allSeen = (): boolean =>
        appeared(SPAWN_DISTANCE.usual).reduce((total, { count }) => total + count, 0) >= left;
      await until({ clock, signal: UNCANCELLED }, allSeen, NEWS_TICKS);

      // Somebody in the same spot may throw the same thing on the same tick, but hardly the same way.
      const misfit = ({ origin, heading, count }: Pile): number =>
        distance(origin, hand) +
        0.2 * (1 - Math.cos(Math.atan2(-heading.x, -heading.z) - yaw)) +
        Number(count !== left);
      const tosses: Toss[] = [];
      for (const pile of appeared(SPAWN_DISTANCE.most).toSorted((a, b) => misfit(a) - misfit(b))) {
        const lying = Math.min(left, pile.count);
        if (lying > 0) tosses.push({ ...blankReceipt(to, item), target, thrownAt: pile.seenAt, pile, lying });
        left -= lying;
      }
      this.tosses.push(...tosses);
      return tosses;
    } finally {
      this.backlog = null;
      for (const news of backlog) news();
    }
  }

  /** For items that left the inventory and were never shown. */
  presume(to: string, item: string, count: number): Receipt {
    this.connection.report({ type: 'collected', by: to, item, count });
    return { to, item, collected: { [to]: count }, lost: 0, unconfirmed: count };
  }

  private inTurn(news: (tick: number) => void): void {
    const tick = this.connection.clock.now();
    if (this.backlog) this.backlog.push(() => news(tick));
    else news(tick);
  }

  private described(entity: Entity): void {
    const stack = entity.getDroppedItem();
    if (!stack) return;
    const { clock } = this.connection;
    const { name: item, count } = stack;
    const pile = this.piles.get(entity.id);
    if (pile) {
      return this.inTurn((tick) => {
        if (count > pile.count) [pile.grewAt, pile.grewBy] = [tick, count - pile.count];
        pile.count = count;
      });
    }
    const [origin, heading] = [entity.position.clone(), entity.velocity.clone()];
    this.piles.set(entity.id, {
      entity,
      item,
      count,
      origin,
      heading,
      seenAt: clock.now(),
      grewAt: -Infinity,
    });
  }

  private collected({ collectedEntityId, pickupItemCount }: CollectPacket, by: string, tick: number): void {
    const pile = this.piles.get(collectedEntityId);
    if (!pile) return;
    // A stack may merge and be picked up on one tick, before it is seen to grow.
    if (pickupItemCount > pile.count) [pile.grewAt, pile.grewBy] = [tick, pickupItemCount - pile.count];
    for (const toss of this.lying()) this.rehome(toss);
    let left = pickupItemCount;
    for (const toss of this.tossesIn(pile)) left -= this.credit(toss, by, Math.min(left, toss.lying));
    pile.count = Math.max(0, pile.count - pickupItemCount);
    pile.pickedUp = true;
  }

  private vanished(entity: Entity, tick: number): void {
    const pile = this.piles.get(entity.id);
    if (!pile) return;
    this.piles.delete(entity.id);
    pile.goneAt = tick;
    // Vanilla announces no pick-up by a player who has room for only part of a stack. It shows when the
    // rest is picked up, and that is less than was thrown.
    if (pile.pickedUp && pile.grewAt === -Infinity) {
      for (const toss of this.tossesIn(pile)) this.credit(toss, toss.to, toss.lying);
    }
    if (this.tossesIn(pile).length > 0) void this.trace(pile);
  }

  /** Looks for the stack that a vanished one has merged into, and otherwise goes by where it vanished. */
  private async trace(pile: Pile): Promise<void> {
    const lost = this.tossesIn(pile).filter((toss) => this.isSeenLost(toss));
    const traced = (): boolean => {
      for (const toss of this.tossesIn(pile)) this.rehome(toss);
      return this.tossesIn(pile).length === 0;
    };
    await until({ clock: this.connection.clock, signal: UNCANCELLED }, traced, NEWS_TICKS);
    for (const toss of this.tossesIn(pile)) {
      if (lost.includes(toss)) [toss.lost, toss.lying] = [toss.lying, 0];
      else toss.unconfirmed = this.credit(toss, toss.to, toss.lying);
    }
  }

  /** Whether it went before the bot's eyes, in something that destroys items or well away from the receiver. */
  private isSeenLost(toss: Toss): boolean {
    const { bot } = this.connection;
    const rest = this.restOf(toss);
    if (distance(rest, bot.entity.position) > TRACKING_DISTANCE) return false;
    const receiver = bot.players[toss.to]?.entity;
    return matterAround(bot)(rest) === 'deadly' || !receiver || depthInRange(rest, receiver.position) <= -1;
  }

  private rehome(toss: Toss): void {
    const { goneAt, entity, count } = toss.pile;
    if (goneAt === undefined) return;
    const away = (pile: Pile): number => distance(pile.entity.position, entity.position);
    const [heir] = [...this.piles.values()]
      .filter((pile) => pile.item === toss.item && pile.grewAt >= goneAt - MERGE_TICKS)
      .filter((pile) => away(pile) <= MERGE_DISTANCE)
      .toSorted((a, b) => Number(b.grewBy === count) - Number(a.grewBy === count) || away(a) - away(b));
    if (heir) toss.pile = heir;
  }

  private tossesIn(pile: Pile): Toss[] {
    return this.lying().filter((toss) => toss.pile === pile);
  }

  private credit(toss: Toss, by: string, count: number): number {
    const { bot, report } = this.connection;
    toss.lying -= count;
    if (count > 0 && by !== bot.username) {
      addTo(toss.collected, by, count);
      report({ type: 'collected', by, item: toss.item, count });
    }
    return count;
  }
}

const blankReceipt = (to: string, item: string): Receipt => ({
  to,
  item,
  collected: {},
  lost: 0,
  unconfirmed: 0,
});

interface CollectPacket {
  readonly collectedEntityId: number;
  readonly collectorEntityId: number;
  readonly pickupItemCount: number;
}
