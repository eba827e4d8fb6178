import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Choices } from '../data/route.js';
import type { Run } from '../data/run.js';
import type { RunState } from '../fold/run-state.js';

export interface Shown {
  readonly run: Run;
  /** The run at the replay's cursor. It changes in place, so memoize on its `count`. */
  readonly state: RunState;
  readonly choices: Choices;
}

export const RunContext = createContext<Shown | undefined>(undefined);

export function useShown(): Shown {
  const shown = useContext(RunContext);
  if (!shown) throw new Error('This part needs a run around it.');
  return shown;
}

const COLOURS = 8;

/** A class that sets `--bot`. Players, and the coordinator, are grey. */
export function colourOf(state: RunState, name: string | null): string {
  const index = [...state.bots.keys()].indexOf(name ?? '');
  return index < 0 ? 'bot-none' : `bot-${index % COLOURS}`;
}
