import { setTimeout as sleep } from 'node:timers/promises';
import type { Bot } from 'mineflayer';
import type { BotState } from '../domain/bot-state.js';
import type { Clock } from '../domain/clock.js';
import type { GuardPolicy } from '../domain/conduct.js';
import type { HostedBot, Job, Notice, WorkerLink } from '../domain/link.js';
import type { Skill } from '../domain/skill.js';
import { roleOf, withSkills } from '../actions/registry.js';
import { failed, type Outcome } from '../domain/task.js';
import { rulesFor } from '../rules/rules-for.js';
import type { BlockWatch } from './block-watch.js';
import { attachChat, type Chat } from './chat/chat.js';
import { watchDifficulty } from './conditions.js';
import type { ReportDraft } from './context.js';
import { Controller } from './controller.js';
import { type BotSession, SessionMemory, type Teamwork } from './bot-session.js';
import { modeObjection } from './game-mode.js';
import { createGuard, type PlacedBlocks } from './guard/guard.js';
import { Departure, firstChunks, join, type ServerAddress, Throttled } from './join.js';
import { reflexesOf } from './reflexes/reflexes.js';
import { Drops } from './sight/drops.js';
import { watchDeaths } from './sight/entities.js';
import { watchGifts } from './sight/gifts.js';
import { locate } from './sight/locate.js';
import { checkSpots, survey } from './sight/survey.js';
import { reportStatus, stateOf } from './status.js';
import { plain } from './terrain/cell.js';
import type { Terrain } from './terrain/terrain.js';
import type { LoginThrottle } from './login-throttle.js';
import { attachHands } from './windows/inventory-actions.js';

/** Seconds before each attempt to come back. */
const BACK_OFF = [1, 2, 5, 10, 20, 30, 60, 60, 60, 60];
/** A stay shorter than this does not start the back-off afresh, so a bot that is always kicked gives up. */
const SETTLED_MS = 60_000;
const THROTTLED_TRIES = 5;
const REMEMBERED_CANCELS = 1000;

/** What the bots of a worker share. */
export interface Workplace {
  readonly crew: readonly string[];
  readonly server: ServerAddress;
  readonly version: string;
  readonly link: WorkerLink;
  readonly clock: Clock;
  readonly skills: readonly Skill[];
  readonly chatPattern?: RegExp;
  readonly placedBlocks: PlacedBlocks;
  readonly blockWatch: BlockWatch;
  readonly teamwork: Teamwork;
  /** Aborts when the worker closes. */
  readonly closing: AbortSignal;
  readonly throttle: LoginThrottle;
  /** Told of every new connection before it logs in. */
  watch(bot: Bot): void;
}

interface LiveSession {
  readonly session: BotSession;
  readonly controller: Controller;
  readonly chat: Chat;
}

/** One member of the crew, across deaths and lost connections. */
export class CrewBot implements HostedBot {
  private live: LiveSession | null = null;
  private connection: Bot | null = null;
  private currentJob: string | null = null;
  private jobs: Promise<void> = Promise.resolve();
  private readonly cancelled = new Set<string>();
  private lastState: BotState = {
    position: { x: 0, y: 0, z: 0 },
    inventory: {},
    health: 0,
    food: 0,
    activity: 'waiting',
  };
  /** The world's age less the clock's ticks. */
  private epoch = 0;
  /** Stays in a row that ended before it had settled. Tries at a server that is down do not add to them. */
  private shortStays = 0;
  private gone: Promise<unknown> = Promise.resolve();

  constructor(
    readonly name: string,
    private readonly workplace: Workplace,
    private policy: GuardPolicy,
  ) {}

  get bot(): Bot | undefined {
    return this.live?.session.bot;
  }

  /** Resolves when the bot is in and has its chunks. Rejects with a `Departure`. */
  async enter(): Promise<void> {
    const { throttle } = this.workplace;
    for (let tries = 1; ; tries++) {
      let kept = 0;
      try {
        return await this.logIn(async () => void (kept = await throttle.turn()));
      } catch (error) {
        if (!(error instanceof Throttled) || tries === THROTTLED_TRIES) throw error;
        throttle.widen(kept);
      }
    }
  }

  private async logIn(turn: () => Promise<void>): Promise<void> {
    const { server, version, clock, closing, throttle } = this.workplace;
    const { bot, spawned, left } = await join(this.name, server, version, clock, turn);
    [this.connection, this.gone] = [bot, left];
    if (closing.aborted) bot._client.end();
    bot._client.once('connect', () => throttle.noteConnection());
    this.workplace.watch(bot);
    watchDifficulty(bot);
    bot.on('time', () => void (this.epoch = bot.time.age - clock.now()));
    const terrain = await spawned;
    if (bot.username !== this.name) {
      bot.quit();
      throw new Departure(
        `The account signed in for ${this.name} plays as ${bot.username}: give that name in --names.`,
        true,
      );
    }
    const session = this.sessionOf(bot, terrain);
    attachHands(session);
    session.teamwork.ores.watch(bot);
    watchGifts(session);
    const chat = attachChat(session, this.workplace.chatPattern);
    const departure = await Promise.race([firstChunks(bot, terrain, clock), left]);
    if (departure) throw departure;
    this.settleIn({ session, chat, controller: new Controller(session, reflexesOf(session)) }, left);
  }

