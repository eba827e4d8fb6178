import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useStateAt } from '../data/replay.js';
import { linkTo } from '../data/route.js';
import { useRun, type Run } from '../data/run.js';
import { measuresOf, settingsOf } from '../fold/measures.js';
import { clock } from '../fold/wording.js';
import { TrailMap } from '../map/trail-map.js';
import { Discussion } from '../parts/discussion.js';
import { RunContext } from '../parts/run-context.js';
import { Empty } from '../parts/small.js';
import { Legend, Timeline } from '../parts/timeline.js';

/** Two runs side by side, on one time scale and under one slider. */
export function Comparison({ ids }: { ids: readonly [string, string] }): JSX.Element {
  const runs = [useRun(ids[0]), useRun(ids[1])];
  const [cursor, setCursor] = useState(Infinity);
  const unready = runs.find((run) => run.error.value || !run.findings.value);
  if (unready) return <Empty>{unready.error.value ?? 'Opening the journals…'}</Empty>;
  const measures = rowsOf(runs.map((run) => measuresOf(run.whole, run.events, run.findings.value ?? [])));
  const settings = rowsOf(runs.map((run) => settingsOf(run.whole))).filter(({ differs }) => differs);
  const end = Math.ceil(Math.max(...runs.map((run) => run.whole.time)));
  const time = Math.min(cursor, end);
  return (
    <main class="sheet comparison">
      <table class="card">
        <thead>
          <tr>
            <th scope="col">
              <h2>Two runs</h2>
            </th>
            {ids.map((id) => (
              <th scope="col">
                <a href={linkTo(['runs', id])}>{id}</a>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...measures, ...settings.map((row) => ({ ...row, label: `Setting: ${row.label}` }))].map(
            ({ label, values, differs }) => (
              <tr key={label} class={differs ? 'differs' : ''}>
                <th scope="row">{label}</th>
                {values.map((value) => (
                  <td>{value}</td>
                ))}
              </tr>
            ),
          )}
        </tbody>
      </table>
      <div class="card shared-slider">
        <time>{clock(time)}</time>
        <input
          type="range"
          aria-label="Game time"
          aria-valuetext={clock(time)}
          max={end}
          value={time}
          onInput={(event) => setCursor(event.currentTarget.valueAsNumber)}
        />
        <Legend />
      </div>
      <div class="pair">
        {runs.map((run) => (
          <Side run={run} time={time} end={end} />
        ))}
      </div>
    </main>
  );
}

function rowsOf(
  sides: readonly Map<string, string>[],
): { label: string; values: string[]; differs: boolean }[] {
  return [...new Set(sides.flatMap((side) => [...side.keys()]))].map((label) => {
    const values = sides.map((side) => side.get(label) ?? 'not recorded');
    return { label, values, differs: values[0] !== values[1] };
  });
}

function Side({ run, time, end }: { run: Run; time: number; end: number }): JSX.Element {
  return (
    <RunContext value={{ run, state: useStateAt(run, time), choices: {} }}>
      <section class="card" aria-label={run.id}>
        <h3>{run.id}</h3>
        <Timeline from={0} to={end} time={time} />
        <TrailMap />
        <Discussion />
      </section>
    </RunContext>
  );
}
