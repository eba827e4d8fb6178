import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { countOf, describeStock } from '../../../domain/stock.js';
import { embedded } from '../data/embedded.js';
import type { GoalState } from '../fold/goal-state.js';
import { clock, counted, dated } from '../fold/wording.js';
import { GoalBox } from './goal-box.js';
import { useShown } from './run-context.js';
import { Badge, ItemIcon } from './small.js';

const ICONS_SHOWN = 3;

/** The goal in hand and those that wait, beside the goal box or the facts of a past run. */
export function GoalBar({ live }: { live: boolean }): JSX.Element {
  const { run, state, choices } = useShown();
  const goal = state.goals.get(choices.goal ?? '') ?? state.currentGoals().at(-1);
  const queued = [...state.goals.values()].filter((other) => other.status === 'queued');
  const { start } = run.whole;
  return (
    <section class="goal-bar" aria-label="Goals">
      <div class="goal" role="group" aria-label="Goal in hand">
        {goal ? (
          <Progress goal={goal} over={!live && state === run.whole} />
        ) : (
          <div>
            <h2>No goal yet</h2>
            {live && (
              <small>
                Add one here, or type <code>!goal 2 paper</code> in the game's chat.
              </small>
            )}
          </div>
        )}
        {queued.length > 0 && (
          <ol class="queue" aria-label="Queue">
            {queued.map(({ spec }) => (
              <li key={spec.id}>{describeStock(spec.items)}</li>
            ))}
          </ol>
        )}
      </div>
      {live ? (
        <GoalBox busy={[...run.whole.goals.values()].some((other) => !other.verdict)} />
      ) : (
        <div class="facts">
          <div>
            {start && dated(start.at)}
            <small>
              {[run.id, start?.server, typeof start?.seed === 'number' && `seed ${start.seed}`]
                .filter(Boolean)
                .join(' · ')}
            </small>
          </div>
          {!embedded && (
            <a role="button" class="outline secondary" href={`api/${run.path}/report`} download>
              <Download /> Report
            </a>
          )}
        </div>
      )}
    </section>
  );
}

/** `over` at the end of a past run, where a goal without a verdict is running no longer. */
function Progress({ goal, over }: { goal: GoalState; over: boolean }): JSX.Element {
  const { state } = useShown();
  const { spec, verdict, rounds } = goal;
  const held = state.heldFor(goal);
  const done = [...goal.tasks.values()].filter((task) => task.status === 'done').length;
  const facts = [
    counted(rounds, 'round'),
    `${counted(done, 'task')} done`,
    clock(goal.secondsBy(state.time)),
  ];
  return (
    <>
      {Object.entries(spec.items)
        .slice(0, ICONS_SHOWN)
        .map(([item, count]) => (
          <span key={item} class="slot large">
            <ItemIcon item={item} />
            <b>{`${Math.min(countOf(held, item), count)}/${count}`}</b>
          </span>
        ))}
      <div>
        <h2 aria-live="polite">
          {describeStock(spec.items)}
          {spec.destination.kind === 'player' && ` for ${spec.destination.name}`}{' '}
          <Badge kind={over && !verdict ? 'unfinished' : goal.status} />
        </h2>
        <small>{verdict?.reason ?? facts.join(' · ')}</small>
      </div>
    </>
  );
}
