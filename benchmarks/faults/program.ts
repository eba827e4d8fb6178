import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';

/** The tester's own Redis, model and settings must not be reached. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(MINECREW|OPENAI|REDIS)_/.test(name)),
);

// Each has a listener that ends it with this process.
process.setMaxListeners(0);

/** A process that can be killed, frozen and started again. */
export class Program {
  /** The end of what it has printed. */
  output = '';
  private child: ChildProcess | undefined;
  /** Resolves with the exit status and signal. */
  ended: Promise<unknown[]> = Promise.resolve([]);

  constructor(
    private readonly command: readonly [string, ...string[]],
    private readonly cwd: string,
    private readonly ready: RegExp,
  ) {}

  /** Resolves when it has said that it is ready. */
  start(): Promise<void> {
    const [program, ...args] = this.command;
    const child = spawn(program, args, { cwd: this.cwd, env, stdio: ['ignore', 'pipe', 'pipe'] });
    const orphaned = (): void => void child.kill('SIGKILL');
    process.once('exit', orphaned);
    this.child = child;
    this.output = '';
    this.ended = once(child, 'close').finally(() => process.off('exit', orphaned));
    return new Promise((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.setEncoding('utf8').on('data', (text: string) => {
          this.output = (this.output + text).slice(-20_000);
          if (this.ready.test(this.output)) resolve();
        });
      }
      this.ended.then(() => reject(new Error(`${this.command.join(' ')} ended:\n${this.output}`)), reject);
    });
  }

  signal(signal: NodeJS.Signals): void {
    this.child?.kill(signal);
  }

  async kill(): Promise<void> {
    this.signal('SIGKILL');
    await this.ended;
  }
}
