import { EventEmitter, on } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import type { BotState, Sighting, Spot } from '../domain/bot-state.js';
import type { CoordinatorLink, Report } from '../domain/link.js';
import { distance, type Position } from '../domain/position.js';
import type { Stock } from '../domain/stock.js';
import type { Entry } from '../domain/event.js';
import { Outages } from './outages.js';

/** A bot that has not answered a survey by then is planned for as it last reported. */
const SURVEY_PATIENCE_MS = 5000;

/** A bot reports every game second. After this long without, its worker is taken to be dead. */
const SILENCE_MS = 12_000;
/** Long enough to rejoin after a kick, or for a worker to be restarted. */
const RETURN_PATIENCE_MS = 15_000;

/** A worker repeats twice a second that the server is silent. */
const SERVER_SILENCE_MS = 3000;

const STALE = { blocks: 8, ticks: 600 };

export interface Presence {
  readonly name: string;
  state: BotState;
  sightings: readonly Sighting[];
  /** Where and when it last looked about. */
  lookedFrom: { position: Position; tick: number };
}

/** The crew as it last reported. Listeners hear of a report after it has been applied. */
export class Roster extends EventEmitter<{ report: [Report]; entry: [Entry] }> {
  /** The game version, once a bot has joined. */
  version: string | undefined;
  /** Server ticks that have passed, going by the reports. It does not go back when the server restarts. */
  ticks = 0;
  readonly outages: Outages;
  private readonly present = new Map<string, Presence>();
  private readonly journalled = new Map<string, BotState>();
  /** The last report of each bot that is in, and when it came by `outages.patienceMs`. */
  private readonly heard = new Map<string, { tick: number; at: number }>();
  /** When each bot that may yet come back was lost, by `outages.patienceMs`. */
  private readonly lostAt = new Map<string, number>();
  /** When a worker last said that the server is silent, unless it has since spoken. */
  private serverSilentAt: number | undefined;
  private worldAge: number | undefined;

  constructor(
    readonly names: readonly string[],
    private readonly link: CoordinatorLink,
  ) {
    super();
    this.setMaxListeners(0);
    this.outages = new Outages({
      isOut: { redis: () => !link.isConnected, 'game-server': () => this.isServerSilent() },
      isAnybodyIn: () => this.present.size > 0,
      record: (entry) => this.emit('entry', entry),
      onLook: () => this.giveUpOnSilent(),
    });
    link.onReport((report) => {
      if (names.includes(report.bot)) this.receive(report);
    });
  }

  close(): void {
    this.outages.close();
  }

  /** The wait does not run during an outage, nor while the whole crew is out. */
  isExpectedBack(bot: string): boolean {
    return this.outages.patienceMs - (this.lostAt.get(bot) ?? -Infinity) < RETURN_PATIENCE_MS;
  }

  /** In speaking order. */
  online(): Presence[] {
    return this.names.flatMap((name) => this.present.get(name) ?? []);
  }

  get(bot: string): Presence | undefined {
    return this.present.get(bot);
  }

  inventories(): Record<string, Stock> {
    return Object.fromEntries(this.online().map(({ name, state }) => [name, state.inventory]));
  }

  /** Resolves when `condition` holds, testing it now and after each report. */
  async until(condition: (report?: Report) => boolean, signal?: AbortSignal): Promise<void> {
    if (condition()) return;
    for await (const [report] of on(this, 'report', { signal })) {
      if (condition(report as Report)) return;
    }
  }

  /** Resolves, with the last one's reason, once every bot has left for good. */
  deserted(): Promise<string> {
    const gone = new Set<string>();
    return new Promise((resolve) => {
      this.on('report', (report) => {
        if (report.type === 'joined') gone.delete(report.bot);
        if (report.type === 'left' && report.final && gone.add(report.bot).size === this.names.length)
          resolve(report.reason);
      });
    });
  }

  /** Has the bots look about, and waits for what they see. */
  async survey(bots: readonly string[], spots?: Spot[]): Promise<void> {
    const awaited = new Set(bots);
    const answered = this.until((report) => {
      if (report && (report.type === 'left' || ('sightings' in report && report.sightings)))
        awaited.delete(report.bot);
      return awaited.size === 0;
    }, AbortSignal.timeout(SURVEY_PATIENCE_MS));
    await Promise.allSettled([
      answered,
      ...bots.map((bot) => this.link.notify(bot, { type: 'survey', spots })),
    ]);
  }

