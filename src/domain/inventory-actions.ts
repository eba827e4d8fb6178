import type { Position } from './position.js';
import type { Stock } from './stock.js';
import type { Outcome } from './task.js';

/** Items that this bot threw to a player, which nobody has picked up yet. */
export interface Parcel {
  /** The dropped item's entity. */
  readonly id: number;
  readonly count: number;
  /** The thrower would pick it up again from where it stands. */
  readonly inMyReach: boolean;
  /** So would the receiver, if they had room. */
  readonly inTheirReach: boolean;
  /** The receiver has had time to pick it up, and has not. */
  readonly overdue: boolean;
}

/** What has become of the items that this bot threw to a player during the job. */
export interface Delivery {
  /** Counts by the name of whoever picked them up. The bot's own pick-ups are left out. */
  readonly collected: Readonly<Record<string, number>>;
  /** How many were seen to vanish out of the receiver's reach, as they do in lava. */
  readonly lost: number;
  /** How many went with no word from the server. They are counted as the receiver's. */
  readonly unconfirmed: number;
  /** Includes what an earlier, cancelled job threw. */
  readonly parcels: readonly Parcel[];
}

/** Throwing, and work in the inventory and in the windows of tables, ovens and chests within reach. */
export interface InventoryActions {
  /** Null empties the hand. Instant when the item is in the hotbar. `slot` picks one of several stacks. */
  equip(item: string | null, slot?: number): Promise<Outcome>;
  /** Puts on armour or a shield, and takes anything else in hand. */
  wear(item: string): Promise<Outcome>;
  /**
   * Makes at least `count` more, in the fewest batches, from `using` alone when it is given. Nothing is made
   * unless the ingredients are enough for all. Fails with `missing-station` when only a table is lacking.
   */
  craft(item: string, count: number, using: Stock | null, table: Position | null): Promise<Outcome>;
  /**
   * Cooks `count` more, spread over those of the ovens that are free, and takes back what is left of the
   * input and fuel, also when cancelled. Fails with `missing-station` when none is free. Once all is loaded,
   * `meanwhile` is given the ticks that are left, and must bring the bot back within reach.
   */
  smelt(
    item: string,
    count: number,
    using: Stock | null,
    ovens: readonly Position[],
    meanwhile?: (ticks: number) => Promise<void>,
  ): Promise<Outcome>;
  /** As `smelt`, but ends once the ovens have all that they need. Crew mates then leave them to this bot. */
  load(item: string, count: number, using: Stock | null, ovens: readonly Position[]): Promise<Outcome>;
  /** Waits for all of the item that is cooking in the ovens, and takes it out. */
  unload(item: string, ovens: readonly Position[]): Promise<Outcome>;
  /** Moves as many as fit, and fails unless that is all. */
  store(item: string, count: number, container: Position): Promise<Outcome>;
  /** Takes as many as there are, and fails unless that is all. */
  fetch(item: string, count: number, container: Position): Promise<Outcome>;
  /** Opens a chest or a barrel, so that the crew knows what it holds. */
  lookIn(container: Position): Promise<Outcome>;
  /** Throws items away. */
  discard(item: string, count: number): Promise<Outcome>;
  /** Watches the player for a moment. */
  standsStill(player: string): Promise<boolean>;
  /** The nearest spot that a player who walks round and round keeps passing. */
  beatOf(player: string): Position | null;
  /** Whispers to a player what they can do to get their items. */
  appeal(player: string, text: string): void;
  /** Whether a throw from here would come to rest where that player, and nobody else, picks it up, or would from `spot`. */
  canThrowTo(player: string, spot?: Position): boolean;
  /** Makes the best throw that there is, to the player or to `spot`. `delivery` tells what comes of it. */
  throwTo(player: string, item: string, count: number, spot?: Position): Promise<Outcome>;
  delivery(player: string, item: string): Delivery;
  /**
   * Nearby places to stand, best first, away from other players and from what this bot has thrown. With
   * `player`, they are a short throw from that player, or from `spot`.
   */
  clearSpots(player?: string, spot?: Position): Position[];
}
