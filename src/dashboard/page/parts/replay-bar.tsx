import { Pause, Play, SkipForward } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Replay } from '../data/replay.js';
import { clock } from '../fold/wording.js';
import { useShown } from './run-context.js';
import { Legend, Timeline } from './timeline.js';

const SPEEDS = [1, 4, 16, 64];

/** The timeline with the slider beneath it, from the first goal on. Filtering by a goal narrows both to it. */
export function ReplayBar({ replay, live }: { replay: Replay; live: boolean }): JSX.Element {
  const { run, choices } = useShown();
  const goal = run.whole.goals.get(choices.goal ?? '');
  const [first] = run.whole.goals.values();
  const [from, to] = [(goal ?? first)?.from ?? 0, goal?.to ?? run.whole.time];
  const { time, playing, rewound } = replay;
  return (
    <section class="card replay" aria-label="Timeline">
      <div class="controls">
        <button
          class="outline secondary"
          aria-label={playing ? 'Pause' : 'Play'}
          onClick={() => (playing ? replay.pause() : replay.play(from))}
        >
          {playing ? <Pause /> : <Play />}
        </button>
        <select
          aria-label="Replay speed"
          value={replay.speed}
          onChange={(event) => replay.setSpeed(Number(event.currentTarget.value))}
        >
          {SPEEDS.map((speed) => (
            <option value={speed}>{speed}×</option>
          ))}
        </select>
        <button
          class={rewound && live ? '' : 'outline secondary'}
          disabled={!rewound}
          onClick={() => replay.seek(Infinity)}
        >
          <SkipForward /> {live ? 'Live' : 'End'}
        </button>
        <time>
          {clock(time)} <span class="muted">/ {clock(run.whole.time)}</span>
        </time>
        <Legend />
      </div>
      <div>
        <Timeline from={from} to={to} time={time} />
        <input
          type="range"
          aria-label="Game time"
          aria-valuetext={clock(time)}
          min={Math.floor(from)}
          max={Math.ceil(to)}
          value={rewound ? time : Math.ceil(to)}
          onInput={(event) => replay.seek(event.currentTarget.valueAsNumber)}
        />
      </div>
    </section>
  );
}
