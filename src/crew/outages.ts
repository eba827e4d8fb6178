import { setTimeout as sleep } from 'node:timers/promises';
import type { Entry } from '../domain/event.js';
import { serviceSchema, type Service } from '../domain/outage.js';

const LOOK_MS = 250;
/** A longer gap between two looks means that this process was frozen, or its machine asleep. */
const FROZEN_MS = 5000;
/** Reports that were held up keep coming for this long after an outage. */
const BACKLOG_MS = 1500;

export interface OutageDeps {
  /** Whether each service is out at this moment. */
  readonly isOut: Readonly<Record<Service, () => boolean>>;
  /** Whether there is anybody to wait for a crew mate. */
  isAnybodyIn?(this: void): boolean;
  record(this: void, entry: Extract<Entry, { service: Service }>): void;
  /** Called whenever `patienceMs` has advanced. */
  onLook?(this: void): void;
}

/** Notices when Redis or the game server is out, and keeps that time from counting against bots and goals. */
export class Outages {
  /** Milliseconds in which a bot could have been heard from. Timeouts that blame a bot run on this. */
  patienceMs = 0;
  private readonly since = new Map<Service, number>();
  private lookedAt = Date.now();
  private backlogUntil = 0;
  private readonly timer = setInterval(() => this.look(), LOOK_MS).unref();

  constructor(private readonly deps: OutageDeps) {}

  /** Whether a report that comes now tells of time in which the coordinator could not act. */
  get isBacklog(): boolean {
    const now = Date.now();
    return this.since.has('redis') || now < this.backlogUntil || now - this.lookedAt > FROZEN_MS;
  }

  /** Waits for `work`, but not through an outage. False if it is still to be done. */
  async waitFor(work: Promise<unknown>): Promise<boolean> {
    const done = work.then(() => true);
    while (!(await Promise.race([done, sleep(LOOK_MS, false, { ref: false })])))
      if (this.since.size > 0) return false;
    return true;
  }

  close(): void {
    clearInterval(this.timer);
  }

  private look(): void {
    const { isOut, isAnybodyIn, record, onLook } = this.deps;
    const now = Date.now();
    const gap = Math.max(0, now - this.lookedAt);
    if (gap > FROZEN_MS || this.since.has('redis')) this.backlogUntil = now + BACKLOG_MS;
    this.lookedAt = now;
    for (const service of serviceSchema.options) {
      const since = this.since.get(service);
      if (isOut[service]() === (since !== undefined)) continue;
      if (since === undefined) this.since.set(service, now);
      else this.since.delete(service);
      record(
        since === undefined
          ? { type: 'outage-began', service }
          : { type: 'outage-ended', service, seconds: Math.round((now - since) / 1000) },
      );
    }
    if (this.since.size > 0 || isAnybodyIn?.() === false) return;
    this.patienceMs += Math.min(gap, 2 * LOOK_MS);
    onLook?.();
  }
}
