import { Ban, Check, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { describeTask } from '../../../actions/describe-task.js';
import { progressOf, rowsOf, type TaskState } from '../fold/goal-state.js';
import { colourOf, useShown } from './run-context.js';
import { Empty, EventLink, ItemIcon, Name } from './small.js';
import { useSize } from './use-size.js';

const HEADING = 30;
const ROW = 58;
const NODE = 42;
const GAP = 14;
const MIN_COLUMN = 150;

/** A column for each bot, in the order of its work. Curves show who waits for whom. */
export function TaskGraph(): JSX.Element {
  const { state, choices } = useShown();
  const { ref, width } = useSize();
  const goal = choices.goal ? state.goals.get(choices.goal) : state.currentGoal();
  const tasks = new Map(
    [...(goal?.tasks ?? [])].filter(([, task]) => !choices.bot || task.bot === choices.bot),
  );
  const bots = [...state.bots.keys()].filter((name) => [...tasks.values()].some((task) => task.bot === name));
  const rows = rowsOf(tasks);
  const column = Math.max(MIN_COLUMN, (width - GAP) / bots.length);
  const left = (bot: string): number => GAP + bots.indexOf(bot) * column;
  const top = ({ id }: TaskState): number => HEADING + (rows.get(id) ?? 0) * ROW;
  const middle = (task: TaskState): number => left(task.bot) + (column - GAP) / 2;
  const edge = (from: TaskState | undefined, to: TaskState): JSX.Element | undefined => {
    if (!from) return undefined;
    const [x, y, toX, toY] = [middle(from), top(from) + NODE, middle(to), top(to)];
    const path = `M${x} ${y}V${toY - ROW + NODE}C${x} ${toY} ${toX} ${toY - ROW + NODE} ${toX} ${toY}`;
    return <path class={from.bot === to.bot ? '' : `waits ${colourOf(state, from.bot)}`} d={path} />;
  };
  const all = [...tasks.values()];
  const height = HEADING + (Math.max(0, ...rows.values()) + 1) * ROW;
  return (
    <div class="task-graph" ref={ref}>
      {tasks.size === 0 ? (
        <Empty>Tasks appear once the crew has agreed who does what.</Empty>
      ) : (
        <>
          <svg width={bots.length * column} height={height} aria-hidden="true">
            {all.map((task, index) =>
              edge(
                all.slice(0, index).findLast(({ bot }) => bot === task.bot),
                task,
              ),
            )}
            {all.map((task) => task.after.map((id) => edge(tasks.get(id), task)))}
          </svg>
          {bots.map((bot) => (
            <h4 key={bot} style={{ left: `${left(bot)}px`, width: `${column - GAP}px` }}>
              <Name of={bot} />
            </h4>
          ))}
          {all.map((task) => (
            <div
              key={task.id}
              style={{
                left: `${left(task.bot)}px`,
                top: `${top(task)}px`,
                width: `${column - GAP}px`,
                height: `${NODE}px`,
              }}
            >
              <Node task={task} />
            </div>
          ))}
        </>
      )}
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
