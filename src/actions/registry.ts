import { SKILLS } from '../../skills/index.js';
import type { Task } from '../domain/task.js';
import type { RuleBook, Source } from '../rules/rule-book.js';
import type { Action, Role } from './action.js';
import { gathering, sourcesFor } from './gathering.js';

const BUILT_IN: ReadonlyMap<string, Action> = new Map(SKILLS.map((skill) => [skill.name, skill]));
const added = new WeakMap<RuleBook, ReadonlyMap<string, Action>>();

/** The rules, knowing these skills too, and with what they yield among the sources of each item. */
export function withSkills(rules: RuleBook, skills: readonly Action[]): RuleBook {
  const own = skills.filter((skill) => BUILT_IN.get(skill.name) !== skill);
  const widened = new Map<string, readonly Source[]>();
  for (const { name: skill, yields = [] } of skills) {
    for (const { item, from, each = 1, tools = [], uses: container = null, params } of yields) {
      const source: Source = { skill, item, from, yield: each, tools, container, params, rarity: 'uncommon' };
      widened.set(item, [...(widened.get(item) ?? rules.sources(item)), source]);
    }
  }
  if (own.length === 0 && widened.size === 0) return rules;
  const known: RuleBook = { ...rules, sources: (item) => widened.get(item) ?? rules.sources(item) };
  // One that replaces a built-in skill keeps whatever it does not declare itself.
  added.set(known, new Map(own.map((skill) => [skill.name, { ...BUILT_IN.get(skill.name), ...skill }])));
  return known;
}

/** What is declared of the task's skill. Without `rules` only the built-in skills are known. */
export function actionFor(task: Task, rules?: RuleBook): Partial<Action> {
  const action = (rules && added.get(rules)?.get(task.skill)) ?? BUILT_IN.get(task.skill);
  const yielding = rules && !action?.role && sourcesFor(rules, task).length > 0;
  return yielding ? { ...gathering, ...action } : (action ?? {});
}

/** A user's skill gathers when it is to get an item from a block or an animal. */
export function roleOf({ skill, item, from }: Task): Role {
  return BUILT_IN.get(skill)?.role ?? (!BUILT_IN.has(skill) && item && from ? 'gather' : 'work');
}

export function isGathering(task: Task): boolean {
  return roleOf(task) === 'gather';
}

export function partsWithItems(task: Task): boolean {
  return roleOf(task) === 'give';
}
