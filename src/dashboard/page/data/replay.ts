import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { periodOf, type Filter, type Period } from '../fold/filter.js';
import { RunState } from '../fold/run-state.js';
import { countUpTo } from '../fold/search.js';
import type { Run } from './run.js';

export interface Replay {
  /** The run as it stood at the cursor. */
  readonly state: RunState;
  readonly time: number;
  /** That of the goal or round in the filter. The cursor keeps within it. */
  readonly period: Period | undefined;
  /** The ends of the slider. */
  readonly from: number;
  readonly to: number;
  /** False while the cursor rests at the end, where it follows a live run. */
  readonly rewound: boolean;
  readonly playing: boolean;
  readonly speed: number;
  /** `seq` tells apart the events of one moment. */
  readonly seek: (time: number, seq?: number) => void;
  /** From the cursor, or from the start if the cursor is at the end. */
  readonly play: () => void;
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

interface Cursor {
  readonly time: number;
  readonly seq?: number | undefined;
}

const AT_END: Cursor = { time: Infinity };

export function useReplay(run: Run, { goal, round }: Filter): Replay {
  const [placed, setPlaced] = useState(AT_END);
  const [started, setStarted] = useState(false);
  const [speed, setSpeed] = useState(4);
  const period = useMemo(() => periodOf(run.events, { goal, round }), [run.events.length, goal, round]);
  const [firstGoal] = run.whole.goals.values();
  const [from, to] = [period?.first.time ?? firstGoal?.from ?? 0, period?.last?.time ?? run.whole.time];
  const rewound = placed !== AT_END && (!period || (placed.time >= from && placed.time <= to));
  const cursor = rewound ? placed : (period?.last ?? AT_END);
  const playing = started && rewound;
  const at = (time: number): Cursor => (time >= to ? AT_END : { time: Math.max(time, from) });

  useEffect(() => {
    if (!playing) return undefined;
    const timer = setTimeout(() => setPlaced(at(placed.time + (speed * STEP_MS) / 1000)), STEP_MS);
    return () => clearTimeout(timer);
  }, [playing, speed, placed]);

  return {
    state: useStateAt(run, cursor.time, cursor.seq),
    time: Math.min(cursor.time, run.whole.time),
    period,
    from,
    to,
    rewound,
    playing,
    speed,
    seek: (time, seq) => {
      setStarted(false);
      setPlaced(seq === undefined ? at(time) : { time, seq });
    },
    play: () => {
      if (!rewound) setPlaced({ time: from });
      setStarted(true);
    },
    pause: () => setStarted(false),
    setSpeed,
  };
}
