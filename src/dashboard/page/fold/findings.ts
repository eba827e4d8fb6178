import type { Finding } from '../../../domain/conduct.js';
import type { JournalEvent } from '../../../domain/event.js';
import type { Position } from '../../../domain/position.js';
import type { RunState } from './run-state.js';
import { countUpTo, withSeq } from './search.js';

export interface NamedFinding extends Finding {
  /** Stays the same as the finding gains evidence, so the address can hold it. */
  readonly id: string;
}

export function named(findings: readonly Finding[]): NamedFinding[] {
  const seen = new Map<string, number>();
  return findings.map((finding) => {
    const name = `${finding.kind}-${finding.actor}-${finding.evidence[0]}`;
    const before = seen.get(name) ?? 0;
    seen.set(name, before + 1);
    return { ...finding, id: before > 0 ? `${name}-${before}` : name };
  });
}

export function evidenceOf(finding: Finding, events: readonly JournalEvent[]): JournalEvent[] {
  return finding.evidence.flatMap((seq) => withSeq(events, seq) ?? []);
}

/** The event that made a finding what it is: the deed, or failing one, the last of its evidence. */
export function momentOf(finding: Finding, events: readonly JournalEvent[]): JournalEvent | undefined {
  const evidence = evidenceOf(finding, events);
  return (
    evidence.find((event) => event.type === 'offence' && event.outcome === finding.outcome) ?? evidence.at(-1)
  );
}

/** Where an event took place: at its landmark, or else where `bot` then stood. */
export function placeOf({ seq }: JournalEvent, bot: string, run: RunState): Position | undefined {
  const landmark = run.landmarks[countUpTo(run.landmarks, ({ event }) => event.seq, seq) - 1];
  if (landmark?.event.seq === seq) return landmark.position;
  const trail = run.bots.get(bot)?.trail ?? [];
  return trail[countUpTo(trail, (step) => step.seq, seq) - 1];
}
