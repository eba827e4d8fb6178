import type { CoordinatorLink } from '../domain/link.js';
import { failed, type Order, type Outcome } from '../domain/task.js';
import type { Roster } from './roster.js';

interface OpenJob {
  readonly bot: string;
  readonly settle: (outcome: Outcome) => void;
}

/** Sends orders down the bots' queues and matches the reports to them. */
export class Jobs {
  private readonly open = new Map<string, OpenJob>();
  private sent = 0;

  /** `prefix` keeps the ids apart from those of other runs on the same Redis. */
  constructor(
    private readonly link: CoordinatorLink,
    private readonly roster: Roster,
    private readonly prefix: string,
  ) {
    roster.on('report', (report) => {
      if (report.type === 'finished') this.open.get(report.job)?.settle(report.outcome);
      if (report.type !== 'left') return;
      for (const [id, job] of this.open) {
        if (job.bot !== report.bot) continue;
        this.cancel(id);
        job.settle(failed('disconnected', 'I lost my connection'));
      }
    });
  }

  /**
   * Displaces whatever the bot was doing. Resolves when the bot has stopped and reported, also after `signal`
   * has cancelled the job, so that the roster then holds its true inventory. Never rejects.
   */
  run(bot: string, order: Order, signal?: AbortSignal): Promise<Outcome> {
    if (!this.roster.get(bot)) return Promise.resolve(failed('disconnected', 'I am not on the server'));
    if (signal?.aborted) return Promise.resolve(failed('cancelled', 'I was told to stop'));
    this.stop(bot);
    const id = `${this.prefix}-j${++this.sent}`;
    return new Promise((resolve) => {
      const cancel = (): void => this.cancel(id);
      const settle = (outcome: Outcome): void => {
        this.open.delete(id);
        signal?.removeEventListener('abort', cancel);
        resolve(outcome);
      };
      this.open.set(id, { bot, settle });
      signal?.addEventListener('abort', cancel);
      this.link
        .send({ id, bot, order })
        .catch(() => settle(failed('disconnected', 'my queue cannot be reached')));
    });
  }

  stop(bot: string): void {
    for (const [id, job] of this.open) if (job.bot === bot) this.cancel(id);
  }

  /** Gives up every job without waiting for the bots. */
  abandon(): void {
    for (const [id, job] of this.open) {
      this.cancel(id);
      job.settle(failed('disconnected', 'the crew is shutting down'));
    }
  }

  private cancel(id: string): void {
    const job = this.open.get(id);
    if (job) void this.link.notify(job.bot, { type: 'cancel', job: id }).catch(() => {});
  }
}
