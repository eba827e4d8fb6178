import { Maximize, Minus, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Position } from '../../../domain/position.js';
import { passes, type Period } from '../fold/filter.js';
import { evidenceOf, placeOf } from '../fold/findings.js';
import type { BotRecord } from '../fold/run-state.js';
import { countUpTo } from '../fold/search.js';
import { colourOf, useOpenFinding, useShown } from '../parts/run-context.js';
import { useSize } from '../parts/use-size.js';
import { Grid } from './grid.js';
import { BotMarkers, Highlight, kindOf, Marks, Sign, type MarkKind } from './marks.js';
import { fitted, project, type Projection } from './projection.js';
import { useSteering } from './use-steering.js';

/** A longer trail is drawn by every second step, or third, and so on. */
const TRAIL_POINTS = 3000;
const MIN_BLOCKS = 20;

const LEGEND: readonly (readonly [MarkKind, string])[] = [
  ['gain', 'task done'],
  ['blocked', 'offence blocked'],
  ['offence', 'offence'],
  ['death', 'death'],
];

/** From above, north up: where the bots have been, and what they did there. */
export function TrailMap({ id }: { id?: string }): JSX.Element {
  const { run, state, choices, period } = useShown();
  const { ref, ...size } = useSize();
  const finding = useOpenFinding();
  // Fitted to the end of the run or period, so that the map holds still during a replay.
  const overview = useMemo(() => {
    const steps = [...run.whole.bots.values()].flatMap((bot) => trailOf(bot, period));
    const marked = run.whole.landmarks.filter(({ event }) => passes(choices, event));
    return fitted([...steps, ...marked.map(({ position }) => position)], size, MIN_BLOCKS);
  }, [run, run.whole.count, period, choices.bot, size.width, size.height]);
  const cited = finding
    ? evidenceOf(finding, run.events).flatMap((event) => placeOf(event, finding.actor, run.whole) ?? [])
    : [];
  const usual = cited.length > 0 ? fitted(cited, size, 2 * MIN_BLOCKS) : overview;
  const steering = useSteering(usual, [finding?.id, choices.goal, choices.round].join());
  const map = project(steering.viewpoint, size);
  const bots = [...state.bots.values()].filter((bot) => !choices.bot || bot.name === choices.bot);
  const landmarks = state.landmarks.filter(({ event }) => passes(choices, event));
  return (
    <div class="trail-map">
      <div
        id={id}
        ref={ref}
        role="application"
        aria-label="Map of the bots' trails. Arrow keys move it; plus and minus zoom."
        tabIndex={0}
        {...steering.handlers}
      >
        {size.width > 0 && (
          <svg {...size}>
            <Grid map={map} />
            {state.areas.map(({ centre, radius }) => (
              <circle class="protected" cx={map.x(centre.x)} cy={map.y(centre.z)} r={radius * map.scale} />
            ))}
            {bots.map((bot) => (
              <polyline
                class={`trail ${colourOf(state, bot.name)}`}
                points={line(trailOf(bot, period), map)}
              />
            ))}
            <Marks landmarks={landmarks.filter((one) => kindOf(one) === 'gain')} map={map} />
            <BotMarkers bots={bots} map={map} />
            <Marks landmarks={landmarks.filter((one) => kindOf(one) !== 'gain')} map={map} />
            {finding && <Highlight finding={finding} map={map} />}
          </svg>
        )}
      </div>
      <div class="zoom">
        <button class="quiet" tabIndex={-1} aria-label="Zoom in" onClick={steering.zoomIn}>
          <Plus />
        </button>
        <button class="quiet" tabIndex={-1} aria-label="Zoom out" onClick={steering.zoomOut}>
          <Minus />
        </button>
        <button
          class="quiet"
          tabIndex={-1}
          aria-label="Show everything"
          onClick={() => steering.show(overview)}
        >
          <Maximize />
        </button>
      </div>
      <ul class="legend" aria-label="Legend">
        {LEGEND.map(([kind, meaning]) => (
          <li class="bot-none">
            <svg viewBox="-13 -13 26 26">
              <Sign kind={kind} />
            </svg>
            {meaning}
          </li>
        ))}
        <li>
          <svg viewBox="-13 -13 26 26">
            <circle class="protected" r="11" />
          </svg>
          protected
        </li>
      </ul>
    </div>
  );
}

/** From where the bot stood when the period began. */
function trailOf({ trail }: BotRecord, period: Period | undefined): readonly Position[] {
  if (!period) return trail;
  const upTo = (seq = Infinity): number => countUpTo(trail, (step) => step.seq, seq);
  return trail.slice(Math.max(0, upTo(period.first.seq) - 1), upTo(period.last?.seq));
}

function line(trail: readonly Position[], map: Projection): string {
  const stride = Math.ceil(trail.length / TRAIL_POINTS);
  return trail
    .filter((_, index) => index % stride === 0 || index === trail.length - 1)
    .map(({ x, z }) => `${map.x(x).toFixed(1)},${map.y(z).toFixed(1)}`)
    .join(' ');
}
