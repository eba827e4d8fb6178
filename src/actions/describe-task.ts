import { counted } from '../domain/stock.js';
import type { Task } from '../domain/task.js';
import { actionFor } from './registry.js';

/** A task as it follows "I'll" or a name and "will": "hunt cows for 3 leather". */
export function describeTask(task: Task): string {
  const { skill, item, count = 1, text, script } = task;
  const action = actionFor(task);
  const things = item ? counted(count, item) : '';
  if (action.name) return action.describe?.(task) ?? `${skill.replaceAll('-', ' ')} ${things}`.trim();
  if (script) return `run the script ${script.name}`;
  return text ?? `use ${skill}${things && ` for ${things}`}`;
}
