import { TICKS_PER_SECOND } from '../domain/clock.js';
import { describeTask } from '../actions/describe-task.js';
import type { EventOf } from '../domain/event.js';
import type { Goal } from '../domain/goal.js';
import type { Member } from '../domain/mind.js';
import { countOf } from '../domain/stock.js';
import { partsWithItems } from '../actions/registry.js';
import type { Task } from '../domain/task.js';
import { forecast } from '../planning/forecast.js';
import type { RuleBook } from '../rules/rule-book.js';
import { MAX_IMPORTANCE, type Impression, type MemoryOf } from './memory.js';

/** Added to both durations before they are compared, so that a second more on a short task is no surprise. */
const GRACE_SECONDS = 5;
/** A task that takes this many times as long as expected, or as short, is as surprising as can be. */
const WILDEST_RATIO = 8;
const FAILURE_SURPRISE = 0.6;

type Measures = MemoryOf<'task'>['expected'];

/** What a bot takes a task to yield and to last, as it begins. */
export interface Expectation extends Measures {
  readonly start: EventOf<'task-started'>;
  readonly held: number;
}

export function expectationOf(
  rules: RuleBook,
  start: EventOf<'task-started'>,
  goal: Goal,
  crew: readonly Member[],
): Expectation {
  const { task } = start;
  const bot = start.actor ?? '';
  const situation = { goal, round: start.round ?? 1, crew, setbacks: [], feedback: '', history: [] };
  const prospect = forecast(rules, situation, { [bot]: [task] }).prospects.get(bot);
  return {
    start,
    held: countOf(prospect?.member.inventory ?? {}, task.item ?? ''),
    count: hasYield(task) ? (task.count ?? 1) : null,
    seconds: prospect?.done ? Math.round(prospect.ticks / TICKS_PER_SECOND) : null,
  };
}

/** The further the outcome is from the expectation, the more important the memory. */
export function taskImpression(
  { start, held, ...expected }: Expectation,
  end: EventOf<'task-ended'>,
): Impression {
  const { task } = start;
  const { outcome } = end;
  const gained = countOf(end.inventory, task.item ?? '') - held;
  const count = hasYield(task) ? Math.max(0, partsWithItems(task) ? -gained : gained) : null;
  const actual = { count, seconds: Math.round(end.time - start.time) };
  const surprise = Math.max(outcome.ok ? 0 : FAILURE_SURPRISE, gap(expected, actual));
  const took = `${actual.seconds} s${expected.seconds === null ? '' : ` (expected ${expected.seconds} s)`}`;
  const yielded = count === null || count === expected.count ? '' : `, and got to ${count}`;
  return {
    kind: 'task',
    text: outcome.ok
      ? `I took ${took} to ${describeTask(task)}${yielded}.`
      : `I failed to ${describeTask(task)} in ${took}${yielded}: ${outcome.detail}.`,
    importance: 1 + Math.round((MAX_IMPORTANCE - 1) * Math.min(1, surprise)),
    events: [start.seq, end.seq],
    // In the plural, without the count.
    work: describeTask({ ...task, count: 2 }).replace(/\b2 /, ''),
    ok: outcome.ok,
    expected,
    actual,
  };
}

function gap(expected: Measures, actual: Measures): number {
  const { count, seconds } = expected;
  const got = actual.count ?? 0;
  const inYield = count === null ? 0 : Math.abs(got - count) / Math.max(got, count);
  const ratio = seconds === null ? 1 : ((actual.seconds ?? 0) + GRACE_SECONDS) / (seconds + GRACE_SECONDS);
  return Math.max(inYield, Math.abs(Math.log(ratio)) / Math.log(WILDEST_RATIO));
}

function hasYield({ skill, item }: Task): boolean {
  return item !== undefined && skill !== 'equip' && skill !== 'place';
}
