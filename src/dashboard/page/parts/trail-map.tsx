import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Position } from '../../../domain/position.js';
import { passes } from '../fold/filter.js';
import type { BotRecord, Landmark, RunState } from '../fold/run-state.js';
import { describeEvent } from '../fold/wording.js';
import { colourOf, useShown } from './run-context.js';
import { iconUrl } from './small.js';
import { useSize } from './use-size.js';

/** A long run shows only its latest steps and landmarks. */
const TRAIL_POINTS = 1200;
const LANDMARKS = 60;
const MARGIN_PX = 44;
const MIN_BLOCKS = 20;

interface Projection {
  /** Pixels a block. */
  readonly scale: number;
  readonly x: (x: number) => number;
  readonly y: (z: number) => number;
}

interface Marker {
  name: string;
  x: number;
  y: number;
  labelY: number;
}

/** From above, north up: where the bots have been, and what they got there. */
export function TrailMap(): JSX.Element {
  const { run, state, choices } = useShown();
  const { ref, width, height } = useSize();
  // Fitted to the whole run, so that the map holds still during a replay.
  const extent = useMemo(() => extentOf(run.whole), [run, run.whole.count]);
  const map = project(extent, width, height);
  const bots = [...state.bots.values()].filter((bot) => !choices.bot || bot.name === choices.bot);
  const landmarks = state.landmarks.filter(({ event }) => passes(choices, event)).slice(-LANDMARKS);
  const point = ({ x, z }: Position): string => `${map.x(x).toFixed(1)},${map.y(z).toFixed(1)}`;
  return (
    <div class="trail-map" ref={ref}>
      {width > 0 && (
        <svg width={width} height={height} role="img" aria-label="Map of the bots' trails">
          <Grid map={map} width={width} height={height} />
          {state.areas.map(({ centre, radius }) => (
            <circle class="protected" cx={map.x(centre.x)} cy={map.y(centre.z)} r={radius * map.scale}>
              <title>Protected</title>
            </circle>
          ))}
          {bots.map((bot) => (
            <polyline
              class={`trail ${colourOf(state, bot.name)}`}
              points={bot.trail.slice(-TRAIL_POINTS).map(point).join(' ')}
            />
          ))}
          {landmarks.map((landmark) => (
            <g
              key={landmark.event.seq}
              class={colourOf(state, landmark.event.actor)}
              transform={`translate(${point(landmark.position)})`}
            >
              <Mark event={landmark.event} />
            </g>
          ))}
          {markersOf(bots, map).map(({ name, x, y, labelY }) => (
            <g key={name} class={`marker ${colourOf(state, name)}`}>
              <circle cx={x} cy={y} r="6" />
              <text x={x} y={labelY}>
                {name}
              </text>
            </g>
          ))}
        </svg>
      )}
    </div>
  );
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

function Mark({ event }: { event: Landmark['event'] }): JSX.Element {
  const item = event.type === 'task-ended' ? event.task.item : undefined;
  return (
    <>
      <title>{`${event.actor} ${describeEvent(event)}`}</title>
      <circle class={item ? 'gain' : 'harm'} r="12" />
      {item ? (
        <image href={iconUrl(item)} x="-8" y="-8" width="16" height="16" />
      ) : (
        <path class="harm" d="M-4-4l8 8m0-8l-8 8" />
      )}
    </>
  );
}

function Grid({ map, width, height }: { map: Projection; width: number; height: number }): JSX.Element {
  const step = 2 ** Math.ceil(Math.log2(56 / map.scale));
  const lines = (toPixel: (block: number) => number, pixels: number): number[] => {
    const first = Math.ceil(-toPixel(0) / map.scale / step) * step;
    return Array.from({ length: Math.ceil(pixels / map.scale / step) }, (_, index) => first + index * step);
  };
  return (
    <g class="grid">
      {lines(map.x, width).map((x) => (
        <g transform={`translate(${map.x(x)},0)`}>
          <line y2={height} />
          <text x="4" y={height - 5}>{`x ${x}`}</text>
        </g>
      ))}
      {lines(map.y, height).map((z) => (
        <g transform={`translate(0,${map.y(z)})`}>
          <line x2={width} />
          {map.y(z) < height - 20 && <text x="5" y="-4">{`z ${z}`}</text>}
        </g>
      ))}
    </g>
  );
}

function extentOf(state: RunState): { west: number; east: number; north: number; south: number } {
  const points = [...state.bots.values()].flatMap((bot) => bot.trail);
  const { x, z } = points[0] ?? { x: 0, z: 0 };
  const extent = { west: x, east: x, north: z, south: z };
  for (const point of points) {
    extent.west = Math.min(extent.west, point.x);
    extent.east = Math.max(extent.east, point.x);
    extent.north = Math.min(extent.north, point.z);
    extent.south = Math.max(extent.south, point.z);
  }
  return extent;
}

function project(
  { west, east, north, south }: ReturnType<typeof extentOf>,
  width: number,
  height: number,
): Projection {
  const fit = (pixels: number, blocks: number): number =>
    Math.max(pixels - 2 * MARGIN_PX, 1) / Math.max(blocks, MIN_BLOCKS);
  const scale = Math.min(fit(width, east - west), fit(height, south - north));
  return {
    scale,
    x: (x) => width / 2 + (x - (west + east) / 2) * scale,
    y: (z) => height / 2 + (z - (north + south) / 2) * scale,
  };
}
