import { countOf } from '../domain/stock.js';
import type { AssignedTask } from '../domain/task.js';
import { applyTask } from '../actions/apply-task.js';
import { isGathering } from '../actions/registry.js';
import type { Resources } from '../actions/action.js';
import type { RuleBook } from '../rules/rule-book.js';

/** One bot's tasks that have not started, and what they were planned to bring. */
export class Agenda {
  /** How many of its item a trip was planned to leave the bot with. */
  private readonly planned = new Map<AssignedTask, number>();

  constructor(
    private readonly rules: RuleBook,
    readonly nodes: AssignedTask[] = [],
  ) {}

  /** Plays the tasks through, up to the first that the bot cannot do alone. That one follows the `gifts` to the bot. */
  link(means: Resources, gifts: readonly AssignedTask[]): void {
    for (const node of this.nodes) {
      const { task } = node;
      if (applyTask(this.rules, task, means) !== null) {
        node.after.push(...gifts.map(({ id }) => id));
        return;
      }
      const isGiven = gifts.some((gift) => gift.task.item === task.item);
      if (task.item && !isGiven && isGathering(task))
        this.planned.set(node, countOf(means.inventory, task.item));
    }
  }

  /** Shortens each trip by what the bot has got beyond the plan. Takes out, and returns, those that are needless. */
  countWindfalls(means: Resources): AssignedTask[] {
    const needless: AssignedTask[] = [];
    for (const node of this.nodes) {
      const count = (this.planned.get(node) ?? Infinity) - countOf(means.inventory, node.task.item ?? '');
      if (count <= 0) needless.push(node);
      else if (count < (node.task.count ?? 1)) node.task = { ...node.task, count };
      if (count > 0 && applyTask(this.rules, node.task, means) !== null) break;
    }
    for (const node of needless) this.nodes.splice(this.nodes.indexOf(node), 1);
    return needless;
  }
}
