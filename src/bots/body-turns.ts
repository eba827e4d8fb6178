import { failed, type Failure } from '../domain/task.js';
import { contextOf } from './body.js';
import type { BotSession, SessionContext } from './bot-session.js';
import { isInWater } from './movement/steering.js';
import { PRIORITY, type Priority } from './reflexes/reflex.js';

/** What is more pressing waits at most this long for a safe moment. */
const PATIENCE_TICKS = 200;
/** A wait is taken to be over when nobody has asked for this long. */
const LAPSE_TICKS = 20;

/** The reason with which a turn's signal aborts. */
export class Stopped extends Error {
  constructor(readonly failure: Failure) {
    super(failure.detail);
  }
}

interface Turn {
  readonly priority: Priority;
  readonly abort: AbortController;
  readonly safeToStop: () => boolean;
  /** Never rejects. */
  readonly over: Promise<unknown>;
  wanted?: { readonly since: number; last: number };
}

/** One thing has the bot's body at a time. Whatever wants it states a priority, and whatever has it says when it is safe to stop. */
export class BodyTurns {
  private holder: Turn | null = null;

  constructor(private readonly session: BotSession) {}

  /** Null while the body is free. */
  get priority(): Priority | null {
    return this.holder?.priority ?? null;
  }

  /** Whether something of this priority may have the body now. If not, it should keep asking. */
  request(priority: Priority): boolean {
    const { holder } = this;
    if (!holder) return true;
    if (priority <= holder.priority) return false;
    const now = this.session.clock.now();
    if (!holder.wanted || now - holder.wanted.last > LAPSE_TICKS) holder.wanted = { since: now, last: now };
    holder.wanted.last = now;
    if (priority >= PRIORITY.defence || now - holder.wanted.since > PATIENCE_TICKS) return true;
    return this.isSteady() && holder.safeToStop();
  }

  /** Stops the holder and waits for it to let go. Whatever `work` leaves running stops with it. */
  take<T>(
    priority: Priority,
    abort: AbortController,
    work: (context: SessionContext) => Promise<T>,
    safeToStop = (): boolean => true,
  ): Promise<T> {
    const displaced = this.holder;
    this.stop(failed('cancelled', 'something more pressing took over'));
    const finished = new AbortController();
    abort.signal.addEventListener('abort', () => finished.abort(abort.signal.reason), { once: true });
    const result = (async (): Promise<T> => {
      try {
        await displaced?.over;
        abort.signal.throwIfAborted();
        return await work(contextOf(this.session, finished.signal));
      } finally {
        finished.abort(new Stopped(failed('cancelled', 'its turn has ended')));
        if (this.holder?.abort === abort) this.holder = null;
      }
    })();
    this.holder = { priority, abort, safeToStop, over: result.catch(() => undefined) };
    return result;
  }

  stop(failure: Failure): void {
    this.holder?.abort.abort(new Stopped(failure));
  }

  /** Whoever has the body, it is not dropped in mid-air or with a window open. */
  private isSteady(): boolean {
    const { bot } = this.session;
    return (bot.entity.onGround || isInWater(bot)) && !bot.currentWindow;
  }
}
