import { once } from 'node:events';
import mineflayer from 'mineflayer';
import { TICKS_PER_SECOND, type Clock } from '../domain/clock.js';
import { ServiceError } from '../domain/errors.js';
import type { Position } from '../domain/position.js';
import { isEmpty, shortfall, type Stock } from '../domain/stock.js';
import { stockOf } from './inventory.js';
import { clockedPhysics } from './physics.js';

const JOIN_TIMEOUT_MS = 60_000;
const PATIENCE_TICKS = 10 * TICKS_PER_SECOND;

/** An ordinary player who is not of the crew. It stands where it spawned, and knows the bots only through chat. */
export interface Visitor {
  say(line: string): void;
  /** The block that it stands in. */
  position(): Position;
  /** Waits a little for `items` to be in its own inventory, and gives what is there. */
  expect(items: Stock): Promise<Stock>;
}

export async function visit(
  name: string,
  server: { host: string; port: number },
  clock: Clock,
): Promise<Visitor> {
  const bot = mineflayer.createBot({
    ...server,
    username: name,
    auth: 'offline',
    logErrors: false,
    viewDistance: 'tiny',
    plugins: { physics: clockedPhysics(clock) },
  });
  // Once it is in, an error shows as a delivery that fails.
  bot.on('error', () => {});
  try {
    await once(bot, 'spawn', { signal: AbortSignal.timeout(JOIN_TIMEOUT_MS) });
  } catch (cause) {
    bot.end();
    throw new ServiceError(`${name} could not join ${server.host}:${server.port}.`, { cause });
  }

  return {
    say: (line) => bot.chat(line),
    position: () => bot.entity.position.floored(),
    async expect(items) {
      const deadline = clock.now() + PATIENCE_TICKS;
      while (!isEmpty(shortfall(items, stockOf(bot))) && clock.now() < deadline) await clock.wait(1);
      return stockOf(bot);
    },
  };
}
