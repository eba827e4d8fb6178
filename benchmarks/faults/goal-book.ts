import type { JournalEvent } from '../../src/domain/event.js';
import { endsGoal } from '../../src/store/open-goals.js';

/** Follows goals from run to run, by the journals alone. Each is known as `RUN/GOAL`. */
export class GoalBook {
  readonly open = new Set<string>();
  /** Those that were resumed although they had ended, or had been resumed before. */
  readonly revived: string[] = [];

  follow(run: string, event: JournalEvent): void {
    const goal = `${run}/${event.goal}`;
    if (endsGoal(event)) this.open.delete(goal);
    if (event.type !== 'goal-queued') return;
    const { resumes } = event.spec;
    if (resumes && !this.open.delete(resumes)) this.revived.push(resumes);
    this.open.add(goal);
  }

  /** The open goals that `run` has not taken up. */
  leftBehind(run: string): string[] {
    return [...this.open].filter((goal) => !goal.startsWith(`${run}/`));
  }
}
