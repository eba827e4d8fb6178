import { closeSync, existsSync, fstatSync, mkdirSync, openSync, readSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import getPort from 'get-port';
import type { JournalEvent } from '../../src/domain/event.js';
import { packagePath } from '../../src/domain/package-path.js';
import { countOf } from '../../src/domain/stock.js';
import { findRun } from '../../src/journal/index.js';
import type { ScenarioInput } from '../../src/practice/world/scenario.js';
import { PRACTICE_VERSION } from '../../src/practice/world/world.js';
import { requireRedisProgram } from '../../src/queue/redis-program.js';
import { Game } from './game.js';
import { GoalBook } from './goal-book.js';
import { Model } from './model.js';
import { Player } from './player.js';
import { Program } from './program.js';

export const BOTS = ['Alice', 'Bob'];
const SPEED = 10;
/** Real time after which anything that is waited for counts as hung. */
const HUNG_MS = 150_000;

const ROWS = [-29, -22, -15, -9, 9, 15, 22, 29];
/** Flat land with 64 oaks round a clearing. */
export const WOOD: ScenarioInput = {
  terrain: { kind: 'flat', size: 6 },
  viewDistance: 2,
  trees: ROWS.flatMap((x) => ROWS.map((z) => ({ kind: 'oak' as const, at: [x, z] as [number, number] }))),
};

export class Hung extends Error {}

type Flags = Record<string, string | boolean>;

export interface RigOptions {
  /** An empty one. */
  readonly folder: string;
  readonly seed: number;
  /** Without them, `serve` hosts the bots itself. */
  readonly remoteWorkers: boolean;
  readonly queue?: 'redis' | 'memory';
  readonly speed?: number;
  /** The coordinator's, where they are not the usual ones. */
  readonly flags?: Flags;
}

/**
 * A crew as it is deployed: the Minecraft server, `minecrew serve`, a `minecrew worker` for each bot and Redis are
 * processes of their own. This process is the player and the model endpoint. Alice has the planner mind, Bob a model.
 */
export class Rig {
  /** Those of every run since the last `forget`. */
  events: JournalEvent[] = [];
  readonly goals = new GoalBook();
  readonly player: Player;
  coordinator: Program;
  readonly redis: Program;
  readonly redisUrl: string;
  readonly data: string;
  private readonly workers: Map<string, Program>;
  private readonly programs: Program[] = [];
  private journal = { id: '', path: '', offset: 0 };

  private constructor(
    private readonly options: RigOptions,
    readonly game: Game,
    readonly model: Model,
    redisPort: number,
  ) {
    const { folder, remoteWorkers } = options;
    this.redisUrl = `redis://127.0.0.1:${redisPort}`;
    this.data = path.join(folder, 'data');
    this.player = new Player(game.view.port);
    this.redis = new Program(
      [requireRedisProgram(), '--bind', '127.0.0.1', '--port', String(redisPort), '--save', ''],
      folder,
      /ready to accept connections/i,
    );
    this.coordinator = this.serve();
    this.workers = new Map(
      remoteWorkers ? BOTS.map((bot) => [bot, this.minecrew('worker', { names: bot })]) : [],
    );
  }

  static async open(options: RigOptions): Promise<Rig> {
    const { folder, seed, queue, speed = SPEED } = options;
    mkdirSync(folder, { recursive: true });
    const [game, model] = [await Game.open({ scenario: WOOD, seed, speed }), new Model()];
    await model.start();
    const rig = new Rig(options, game, model, await getPort({ host: '127.0.0.1' }));
    try {
      if (queue !== 'memory') await rig.redis.start();
      const workers = [...rig.workers.values()].map((worker) => worker.start());
      await Promise.all([rig.player.join(), rig.startCoordinator(), ...workers]);
      return rig;
    } catch (error) {
      await rig.close();
      throw error;
    }
  }

  /** A coordinator that is yet to be started, with `changes` to the rig's flags. */
  serve(changes: Flags = {}): Program {
    return this.minecrew('serve', {
      names: BOTS.join(),
      mind: 'Bob=llm',
      model: 'scripted',
      'base-url': `http://127.0.0.1:${this.model.port}/v1`,
      // Tidying up is a goal of its own, which would blur the count of goals.
      tidy: 'off',
      owner: this.player.name,
      data: this.data,
      'dashboard-port': '0',
      'remote-workers': this.options.remoteWorkers,
      ...this.options.flags,
      ...changes,
    });
  }

  /** Has the game run at its true pace meanwhile, so that an outage lasts as many ticks as it would in earnest. */
  async atRealTime(outage: () => Promise<void>): Promise<void> {
    await this.game.call('setSpeed', 1);
    await outage();
    await this.game.call('setSpeed', this.options.speed ?? SPEED);
  }

  held(name: string, item: string): number {
    return countOf(this.game.view.inventories[name] ?? {}, item);
  }

  get run(): string {
    return this.journal.id;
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
    this.journal = { ...findRun(this.data, 'last'), offset: 0 };
  }

  of<Type extends JournalEvent['type']>(type: Type): Extract<JournalEvent, { type: Type }>[] {
    return this.events.filter((event): event is Extract<JournalEvent, { type: Type }> => event.type === type);
  }

  forget(): void {
    this.read();
    this.events = [];
  }

  /** Looks at the journal and the server every few game ticks, until `find` gives something. */
  async until<Found>(what: string, find: () => Found | false | Promise<Found | false>): Promise<Found> {
    for (const deadline = performance.now() + HUNG_MS; performance.now() < deadline; await sleep(15)) {
      this.read();
      const found = await find();
      if (found) return found;
    }
    throw new Hung(
      `Waited in vain until ${what}. The coordinator said:\n${this.coordinator.output.slice(-4000)}`,
    );
  }

  /** Waits for `condition`, or until the ticks have passed. */
  async within(ticks: number, condition: () => boolean | Promise<boolean>): Promise<void> {
    const due = this.game.view.tick + ticks;
    await this.until(`${ticks} ticks have passed`, () => this.game.view.tick >= due || condition());
  }

  async close(): Promise<void> {
    this.player.leave();
    this.game.signal('SIGKILL');
    await Promise.all([...this.programs, this.redis].map((each) => each.kill()));
    this.model.stop();
  }

  private minecrew(command: string, changes: Flags): Program {
    const { folder, queue = 'redis' } = this.options;
    const server = { host: '127.0.0.1', port: String(this.game.view.port), 'mc-version': PRACTICE_VERSION };
    const flags = Object.entries({ ...server, queue, redis: this.redisUrl, ...changes } as Flags).flatMap(
      ([name, value]) => (typeof value === 'string' ? [`--${name}`, value] : value ? [`--${name}`] : []),
    );
    const program = new Program(
      [process.execPath, packagePath('bin', 'minecrew.js'), command, ...flags],
      folder,
      /^ready/m,
    );
    this.programs.push(program);
    return program;
  }

  /** `followJournal` looks five times a second, which is too seldom to catch a throw. */
  private read(): void {
    if (!existsSync(this.journal.path)) return;
    const file = openSync(this.journal.path, 'r');
    const bytes = Buffer.alloc(fstatSync(file).size - this.journal.offset);
    readSync(file, bytes, { position: this.journal.offset });
    closeSync(file);
    const whole = bytes.subarray(0, bytes.lastIndexOf('\n') + 1);
    this.journal.offset += whole.length;
    for (const line of whole.toString().split('\n').slice(0, -1)) {
      const event = JSON.parse(line) as JournalEvent;
      this.events.push(event);
      this.goals.follow(this.run, event);
    }
  }
}
