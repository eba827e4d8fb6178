import type { Entry } from '../domain/event.js';
import { addTo, countOf, type Stock } from '../domain/stock.js';

interface Throw {
  readonly task: string;
  readonly item: string;
  /** What the bot holds if it has thrown nothing but what was confirmed. */
  expected: number;
  /** How many the task may still give. */
  left: number;
}

/** What one goal's player has been handed, as a fold over that goal's events. */
export class Deliveries {
  readonly delivered: Stock = {};
  private readonly inventories = new Map<string, Stock>();
  private readonly throws = new Map<string, Throw>();

  /** Null when the goal is for no player. */
  constructor(private readonly player: string | null) {}

  follow(event: Entry): void {
    const bot = event.actor ?? '';
    const open = this.throws.get(bot);
    switch (event.type) {
      case 'goal-started':
        for (const [name, inventory] of Object.entries(event.inventories))
          this.inventories.set(name, inventory);
        break;
      case 'bot-state':
        this.inventories.set(bot, event.state.inventory);
        break;
      case 'task-started': {
        const { skill, to, item = '', count = 1 } = event.task;
        const expected = countOf(this.inventories.get(bot) ?? {}, item);
        if (skill === 'hand-over' && to === this.player)
          this.throws.set(bot, { task: event.id, item, expected, left: count });
        break;
      }
      case 'handed-over':
        if (event.to === this.player) addTo(this.delivered, event.item, event.count);
        if (open?.item === event.item)
          [open.expected, open.left] = [open.expected - event.count, open.left - event.count];
        break;
      case 'task-ended':
        if (open?.task === event.id && (event.outcome.ok || event.outcome.reason !== 'disconnected'))
          this.throws.delete(bot);
        break;
    }
  }

  /**
   * When a crash or a kick cuts a delivery off, nobody is left to report the pick-up. Once the bot is back, what
   * has left its inventory is taken as received, so that nothing is delivered twice. Gives the entry to record.
   */
  settle(bot: string, inventory: Stock): Entry | null {
    const open = this.throws.get(bot);
    if (!open || this.player === null) return null;
    this.throws.delete(bot);
    const count = Math.min(open.left, open.expected - countOf(inventory, open.item));
    return count > 0
      ? { type: 'handed-over', actor: bot, to: this.player, item: open.item, count, inferred: true }
      : null;
  }
}
