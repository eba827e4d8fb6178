import { z } from 'zod';
import { addTo, countOf, isEmpty, pool, shortfall, stockSchema, type Stock } from '../domain/stock.js';
import { section, type OwnerStore } from '../store/section.js';

const shareSchema = z.object({
  /** Got for the player, and to be handed over when they turn up. */
  kept: stockSchema,
  /** Given to the crew by the player, and used for their goals alone. */
  lent: stockSchema,
});
export type Share = z.infer<typeof shareSchema>;

const BELONGINGS = section('belongings', z.record(z.string(), shareSchema), {});

/** The items in the bots' pockets that are a player's. */
export class Belongings {
  private shares: Map<string, Share>;

  constructor(private readonly store: OwnerStore) {
    this.shares = new Map(Object.entries(store.get(BELONGINGS)));
  }

  of(player: string): Share {
    return this.shares.get(player) ?? { kept: {}, lent: {} };
  }

  owners(): string[] {
    return [...this.shares.keys()];
  }

  keep(player: string, items: Stock): void {
    const { kept, lent } = this.of(player);
    this.set(player, { kept: pool([kept, items]), lent });
  }

  lend(player: string, items: Stock): void {
    const { kept, lent } = this.of(player);
    this.set(player, { kept, lent: pool([lent, items]) });
  }

  /** The items have gone back to the player, or are the crew's from now on. */
  release(player: string, items: Stock): void {
    const { kept, lent } = this.of(player);
    this.set(player, { kept: shortfall(kept, items), lent: shortfall(lent, shortfall(items, kept)) });
  }

  /** What a goal for `player` must leave alone. It may use what they lent, and what is kept if it `returns` that. */
  reserved(player: string | null = null, returns = false): Stock {
    return pool(
      [...this.shares].flatMap(([owner, { kept, lent }]) =>
        owner !== player ? [kept, lent] : returns ? [] : [kept],
      ),
    );
  }

  /** Writes off what the crew no longer has, starting with what `user` lent: their goal has just ended. */
  reconcile(held: Stock, user: string | null): void {
    for (const player of [...this.shares.keys()].sort((a, b) => Number(b === user) - Number(a === user))) {
      const gone = shortfall(this.reserved(), held);
      const { kept, lent } = this.of(player);
      this.set(player, { lent: shortfall(lent, gone), kept: shortfall(kept, shortfall(gone, lent)) });
    }
  }

  private set(player: string, share: Share): void {
    if (isEmpty(share.kept) && isEmpty(share.lent)) this.shares.delete(player);
    else this.shares.set(player, share);
    this.store.update(BELONGINGS, () => Object.fromEntries(this.shares));
  }
}

/** How much of the reserved items each bot is taken to carry. The fullest pockets come first, so that it seldom shifts. */
export function apportion(reserved: Stock, inventories: Readonly<Record<string, Stock>>): Map<string, Stock> {
  const parts = new Map(Object.keys(inventories).map((bot): [string, Stock] => [bot, {}]));
  for (const [item, count] of Object.entries(reserved)) {
    const held = (bot: string): number => countOf(inventories[bot] ?? {}, item);
    let left = count;
    for (const [bot, part] of [...parts].sort(([a], [b]) => held(b) - held(a))) {
      addTo(part, item, Math.min(left, held(bot)));
      left -= countOf(part, item);
    }
  }
  return parts;
}
