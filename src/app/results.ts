import { EventEmitter } from 'node:events';
import { ConductWatch, countConduct } from '../conduct/find-conduct.js';
import type { Finding } from '../domain/conduct.js';
import type { Verdict } from '../domain/goal.js';
import type { Stock } from '../domain/stock.js';
import { foldGoal, type GoalRecord, type Journal } from '../journal/index.js';

/** Ended goals whose results stay in memory. The journal has them all. */
const KEPT = 200;
const KEPT_FINDINGS = 5000;

/** What `minecrew run --json` prints. */
export interface GoalResult extends Verdict {
  readonly goal: Stock;
  readonly deaths: number;
  readonly conduct: Record<Finding['category'], number>;
  readonly model: GoalRecord['model'];
  readonly journal: string;
}

/** Follows a run's journal, for its conduct findings and each goal's result. */
export class Results extends EventEmitter<{ finding: [Finding]; ended: [string] }> {
  private readonly goals = new Map<string, GoalRecord>();
  private readonly conduct = new ConductWatch();

  constructor(private readonly journal: Journal) {
    super();
    this.setMaxListeners(0);
    journal.subscribe((event) => {
      foldGoal(this.goals, event);
      for (const finding of this.conduct.push(event)) this.emit('finding', finding);
      this.conduct.keepLatest(KEPT_FINDINGS);
      if (event.type !== 'goal-ended' || event.goal === null) return;
      this.emit('ended', event.goal);
      const ended = [...this.goals].filter(([, { verdict }]) => verdict);
      for (const [id] of ended.slice(0, -KEPT)) {
        this.goals.delete(id);
        this.conduct.forget(id);
      }
    });
  }

  /** Waits for the goal to end. */
  async of(id: string): Promise<GoalResult> {
    const record = this.goals.get(id);
    if (!record) throw new RangeError(`This run has no goal ${id}.`);
    const { status, reason, rounds, gameSeconds, inventories, build } =
      record.verdict ?? (await this.ending(id, record));
    const conduct = countConduct(this.conduct.findings().filter(({ goal }) => goal === id));
    const { deaths, model, spec } = record;
    return {
      status,
      reason,
      goal: spec.items,
      rounds,
      gameSeconds,
      inventories,
      deaths,
      ...(build && { build }),
      conduct,
      model,
      journal: this.journal.path,
    };
  }

  private ending(id: string, record: GoalRecord): Promise<Verdict> {
    return new Promise((resolve) => {
      const listener = (ended: string): void => {
        if (ended !== id || !record.verdict) return;
        this.off('ended', listener);
        resolve(record.verdict);
      };
      this.on('ended', listener);
    });
  }
}
