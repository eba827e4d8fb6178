import type { JournalEvent } from '../domain/event.js';
import { playerOf, type Goal } from '../domain/goal.js';
import type { Stock } from '../domain/stock.js';
import { Deliveries } from './deliveries.js';
import { wantsLess } from './wants.js';

/** What is left of a goal, as a fold over its events. It holds none of them, since a goal may last for days. */
export class Remainder {
  private readonly deliveries: Deliveries;

  constructor(private goal: Goal) {
    this.deliveries = new Deliveries(playerOf(goal));
  }

  follow(event: JournalEvent): void {
    this.deliveries.follow(event);
    if (event.type === 'goal-paused') this.goal = { ...this.goal, paused: event.paused };
  }

  /** The run was cut short. What the bots hold now tells how their unfinished hand-overs ended. */
  settle(inventories: Readonly<Record<string, Stock>>): void {
    for (const [bot, inventory] of Object.entries(inventories)) {
      const inferred = this.deliveries.settle(bot, inventory);
      if (inferred) this.deliveries.follow(inferred);
    }
  }

  /** The goal as it would have to be given now. One with an `objective` finds that out from the world. */
  left(): Goal {
    const { goal, deliveries } = this;
    return goal.objective ? goal : { ...goal, ...wantsLess(goal, deliveries.parted) };
  }
}
