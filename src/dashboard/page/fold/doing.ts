import { describeTask } from '../../../actions/describe-task.js';
import { roleOf } from '../../../actions/registry.js';
import type { GoalState, TaskState } from './goal-state.js';
import { activityOf, type BotRecord, type RunState } from './run-state.js';

export interface Doing {
  readonly text: string;
  /** The goal that it serves. */
  readonly goal?: GoalState | undefined;
}

/** What a bot is about. A walk or a wait is told by what it leads to, and so is whatever it does between tasks. */
export function doingOf(bot: BotRecord, run: RunState): Doing {
  const activity = activityOf(bot);
  if (activity === 'away') return { text: bot.left ? `not in the game: ${bot.left}` : 'not in the game' };
  const open = run
    .currentGoals()
    .flatMap((goal) => [...goal.tasks.values()].map((state) => ({ ...state, goal })))
    .filter(({ status }) => status === 'pending' || status === 'running');
  const own = open.filter((task) => task.bot === bot.name);
  const next = own.find(({ status, task }) => status === 'pending' && roleOf(task) !== 'move');
  const moving = bot.rising ? 'climbing' : 'on the way';

  if (bot.task) {
    const { id, task } = bot.task;
    const leadsOn = next && roleOf(task) === 'move' && !task.to && !task.from;
    const text = leadsOn ? `${moving} to ${describeTask(next.task)}` : describeTask(task);
    return { text, goal: own.find((other) => other.id === id)?.goal };
  }
  const giver = open.find(({ task }) => task.to === bot.name);
  const goal = (next ?? giver)?.goal;
  if (activity !== 'waiting') {
    const mate = next?.task.to ?? giver?.bot;
    if (mate) return { text: `${moving} to meet ${mate}`, goal };
    return {
      text: next ? `${moving} to ${describeTask(next.task)}` : bot.rising ? 'climbing' : activity,
      goal,
    };
  }
  const awaited: TaskState | undefined = next ? open.find(({ id }) => next.after.includes(id)) : giver;
  if (awaited) return { text: `waiting for ${awaited.bot} to ${describeTask(awaited.task)}`, goal };
  return { text: next ? `waiting to ${describeTask(next.task)}` : 'free', goal };
}
