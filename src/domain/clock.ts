export const TICKS_PER_SECOND = 20;
export const TICK_MS = 50;

/** Game time. Everything that happens in the game waits on this, never on the wall clock. */
export interface Clock {
  /** Ticks since the clock started. */
  now(): number;
  /** Calls `listener` on every tick, in order of subscription, until the returned function is called. */
  onTick(listener: () => void): () => void;
  /** Rejects with the signal's reason when it aborts. */
  wait(ticks: number, signal?: AbortSignal): Promise<void>;
}

/** Further behind than this, the clock gives up the lost time instead of racing to regain it. */
const MAX_BACKLOG_TICKS = 10;
const HELD_POLL_MS = 5;

/**
 * Ticks `speed` times as fast as the game, as far as the processor allows. Sockets are polled between any
 * two ticks, so a server and bots that share one clock slow down together on a busy machine, and their game
 * times stay comparable. No global timer is touched.
 */
export class TickClock implements Clock {
  private tick = 0;
  private due = performance.now();
  private stopped = false;
  private timer: NodeJS.Timeout | undefined;
  private readonly listeners = new Set<() => void>();

  /** Time stands still for as long as `mayTick` says no. */
  constructor(
    public speed = 1,
    private readonly mayTick: () => boolean = () => true,
  ) {
    this.schedule();
  }

  now(): number {
    return this.tick;
  }

  onTick(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  wait(ticks: number, signal?: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const end = this.tick + ticks;
      const abort = (): void => {
        unsubscribe();
        reject(signal?.reason);
      };
      const unsubscribe = this.onTick(() => {
        if (this.tick < end) return;
        unsubscribe();
        signal?.removeEventListener('abort', abort);
        resolve();
      });
      signal?.addEventListener('abort', abort, { once: true });
    });
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.timer);
  }

  private schedule(): void {
    const interval = TICK_MS / this.speed;
    const now = performance.now();
    this.due = Math.max(this.due + interval, now - MAX_BACKLOG_TICKS * interval);
    // Two turns of the event loop let a packet and its answer cross the loopback within one tick.
    const next = (): void => void setImmediate(() => setImmediate(() => this.advance()));
    if (this.due - now >= 1) this.timer = setTimeout(next, this.due - now);
    else next();
  }

  private advance(): void {
    if (this.stopped) return;
    if (!this.mayTick()) {
      this.due = performance.now();
      this.timer = setTimeout(() => this.advance(), HELD_POLL_MS);
      return;
    }
    this.tick += 1;
    this.schedule();
    for (const listener of Array.from(this.listeners)) {
      if (this.listeners.has(listener)) listener();
    }
  }
}
