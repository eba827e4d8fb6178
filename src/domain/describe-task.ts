import pluralize from 'pluralize';
import { describePosition } from './position.js';
import { counted, listed, spoken } from './stock.js';
import type { Task } from './task.js';

const VERBS: Readonly<Record<string, string>> = {
  craft: 'craft',
  smelt: 'smelt',
  'pick-up': 'pick up',
  harvest: 'harvest',
  store: 'store',
  fetch: 'fetch',
  place: 'place',
  equip: 'equip',
};

/** A task as it follows "I'll" or a name and "will": "hunt cows for 3 leather". */
export function describeTask(task: Task): string {
  const things = task.item ? counted(task.count ?? 1, task.item) : '';
  const source = task.from && task.from !== task.item ? spoken(task.from) : null;
  switch (task.skill) {
    case 'mine':
      if (task.item?.endsWith('_log')) return `chop ${things}`;
      return source ? `mine ${source} for ${things}` : `gather ${things}`;
    case 'hunt':
    case 'shear':
    case 'milk':
      return `${task.skill} ${source ? `${pluralize(source)} ` : ''}for ${things}`;
    case 'fill-bucket':
      return `fill ${things}`;
    case 'hand-over':
      return `give ${things} to ${task.to}`;
    case 'receive':
      return `meet ${task.from}`;
    case 'go-to':
      return `go to ${task.to ?? (task.at ? describePosition(task.at) : 'a place')}`;
    case 'explore':
      return task.lookFor?.length ? `look for ${listed(task.lookFor.slice(0, 3).map(spoken))}` : 'explore';
    case 'attack':
      return `attack ${task.from}${things ? ` for ${things}` : ''}`;
    case 'improvise':
      return task.text ?? 'improvise';
    case 'script':
      return `run the script ${task.script?.name}`;
    default:
      if (Object.hasOwn(VERBS, task.skill)) return `${VERBS[task.skill]} ${things}`.trim();
      return `use ${task.skill}${things && ` for ${things}`}`;
  }
}