  /** Where a player stands this instant, and the chest that they mean. Null if no bot sees them. */
  async locate(player: string): Promise<Extract<Report, { type: 'located' }>['seen']> {
    const awaited = new Set(this.present.keys());
    let seen: Awaited<ReturnType<Roster['locate']>> = null;
    const answered = this.until((report) => {
      const isAnswer = report?.type === 'located' && report.player === player;
      if (isAnswer) seen ??= report.seen;
      if (isAnswer || report?.type === 'left') awaited.delete(report.bot);
      return seen !== null || awaited.size === 0;
    }, AbortSignal.timeout(SURVEY_PATIENCE_MS));
    for (const bot of awaited) void this.link.notify(bot, { type: 'locate', player }).catch(() => {});
    await Promise.allSettled([answered]);
    return seen;
  }

  /** Surveys those of the bots whose sightings are out of date. Looking about is the dearest thing that a bot does. */
  async refresh(bots: readonly Presence[]): Promise<void> {
    const stale = bots.filter(
      ({ state, lookedFrom }) =>
        distance(state.position, lookedFrom.position) > STALE.blocks ||
        this.ticks - lookedFrom.tick > STALE.ticks,
    );
    await this.survey(stale.map(({ name }) => name));
  }

  /** A long silence drops the bots' connections, and then lasts until one of them is back. */
  private isServerSilent(): boolean {
    if (this.serverSilentAt === undefined) return false;
    const isRecent = performance.now() - this.serverSilentAt < SERVER_SILENCE_MS;
    if (!isRecent && this.present.size > 0 && this.link.isConnected) this.serverSilentAt = undefined;
    return this.serverSilentAt !== undefined;
  }

  private giveUpOnSilent(): void {
    for (const [bot, { tick, at }] of this.heard) {
      if (this.outages.patienceMs - at > SILENCE_MS)
        this.publish({ type: 'left', bot, tick, reason: 'It has stopped reporting.', final: false });
    }
  }

  private receive(heard: Report): void {
    const { bot, tick } = heard;
    if (heard.type === 'silence') {
      this.serverSilentAt = heard.isOver ? undefined : performance.now();
      return;
    }
    // A worker that has taken a dead one's place may get a job before its bot is in. The state is then a blank.
    if (heard.type === 'finished' && !heard.outcome.ok && heard.outcome.reason === 'disconnected')
      this.publish({ type: 'left', bot, tick, reason: 'It is not on the server.', final: false });
    // A bot that was given up for its silence does not announce that it is back, and Redis can lose the word of one that does.
    const back = heard.type === 'status' && !this.present.has(bot) && this.version;
    const report: Report = back
      ? { ...heard, type: 'joined', version: back, sightings: heard.sightings ?? [] }
      : heard;
    this.publish(report);
  }

  private publish(report: Report): void {
    this.apply(report);
    if (!this.present.has(report.bot)) this.heard.delete(report.bot);
    else this.heard.set(report.bot, { tick: report.tick, at: this.outages.patienceMs });
    this.emit('report', report);
  }

  private apply(report: Report): void {
    const { bot } = report;
    const known = this.present.get(bot);
    if (report.type === 'joined') {
      // The age may have jumped, if this is another world.
      if (this.present.size === 0) this.worldAge = undefined;
      this.version = report.version;
      this.lostAt.delete(bot);
      this.present.set(bot, {
        name: bot,
        state: report.state,
        sightings: report.sightings,
        lookedFrom: { position: report.state.position, tick: this.ticks },
      });
      if (!known) this.emit('entry', { type: 'bot-joined', actor: bot, version: report.version });
    } else if (report.type === 'left') {
      this.present.delete(bot);
      if (report.final) this.lostAt.delete(bot);
      else if (known) this.lostAt.set(bot, this.outages.patienceMs);
      if (known) this.emit('entry', { type: 'bot-left', actor: bot, reason: report.reason });
      return;
    } else if (report.type === 'died') {
      this.emit('entry', { type: 'bot-died', actor: bot });
    }
    this.ticks += Math.max(0, report.tick - (this.worldAge ?? report.tick));
    this.worldAge = Math.max(report.tick, this.worldAge ?? 0);

    const presence = this.present.get(bot);
    if (!presence || !('state' in report)) return;
    presence.state = report.state;
    if (report.sightings) {
      presence.sightings = report.sightings;
      presence.lookedFrom = { position: report.state.position, tick: this.ticks };
    }
    this.journal(bot, report.state);
  }

  private journal(bot: string, state: BotState): void {
    const last = this.journalled.get(bot);
    const still = last && distance(last.position, state.position) < 1;
    if (still && isDeepStrictEqual({ ...state, position: null }, { ...last, position: null })) return;
    this.journalled.set(bot, state);
    this.emit('entry', { type: 'bot-state', actor: bot, state });
  }
}
