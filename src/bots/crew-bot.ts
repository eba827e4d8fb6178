import { setTimeout as sleep } from 'node:timers/promises';
import type { Bot } from 'mineflayer';
import type { BotState } from '../domain/bot-state.js';
import type { Clock } from '../domain/clock.js';
import type { GuardPolicy } from '../domain/conduct.js';
import type { HostedBot, Job, Notice, WorkerLink } from '../domain/link.js';
import { type Skill, withYields } from '../domain/skill.js';
import { failed, type Outcome } from '../domain/task.js';
import { rulesFor } from '../rules/rules-for.js';
import { attachChat, type Chat } from './chat/chat.js';
import type { ReportDraft } from './context.js';
import { Controller } from './controller.js';
import { type Field, FieldMemory, type Teamwork } from './field-context.js';
import { createGuard, type Ledger } from './guard/guard.js';
import { Departure, firstChunks, join, type ServerAddress, Throttled } from './join.js';
import { reflexesOf } from './reflexes/reflexes.js';
import { Drops } from './sight/drops.js';
import { watchDeaths } from './sight/entities.js';
import { survey } from './sight/survey.js';
import { reportStatus, stateOf } from './status.js';
import { plain } from './terrain/cell.js';
import type { Terrain } from './terrain/terrain.js';
import type { Turnstile } from './turnstile.js';
import { attachHands } from './windows/handiwork.js';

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
  readonly ledger: Ledger;
  readonly teamwork: Teamwork;
  /** Aborts when the worker closes. */
  readonly closing: AbortSignal;
  readonly turnstile: Turnstile;
  /** Told of every new connection before it logs in. */
  watch(bot: Bot): void;
}

interface Stay {
  readonly field: Field;
  readonly controller: Controller;
  readonly chat: Chat;
}

/** One member of the crew, across deaths and lost connections. */
export class CrewBot implements HostedBot {
  private stay: Stay | null = null;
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
  private setbacks = 0;
  private gone: Promise<unknown> = Promise.resolve();

  constructor(
    readonly name: string,
    private readonly workplace: Workplace,
    private policy: GuardPolicy,
  ) {}

  get bot(): Bot | undefined {
    return this.stay?.field.bot;
  }

  /** Resolves when the bot is in and has its chunks. Rejects with a `Departure`. */
  async enter(): Promise<void> {
    const { turnstile } = this.workplace;
    for (let tries = 1; ; tries++) {
      let kept = 0;
      try {
        return await this.logIn(async () => void (kept = await turnstile.turn()));
      } catch (error) {
        if (!(error instanceof Throttled) || tries === THROTTLED_TRIES) throw error;
        turnstile.widen(kept);
      }
    }
  }

  private async logIn(turn: () => Promise<void>): Promise<void> {
    const { server, version, clock, closing, turnstile } = this.workplace;
    const { bot, spawned, left } = await join(this.name, server, version, clock, turn);
    [this.connection, this.gone] = [bot, left];
    if (closing.aborted) bot._client.end();
    bot._client.once('connect', () => turnstile.noteConnection());
    this.workplace.watch(bot);
    bot.on('time', () => void (this.epoch = bot.time.age - clock.now()));
    const terrain = await spawned;
    if (bot.username !== this.name) {
      bot.quit();
      throw new Departure(
        `The account signed in for ${this.name} plays as ${bot.username}: give that name in --names.`,
        true,
      );
    }
    const field = this.fieldOf(bot, terrain);
    attachHands(field);
    const chat = attachChat(field, this.workplace.chatPattern);
    const departure = await Promise.race([firstChunks(bot, terrain, clock), left]);
    if (departure) throw departure;
    this.settleIn({ field, chat, controller: new Controller(field, reflexesOf(field)) }, left);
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
      const field = this.stay?.field;
      if (field) this.lastState = stateOf(field, false);
      this.report({
        type: 'finished',
        job: job.id,
        outcome,
        state: this.lastState,
        sightings: field ? survey(field) : [],
      });
    }));
  }

  heed(notice: Notice): void {
    const { stay } = this;
    if (notice.type === 'policy') this.policy = notice.policy;
    if (notice.type === 'policy' && stay) stay.field.memory.survey = null;
    if (notice.type === 'say') stay?.chat.say(notice);
    if (notice.type === 'survey' && stay) {
      this.report({
        type: 'status',
        state: stateOf(stay.field, stay.controller.busy),
        sightings: survey(stay.field),
      });
    }
    if (notice.type !== 'cancel') return;
    if (notice.job === this.currentJob)
      return stay?.controller.stop(failed('cancelled', 'I was told to stop'));
    this.cancelled.add(notice.job);
    const [oldest] = this.cancelled;
    if (oldest && this.cancelled.size > REMEMBERED_CANCELS) this.cancelled.delete(oldest);
  }

  private async attempt({ id, order }: Job): Promise<Outcome> {
    if (this.cancelled.delete(id)) return failed('cancelled', 'I was told to stop');
    const skill = this.workplace.skills.find(({ name }) => name === order.skill);
    if (!skill) return failed('bad-task', `I know no skill called ${order.skill}`);
    if (!this.stay) return failed('disconnected', 'I am not on the server');
    this.currentJob = id;
    const outcome = await this.stay.controller.run(skill, order);
    this.currentJob = null;
    return outcome;
  }

  private fieldOf(bot: Bot, terrain: Terrain): Field {
    const { crew, clock, ledger, teamwork, version } = this.workplace;
    const rules = withYields(rulesFor(version), this.workplace.skills);
    const report = (draft: ReportDraft): void => this.report(draft);
    const guard = createGuard({ bot, rules, crew, ledger, report, policy: () => this.policy });
    const [drops, memory, home] = [new Drops(bot, clock), new FieldMemory(), plain(bot.entity.position)];
    watchDeaths(bot);
    return { bot, rules, clock, guard, crew, report, terrain, drops, memory, teamwork, home };
  }

  private settleIn(stay: Stay, left: Promise<Departure>): void {
    const { field, controller } = stay;
    const since = Date.now();
    this.stay = stay;
    this.lastState = stateOf(field, false);
    this.report({
      type: 'joined',
      version: this.workplace.version,
      state: this.lastState,
      sightings: survey(field),
    });
    const stopReporting = reportStatus(field, () => controller.busy);
    field.bot.on('death', () => {
      this.report({ type: 'died' });
      controller.stop(failed('died', 'I died'));
    });
    void left.then(async (departure) => {
      this.lastState = stateOf(field, false);
      this.stay = null;
      stopReporting();
      controller.close(failed('disconnected', 'I lost the connection'));
      if (Date.now() - since > SETTLED_MS) this.setbacks = 0;
      await this.comeBack(departure);
    });
  }

  private async comeBack(departure: Departure): Promise<void> {
    const { closing } = this.workplace;
    for (let cause = departure, told = false; !closing.aborted; told = true) {
      const seconds = cause.final ? undefined : BACK_OFF[this.setbacks++];
      if (!told || seconds === undefined)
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
