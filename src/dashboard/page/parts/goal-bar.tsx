import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { embedded } from '../data/embedded.js';
import { messageOf, request } from '../data/server.js';
import { dated } from '../fold/wording.js';
import { roving } from './focus.js';
import { GoalBox } from './goal-box.js';
import { GoalCard } from './goal-card.js';
import { useShown } from './run-context.js';

/** Every open goal, beside the goal box or the facts of a past run. */
export function GoalBar({ live }: { live: boolean }): JSX.Element {
  const { run, state } = useShown();
  const [error, setError] = useState('');
  const goals = state.currentGoals();
  const { start } = run.whole;
  const steer = (path: string): void =>
    void request(path, {}).then(
      () => setError(''),
      (cause: unknown) => setError(messageOf(cause)),
    );
  return (
    <section class="goal-bar" aria-label="Goals">
      {goals.length > 0 ? (
        <div class="goals" aria-label="Goals in order" {...roving}>
          {goals.map((goal) => (
            <GoalCard
              key={goal.spec.id}
              goal={goal}
              over={!live && state === run.whole}
              steer={live ? steer : undefined}
            />
          ))}
        </div>
      ) : (
        <div class="no-goal">
          <h2>No goal yet</h2>
          {live && (
            <small>
              Add one here, or type <code>!goal 2 paper</code> in the game's chat.
            </small>
          )}
        </div>
      )}
      {live ? (
        <GoalBox error={error} setError={setError} />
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
