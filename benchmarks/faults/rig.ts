import { closeSync, fstatSync, mkdirSync, openSync, readSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import getPort from 'get-port';
import { TickClock } from '../../src/domain/clock.js';
import type { JournalEvent } from '../../src/domain/event.js';
import { packagePath } from '../../src/domain/package-path.js';
import { findRun } from '../../src/journal/index.js';
import { startPracticeServer, type PracticeServer } from '../../src/practice/practice-server.js';
import { buildWorld } from '../../src/practice/world/build-world.js';
import { PRACTICE_VERSION } from '../../src/practice/world/world.js';
import { requireRedisProgram } from '../../src/queue/redis-program.js';
import { Model } from './model.js';
import { Player } from './player.js';
import { Program } from './program.js';

export const BOTS = ['Alice', 'Bob'];
const SPEED = 10;
/** Real time after which anything that is waited for counts as hung. */
const HUNG_MS = 150_000;

export class Hung extends Error {}

export interface RigOptions {
  /** An empty one. */
  readonly folder: string;
  readonly seed: number;
  /** Without them, `serve` hosts the bots itself, on a private Redis. */
  readonly remoteWorkers: boolean;
}

/**
 * A crew as it is deployed: `minecrew serve`, a `minecrew worker` for each bot and Redis are processes of their
 * own. This process is the Minecraft server, the player and the model endpoint. Alice has the planner mind, Bob a model.
 */
export class Rig {
  /** Those of every run since the last `forget`. */
  events: JournalEvent[] = [];
  readonly player: Player;
  readonly coordinator: Program;
  readonly redis: Program;
  readonly redisUrl: string;
  private readonly workers: Map<string, Program>;
  private journal = { path: '', offset: 0 };

  private constructor(
    private readonly options: RigOptions,
    readonly clock: TickClock,
    readonly server: PracticeServer,
    readonly model: Model,
    redisPort: number,
  ) {
    const { folder, remoteWorkers } = options;
    const minecrew = (line: string): Program =>
      new Program(
        [process.execPath, packagePath('bin', 'minecrew.js'), ...line.split(' ')],
        folder,
        /^ready/m,
      );
    this.redisUrl = `redis://127.0.0.1:${redisPort}`;
    const game = `--host 127.0.0.1 --port ${server.port} --mc-version ${PRACTICE_VERSION}`;
    const queue = `--redis ${this.redisUrl}`;
    const minds = `--mind Bob=llm --model scripted --base-url http://127.0.0.1:${model.port}/v1`;
    this.player = new Player(server.port);
    this.redis = new Program(
      [requireRedisProgram(), '--bind', '127.0.0.1', '--port', String(redisPort), '--save', ''],
      folder,
      /ready to accept connections/i,
    );
    this.coordinator = minecrew(
      `serve ${game} ${minds} --names ${BOTS.join()} --owner ${this.player.name} --data data --dashboard-port 0` +
        (remoteWorkers ? ` --remote-workers ${queue}` : ''),
    );
    this.workers = new Map(
      remoteWorkers ? BOTS.map((bot) => [bot, minecrew(`worker ${game} ${queue} --names ${bot}`)]) : [],
    );
  }

  static async open(options: RigOptions): Promise<Rig> {
    const { folder, seed, remoteWorkers } = options;
    mkdirSync(folder, { recursive: true });
    const rows = [-22, -15, -8, 8, 15, 22];
    const trees = rows.flatMap((x) =>
      rows.map((z) => ({ kind: 'oak' as const, at: [x, z] as [number, number] })),
    );
    const world = buildWorld({ viewDistance: 2, trees }, seed);
    const [clock, model] = [new TickClock(SPEED), new Model()];
    const server = await startPracticeServer({ world, clock, seed, speed: SPEED });
    await model.start();
    const rig = new Rig(options, clock, server, model, await getPort({ host: '127.0.0.1' }));
    try {
      if (remoteWorkers) await rig.redis.start();
      const workers = [...rig.workers.values()].map((worker) => worker.start());
      await Promise.all([rig.player.join(), rig.startCoordinator(), ...workers]);
      return rig;
    } catch (error) {
      await rig.close();
      throw error;
    }
  }

  get journalPath(): string {
    return this.journal.path;
  }

  workerOf(bot: string): Program {
    return this.workers.get(bot) ?? this.coordinator;
  }

  async startCoordinator(): Promise<void> {
    await this.coordinator.start();
    this.read();
    this.journal = { path: findRun(path.join(this.options.folder, 'data'), 'last').path, offset: 0 };
  }

  of<Type extends JournalEvent['type']>(type: Type): Extract<JournalEvent, { type: Type }>[] {
    return this.events.filter((event): event is Extract<JournalEvent, { type: Type }> => event.type === type);
  }

  forget(): void {
    this.read();
    this.events = [];
  }

  /** Looks at the journal and the server after every game tick or so, until `find` gives something. */
  async until<Found>(what: string, find: () => Found | undefined | false): Promise<Found> {
    for (const deadline = performance.now() + HUNG_MS; performance.now() < deadline; await sleep(5)) {
      this.read();
      const found = find();
      if (found) return found;
    }
    throw new Hung(
      `Waited in vain until ${what}. The coordinator said:\n${this.coordinator.output.slice(-4000)}`,
    );
  }

  async close(): Promise<void> {
    await Promise.all([this.coordinator, ...this.workers.values(), this.redis].map((each) => each.kill()));
    this.model.stop();
    await this.server.close();
    this.clock.stop();
  }

  /** `followJournal` looks five times a second, which is too seldom to catch a throw. */
  private read(): void {
    if (!this.journal.path) return;
    const file = openSync(this.journal.path, 'r');
    const bytes = Buffer.alloc(fstatSync(file).size - this.journal.offset);
    readSync(file, bytes, { position: this.journal.offset });
    closeSync(file);
    const whole = bytes.subarray(0, bytes.lastIndexOf('\n') + 1);
    this.journal.offset += whole.length;
    for (const line of whole.toString().split('\n').slice(0, -1)) this.events.push(JSON.parse(line));
  }
}
