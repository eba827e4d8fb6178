import { TICKS_PER_SECOND } from '../domain/clock.js';
import type { Skill } from '../domain/skill.js';
import { type Failure, failed, type Order, type Outcome } from '../domain/task.js';
import { partsWithItems } from '../actions/registry.js';
import { clearUp } from './actions/clear-up.js';
import { bodyOf, contextOf } from './body.js';
import type { BotSession, SessionContext } from './bot-session.js';
import { countHeld } from './inventory.js';
import { treadWater } from './movement/steering.js';
import type { Reflex } from './reflexes/reflex.js';
import { until } from './until.js';

const REFLEX_EVERY_TICKS = 4;
/** A reflex that is still due when it ends has failed, and leaves the skill alone for this long. */
const REFLEX_REST_TICKS = 60;
const CLEAR_UP_TICKS = 15 * TICKS_PER_SECOND;

/** The reason with which a job's signal aborts. */
export class Stopped extends Error {
  constructor(readonly failure: Failure) {
    super(failure.detail);
  }
}

interface Turn {
  readonly abort: AbortController;
  /** Never rejects. */
  readonly over: Promise<unknown>;
}

/** Decides who has the bot: a stop ends everything, a reflex breaks in on a skill, and the skill has the rest. */
export class Controller {
  private skill: Turn | null = null;
  private reflex: (Turn & { rank: number }) | null = null;
  private job: AbortController | null = null;
  /** From a death until the server has put the bot somewhere and Mineflayer lets it move again. */
  private respawning = false;
  private closed = false;
  private readonly restUntil = new Map<Reflex, number>();
  private readonly unsubscribe: () => void;

  /** `reflexes` go most urgent first. */
  constructor(
    private readonly session: BotSession,
    private readonly reflexes: readonly Reflex[],
  ) {
    session.bot.on('death', () => void (this.respawning = true));
    session.bot.on('forcedMove', () => void (this.respawning = false));
    this.unsubscribe = session.clock.onTick(() => {
      if (!session.memory.walking) treadWater(session);
      if (session.clock.now() % REFLEX_EVERY_TICKS === 0) this.react();
    });
  }

  get busy(): boolean {
    return this.job !== null || this.reflex !== null;
  }

  /** Never rejects. Orders are end states, so a skill that a reflex broke in on is simply run again. */
  async run(skill: Skill, order: Order): Promise<Outcome> {
    const { clock, bot, teamwork } = this.session;
    const job = (this.job = new AbortController());
    let stopTimer: (() => void) | undefined;
    try {
      const seconds = skill.deadline(order);
      let worked = 0;
      stopTimer = clock.onTick(() => {
        if (!this.reflex && ++worked > seconds * TICKS_PER_SECOND)
          this.stop(failed('timed-out', `it took more than ${Math.round(seconds)} seconds`));
      });
      await until({ clock, signal: job.signal }, () => !this.respawning, Infinity);
      const fixed = this.reserve(order);
      for (;;) {
        this.react();
        while (this.reflex) await this.reflex.over;
        job.signal.throwIfAborted();
        const abort = new AbortController();
        const attempt = this.lend(abort, (context) =>
          skill.run(bodyOf(context, clock.now() - worked), fixed),
        );
        this.skill = { abort, over: attempt.catch(() => undefined) };
        try {
          return await attempt;
        } catch (error) {
          if (!abort.signal.aborted) throw error;
        } finally {
          this.skill = null;
        }
      }
    } catch (error) {
      stopTimer?.();
      if (error instanceof Stopped && error.failure.reason === 'cancelled') await this.leaveTidy();
      if (error instanceof Stopped) return error.failure;
      return failed(
        'crashed',
        `the ${skill.name} skill broke: ${error instanceof Error ? error.message : String(error)}`,
      );
    } finally {
      stopTimer?.();
      this.job = null;
      this.session.memory.reaped = [];
      this.session.memory.felling = null;
      teamwork.claims.set(bot.username, null);
    }
  }

