import type { JournalEvent } from '../domain/event.js';
import { playerOf, type Goal } from '../domain/goal.js';
import type { Stock } from '../domain/stock.js';
import { Deliveries } from './deliveries.js';

/** What is left of a goal, as a fold over its events. It holds none of them, since a goal may last for days. */
export class Remainder {
  private readonly deliveries: Deliveries;

  constructor(private readonly goal: Goal) {
    this.deliveries = new Deliveries(playerOf(goal));
  }

  follow(event: JournalEvent): void {
    this.deliveries.follow(event);
  }

  /** The run was cut short. What the bots hold now tells how their unfinished hand-overs ended. */
  settle(inventories: Readonly<Record<string, Stock>>): void {
    for (const [bot, inventory] of Object.entries(inventories)) {
      const inferred = this.deliveries.settle(bot, inventory);
      if (inferred) this.deliveries.follow(inferred);
    }
  }

  /** The goal as it would have to be given now. */
  left(): Goal {
    return { ...this.goal, items: this.deliveries.outstanding(this.goal.items) };
  }
}
