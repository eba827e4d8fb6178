import type { Command } from 'commander';
import { describeTask } from '../actions/describe-task.js';
import { describeStock, isEmpty, type Stock } from '../domain/stock.js';
import { printResult, table } from './output.js';
import { addSettings, settingsOf } from './settings.js';

export function registerPlan(program: Command): void {
  const command = program
    .command('plan')
    .description('show the tasks that a goal takes, without connecting')
    .argument('<goal...>', 'such as "2 paper and a book"')
    .option(
      '--have <items>',
      'what the crew starts with, as in oak_log=3,stick=2',
      (items, earlier?: string) => (earlier ? `${earlier},${items}` : items),
    );
  addSettings(command, ['mc-version', 'skills', 'blueprints', 'data']).action(
    async (words: string[], { have = '' }: { have?: string }) => {
      const { mcVersion, skills, data, blueprints } = await settingsOf(command);
      const { blueprintsOf, resolveConfig } = await import('../config/config.js');
      const { withoutPath } = await import('../blueprints/library.js');
      const { chosenRules } = await import('./chosen-rules.js');
      const { parseStock } = await import('../goals/goal-text.js');
      const { offlineScene, readOrder } = await import('../goals/read-order.js');
      const { builtInKinds, kindOf } = await import('../goals/kinds.js');
      const { FamilyChoice } = await import('../goals/wants.js');
      const { planGoal } = await import('../planning/plan.js');
      const { allSkills, planningRules } = await import('../app/skills.js');
      const rules = planningRules(
        chosenRules(mcVersion),
        skills === undefined ? [] : await allSkills(skills),
      );
      const { order: text, folder = blueprintsOf(resolveConfig({ data, blueprints })) } = withoutPath(
        words.join(' '),
      );
      const scene = offlineScene(rules, [], builtInKinds(folder));
      const { order } = readOrder(text, scene);
      const { kind, spec } = kindOf(order, scene.kinds);
      const stock = parseStock(have, rules);
      const team = {
        held: { crew: stock },
        setbacks: [],
        plan: (items: Stock) => planGoal(rules, items, { stock }),
      };
      const goal = kind.needs?.(spec, rules) ?? new FamilyChoice(rules).resolve(order, team, {});
      const plan = team.plan(goal);
      const title = kind.describe(spec, order);
      const steps = plan.steps.map(({ id, task, after }) => [
        `  ${id}`,
        describeTask(task),
        after.length > 0 ? `after ${after.join(', ')}` : '',
      ]);
      const heading =
        steps.length > 0
          ? `To get ${describeStock(goal)}:`
          : isEmpty(goal)
            ? `To ${title} takes no items. The tasks depend on what the crew finds.`
            : `Nothing to do for ${describeStock(goal)}.`;
      printResult(
        { goal, title, order, ...plan },
        plan.feasible ? [heading, ...table(steps)] : [plan.reason ?? ''],
      );
      process.exitCode = plan.feasible ? 0 : 1;
    },
  );
}