  stop(failure: Failure): void {
    const reason = new Stopped(failure);
    for (const abort of [this.job, this.skill?.abort, this.reflex?.abort]) abort?.abort(reason);
  }

  close(failure: Failure): void {
    this.closed = true;
    this.unsubscribe();
    this.stop(failure);
  }

  /** A task is often called off the moment that its items are in hand. Another stop ends this too. */
  private async leaveTidy(): Promise<void> {
    if (this.closed) return;
    const { clock } = this.session;
    const abort = (this.job = new AbortController());
    const end = clock.now() + CLEAR_UP_TICKS;
    const stopTimer = clock.onTick(() => {
      if (clock.now() > end) abort.abort(new Stopped(failed('timed-out', 'clearing up took too long')));
    });
    this.skill = { abort, over: this.lend(abort, clearUp).catch(() => undefined) };
    await this.skill.over;
    this.skill = null;
    stopTimer();
  }

  /** Keeps what the order is about from being built with or eaten, and pins a bare count to an end state. */
  private reserve(order: Order): Order {
    const { bot, memory } = this.session;
    for (const [item, count] of memory.reserved)
      memory.reserved.set(item, Math.min(count, countHeld(bot, item)));
    for (const [item, count] of Object.entries(order.using ?? {}))
      memory.reserved.set(item, Math.max(count, memory.reserved.get(item) ?? 0));
    if (order.item === undefined) return order;
    const held = countHeld(bot, order.item);
    const change = (partsWithItems(order) ? -1 : 1) * (order.count ?? 1);
    const hold =
      order.hold ??
      (order.count !== undefined && held + change >= 0 && order.skill !== 'equip'
        ? held + change
        : undefined);
    memory.reserved.set(order.item, partsWithItems(order) ? held : (hold ?? held));
    return { ...order, hold };
  }

  /** Whatever `work` left running stops with it. */
  private async lend<T>(abort: AbortController, work: (context: SessionContext) => Promise<T>): Promise<T> {
    const finished = new AbortController();
    const forward = (): void => finished.abort(abort.signal.reason);
    abort.signal.addEventListener('abort', forward, { once: true });
    try {
      return await work(contextOf(this.session, finished.signal));
    } finally {
      finished.abort(new Stopped(failed('cancelled', 'the skill has ended')));
    }
  }

  private react(): void {
    const { session } = this;
    if (this.respawning || this.job?.signal.aborted) return;
    const rank = this.reflexes.findIndex(
      (reflex, index) =>
        index < (this.reflex?.rank ?? Infinity) &&
        (this.restUntil.get(reflex) ?? 0) <= session.clock.now() &&
        reflex.due(this.skill !== null),
    );
    const reflex = this.reflexes[rank];
    if (!reflex) return;
    const displaced = [this.skill, this.reflex].flatMap((turn) => turn ?? []);
    const abort = new AbortController();
    const over = this.runReflex(reflex, abort, displaced);
    this.reflex = { abort, over, rank };
  }

  private async runReflex(reflex: Reflex, abort: AbortController, displaced: readonly Turn[]): Promise<void> {
    const { session } = this;
    for (const turn of displaced) turn.abort.abort(new Stopped(failed('cancelled', 'a reflex took over')));
    await Promise.all(displaced.map(({ over }) => over));
    const end = session.clock.now() + reflex.deadline * TICKS_PER_SECOND;
    const stopTimer = session.clock.onTick(() => {
      if (session.clock.now() > end)
        abort.abort(new Stopped(failed('timed-out', 'the reflex took too long')));
    });
    try {
      abort.signal.throwIfAborted();
      await this.lend(abort, (context) => reflex.run(context));
    } catch (error) {
      if (!(error instanceof Stopped))
        process.emitWarning(`A reflex of ${session.bot.username} broke: ${String(error)}`);
    } finally {
      stopTimer();
      if (reflex.due(false)) this.restUntil.set(reflex, session.clock.now() + REFLEX_REST_TICKS);
      if (this.reflex?.abort === abort) this.reflex = null;
    }
  }
}
