import { TickClock } from '../domain/clock.js';
import type { Area } from '../domain/conduct.js';
import type { PracticeServer } from '../practice/practice-server.js';
import type { World } from '../practice/world/world.js';
import type { Config } from '../config/config.js';

/** The server that a crew plays on. */
export interface GameServer {
  readonly host: string;
  readonly port: number;
  /** Null on somebody else's server, as is `clock`. */
  readonly practice: PracticeServer | null;
  readonly clock: TickClock | null;
  /** The name of the practice server's world. */
  readonly world: string | null;
  /** What a scenario gives the crew. */
  readonly allow: readonly Area[];
  /** Runs a sped-up game at real time while a model thinks, so that thinking costs what it would on a real server, or stops it. */
  thinking<T>(this: void, call: Promise<T>): Promise<T>;
  close(this: void): Promise<void>;
}

/** Starts the practice server if the settings name a world; otherwise only describes the server that they name. */
export async function openGameServer(config: Config, built?: World): Promise<GameServer> {
  const { host, port, seed, speed, latency } = config;
  const world =
    built ??
    (config.world === undefined
      ? null
      : await (await import('../practice/world/load-world.js')).loadWorld(config.world, seed));
  if (!world) {
    return {
      host,
      port,
      practice: null,
      clock: null,
      world: null,
      allow: [],
      thinking: (call) => call,
      close: async () => {},
    };
  }
  const { startPracticeServer } = await import('../practice/practice-server.js');
  let thinkers = 0;
  const clock = new TickClock(speed, () => thinkers === 0 || config.thinkTime === 'real');
  const practice = await startPracticeServer({
    world,
    clock,
    seed,
    host,
    port,
    speed,
    latencyMs: latency,
  }).catch((error: unknown) => {
    clock.stop();
    throw error;
  });
  return {
    host,
    port: practice.port,
    practice,
    clock,
    world: world.name,
    allow: world.allow,
    thinking(call) {
      thinkers += 1;
      if (config.thinkTime === 'real') clock.speed = Math.min(speed, 1);
      return call.finally(() => {
        if (--thinkers === 0) clock.speed = speed;
      });
    },
    async close() {
      await practice.close();
      clock.stop();
    },
  };
}
