import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { packagePath } from '../../src/domain/package-path.js';
import type { Stock } from '../../src/domain/stock.js';
import type { Controls } from '../../src/practice/controls.js';
import type { ServerRecord } from '../../src/practice/record.js';
import type { buildWorld } from '../../src/practice/world/build-world.js';

export interface GameOptions {
  readonly scenario: Parameters<typeof buildWorld>[0];
  readonly seed: number;
  readonly speed: number;
}

/** What the server's process sends unasked, whenever it changes. */
export interface GameView {
  readonly port: number;
  readonly tick: number;
  readonly players: readonly string[];
  readonly inventories: Readonly<Record<string, Stock>>;
}

export interface Remote extends Omit<Controls, 'record'> {
  read(kind: keyof ServerRecord): unknown;
  /** Kicks everyone and closes the port. The world is kept for `start`, as a real server saves it. */
  stop(): Promise<void>;
  start(): Promise<void>;
}

export interface Call {
  readonly id: number;
  readonly method: keyof Remote;
  readonly args: unknown[];
}

/** The Minecraft server, as a process that can be frozen. */
export class Game {
  view: GameView = { port: 0, tick: 0, players: [], inventories: {} };
  private readonly answers = new Map<number, (result: unknown) => void>();
  private calls = 0;

  private constructor(private readonly child: ChildProcess) {
    const orphaned = (): void => this.signal('SIGKILL');
    process.once('exit', orphaned);
    child.once('exit', () => process.off('exit', orphaned));
    child.on('message', ({ view, id = 0, result }: { view?: GameView; id?: number; result?: unknown }) => {
      if (view) this.view = view;
      this.answers.get(id)?.(result);
      this.answers.delete(id);
    });
  }

  static async open(options: GameOptions): Promise<Game> {
    const host = packagePath('dist', 'benchmarks', 'faults', 'game-host.js');
    const game = new Game(fork(host, [JSON.stringify(options)], { execArgv: [] }));
    await Promise.race([once(game.child, 'message'), once(game.child, 'exit')]);
    if (game.view.port === 0) throw new Error('The practice server did not start.');
    return game;
  }

  call<Method extends keyof Remote>(
    method: Method,
    ...args: Parameters<Remote[Method]>
  ): Promise<Awaited<ReturnType<Remote[Method]>>> {
    const id = ++this.calls;
    this.child.send({ id, method, args } satisfies Call);
    return new Promise((resolve) => this.answers.set(id, resolve as (result: unknown) => void));
  }

  record<Kind extends keyof ServerRecord>(kind: Kind): Promise<ServerRecord[Kind]> {
    return this.call('read', kind) as Promise<ServerRecord[Kind]>;
  }

  signal(signal: NodeJS.Signals): void {
    this.child.kill(signal);
  }
}
