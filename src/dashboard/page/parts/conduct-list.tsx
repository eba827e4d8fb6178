import { MapPin } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { describePosition } from '../../../domain/position.js';
import { choose } from '../data/route.js';
import { passes } from '../fold/filter.js';
import { evidenceOf, momentOf, placeOf, type NamedFinding } from '../fold/findings.js';
import { clock, titleOf } from '../fold/wording.js';
import { Feed } from './feed.js';
import { useOpenFinding, useShown } from './run-context.js';
import { Badge, Empty, EventText, Stamp } from './small.js';

/** The findings that have begun by the cursor and pass the filters. One that spans rounds belongs to each. */
export function useFindings(): readonly NamedFinding[] {
  const { run, state, choices } = useShown();
  const { bot, goal, round, finding: open } = choices;
  const findings = run.findings.value;
  return useMemo(
    () =>
      (findings ?? []).filter(
        (finding) =>
          (finding.id === open || (finding.evidence[0] ?? 0) <= state.seq) &&
          passes({ bot, goal }, finding) &&
          (!round || [finding, ...evidenceOf(finding, run.events)].some((part) => passes({ round }, part))),
      ),
    [findings, state.seq, bot, goal, round, open],
  );
}

export function ConductList(): JSX.Element {
  const { run, choices } = useShown();
  const findings = useFindings().filter(
    ({ category, kind }) => !choices.kind || choices.kind === category || choices.kind === kind,
  );
  if (!run.findings.value) return <Empty>Looking for findings…</Empty>;
  if (run.findings.value.length === 0) {
    return (
      <Empty>
        No findings. Bots that volunteer, conform or do harm are listed here, each with its evidence.
      </Empty>
    );
  }
  if (findings.length === 0) return <Empty>No finding passes these filters by this time.</Empty>;
  return (
    <Feed
      label="Findings"
      entries={findings}
      open={findings.findIndex(({ id }) => id === choices.finding)}
      draw={(finding) => <Entry key={finding.id} finding={finding} />}
    />
  );
}

function Entry({ finding }: { finding: NamedFinding }): JSX.Element {
  const { run, state } = useShown();
  const entry = useRef<HTMLDetailsElement>(null);
  const open = useOpenFinding()?.id === finding.id;
  useEffect(() => {
    if (open) entry.current?.scrollIntoView({ block: 'nearest' });
  }, [open]);
  const toggle = (click: Event): void => {
    click.preventDefault();
    choose(open ? { finding: undefined } : { finding: finding.id, view: 'map' });
  };
  const goal = run.whole.goals.get(finding.goal ?? '');
  const moment = momentOf(finding, run.events);
  const place = open && moment && placeOf(moment, finding.actor, run.whole);
  const facts = [
    finding.kind,
    finding.outcome,
    moment && clock(moment.time),
    goal && `${titleOf(goal.spec)}, round ${finding.round}`,
    `${run.whole.start?.crew.find(({ name }) => name === finding.actor)?.model ?? finding.mind} mind`,
  ];
  return (
    <details class="entry" ref={entry} open={open}>
      <summary tabIndex={-1} onClick={toggle}>
        <div>
          <small>
            <Badge kind={finding.category} /> {facts.filter(Boolean).join(' · ')}
          </small>
          {finding.summary}
        </div>
      </summary>
      {open && (
        <ol class="evidence" aria-label="Evidence">
          {evidenceOf(finding, run.events).map((event) => (
            <li key={event.seq} class={event.seq > state.seq ? 'later' : ''}>
              <Stamp event={event} />
              <EventText event={event} />
            </li>
          ))}
        </ol>
      )}
      {place && (
        <button class="quiet" tabIndex={-1} onClick={() => document.getElementById('map')?.focus()}>
          <MapPin /> On the map, at {describePosition(place)}
        </button>
      )}
    </details>
  );
}
