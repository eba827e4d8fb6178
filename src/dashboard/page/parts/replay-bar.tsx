import { Pause, Play, SkipForward } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Replay } from '../data/replay.js';
import { clock } from '../fold/wording.js';
import { Button } from './small.js';
import { Legend, Timeline } from './timeline.js';

const SPEEDS = [1, 4, 16, 64];

/** The timeline with the slider beneath it, from the first goal on. Filtering by a goal or round narrows both to it. */
export function ReplayBar({ replay, live }: { replay: Replay; live: boolean }): JSX.Element {
  const { time, from, to, playing, rewound } = replay;
  return (
    <section class="card replay" aria-label="Timeline">
      <div class="controls">
        <button
          class="outline secondary"
          aria-label={playing ? 'Pause' : 'Play'}
          onClick={() => (playing ? replay.pause() : replay.play())}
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
        <Button
          class={rewound && live ? '' : 'outline secondary'}
          off={!rewound}
          onClick={() => replay.seek(Infinity)}
        >
          <SkipForward /> {live && !replay.period?.last ? 'Live' : 'End'}
        </Button>
        <time>
          {clock(time)} <span class="muted">/ {clock(to)}</span>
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
