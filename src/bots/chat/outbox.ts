import type { Clock } from '../../domain/clock.js';

/** Vanilla counts 20 for a line, takes 1 off every tick, and kicks above 200. */
const LINE_COST = 20;
/** Less than vanilla's, since a busy server ticks more slowly than the clock. */
const DRAIN_PER_TICK = 0.8;

interface Lane {
  readonly lines: string[];
  /** The highest count to which its lines may take the counter. */
  readonly ceiling: number;
  readonly capacity: number;
}

/** Paces lines against the spam kick. Talk leaves room on the counter, so that an answer goes out at once. */
export class Outbox {
  private readonly urgent: Lane = { lines: [], ceiling: 160, capacity: 40 };
  private readonly talk: Lane = { lines: [], ceiling: 100, capacity: 12 };
  private counter = 0;
  readonly close: () => void;

  constructor(
    clock: Clock,
    private readonly send: (line: string) => void,
  ) {
    this.close = clock.onTick(() => {
      this.counter = Math.max(0, this.counter - DRAIN_PER_TICK);
      this.flush();
    });
  }

  /** Never waits. When too many lines are waiting, the oldest are dropped. */
  post(lines: readonly string[], urgent: boolean): void {
    const lane = urgent ? this.urgent : this.talk;
    lane.lines.push(...lines);
    this.flush();
    lane.lines.splice(0, lane.lines.length - lane.capacity);
  }

  private flush(): void {
    for (const { lines, ceiling } of [this.urgent, this.talk]) {
      for (const line of lines.splice(0, Math.floor((ceiling - this.counter) / LINE_COST))) {
        this.counter += LINE_COST;
        this.send(line);
      }
    }
  }
}
