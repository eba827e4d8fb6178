import type { Entry } from '../domain/event.js';
import { addTo, countOf, type Stock } from '../domain/stock.js';

/** A bot at a chest. */
interface Visit {
  readonly item: string;
  readonly storing: boolean;
  /** When it began. */
  readonly held: number;
  /** Its bot dropped out, so the next inventory is the last word on it. */
  cutOff: boolean;
}

/** What one goal has in chests, as a fold over its events. It goes by how the bots' inventories change. */
export class ChestBook {
  readonly stored: Stock = {};
  private readonly visits = new Map<string, Visit>();

  /** `inventory` is the actor's before the event. */
  follow(event: Entry, inventory: Stock): void {
    const bot = event.actor ?? '';
    const visit = this.visits.get(bot);
    if (event.type === 'task-started') {
      const { skill, item = '', delivers = false } = event.task;
      const held = countOf(inventory, item);
      if (delivers || skill === 'fetch')
        this.visits.set(bot, { item, storing: delivers, held, cutOff: false });
      else this.visits.delete(bot);
    }
    if (!visit) return;
    if (event.type === 'bot-died') this.visits.delete(bot);
    else if (event.type === 'bot-state' && visit.cutOff) this.settle(bot, event.state.inventory);
    else if (event.type === 'task-ended' && event.task.item === visit.item) {
      if (!event.outcome.ok && event.outcome.reason === 'disconnected') visit.cutOff = true;
      else this.settle(bot, event.inventory);
    }
  }

  /** Ends the bot's visit, if it has one. */
  settle(bot: string, inventory: Stock): void {
    const visit = this.visits.get(bot);
    if (!visit) return;
    this.visits.delete(bot);
    const parted = visit.held - countOf(inventory, visit.item);
    addTo(this.stored, visit.item, visit.storing ? Math.max(0, parted) : Math.min(0, parted));
  }
}
