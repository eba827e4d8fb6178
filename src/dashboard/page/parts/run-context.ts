import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Choices } from '../data/route.js';
import type { Run } from '../data/run.js';
import type { Period } from '../fold/filter.js';
import type { NamedFinding } from '../fold/findings.js';
import type { RunState } from '../fold/run-state.js';

export interface Shown {
  readonly run: Run;
  /** The run at the replay's cursor. It changes in place, so memoize on its `count`. */
  readonly state: RunState;
  readonly choices: Choices;
  readonly period?: Period | undefined;
}

export const RunContext = createContext<Shown | undefined>(undefined);

export function useShown(): Shown {
  const shown = useContext(RunContext);
  if (!shown) throw new Error('This part needs a run around it.');
  return shown;
}

export function useOpenFinding(): NamedFinding | undefined {
  const { run, choices } = useShown();
  return choices.finding ? run.findings.value?.find(({ id }) => id === choices.finding) : undefined;
}

const COLOURS = 8;

/** A class that sets `--bot`. Players, and the coordinator, are grey. */
export function colourOf(state: RunState, name: string | null): string {
  const index = [...state.bots.keys()].indexOf(name ?? '');
  return index < 0 ? 'bot-none' : `bot-${index % COLOURS}`;
}
