import type { Report } from '../domain/link.js';
import { describePosition, type Position } from '../domain/position.js';

/** What a bot has left cooking in one oven. */
export interface Load {
  readonly bot: string;
  readonly position: Position;
  readonly item: string;
  readonly count: number;
  /** The tick at which it is done. */
  readonly readyAt: number;
}

/** The ovens that the crew has loaded and not yet emptied. */
export class Ovens {
  private readonly loads = new Map<string, Load>();

  all(): Load[] {
    return [...this.loads.values()];
  }

  of(bot: string): Load[] {
    return this.all().filter((load) => load.bot === bot);
  }

  /** `now` is by the crew's clock. A report's tick is the world's age, which may be any number. */
  hear(report: Report, now: number): void {
    if (report.type !== 'oven') return;
    const { bot, position, load } = report;
    if (!load) this.loads.delete(describePosition(position));
    else this.loads.set(describePosition(position), { ...load, bot, position, readyAt: now + load.ticks });
  }
}
