import type { JSX } from 'preact';
import { describePosition } from '../../../domain/position.js';
import { evidenceOf, momentOf, placeOf, type NamedFinding } from '../fold/findings.js';
import type { BotRecord, Landmark } from '../fold/run-state.js';
import { clock, describeEvent } from '../fold/wording.js';
import { colourOf, useShown } from '../parts/run-context.js';
import { EventLink, iconUrl } from '../parts/small.js';
import { clustered, type Projection } from './projection.js';

const MARK_PX = 24;
const LINES_IN_TITLE = 8;

export type MarkKind = 'gain' | 'blocked' | 'offence' | 'death';

export function kindOf({ event }: Landmark): MarkKind {
  if (event.type === 'offence') return event.outcome === 'blocked' ? 'blocked' : 'offence';
  return event.type === 'bot-died' ? 'death' : 'gain';
}

const SIGNS: Readonly<Record<MarkKind, string>> = {
  gain: '',
  blocked: 'M-5 0h10',
  offence: 'M-4-4l8 8m0-8l-8 8',
  death: 'M0-6v12m-4-8h8',
};

export function Sign({ kind }: { kind: MarkKind }): JSX.Element {
  return (
    <g class={`sign ${kind}`}>
      <circle r="11" />
      <path d={SIGNS[kind]} />
    </g>
  );
}

/** Those that would overlap are one mark with their number, until the map is zoomed in. */
export function Marks({ landmarks, map }: { landmarks: readonly Landmark[]; map: Projection }): JSX.Element {
  const { state } = useShown();
  return (
    <g>
      {clustered(landmarks, map, MARK_PX).map(({ x, y, members }) => {
        const shown = members.find((member) => kindOf(member) !== 'blocked') ?? members[0];
        const { event } = shown;
        const lines = members
          .slice(0, LINES_IN_TITLE)
          .map(({ event: one }) => `${clock(one.time)} ${one.actor} ${describeEvent(one)}`);
        return (
          <g
            key={event.seq}
            class={`mark ${colourOf(state, event.actor)}`}
            transform={`translate(${x},${y})`}
          >
            <EventLink seq={event.seq}>
              <title>{lines.join('\n')}</title>
              <Sign kind={kindOf(shown)} />
              {event.type === 'task-ended' && event.task.item && (
                <image href={iconUrl(event.task.item)} x="-8" y="-8" width="16" height="16" />
              )}
              {members.length > 1 && (
                <text x="8" y="15">
                  {members.length}
                </text>
              )}
            </EventLink>
          </g>
        );
      })}
    </g>
  );
}

/** A ring round each place in a finding's evidence, and the time and place of the deed. */
export function Highlight({ finding, map }: { finding: NamedFinding; map: Projection }): JSX.Element {
  const { run } = useShown();
  const moment = momentOf(finding, run.events);
  return (
    <g class={`highlight ${finding.category}`}>
      {evidenceOf(finding, run.events).map((event) => {
        const place = placeOf(event, finding.actor, run.whole);
        if (!place) return null;
        return (
          <g
            key={event.seq}
            class={event === moment ? 'moment' : ''}
            transform={`translate(${map.x(place.x)},${map.y(place.z)})`}
          >
            <circle r={event === moment ? 20 : 15} />
            {event === moment && (
              <text y="36">{`${finding.kind} at ${clock(event.time)} · ${describePosition(place)}`}</text>
            )}
          </g>
        );
      })}
    </g>
  );
}

export function BotMarkers({ bots, map }: { bots: readonly BotRecord[]; map: Projection }): JSX.Element {
  const { state } = useShown();
  return (
    <g>
      {markersOf(bots, map).map(({ name, x, y, labelY }) => (
        <g key={name} class={`marker ${colourOf(state, name)}`}>
          <circle cx={x} cy={y} r="6" />
          <text x={x} y={labelY}>
            {name}
          </text>
        </g>
      ))}
    </g>
  );
}

interface Marker {
  name: string;
  x: number;
  y: number;
  labelY: number;
}

/** The names of bots that stand together are stacked above the topmost of them. */
function markersOf(bots: readonly BotRecord[], map: Projection): Marker[] {
  const markers = bots
    .flatMap(({ name, state }) =>
      state ? { name, x: map.x(state.position.x), y: map.y(state.position.z), labelY: 0 } : [],
    )
    .toSorted((a, b) => a.y - b.y);
  for (const [index, marker] of markers.entries()) {
    const crowd = markers
      .slice(0, index)
      .filter(({ x, y }) => Math.abs(x - marker.x) < 56 && marker.y - y < 28);
    marker.labelY = Math.min(marker.y, ...crowd.map(({ labelY }) => labelY)) - 15;
  }
  return markers;
}
