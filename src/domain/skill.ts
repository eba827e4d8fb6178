import type { RuleBook, Source } from '../rules/rule-book.js';
import type { Body } from './body.js';
import type { Order, Outcome } from './task.js';

/** A way in which a skill gets an item. The planner gives it a task with `item`, `count`, `from` and `at`. */
export interface Yield {
  readonly item: string;
  /** The block or animal that must be in sight, named as in sightings. */
  readonly from: string;
  /** Mean number of items from one of them. Default: 1. */
  readonly each?: number;
  /** One of these is needed. */
  readonly tools?: readonly string[];
  /** One of it is used up for each item. */
  readonly uses?: string;
}

/** A script in `skills/`, as its default export. It knows the game only through `Body`. */
export interface Skill {
  readonly name: string;
  /** One sentence for a model or a user, naming the task's fields that the skill reads. */
  readonly description: string;
  readonly yields?: readonly Yield[];
  /** Game seconds after which it is stopped and has failed. */
  deadline(order: Order): number;
  /** Succeeds only when the inventory or the world shows the effect. */
  run(body: Body, order: Order): Promise<Outcome>;
}

/** The rules, with what the skills yield among the sources of each item. */
export function withYields(rules: RuleBook, skills: readonly Skill[]): RuleBook {
  const widened = new Map<string, readonly Source[]>();
  for (const { name: skill, yields = [] } of skills) {
    for (const { item, from, each = 1, tools = [], uses: container = null } of yields) {
      const source: Source = { skill, item, from, yield: each, tools, container, rarity: 'uncommon' };
      widened.set(item, [...(widened.get(item) ?? rules.sources(item)), source]);
    }
  }
  return widened.size === 0
    ? rules
    : { ...rules, sources: (item) => widened.get(item) ?? rules.sources(item) };
}
