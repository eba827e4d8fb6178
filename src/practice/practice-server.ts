import { once } from 'node:events';
import { createServer, type AddressInfo, type Server } from 'node:net';
import { TICK_MS, type Clock } from '../domain/clock.js';
import { ServiceError } from '../domain/errors.js';
import { rulesFor } from '../rules/rules-for.js';
import { controlsOf, type Controls } from './controls.js';
import { Game } from './game.js';
import { Connection } from './net/connection.js';
import { greet } from './net/login.js';
import { handlePacket } from './players/handlers.js';
import { join, leave } from './players/joining.js';
import { PRACTICE_VERSION, type World } from './world/world.js';

const NO_LOOT = { blockDrops: () => [], animalDrops: () => [] };

export interface PracticeOptions {
  readonly world: World;
  readonly clock: Clock;
  readonly seed: number;
  /** A free one by default. */
  readonly port?: number;
  readonly host?: string;
  /** Added round trip in game time, rounded up to whole ticks. */
  readonly latencyMs?: number;
  /** The clock's speed, which clients are told. */
  readonly speed?: number;
}

export interface PracticeServer extends Controls {
  readonly port: number;
  /** Ticks since the server started. */
  tick(): number;
  /** Closes, and after `downtime` opens on the same port, with world and players as a real server saves them. */
  restart(downtime: () => Promise<void>): Promise<void>;
  /** Kicks everyone and frees the port. The clock is left running. */
  close(): Promise<void>;
}

export async function startPracticeServer(options: PracticeOptions): Promise<PracticeServer> {
  const { world, clock, seed, port = 0, host = '127.0.0.1', latencyMs = 0, speed = 1 } = options;
  const loot = world.drops === false ? NO_LOOT : {};
  const game = new Game(world, { ...rulesFor(PRACTICE_VERSION), ...loot }, seed, speed);
  const connections = new Set<Connection>();
  const listener = createServer((socket) => {
    const connection = new Connection(socket, clock, Math.ceil(latencyMs / TICK_MS));
    connections.add(connection);
    socket.on('close', () => connections.delete(connection));
    greet(connection, {
      motd: `Minecrew practice server: ${world.name}`,
      online: () => game.players.size,
      admit: (name) => admit(game, connection, name),
    });
  });
  let stopTicking: () => void;

  async function open(at: number): Promise<number> {
    await listen(listener, host, at);
    stopTicking = clock.onTick(() => {
      for (const connection of connections) connection.tick();
      game.tick();
    });
    return (listener.address() as AddressInfo).port;
  }

  async function close(): Promise<void> {
    stopTicking();
    for (const connection of connections) connection.kick('Server closed');
    await new Promise((resolve) => listener.close(resolve));
  }

  const bound = await open(port);
  return {
    ...controlsOf(game),
    port: bound,
    tick: () => game.now,
    async restart(downtime) {
      await close();
      await downtime();
      await open(bound);
    },
    close,
  };
}

function admit(game: Game, connection: Connection, name: string): void {
  const player = join(game, connection, name);
  connection.onPacket = (packet) => handlePacket(player, packet);
  connection.onClose = (fault) => {
    if (fault !== undefined) player.refuse('packet', fault);
    leave(player);
  };
}

async function listen(listener: Server, host: string, port: number): Promise<void> {
  try {
    await once(listener.listen(port, host), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'EADDRINUSE' ? 'the port is already in use' : message;
    throw new ServiceError(`The practice server cannot listen on ${host}:${port}: ${cause}.`, {
      cause: error,
    });
  }
}
