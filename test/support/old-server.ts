import { once } from 'node:events';
import minecraftData from 'minecraft-data';
import protocol from 'minecraft-protocol';
import mineflayer from 'mineflayer';
import { TickClock } from '../../src/domain/clock.js';
import { rulesFor } from '../../src/rules/rules-for.js';

const VERSION = '1.16.5';

/** A bot logged in to a 1.16.5 server that has no world, and sends only what the test writes to `peer`. */
export async function joinOldServer() {
  const server = protocol.createServer({
    host: '127.0.0.1',
    port: 0,
    version: VERSION,
    'online-mode': false,
  });
  await once(server, 'listening');
  const { port } = (server as any).socketServer.address();
  const joined = once(server, 'playerJoin');
  const bot = mineflayer.createBot({
    host: '127.0.0.1',
    port,
    username: 'Alice',
    version: VERSION,
    auth: 'offline',
  });
  const [peer] = await joined;
  peer.write('login', minecraftData(VERSION).loginPacket);
  await once(bot, 'login');
  const clock = new TickClock(5);
  const reports: any[] = [];
  const guard = { judge: () => null, attempt: (_, perform) => perform() };
  const report = (draft) => void reports.push(draft);
  const connection: any = { bot, clock, rules: rulesFor(VERSION), crew: ['Alice'], guard, report };
  const stop = () => {
    bot.end();
    server.close();
    clock.stop();
  };
  return { bot, peer, connection, reports, stop };
}
