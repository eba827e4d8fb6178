import { Columns2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RunListing } from '../../api.js';
import { linkTo } from '../data/route.js';
import { liveRun, useAnswer } from '../data/server.js';
import { counted, dated } from '../fold/wording.js';
import { Badge, Button, Empty } from '../parts/small.js';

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
        <Button off={ticked.length < 2} onClick={() => (location.hash = linkTo(['compare', ...ticked]))}>
          <Columns2 /> Compare
        </Button>
      </header>
      <ul class="card runs">
        {runs.map((run) => (
          <li key={run.id} class={toneOf(run)}>
            <input
              type="checkbox"
              aria-label={`Compare ${run.id}`}
              checked={ticked.includes(run.id)}
              onChange={() => toggle(run.id)}
            />
            <div>
              <a href={linkTo(['runs', run.id])}>
                {run.trial ?? (run.startedAt ? dated(run.startedAt) : run.id)}
              </a>{' '}
              {run.id === liveRun.value && <Badge kind="running">live</Badge>}
              <Flags run={run} />
              <small>
                {[run.trial && 'bench', run.id, run.server, run.crew.join(', ')].filter(Boolean).join(' · ')}
              </small>
            </div>
            <Goals run={run} />
          </li>
        ))}
      </ul>
    </main>
  );
}

function Goals({ run: { goals, error } }: { run: RunListing }): JSX.Element {
  if (error) return <p class="problem">{error}</p>;
  if (goals.length === 0) return <p class="muted">No goals</p>;
  const statuses = goals.map(({ status }) => status);
  if (goals.length > GOALS_SHOWN) {
    return (
      <p>
        {goals.length} goals
        {[...new Set(statuses)].map((status) => (
          <Badge kind={status}>{`${statuses.filter((other) => other === status).length} ${status}`}</Badge>
        ))}
      </p>
    );
  }
  return (
    <p>
      {goals.map(({ text, status }) => (
        <span>
          {text} <Badge kind={status} />
        </span>
      ))}
    </p>
  );
}

/** What sets a run apart, besides its goals. */
function Flags({ run: { models, destructive, deaths } }: { run: RunListing }): JSX.Element {
  return (
    <>
      {models.map((model) => (
        <Badge kind="model">{model}</Badge>
      ))}
      {destructive > 0 && <Badge kind="destructive">{`${destructive} destructive`}</Badge>}
      {deaths > 0 && <Badge kind="warning">{counted(deaths, 'death')}</Badge>}
    </>
  );
}

/** The colour of a run's row, by the worst that it holds. */
function toneOf({ goals, destructive, error, models }: RunListing): string {
  const statuses = goals.map(({ status }) => status);
  if (error || destructive > 0 || statuses.includes('failed') || statuses.includes('refused'))
    return 'failed';
  if (statuses.includes('unfinished')) return 'unfinished';
  return models.length > 0 ? 'model' : '';
}
