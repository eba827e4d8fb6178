import { once } from 'node:events';
import mineflayer, { type Bot } from 'mineflayer';
import { TickClock } from '../../src/domain/clock.js';
import { startPracticeServer, type PracticeServer } from '../../src/practice/practice-server.js';
import { PRACTICE_VERSION, type World } from '../../src/practice/world/world.js';

export interface Practice {
  readonly clock: TickClock;
  readonly server: PracticeServer;
  /** A stock Mineflayer bot, spawned and with its chunks. Its own physics and timers run in real time. */
  join(this: void, name: string): Promise<Bot>;
  /** Closes the server and stops the clock. */
  stop(this: void): Promise<void>;
}

/** A clock at `speed`, and a practice server that ticks on it. */
export async function startPractice(
  world: World,
  { speed = 20, seed = 1, latencyMs = 0 } = {},
): Promise<Practice> {
  const clock = new TickClock(speed);
  const server = await startPracticeServer({ world, clock, seed, speed, latencyMs });
  return {
    clock,
    server,
    join: (name) => joinBot(server.port, name),
    async stop() {
      await server.close();
      clock.stop();
    },
  };
}

export async function joinBot(port: number, username: string): Promise<Bot> {
  const bot = mineflayer.createBot({
    host: '127.0.0.1',
    port,
    username,
    version: PRACTICE_VERSION,
    auth: 'offline',
  });
  await once(bot, 'spawn');
  await bot.waitForChunksToLoad();
  return bot;
}
