import { checkSplit } from '../crew/check.js';
import type { Situation } from '../domain/mind.js';
import { describeStock, pool } from '../domain/stock.js';
import { taskSchema, type Task } from '../domain/task.js';
import type { RecipeHints } from '../minds/llm/model-context.js';
import { parseItemName } from '../goals/goal-text.js';
import { planGoal } from '../planning/plan.js';
import { describeRecipes } from '../minds/llm/recipe-text.js';
import { neededFor } from '../rules/needs.js';
import type { RuleBook } from '../rules/rule-book.js';

/** What the rule book and the recipe planner tell a model. They never say who should do what. */
export function recipeHints(rules: RuleBook, skills: RecipeHints['skills']): RecipeHints {
  const planned = new WeakMap<Situation, Task[]>();

  function stepsLeft(situation: Situation): Task[] {
    const known = planned.get(situation);
    if (known) return known;
    const { crew, goal } = situation;
    const plan = planGoal(rules, goal.items, {
      stock: pool(crew.map(({ inventory }) => inventory)),
      sightings: crew.flatMap(({ sightings }) => sightings),
      position: crew[0]?.position,
      hearsay: situation.remembered,
      containers: situation.containers,
      setbacks: situation.setbacks,
    });
    const steps = plan.steps.map(({ task }) => task).filter(({ item }) => item !== undefined);
    planned.set(situation, steps);
    return steps;
  }

  /** As a task that a model can copy. */
  function describeRecipe({ skill, item = '', count, using, ...rest }: Task): string {
    // A gatherer finds its own source, but a chest, and a skill's own parameters, have to be named.
    const own = Object.entries(rest).filter(
      ([key]) => !(key in taskSchema.shape) || (key === 'at' && skill === 'fetch'),
    );
    const task = JSON.stringify({ skill, item, count, ...Object.fromEntries(own) });
    const atTable = skill === 'craft' && rules.craftingFor(item).every(({ needsTable }) => needsTable);
    return using ? `${task} takes ${describeStock(using)}${atTable ? ', at a table' : ''}` : task;
  }

  return {
    skills,
    itemName: (text) => parseItemName(text, rules),
    stepsLeft,
    recipes: (situation) => stepsLeft(situation).map(describeRecipe),
    cookbook(situation, known) {
      const items = known ? Object.fromEntries(known.map((item) => [item, 1])) : situation.goal.items;
      const steps = stepsLeft({ ...situation, goal: { ...situation.goal, items } });
      const names = new Set([...Object.keys(items), ...steps.flatMap(({ item }) => item ?? [])]);
      return [...names].sort().map((item) => `${item}: ${describeRecipes(rules, item).join('; ')}`);
    },
    recipeFor: (item, known) =>
      known && !neededFor(known, rules).has(item) ? null : describeRecipes(rules, item),
    check: (situation, split) => checkSplit(rules, situation, split, false),
  };
}
