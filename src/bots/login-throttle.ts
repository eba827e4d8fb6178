import { setTimeout as sleep } from 'node:timers/promises';

/** Paper and Spigot refuse a second connection within four seconds from any address but their own. */
const THROTTLE_MS = 4500;
const MAX_GAP_MS = 30_000;
const LOOPBACK = /^(127\.0\.0\.1|localhost|::1)$/i;

/** Spaces a worker's logins for the server's connection throttle, under which a refused attempt counts too. */
export class LoginThrottle {
  private gap: number;
  private last = -Infinity;
  private line: Promise<unknown> = Promise.resolve();

  constructor(
    host: string,
    private readonly closing: AbortSignal,
  ) {
    this.gap = LOOPBACK.test(host) ? 0 : THROTTLE_MS;
  }

  /** Resolves when the next bot may connect, with the gap that it kept. Rejects when the worker closes. */
  turn(): Promise<number> {
    const turn = this.line.then(async () => {
      do await sleep(Math.max(0, this.last + this.gap - Date.now()), undefined, { signal: this.closing });
      while (Date.now() < this.last + this.gap);
      this.last = Date.now();
      return this.gap;
    });
    this.line = turn.catch(() => {});
    return turn;
  }

  /** The gap counts from here: a bot takes a while to load its game data before it connects. */
  noteConnection(): void {
    this.last = Date.now();
  }

  /**
   * A bot was throttled though it kept the gap `kept`. A server in Docker does not see the loopback address, a
   * throttle may be set longer, and another worker may share the address, which the random part is for.
   */
  widen(kept: number): void {
    const wider = kept === 0 ? THROTTLE_MS : kept * (1.25 + Math.random() / 2);
    this.gap = Math.max(this.gap, Math.min(wider, MAX_GAP_MS));
  }
}
