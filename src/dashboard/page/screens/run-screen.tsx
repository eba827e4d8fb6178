import type { JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { useReplay } from '../data/replay.js';
import { route } from '../data/route.js';
import { useRun } from '../data/run.js';
import { liveRun } from '../data/server.js';
import { CrewCards } from '../parts/crew-cards.js';
import { EventDialog } from '../parts/event-dialog.js';
import { GoalBar } from '../parts/goal-bar.js';
import { Inspector } from '../parts/inspector.js';
import { ReplayBar } from '../parts/replay-bar.js';
import { RunContext } from '../parts/run-context.js';
import { Empty } from '../parts/small.js';
import { Stage } from '../parts/stage.js';

/** One run, live or past. */
export function RunScreen({ id }: { id: string }): JSX.Element {
  const run = useRun(id);
  const { choices } = route.value;
  const replay = useReplay(run, choices);
  // A damaged journal can break a part before the server has said which line is wrong.
  const [broken] = useErrorBoundary(reportError);
  if (run.error.value || broken) return <Empty>{run.error.value ?? 'This run cannot be shown.'}</Empty>;
  if (run.size.value === undefined) return <Empty>Opening the journal…</Empty>;
  const live = liveRun.value === id;
  return (
    <RunContext value={{ run, state: replay.state, choices, period: replay.period }}>
      <main class="run">
        <GoalBar live={live} />
        <div class="field">
          <Stage present={live && !replay.rewound && !replay.period?.last} />
          <CrewCards />
        </div>
        <Inspector />
        <ReplayBar replay={replay} live={live} />
      </main>
      {choices.event && <EventDialog seq={Number(choices.event)} seek={replay.seek} />}
    </RunContext>
  );
}
