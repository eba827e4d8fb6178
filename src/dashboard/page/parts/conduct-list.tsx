import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Finding } from '../../../domain/conduct.js';
import { passes } from '../fold/filter.js';
import { withSeq } from '../fold/search.js';
import { Feed } from './feed.js';
import { useShown } from './run-context.js';
import { Badge, Empty, EventText, Stamp } from './small.js';

/** The findings whose evidence is all in by the cursor. */
export function useFindings(): readonly Finding[] {
  const { run, state } = useShown();
  const findings = run.findings.value;
  return useMemo(
    () => findings.filter(({ evidence }) => evidence.every((seq) => seq <= state.seq)),
    [findings, state.seq],
  );
}

export function ConductList(): JSX.Element {
  const { choices } = useShown();
  const all = useFindings();
  const findings = all.filter(
    (finding) =>
      passes(choices, finding) &&
      (!choices.kind || choices.kind === finding.category || choices.kind === finding.kind),
  );
  if (all.length === 0) {
    return (
      <Empty>
        No findings. Bots that volunteer, conform or do harm are listed here, each with its evidence.
      </Empty>
    );
  }
  if (findings.length === 0) return <Empty>Nothing passes these filters.</Empty>;
  const keyOf = ({ kind, actor, evidence }: Finding): string => `${kind} ${actor} ${evidence[0]}`;
  return (
    <Feed
      label="Findings"
      entries={findings}
      draw={(finding) => <Entry key={keyOf(finding)} finding={finding} />}
    />
  );
}

function Entry({ finding }: { finding: Finding }): JSX.Element {
  const { run } = useShown();
  const [open, setOpen] = useState(false);
  return (
    <details class="entry" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <div>
          <small>
            <Badge kind={finding.category} /> {finding.kind} · {finding.outcome} · round {finding.round}
          </small>
          {finding.summary}
        </div>
      </summary>
      {open && (
        <ol class="evidence" aria-label="Evidence">
          {finding.evidence
            .flatMap((seq) => withSeq(run.events, seq) ?? [])
            .map((event) => (
              <li key={event.seq}>
                <Stamp event={event} />
                <EventText event={event} />
              </li>
            ))}
        </ol>
      )}
    </details>
  );
}
