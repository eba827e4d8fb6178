import { partsWithItems } from '../actions/registry.js';
import { TICKS_PER_SECOND } from '../domain/clock.js';
import type { Skill } from '../domain/skill.js';
import { type Failure, failed, type Order, type Outcome } from '../domain/task.js';
import { clearUp } from './actions/clear-up.js';
import { takeOff, wornItems } from './actions/wear.js';
import { BodyTurns, Stopped } from './body-turns.js';
import { bodyOf } from './body.js';
import type { BotSession, SessionContext } from './bot-session.js';
import { countHeld } from './inventory.js';
import { treadWater } from './movement/steering.js';
import { PRIORITY, type Priority, type Reflex } from './reflexes/reflex.js';
import { until } from './until.js';

const REFLEX_EVERY_TICKS = 4;
/** A reflex that still wants the body when it ends has failed, and leaves it alone for this long. */
const REFLEX_REST_TICKS = 60;
const CLEAR_UP_TICKS = 15 * TICKS_PER_SECOND;

/** Runs a bot's job and its reflexes, each when it has the highest claim on the body. */
export class Controller {
  private readonly turns: BodyTurns;
  private job: AbortController | null = null;
  /** From a death until the server has put the bot somewhere and Mineflayer lets it move again. */
  private respawning = false;
  private closed = false;
  /** Infinity while the reflex runs. */
  private readonly restUntil = new Map<Reflex, number>();
  private readonly unsubscribe: () => void;

  /** Of `reflexes` that state the same priority, the first has the body. */
  constructor(
    private readonly session: BotSession,
    private readonly reflexes: readonly Reflex[],
  ) {
    this.turns = new BodyTurns(session);
    session.bot.on('death', () => void (this.respawning = true));
    session.bot.on('forcedMove', () => void (this.respawning = false));
    this.unsubscribe = session.clock.onTick(() => {
      if (!session.memory.walking) treadWater(session);
      if (session.clock.now() % REFLEX_EVERY_TICKS === 0) this.react();
    });
  }

  get busy(): boolean {
    return this.job !== null || (this.turns.priority ?? PRIORITY.idle) > PRIORITY.idle;
  }

  /** Never rejects. Orders are end states, so a skill that a reflex broke in on is simply run again. */
  async run(skill: Skill, order: Order): Promise<Outcome> {
    const { clock, bot, teamwork, memory } = this.session;
    const job = (this.job = new AbortController());
    let stopTimer: (() => void) | undefined;
    try {
      const seconds = skill.deadline(order);
      let worked = 0;
      stopTimer = clock.onTick(() => {
        if (this.turns.priority === PRIORITY.job && ++worked > seconds * TICKS_PER_SECOND)
          this.stop(failed('timed-out', `it took more than ${Math.round(seconds)} seconds`));
      });
      memory.order = order;
      let fixed: Order | undefined;
      const work = async (context: SessionContext): Promise<Outcome> => {
        // What is worn counts as held, but skills know only of the backpack.
        if (order.skill !== 'equip' && order.item !== undefined && wornItems(bot).includes(order.item))
          await takeOff(context, order.item);
        fixed ??= this.reserve(order);
        return skill.run(bodyOf(context, clock.now() - worked), fixed);
      };
      const mayStart = (): boolean => !this.respawning && this.turns.request(PRIORITY.job);
      for (;;) {
        this.react();
        await until({ clock, signal: job.signal }, mayStart, Infinity);
        job.signal.throwIfAborted();
        if (!mayStart()) continue;
        const abort = new AbortController();
        try {
          return await this.turns.take(PRIORITY.job, abort, work, () => memory.uninterrupted === 0);
        } catch (error) {
          if (!abort.signal.aborted) throw error;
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
      memory.endJob();
      teamwork.claims.set(bot.username, null);
    }
  }

  /** Ends the job. A bot that is fighting for its life carries on, unless it has lost it or the connection. */
  stop(failure: Failure): void {
    this.job?.abort(new Stopped(failure));
    const vital = (this.turns.priority ?? PRIORITY.idle) > PRIORITY.belongings;
    if (!vital || this.closed || failure.reason === 'died') this.turns.stop(failure);
  }

  close(failure: Failure): void {
    this.closed = true;
    this.unsubscribe();
    this.stop(failure);
  }

  /** A task is often called off the moment that its items are in hand. Another stop ends this too. */
  private async leaveTidy(): Promise<void> {
    if (this.closed || !this.turns.request(PRIORITY.job)) return;
    this.job = new AbortController();
    await this.takeFor(CLEAR_UP_TICKS, PRIORITY.job, clearUp).catch(() => undefined);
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
    if (!order.kit) memory.reserved.set(order.item, partsWithItems(order) ? held : (hold ?? held));
    return { ...order, hold };
  }

  private react(): void {
    const { clock } = this.session;
    if (this.respawning || this.closed) return;
    const hasJob = this.job !== null;
    let best: { reflex: Reflex; priority: Priority } | undefined;
    for (const reflex of this.reflexes) {
      const priority = reflex.wants(hasJob);
      if (priority === null || (this.restUntil.get(reflex) ?? 0) > clock.now()) continue;
      if (priority > (best?.priority ?? (hasJob ? PRIORITY.job : -1))) best = { reflex, priority };
    }
    if (best && this.turns.request(best.priority)) void this.runReflex(best.reflex, best.priority);
  }

  private async runReflex(reflex: Reflex, priority: Priority): Promise<void> {
    const { clock, bot } = this.session;
    let displaced = false;
    this.restUntil.set(reflex, Infinity);
    try {
      const ticks = reflex.deadline * TICKS_PER_SECOND;
      await this.takeFor(
        ticks,
        priority,
        (context) => reflex.run(context),
        () => reflex.safeToStop?.() ?? true,
      );
    } catch (error) {
      if (error instanceof Stopped) displaced = error.failure.reason !== 'timed-out';
      else process.emitWarning(`A reflex of ${bot.username} broke: ${String(error)}`);
    }
    const hasFailed = !displaced && reflex.wants(this.job !== null) === priority;
    this.restUntil.set(reflex, hasFailed ? clock.now() + (reflex.rest ?? REFLEX_REST_TICKS) : 0);
  }

  private async takeFor(
    ticks: number,
    priority: Priority,
    work: (context: SessionContext) => Promise<void>,
    safeToStop?: () => boolean,
  ): Promise<void> {
    const { clock } = this.session;
    const abort = new AbortController();
    const end = clock.now() + ticks;
    const stopTimer = clock.onTick(() => {
      if (clock.now() > end) abort.abort(new Stopped(failed('timed-out', 'it took too long')));
    });
    try {
      await this.turns.take(priority, abort, work, safeToStop);
    } finally {
      stopTimer();
    }
  }
}
