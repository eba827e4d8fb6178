import { useEffect, useRef, useState } from 'preact/hooks';
import { RunState } from '../fold/run-state.js';
import { countUpTo } from '../fold/search.js';
import type { Run } from './run.js';

export interface Replay {
  /** The run as it stood at the cursor. */
  readonly state: RunState;
  readonly time: number;
  /** False while the cursor rests at the end, where it follows a live run. */
  readonly rewound: boolean;
  readonly playing: boolean;
  readonly speed: number;
  /** `seq` tells apart the events of one moment. */
  readonly seek: (time: number, seq?: number) => void;
  /** From the cursor, or from `start` if the cursor is at the end. */
  readonly play: (start: number) => void;
  readonly pause: () => void;
  readonly setSpeed: (speed: number) => void;
}

const STEP_MS = 100;

/** The run as it stood at `time`, or just after event `seq`. */
export function useStateAt(run: Run, time: number, seq?: number): RunState {
  const past = useRef(new RunState());
  const count =
    seq === undefined
      ? countUpTo(run.events, (event) => event.time, time)
      : countUpTo(run.events, (event) => event.seq, seq);
  if (count === run.events.length) return run.whole;
  past.current = past.current.movedTo(run.events, count);
  return past.current;
}

export function useReplay(run: Run): Replay {
  const [cursor, setCursor] = useState<{ time: number; seq?: number | undefined }>({ time: Infinity });
  const [started, setStarted] = useState(false);
  const [speed, setSpeed] = useState(4);
  const rewound = cursor.time !== Infinity;
  const playing = started && rewound;
  const clamped = (time: number): number => (time >= run.whole.time ? Infinity : time);

  useEffect(() => {
    if (!playing) return undefined;
    const step = (): void => setCursor(({ time }) => ({ time: clamped(time + (speed * STEP_MS) / 1000) }));
    const timer = setInterval(step, STEP_MS);
    return () => clearInterval(timer);
  }, [playing, speed]);

  return {
    state: useStateAt(run, cursor.time, cursor.seq),
    time: Math.min(cursor.time, run.whole.time),
    rewound,
    playing,
    speed,
    seek: (time, seq) => {
      setStarted(false);
      setCursor({ time: seq === undefined ? clamped(time) : time, seq });
    },
    play: (start) => {
      if (!rewound) setCursor({ time: start });
      setStarted(true);
    },
    pause: () => setStarted(false),
    setSpeed,
  };
}
