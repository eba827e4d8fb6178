import type { Entry } from '../domain/event.js';
import type { Position } from '../domain/position.js';
import { addTo, countOf, pool, type Stock } from '../domain/stock.js';

interface Visit {
  readonly at: Position | undefined;
  /** How many of the item the chest held when the bot opened it, besides those that the goal had stored. */
  before?: number;
}

/** A hand-over to the player, or a visit to the goal's chest, that is not yet accounted for. */
interface Throw {
  readonly task: string;
  /** Only for a visit to a chest. */
  readonly chest?: Visit;
  readonly item: string;
  /** What the bot holds if it has thrown nothing but what was confirmed. */
  expected: number;
  /** How many the task may still give. */
  left: number;
  /** How many the bot said it was throwing, and has neither seen picked up nor taken back. */
  airborne: number;
  /** Its bot dropped out, so the next inventory is the last word. */
  cutOff?: boolean;
  /** Its bot came back with all the items. A job that was still in the queue then runs on the new connection. */
  mayYetRun?: boolean;
}

/**
 * What one goal has handed to its player or put in chests, as a fold over that goal's events. A fault can leave nobody to report a
 * pick-up. What has left the giver is then taken as received, so that nothing is delivered twice. The methods that
 * infer so give the entry to record.
 */
export class Deliveries {
  readonly delivered: Stock = {};
  readonly stored: Stock = {};
  private readonly inventories = new Map<string, Stock>();
  private readonly throws = new Map<string, Throw>();
  /** Visits whose bot opened the chest and was then lost. Only a look inside tells what it put in. */
  private doubts: Throw[] = [];
  /** By bot, what was inferred and may yet be reported. */
  private readonly presumed = new Map<string, Stock>();

  /** `player` is null when the goal is for none. */
  constructor(
    private readonly player: string | null,
    private readonly onStored: (at: Position | undefined, items: Stock) => void = () => {},
  ) {}

  follow(event: Entry): Entry | null {
    const bot = event.actor ?? '';
    const open = this.throws.get(bot);
    switch (event.type) {
      case 'goal-started':
        for (const [name, inventory] of Object.entries(event.inventories))
          this.inventories.set(name, inventory);
        break;
      case 'bot-state':
        // What comes back to the inventory was taken back, or was only on the cursor.
        if (open && countOf(event.state.inventory, open.item) > this.held(bot, open.item))
          open.airborne = Math.min(open.airborne, open.expected - countOf(event.state.inventory, open.item));
        this.inventories.set(bot, event.state.inventory);
        if (open?.chest && open.cutOff) return this.settle(bot, event.state.inventory);
        break;
      case 'task-started': {
        const { skill, to, item = '', count = 1, delivers, at } = event.task;
        if (open?.mayYetRun) this.throws.delete(bot);
        if (!delivers && (skill !== 'hand-over' || to !== this.player)) break;
        this.throws.set(bot, {
          task: event.id,
          item,
          chest: delivers ? { at } : undefined,
          expected: event.held ?? this.held(bot, item),
          left: count,
          airborne: 0,
        });
        this.presumed.delete(bot);
        break;
      }
      case 'handed-over':
        if (event.to === this.player) this.credit(bot, event);
        if (open?.item !== event.item) break;
        open.expected -= event.count;
        open.left -= event.count;
        open.airborne -= event.count;
        break;
      case 'bot-died':
        return this.writeOff(bot);
      case 'task-ended':
        if (open?.task !== event.id) break;
        open.cutOff = !event.outcome.ok && event.outcome.reason === 'disconnected';
        if (open.cutOff) break;
        if (open.chest) return this.settle(bot, event.inventory);
        if (event.outcome.ok) return this.writeOff(bot);
        this.throws.delete(bot);
        break;
    }
    return null;
  }

  /** All that has been handed over or stored. */
  get parted(): Stock {
    return pool([this.delivered, this.stored]);
  }

  /** The bot is about to let go of the items. */
  announce(bot: string, { to, item, count }: { to: string; item: string; count: number }): void {
    const open = this.throws.get(bot);
    if (open?.item === item && to === this.player) open.airborne = count;
  }

  /** The bot has opened a chest, or is closing it. */
  seeInside(bot: string, contents: Stock): void {
    const { chest, item = '' } = this.throws.get(bot) ?? {};
    if (chest) chest.before ??= countOf(contents, item) - countOf(this.stored, item);
  }

  /** A chest that must be looked into before more is brought. */
  get chestInDoubt(): Position | undefined {
    return this.doubts[0]?.chest?.at;
  }

  /** Goes by what a look into that chest has shown. */
  clearDoubt(contents: Stock): void {
    const [open, ...rest] = this.doubts;
    this.doubts = rest;
    if (!open?.chest) return;
    const { item, left, chest } = open;
    const others = (chest.before ?? 0) + countOf(this.stored, item);
    this.store(chest, item, Math.min(left, countOf(contents, item) - others));
  }

  /** The bots whose hand-over is under way, or was cut off. */
  givers(): string[] {
    return [...this.throws.keys()];
  }

  /** The bot has a new connection, and this inventory. */
  rejoin(bot: string, inventory: Stock): Entry | null {
    const open = this.throws.get(bot);
    if (!open || open.cutOff || countOf(inventory, open.item) < open.expected)
      return this.settle(bot, inventory);
    this.throws.set(bot, { ...open, airborne: 0, mayYetRun: true });
    return null;
  }

  /** Goes by the inventory of a bot whose task is over. */
  settle(bot: string, inventory: Stock): Entry | null {
    return this.infer(bot, ({ expected, item }) => expected - countOf(inventory, item));
  }

  /** Goes by what the bot announced. Its inventory is out of reach, or may have been emptied by a death. */
  writeOff(bot: string): Entry | null {
    const open = this.throws.get(bot);
    if (open?.chest?.at && open.chest.before !== undefined) this.doubts.push(open);
    return this.infer(bot, ({ airborne }) => airborne);
  }

  private infer(bot: string, thrown: (open: Throw) => number): Entry | null {
    const open = this.throws.get(bot);
    if (!open) return null;
    this.throws.delete(bot);
    const { item, chest } = open;
    const count = Math.min(open.left, thrown(open));
    if (count <= 0) return null;
    if (!chest)
      return { type: 'handed-over', actor: bot, to: this.player ?? '', item, count, inferred: true };
    this.store(chest, item, count);
    return null;
  }

  private store({ at }: Visit, item: string, count: number): void {
    if (count <= 0) return;
    addTo(this.stored, item, count);
    this.onStored(at, { [item]: count });
  }

  private credit(bot: string, { item, count, inferred }: Extract<Entry, { type: 'handed-over' }>): void {
    const presumed = countOf(this.presumed.get(bot) ?? {}, item);
    const counted = inferred ? 0 : Math.min(count, presumed);
    if (count > counted) addTo(this.delivered, item, count - counted);
    this.presumed.set(bot, { [item]: inferred ? count : presumed - counted });
  }

  private held(bot: string, item: string): number {
    return countOf(this.inventories.get(bot) ?? {}, item);
  }
}
