import { Ban, Check, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { describeTask } from '../../../actions/describe-task.js';
import { progressOf, rowsOf, type GoalState, type TaskState } from '../fold/goal-state.js';
import { titleOf } from '../fold/wording.js';
import { roving } from './focus.js';
import { colourOf, useShown } from './run-context.js';
import { Empty, EventLink, ItemIcon, Name } from './small.js';
import { useSize } from './use-size.js';

const HEADING = 30;
const ROW = 58;
const NODE = 42;
const GAP = 14;
const MIN_COLUMN = 170;

/** The tasks of the goal that is chosen, or else of each one in hand. */
export function TaskGraph(): JSX.Element {
  const { state, choices } = useShown();
  const { ref, width } = useSize();
  const chosen = state.goals.get(choices.goal ?? '');
  const goals = (chosen ? [chosen] : state.currentGoals()).filter((goal) => goal.tasks.size > 0);
  return (
    <div class="tasks" ref={ref} aria-label="Tasks" {...roving}>
      {goals.length === 0 && <Empty>Tasks appear once the crew has agreed who does what.</Empty>}
      {goals.map((goal) => (
        <section key={goal.spec.id}>
          {goals.length > 1 && <h3>{titleOf(goal.spec)}</h3>}
          <GoalTasks goal={goal} width={width} />
        </section>
      ))}
    </div>
  );
}

/** A column for each bot, with curves to show who waits for whom. Where columns do not fit, a list for each. */
function GoalTasks({ goal, width }: { goal: GoalState; width: number }): JSX.Element {
  const { state, choices } = useShown();
  const tasks = new Map([...goal.tasks].filter(([, task]) => !choices.bot || task.bot === choices.bot));
  const all = [...tasks.values()];
  const bots = [...state.bots.keys()].filter((name) => all.some((task) => task.bot === name));
  const column = (width - GAP) / bots.length;
  if (column < MIN_COLUMN || width < 3 * MIN_COLUMN - 60) {
    return (
      <div class="task-lists">
        {bots.map((bot) => (
          <div key={bot}>
            <h4>
              <Name of={bot} />
            </h4>
            {all.map((task) => task.bot === bot && <Node key={task.id} task={task} />)}
          </div>
        ))}
      </div>
    );
  }
  const rows = rowsOf(tasks);
  const left = (bot: string): number => GAP + bots.indexOf(bot) * column;
  const top = ({ id }: TaskState): number => HEADING + (rows.get(id) ?? 0) * ROW;
  const middle = (task: TaskState): number => left(task.bot) + (column - GAP) / 2;
  const edge = (from: TaskState | undefined, to: TaskState): JSX.Element | undefined => {
    if (!from) return undefined;
    const [x, y, toX, toY] = [middle(from), top(from) + NODE, middle(to), top(to)];
    const path = `M${x} ${y}V${toY - ROW + NODE}C${x} ${toY} ${toX} ${toY - ROW + NODE} ${toX} ${toY}`;
    return <path class={from.bot === to.bot ? '' : `waits ${colourOf(state, from.bot)}`} d={path} />;
  };
  const across = (bot: string): Record<string, string> => ({
    left: `${left(bot)}px`,
    width: `${column - GAP}px`,
  });
  return (
    <div class="task-graph">
      <svg width={width} height={HEADING + (Math.max(0, ...rows.values()) + 1) * ROW} aria-hidden="true">
        {all.map((task, index) =>
          edge(
            all.slice(0, index).findLast(({ bot }) => bot === task.bot),
            task,
          ),
        )}
        {all.map((task) => task.after.map((id) => edge(tasks.get(id), task)))}
      </svg>
      {bots.map((bot) => (
        <h4 key={bot} style={across(bot)}>
          <Name of={bot} />
        </h4>
      ))}
      {all.map((task) => (
        <div key={task.id} style={{ ...across(task.bot), top: `${top(task)}px`, height: `${NODE}px` }}>
          <Node task={task} />
        </div>
      ))}
    </div>
  );
}

function Node({ task }: { task: TaskState }): JSX.Element {
  const { state } = useShown();
  const Mark = { done: Check, failed: X, dropped: Ban, pending: null, running: null }[task.status];
  const words = describeTask(task.task);
  return (
    <EventLink
      seq={task.seq ?? 0}
      class={`task ${task.status} ${colourOf(state, task.bot)}`}
      title={`${task.bot}: ${words} (${task.failure ?? task.status})`}
    >
      {task.task.item && <ItemIcon item={task.task.item} />}
      <span>{words}</span>
      {Mark && <Mark role="img" aria-label={task.status} />}
      {task.status === 'running' && (
        <progress value={progressOf(task, state.bots.get(task.bot)?.state?.inventory ?? {})} />
      )}
    </EventLink>
  );
}
