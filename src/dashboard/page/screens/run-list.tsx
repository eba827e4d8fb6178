import { Columns2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RunListing } from '../../api.js';
import { linkTo } from '../data/route.js';
import { liveRun, useAnswer } from '../data/server.js';
import { dated } from '../fold/wording.js';
import { Badge, Empty } from '../parts/small.js';

const GOALS_SHOWN = 3;

export function RunList(): JSX.Element {
  const { value: runs, error } = useAnswer<RunListing[]>('runs');
  const [ticked, setTicked] = useState<readonly string[]>([]);
  if (!runs) return <Empty>{error ?? 'Reading the journals…'}</Empty>;
  if (runs.length === 0) {
    return (
      <Empty>
        There are no runs yet. <code>minecrew demo</code> makes one.
      </Empty>
    );
  }
  const toggle = (id: string): void =>
    setTicked(ticked.includes(id) ? ticked.filter((other) => other !== id) : [...ticked, id].slice(-2));
  return (
    <main class="sheet">
      <header>
        <h2>Runs</h2>
        <span class="muted">Tick two to compare them.</span>
        <button disabled={ticked.length < 2} onClick={() => (location.hash = linkTo(['compare', ...ticked]))}>
          <Columns2 /> Compare
        </button>
      </header>
      <ul class="card runs">
        {runs.map((run) => (
          <li key={run.id}>
            <input
              type="checkbox"
              aria-label={`Compare ${run.id}`}
              checked={ticked.includes(run.id)}
              onChange={() => toggle(run.id)}
            />
            <div>
              <a href={linkTo(['runs', run.id])}>{run.startedAt ? dated(run.startedAt) : run.id}</a>{' '}
              {run.id === liveRun.value && <Badge kind="running">live</Badge>}
              <small>{[run.id, run.server, run.crew.join(', ')].filter(Boolean).join(' · ')}</small>
            </div>
            <Goals run={run} live={run.id === liveRun.value} />
          </li>
        ))}
      </ul>
    </main>
  );
}

function Goals({ run: { goals, error }, live }: { run: RunListing; live: boolean }): JSX.Element {
  const met = goals.filter((goal) => goal.status === 'met').length;
  if (error) return <p class="problem">{error}</p>;
  if (goals.length === 0) return <p class="muted">No goals</p>;
  if (goals.length > GOALS_SHOWN) return <p>{`${met} of ${goals.length} goals met`}</p>;
  return (
    <p>
      {goals.map(({ text, status }) => (
        <span>
          {text} <Badge kind={status === 'running' && !live ? 'unfinished' : status} />
        </span>
      ))}
    </p>
  );
}
