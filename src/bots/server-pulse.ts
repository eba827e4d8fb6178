import type { Bot } from 'mineflayer';
import type { Clock } from '../domain/clock.js';

/** Servers send the time every 20 ticks, and a few less often. */
const INTERVAL_TICKS = { least: 20, most: 100 };
/** With the usual interval this is 30 ticks, which is less than any act is given to be confirmed. */
const TOLERANCE = 1.5;
/** A shorter silence is lag, which is waited out without a word. */
const NAMED_AFTER_MS = 2000;
const REPEAT_MS = 500;
/** After a silence the server has a backlog of the bots' acts to answer. */
const CATCH_UP_MS = 250;
/** A connection that stays silent while the server speaks on others is broken. */
const BROKEN_AFTER_MS = 5000;

interface Line {
  /** When its last packet came. */
  tick: number;
  ms: number;
  /** Ticks between two time packets. Null while the server is not known to send them. */
  interval: number | null;
}

/**
 * Whether the server is still speaking. A worker's game time stands still while it is not, so that no bot walks on
 * unseen, or takes a missing answer for a refusal.
 */
export class ServerPulse {
  private readonly lines = new Map<Bot, Line>();
  private askedAt = 0;
  private toldAt = 0;
  private heldUntil = 0;
  /** Since when some connections have been silent and others not. */
  private unevenSince: number | undefined;

  /** `tell` hears of a silence twice a second for as long as it lasts, and once when it is over. */
  constructor(
    private readonly clock: Pick<Clock, 'now'>,
    private readonly tell: (bot: string, isOver: boolean) => void,
  ) {}

  watch(bot: Bot): void {
    const line: Line = { tick: this.clock.now(), ms: performance.now(), interval: null };
    let age: number | undefined;
    let keepAlives = 0;
    bot.once('spawn', () => void this.lines.set(bot, line));
    bot.once('end', () => void this.lines.delete(bot));
    bot._client.on('packet', () => {
      line.tick = this.clock.now();
      line.ms = performance.now();
    });
    bot.on('time', () => {
      const step = bot.time.age - (age ?? Number.NaN);
      if (!Number.isNaN(step))
        line.interval = Math.min(Math.max(step, INTERVAL_TICKS.least), INTERVAL_TICKS.most);
      [age, keepAlives] = [bot.time.age, 0];
    });
    // A lobby behind a proxy may keep the connection alive and never send the time.
    bot._client.on('keep_alive', () => {
      if (++keepAlives > 1) line.interval = null;
    });
  }

  /** Asked before every tick. */
  allowsTick(): boolean {
    const [now, tick] = [performance.now(), this.clock.now()];
    // This process was frozen itself, and has yet to read what came meanwhile.
    if (now - this.askedAt > NAMED_AFTER_MS) for (const line of this.lines.values()) line.ms = now;
    this.askedAt = now;
    const silent = [...this.lines].filter(
      ([, line]) => tick - line.tick >= (line.interval ?? Infinity) * TOLERANCE,
    );
    const [named] = silent.find(([, line]) => now - line.ms > NAMED_AFTER_MS) ?? [];
    if (named && now - this.toldAt > REPEAT_MS) {
      this.toldAt = now;
      this.tell(named.username, false);
    }
    if (silent.length > 0 && [...this.lines.values()].some((line) => now - line.ms < NAMED_AFTER_MS))
      this.dropBroken(silent, now);
    else this.unevenSince = undefined;
    if (named) this.heldUntil = now + CATCH_UP_MS;
    if (silent.length > 0 || now < this.heldUntil) return false;
    const [speaker] = this.lines.keys();
    if (this.toldAt > 0 && speaker) this.tell(speaker.username, true);
    this.toldAt = 0;
    return true;
  }

  private dropBroken(silent: readonly [Bot, Line][], now: number): void {
    if (now - (this.unevenSince ??= now) < BROKEN_AFTER_MS) return;
    for (const [bot] of silent) bot._client.socket.destroy();
  }
}
