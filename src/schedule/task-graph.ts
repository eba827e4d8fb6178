import type { Resources } from '../actions/action.js';
import { applyEffect, applyTask, effectOf } from '../actions/apply-task.js';
import { isGathering } from '../actions/registry.js';
import { countOf } from '../domain/stock.js';
import type { AssignedTask, Task } from '../domain/task.js';
import type { RuleBook } from '../rules/rule-book.js';

/** A goal's tasks that have not started: each bot's in order, and each linked to the tasks that supply it. */
export class TaskGraph {
  private readonly queues = new Map<string, AssignedTask[]>();
  /** How many of its item a trip is to leave its bot with. */
  private readonly endStates = new WeakMap<AssignedTask, number>();
  private readonly handOvers = new Set<string>();
  private numbered = 0;

  constructor(private readonly rules: RuleBook) {}

  get bots(): string[] {
    return [...this.queues.keys()];
  }

  of(bot: string): AssignedTask[] {
    return this.queues.get(bot) ?? [];
  }

  all(): AssignedTask[] {
    return [...this.queues.values()].flat();
  }

  node(task: Task): AssignedTask {
    const id = `t${++this.numbered}`;
    if (task.skill === 'hand-over') this.handOvers.add(id);
    return { id, task, after: [] };
  }

  set(bot: string, tasks: readonly Task[]): void {
    this.queues.set(
      bot,
      tasks.map((task) => this.node(task)),
    );
  }

  endStateOf(node: AssignedTask): number | undefined {
    return this.endStates.get(node);
  }

  awaitsGift({ after }: AssignedTask): boolean {
    return after.some((id) => this.handOvers.has(id));
  }

  /** Plays the bot's tasks through from `means`, up to the first that it cannot do alone. That one follows the `gifts`. */
  link(bot: string, means: Resources, gifts: readonly AssignedTask[]): void {
    const suppliers = new Map<string, string>();
    for (const node of this.of(bot)) {
      const { id, task, after } = node;
      const effect = effectOf(this.rules, task, means);
      const inputs = [...Object.keys(effect.uses ?? {}), effect.station ?? ''];
      after.push(...new Set(inputs.flatMap((item) => suppliers.get(item) ?? [])));
      if (effect.obstacle) return void after.push(...gifts.map((gift) => gift.id));
      applyEffect(effect, means);
      for (const item of Object.keys(effect.gives ?? {})) suppliers.set(item, id);
      if (task.item && isGathering(task) && !gifts.some((gift) => gift.task.item === task.item))
        this.endStates.set(node, countOf(means.inventory, task.item));
    }
  }

  /** The bot's tasks as they will be if it comes to them with `means`: a trip is shorter by what it has got beyond the plan. */
  ahead(bot: string, means: Resources): Map<AssignedTask, Task> {
    const tasks = new Map(this.of(bot).map((node) => [node, node.task]));
    const lastTrip = this.of(bot).findLastIndex((node) => this.endStates.has(node));
    for (const node of this.of(bot).slice(0, lastTrip + 1)) {
      const count = (this.endStates.get(node) ?? Infinity) - countOf(means.inventory, node.task.item ?? '');
      const task = count < (node.task.count ?? 1) ? { ...node.task, count } : node.task;
      if (count <= 0) tasks.delete(node);
      else tasks.set(node, task);
      if (count > 0 && applyTask(this.rules, task, means) !== null) break;
    }
    return tasks;
  }

  /** Makes that so. Returns the trips that were needless. */
  countWindfalls(bot: string, means: Resources): AssignedTask[] {
    const ahead = this.ahead(bot, means);
    const needless = this.of(bot).filter((node) => !ahead.has(node));
    for (const [node, task] of ahead) node.task = task;
    this.queues.set(bot, [...ahead.keys()]);
    return needless;
  }
}
