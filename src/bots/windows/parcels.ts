import type { Bot } from 'mineflayer';
import { distance, type Position } from '../../domain/position.js';
import { addTo, type Stock } from '../../domain/stock.js';
import type { Connection } from '../context.js';
import { until } from '../until.js';
import { UNCANCELLED } from '../protocol/click-channel.js';

type Entity = Bot['entity'];

/** Merging stacks are seen as one vanishing and another growing, in either order, this close in time. */
const MERGE_TICKS = 5;
/** Generous, since a server tells where a moving item is only now and then. */
const MERGE_DISTANCE = 4;
const SPAWN_TICKS = 20;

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

/** One thrown stack, followed until all of it is accounted for. */
export interface Toss {
  readonly to: string;
  readonly item: string;
  readonly thrownAt: number;
  /** Where it was meant to come to rest. */
  readonly target: Position;
  /** Counts by collector. */
  readonly collected: Stock;
  pile: Pile;
  /** How many still lie in the pile. */
  lying: number;
  lost: number;
}

/** Follows what a bot throws, for as long as it is connected, and reports who picks it up. */
export class Parcels {
  private readonly piles = new Map<number, Pile>();
  private tosses: Toss[] = [];

  constructor(private readonly connection: Connection) {
    const { bot } = connection;
    bot.on('itemDrop', (entity) => this.described(entity));
    bot.on('entityGone', (entity) => this.vanished(entity));
    bot._client.on('collect', (packet: CollectPacket) => this.collected(packet));
  }

  /** Those that nobody has picked up yet. */
  lying(): readonly Toss[] {
    return (this.tosses = this.tosses.filter(({ lying }) => lying > 0));
  }

  /** Finds the stacks that `perform` throws, which resolves to how many items left the inventory. */
  async follow(to: string, item: string, target: Position, perform: () => Promise<number>): Promise<Toss[]> {
    const { bot, clock } = this.connection;
    const known = new Set(this.piles.values());
    const { position, yaw } = bot.entity;
    const hand = position.offset(0, 1.3, 0);
    // Somebody in the same spot may throw the same thing on the same tick, but hardly the same way.
    const strangeness = ({ origin, heading }: Pile): number =>
      distance(origin, hand) + 0.2 * (1 - Math.cos(Math.atan2(-heading.x, -heading.z) - yaw));
    const seen = new Map<Pile, number>();
    const note = (entity: Entity): void => {
      const pile = this.piles.get(entity.id);
      if (pile?.item !== item || known.has(pile) || seen.has(pile)) return;
      if (distance(pile.origin, hand) < 1) seen.set(pile, pile.count);
    };
    bot.on('itemDrop', note);
    let left = await perform();
    const allSeen = (): boolean => [...seen.values()].reduce((total, count) => total + count, 0) >= left;
    await until({ clock, signal: UNCANCELLED }, allSeen, SPAWN_TICKS);
    bot.off('itemDrop', note);

    const tosses: Toss[] = [];
    const misfit = ([pile, count]: [Pile, number]): number => strangeness(pile) + Number(count !== left);
    for (const [pile, count] of [...seen].toSorted((a, b) => misfit(a) - misfit(b))) {
      const lying = Math.min(left, count);
      if (lying > 0)
        tosses.push({ to, item, target, thrownAt: pile.seenAt, collected: {}, pile, lying, lost: 0 });
      left -= lying;
    }
    this.tosses.push(...tosses);
    for (const { pile } of tosses) if (pile.goneAt !== undefined) void this.trace(pile);
    return tosses;
  }

  private described(entity: Entity): void {
    const stack = entity.getDroppedItem();
    if (!stack) return;
    const now = this.connection.clock.now();
    const pile = this.piles.get(entity.id);
    if (pile) {
      if (stack.count > pile.count) [pile.grewAt, pile.grewBy] = [now, stack.count - pile.count];
      pile.count = stack.count;
      return;
    }
    const [origin, heading] = [entity.position.clone(), entity.velocity.clone()];
    const { name: item, count } = stack;
    this.piles.set(entity.id, { entity, item, count, origin, heading, seenAt: now, grewAt: -Infinity });
  }

  private collected({ collectedEntityId, collectorEntityId, pickupItemCount }: CollectPacket): void {
    const pile = this.piles.get(collectedEntityId);
    if (!pile) return;
    const collector = this.connection.bot.entities[collectorEntityId];
    const by = collector?.username ?? collector?.name ?? 'somebody';
    // A stack may merge and be picked up on one tick, before it is seen to grow.
    if (pickupItemCount > pile.count)
      [pile.grewAt, pile.grewBy] = [this.connection.clock.now(), pickupItemCount - pile.count];
    for (const toss of this.lying()) this.rehome(toss);
    let left = pickupItemCount;
    for (const toss of this.tossesIn(pile)) left -= this.credit(toss, by, Math.min(left, toss.lying));
    pile.count = Math.max(0, pile.count - pickupItemCount);
    pile.pickedUp = true;
  }

  private vanished(entity: Entity): void {
    const pile = this.piles.get(entity.id);
    if (!pile) return;
    this.piles.delete(entity.id);
    pile.goneAt = this.connection.clock.now();
    // Vanilla announces no pick-up by a player who has room for only part of a stack. It shows when the
    // rest is picked up, and that is less than was thrown.
    if (pile.pickedUp && pile.grewAt === -Infinity) {
      for (const toss of this.tossesIn(pile)) this.credit(toss, toss.to, toss.lying);
    }
    if (this.tossesIn(pile).length > 0) void this.trace(pile);
  }

  /** Looks for the stack that a vanished one has merged into, and otherwise writes it off. */
  private async trace(pile: Pile): Promise<void> {
    const traced = (): boolean => {
      for (const toss of this.tossesIn(pile)) this.rehome(toss);
      return this.tossesIn(pile).length === 0;
    };
    await until({ clock: this.connection.clock, signal: UNCANCELLED }, traced, MERGE_TICKS);
    for (const toss of this.tossesIn(pile)) [toss.lost, toss.lying] = [toss.lying, 0];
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

interface CollectPacket {
  readonly collectedEntityId: number;
  readonly collectorEntityId: number;
  readonly pickupItemCount: number;
}