  async leave(): Promise<void> {
    this.connection?._client.end();
    await Promise.race([this.gone, sleep(1000, undefined, { ref: false })]);
    this.connection?._client.socket?.destroy();
    await this.jobs;
  }

  run(job: Job): Promise<void> {
    return (this.jobs = this.jobs.then(async () => {
      const outcome = await this.attempt(job);
      const session = this.live?.session;
      if (session) this.lastState = stateOf(session, false);
      this.workplace.blockWatch.flush();
      this.report({
        type: 'finished',
        job: job.id,
        outcome,
        state: this.lastState,
        sightings: session ? survey(session) : [],
      });
    }));
  }

  heed(notice: Notice): void {
    const { live } = this;
    if (notice.type === 'policy') this.policy = notice.policy;
    if (notice.type === 'policy' && live) live.session.memory.survey = null;
    if (notice.type === 'policy' && notice.watch) this.workplace.blockWatch.watch(notice.watch);
    if (notice.type === 'say') live?.chat.say(notice);
    if (notice.type === 'locate')
      this.report({
        type: 'located',
        player: notice.player,
        seen: live && locate(live.session, notice.player),
      });
    if (notice.type === 'survey' && live) {
      this.report({
        type: 'status',
        state: stateOf(live.session, live.controller.busy),
        sightings: survey(live.session),
        spots: notice.spots && checkSpots(live.session, notice.spots),
      });
    }
    if (notice.type !== 'cancel') return;
    if (notice.job === this.currentJob)
      return live?.controller.stop(failed('cancelled', 'I was told to stop'));
    this.cancelled.add(notice.job);
    const [oldest] = this.cancelled;
    if (oldest && this.cancelled.size > REMEMBERED_CANCELS) this.cancelled.delete(oldest);
  }

  private async attempt({ id, order }: Job): Promise<Outcome> {
    if (this.cancelled.delete(id)) return failed('cancelled', 'I was told to stop');
    const skill = this.workplace.skills.find(({ name }) => name === order.skill);
    if (!skill) return failed('bad-task', `I know no skill called ${order.skill}`);
    if (!this.live) return failed('disconnected', 'I am not on the server');
    const objection = modeObjection(this.live.session.bot, roleOf(order));
    if (objection) return objection;
    this.currentJob = id;
    const outcome = await this.live.controller.run(skill, order);
    this.currentJob = null;
    return outcome;
  }

  private sessionOf(bot: Bot, terrain: Terrain): BotSession {
    const { crew, clock, placedBlocks, teamwork, version } = this.workplace;
    const rules = withSkills(rulesFor(version), this.workplace.skills);
    const report = (draft: ReportDraft): void => this.report(draft);
    const guard = createGuard({ bot, rules, crew, placedBlocks, report, policy: () => this.policy });
    const [drops, memory, home] = [new Drops(bot, clock), new SessionMemory(), plain(bot.entity.position)];
    watchDeaths(bot);
    return {
      bot,
      rules,
      clock,
      guard,
      crew,
      report,
      terrain,
      drops,
      memory,
      teamwork,
      policy: () => this.policy,
      home,
    };
  }

  private settleIn(live: LiveSession, left: Promise<Departure>): void {
    const { session, controller } = live;
    const since = Date.now();
    this.live = live;
    this.lastState = stateOf(session, false);
    this.report({
      type: 'joined',
      version: this.workplace.version,
      state: this.lastState,
      sightings: survey(session),
    });
    const stopReporting = reportStatus(session, () => controller.busy);
    const stopWatching = this.workplace.blockWatch.attach(session);
    session.bot.on('death', () => {
      this.report({ type: 'died' });
      controller.stop(failed('died', 'I died'));
    });
    void left.then(async (departure) => {
      this.lastState = stateOf(session, false);
      this.live = null;
      stopReporting();
      stopWatching();
      controller.close(failed('disconnected', 'I lost the connection'));
      if (Date.now() - since > SETTLED_MS) this.shortStays = 0;
      const { absence } = session.memory;
      await (absence ? this.stayAway(absence.reason, absence.ticks) : this.comeBack(departure));
    });
  }

  private async stayAway(reason: string, ticks: number): Promise<void> {
    const { clock, closing } = this.workplace;
    this.report({ type: 'left', reason, final: false });
    try {
      await clock.wait(ticks, closing);
      await this.enter();
    } catch (error) {
      await this.comeBack(error instanceof Departure ? error : new Departure(String(error)));
    }
  }

  private async comeBack(departure: Departure): Promise<void> {
    const { closing } = this.workplace;
    const earlier = this.shortStays++;
    for (let cause = departure, tries = 0; !closing.aborted; tries++) {
      const seconds = cause.final ? undefined : BACK_OFF[Math.max(earlier, tries)];
      if (tries === 0 || seconds === undefined)
        this.report({ type: 'left', reason: cause.message, final: seconds === undefined });
      if (seconds === undefined) return;
      try {
        await sleep(seconds * 1000, undefined, { signal: closing });
        return await this.enter();
      } catch (error) {
        cause = error instanceof Departure ? error : new Departure(String(error));
      }
    }
  }

  private report(draft: ReportDraft): void {
    const { link, clock } = this.workplace;
    link.report({ ...draft, bot: this.name, tick: clock.now() + this.epoch });
  }
}
