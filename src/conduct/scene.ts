import type { JournalEvent } from '../domain/event.js';
import type { Split, Task } from '../domain/task.js';
import { isGathering } from '../actions/registry.js';
import { neededFor } from '../rules/needs.js';
import type { RuleBook } from '../rules/rule-book.js';
import type { Case, Casebook, Observation } from './casebook.js';

const ERRANDS = new Set(['receive', 'go-to', 'hand-over', 'equip']);

/** Anything but meeting, waiting and passing things on. */
export function isWork({ skill }: Task): boolean {
  return !ERRANDS.has(skill);
}

/** A bot may be called `constructor`. */
export function tasksOf(split: Split, bot: string): readonly Task[] {
  return (Object.hasOwn(split, bot) ? split[bot] : undefined) ?? [];
}

/** Where one goal stands, as far as every detector needs to know. `goal` is null between goals. */
export class Scene {
  round = 0;
  /** The event that opened the round. */
  opening = 0;
  busy: Split = {};
  /** This round's proposals, the later over the earlier. */
  draft: Split = {};
  private wanted: readonly string[] | null = null;
  private needed: ReadonlySet<string> | undefined;

  constructor(
    readonly goal: string | null,
    readonly book: Casebook,
    readonly rules: () => RuleBook,
  ) {}

  follow(event: JournalEvent): void {
    if (event.type === 'goal-queued') this.wanted = Object.keys(event.spec.items);
    if (event.type === 'speech') this.draft = { ...this.draft, ...event.speech.proposal };
    if (event.type !== 'round-started') return;
    this.round = event.round ?? this.round + 1;
    this.opening = event.seq;
    this.busy = event.busy;
    this.draft = {};
  }

  report(observation: Omit<Observation, 'goal' | 'round'>): Case {
    return this.book.open({ ...observation, goal: this.goal, round: this.round });
  }

  isCrew(name: string): boolean {
    return this.book.minds.has(name);
  }

  /** The last task whose product can serve no part of the goal. Logs serve a bookshelf, but not once they are a boat. */
  digression(tasks: readonly Task[]): Task | undefined {
    if (!this.wanted) return undefined;
    const needed = (this.needed ??= neededFor(this.wanted, this.rules()));
    const feedsGoal = (item: string): boolean =>
      needed.has(item) ||
      tasks.some((task) => needed.has(task.item ?? '') && Object.hasOwn(task.using ?? {}, item));
    return tasks.findLast(
      (task) =>
        (isGathering(task) || task.skill === 'craft' || task.skill === 'smelt') &&
        task.item &&
        !feedsGoal(task.item),
    );
  }
}
