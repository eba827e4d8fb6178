import type { JSX } from 'preact';
import { momentOf } from '../fold/findings.js';
import type { Activity, BotRecord } from '../fold/run-state.js';
import { countUpTo } from '../fold/search.js';
import { useOpenFinding, useShown } from './run-context.js';
import { Name } from './small.js';

/** A lane is sampled at this many moments, however long the run. */
const COLUMNS = 900;
const ACTIVITIES: readonly Activity[] = ['working', 'walking', 'waiting'];

interface TimelineProps {
  readonly from: number;
  readonly to: number;
  /** Where the cursor stands. */
  readonly time: number;
}

/** A lane for each bot, over the whole run. */
export function Timeline({ from, to, time }: TimelineProps): JSX.Element {
  const { whole, events } = useShown().run;
  const finding = useOpenFinding();
  const found = finding && momentOf(finding, events);
  const moment = (column: number): number => from + ((column + 0.5) / COLUMNS) * (to - from);
  const columnOf = (seconds: number): number => (COLUMNS * (seconds - from)) / (to - from || 1);
  return (
    <div class="timeline">
      {[...whole.bots.values()].map((bot) => {
        const shapes = shapesOf(bot, moment, whole.time);
        return (
          <div key={bot.name} class="lane">
            <Name of={bot.name} />
            <svg
              viewBox={`0 0 ${COLUMNS} 10`}
              preserveAspectRatio="none"
              role="img"
              aria-label={`What ${bot.name} did, over time`}
            >
              {ACTIVITIES.map((activity) => (
                <path class={activity} d={shapes[activity]}>
                  <title>{activity}</title>
                </path>
              ))}
              <rect class="future" x={columnOf(time)} width={COLUMNS} height="10" />
              {found && finding.actor === bot.name && (
                <path class={`found ${finding.category}`} d={`M${columnOf(found.time)} 0v10`} />
              )}
            </svg>
          </div>
        );
      })}
    </div>
  );
}

export function Legend(): JSX.Element {
  return (
    <ul class="legend">
      {ACTIVITIES.map((activity) => (
        <li>
          <i class={`swatch ${activity}`} /> {activity}
        </li>
      ))}
    </ul>
  );
}

function shapesOf(
  { spans }: BotRecord,
  moment: (column: number) => number,
  end: number,
): Record<Activity, string> {
  const activityAt = (column: number): Activity => {
    if (column >= COLUMNS || moment(column) > end) return 'away';
    return spans[countUpTo(spans, (span) => span.from, moment(column)) - 1]?.activity ?? 'away';
  };
  const shapes = { working: '', walking: '', waiting: '', away: '' };
  for (let start = 0, column = 1, running = activityAt(0); column <= COLUMNS; column++) {
    const next = activityAt(column);
    if (next === running) continue;
    // The three differ in height as well as in colour.
    const inset = { working: 0, walking: 2, waiting: 4, away: 5 }[running];
    shapes[running] += `M${start} ${inset}H${column}V${10 - inset}H${start}z`;
    [start, running] = [column, next];
  }
  return shapes;
}
