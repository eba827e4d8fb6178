import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import mineflayer, { type Bot } from 'mineflayer';
import { orderInChat } from '../../benchmarks/owner.js';
import { startCrew } from '../../src/app/crew.js';
import { stockOf } from '../../src/bots/inventory.js';
import { type ConfigOverrides, resolveConfig } from '../../src/config/config.js';
import type { JournalEvent } from '../../src/domain/event.js';
import type { Stock } from '../../src/domain/stock.js';
import type { Minestom } from './minestom.js';

export const ORDERED: Stock = { stone_pickaxe: 1, torch: 4 };
/** A second delivery that was under way when the goal ended would have arrived by then. */
const AFTERMATH_MS = 3000;

/** A stock Mineflayer client. The two answers stand for the player's click on "Yes, use the resource pack". */
export async function joinAsPlayer(port: number, username: string, version: string): Promise<Bot> {
  const bot = mineflayer.createBot({ host: '127.0.0.1', port, username, version, auth: 'offline' });
  bot._client.on('add_resource_pack', ({ uuid }: { uuid: string }) => {
    for (const result of [3, 0]) bot._client.write('resource_pack_receive', { uuid, result });
  });
  await once(bot, 'spawn');
  return bot;
}

export interface FirstOrder {
  readonly events: readonly JournalEvent[];
  /** What the player ends up with, by its own client and by the server. */
  readonly held: readonly [Stock, Stock];
}

/** Three bots with empty hands join, then their owner, who asks in chat for `ORDERED` and stands still. */
export async function firstOrder(
  server: Minestom,
  version: string,
  settings: ConfigOverrides,
): Promise<FirstOrder> {
  const { port } = server;
  const crew = await startCrew(
    resolveConfig({ host: '127.0.0.1', port, bots: 3, owners: ['Steve'], ...settings }),
  );
  let steve: Bot | undefined;
  try {
    // Of players who reach an item together, Minestom serves the one who came first.
    steve = await joinAsPlayer(port, 'Steve', version);
    const { events } = await orderInChat(crew, steve, '!goal a stone pickaxe and 4 torches');
    await sleep(AFTERMATH_MS);
    return { events, held: [stockOf(steve), (await server.look('Steve')).inventory] };
  } finally {
    await crew.close();
    steve?.end();
  }
}
