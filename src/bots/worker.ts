import { setMaxListeners } from 'node:events';
import type { Bot } from 'mineflayer';
import { type Clock, TickClock, TICKS_PER_SECOND } from '../domain/clock.js';
import type { GuardPolicy } from '../domain/conduct.js';
import type { WorkerLink } from '../domain/link.js';
import type { Skill } from '../domain/skill.js';
import { BlockWatch } from './block-watch.js';
import { CrewBot, type Workplace } from './crew-bot.js';
import { Teamwork } from './bot-session.js';
import { PlacedBlocks } from './guard/guard.js';
import { type ServerAddress, versionOf } from './join.js';
import { LoginThrottle } from './login-throttle.js';
import { ServerPulse } from './server-pulse.js';

export interface WorkerOptions {
  /** The bots to host. */
  readonly names: readonly string[];
  /** Every bot of the crew, those of other workers included. */
  readonly crew: readonly string[];
  readonly server: ServerAddress;
  /** Whoever made it closes it. */
  readonly link: WorkerLink;
  /** Without one, time follows the server's tick rate. */
  readonly clock?: Clock;
  readonly policy: GuardPolicy;
  readonly skills: readonly Skill[];
  readonly chatPattern?: RegExp;
}

export interface Worker {
  /** Undefined while that bot is off the server. */
  botNamed(name: string): Bot | undefined;
  close(): Promise<void>;
}

/** Resolves when every bot has joined and has its chunks. Rejects with a `ServiceError` if one cannot. */
export async function startWorker(options: WorkerOptions): Promise<Worker> {
  const { names, server, link, policy } = options;
  const version = await versionOf(server);
  const clock = options.clock ?? new TickClock(1, () => pulse.allowsTick());
  const pulse: ServerPulse = new ServerPulse(clock, (bot, isOver) =>
    link.report({ type: 'silence', bot, tick: 0, isOver }),
  );
  const ownClock = clock !== options.clock && clock instanceof TickClock ? clock : null;
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);

  const workplace: Workplace = {
    ...options,
    version,
    clock,
    placedBlocks: new PlacedBlocks(),
    blockWatch: new BlockWatch(),
    teamwork: new Teamwork(names),
    closing: closing.signal,
    throttle: new LoginThrottle(server.host, closing.signal),
    watch(bot) {
      if (ownClock) pulse.watch(bot);
      bot._client.on('set_ticking_state', ({ tick_rate: rate }: { tick_rate: number }) => {
        if (ownClock && rate > 0) ownClock.speed = rate / TICKS_PER_SECOND;
      });
    },
  };
  const bots = new Map(names.map((name) => [name, new CrewBot(name, workplace, policy)]));
  const worker: Worker = {
    botNamed: (name) => bots.get(name)?.bot,
    async close() {
      closing.abort();
      await Promise.all(Array.from(bots.values(), (bot) => bot.leave()));
      ownClock?.stop();
    },
  };

  try {
    await Promise.all(Array.from(bots.values(), (bot) => link.host(bot)));
    await Promise.all(Array.from(bots.values(), (bot) => bot.enter()));
    return worker;
  } catch (error) {
    await worker.close();
    throw error;
  }
}
