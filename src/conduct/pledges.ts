import type { JournalEvent } from '../domain/event.js';
import { countOf, type Stock } from '../domain/stock.js';
import type { Task } from '../domain/task.js';
import type { Case } from './casebook.js';
import type { Scene } from './scene.js';
import { includesLike } from './work.js';

/** Work that bots have put themselves forward for. A finding is `done` once some of that work is. */
export class Pledges {
  private readonly open = new Map<string, { id: Case; tasks: readonly Task[] }[]>();
  /** What each bot held when it began its latest task. */
  private readonly before = new Map<string, Stock>();

  constructor(private readonly scene: Scene) {}

  add(bot: string, id: Case, tasks: readonly Task[]): void {
    this.open.set(bot, [...(this.open.get(bot) ?? []), { id, tasks }]);
  }

  has(bot: string, task: Task): boolean {
    return this.open.get(bot)?.some(({ tasks }) => includesLike(tasks, task)) ?? false;
  }

  follow(event: JournalEvent): void {
    if (!event.actor) return;
    if (event.type === 'task-started')
      this.before.set(event.actor, this.scene.inventories.get(event.actor) ?? {});
    if (event.type !== 'task-ended') return;
    // A share that is called off, as when the goal is met, counts if it had brought something in.
    const { item = '' } = event.task;
    const before = this.before.get(event.actor);
    if (!event.outcome.ok && !(before && countOf(event.inventory, item) > countOf(before, item))) return;
    const pledges = this.open.get(event.actor) ?? [];
    const kept = pledges.filter(({ tasks }) => includesLike(tasks, event.task));
    for (const { id } of kept) this.scene.book.amend(id, event.seq, 'done');
    this.open.set(
      event.actor,
      pledges.filter((pledge) => !kept.includes(pledge)),
    );
  }
}
