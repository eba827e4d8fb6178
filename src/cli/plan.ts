import type { Command } from 'commander';
import { describeTask } from '../actions/describe-task.js';
import { describeStock } from '../domain/stock.js';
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
  addSettings(command, ['mc-version', 'skills']).action(
    async (words: string[], { have = '' }: { have?: string }) => {
      const { mcVersion, skills } = await settingsOf(command);
      const { chosenRules } = await import('./chosen-rules.js');
      const { parseGoal, parseStock } = await import('../goals/goal-text.js');
      const { planGoal } = await import('../planning/plan.js');
      const { allSkills, planningRules } = await import('../app/skills.js');
      const rules = planningRules(
        chosenRules(mcVersion),
        skills === undefined ? [] : await allSkills(skills),
      );
      const goal = parseGoal(words.join(' '), rules);
      const plan = planGoal(rules, goal, { stock: parseStock(have, rules) });
      const steps = plan.steps.map(({ id, task, after }) => [
        `  ${id}`,
        describeTask(task),
        after.length > 0 ? `after ${after.join(', ')}` : '',
      ]);
      const heading =
        steps.length > 0 ? `To get ${describeStock(goal)}:` : `Nothing to do for ${describeStock(goal)}.`;
      printResult({ goal, ...plan }, plan.feasible ? [heading, ...table(steps)] : [plan.reason ?? '']);
      process.exitCode = plan.feasible ? 0 : 1;
    },
  );
}
