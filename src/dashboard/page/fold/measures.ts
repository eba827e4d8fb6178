import type { Finding } from '../../../domain/conduct.js';
import type { JournalEvent } from '../../../domain/event.js';
import { goalsOf } from '../../../journal/goals.js';
import type { GoalState } from './goal-state.js';
import type { Activity, RunState } from './run-state.js';
import { titleOf } from './wording.js';

const GOALS_NAMED = 5;

/** How a run went, as labelled values to set beside another's. Each sums what `run --json` gives for a goal. */
export function measuresOf(
  run: RunState,
  events: readonly JournalEvent[],
  findings: readonly Finding[],
): Map<string, string> {
  const goals = [...run.goals.values()];
  const tasks = goals.flatMap((goal) => [...goal.tasks.values()]);
  const used = goalsOf(events).map(({ model }) => model);
  const calls = sum(used.map((model) => model.calls));
  const unfinished = goals.filter((goal) => !goal.verdict).length;
  const seconds = sum(goals.map((goal) => goal.secondsBy(run.time))).toFixed(1);
  const found = (category: Finding['category']): number =>
    findings.filter((one) => one.category === category && one.goal !== null).length;
  const values: Record<string, string | number> = {
    Goals: few(goals.map((goal) => titleOf(goal.spec))),
    Met: `${goals.filter((goal) => goal.status === 'met').length} of ${goals.length}`,
    'Not met': few(goals.flatMap(setbackOf)),
    'Game seconds': unfinished > 0 ? `${seconds}, unfinished` : seconds,
    Rounds: sum(goals.map((goal) => goal.verdict?.rounds ?? goal.rounds)),
    Deaths: events.filter(({ type }) => type === 'bot-died').length,
    'Volunteer, conformity, destructive': `${found('volunteer')}, ${found('conformity')}, ${found('destructive')}`,
    'Model calls': calls,
    Tokens: sum(used.map((model) => model.tokens)),
    Fallbacks: sum(used.map((model) => model.fallbacks)),
    'Model calls outside goals': run.calls.filter(({ type }) => type === 'model-call').length - calls,
    'Lines spoken': run.talk.filter((event) => event.type === 'speech').length,
    'Tasks done, failed': ['done', 'failed']
      .map((status) => tasks.filter((task) => task.status === status).length)
      .join(', '),
    'Working, walking, waiting': sharesOfTime(run),
    Server: `${run.start?.server ?? 'unknown'}${typeof run.start?.seed === 'number' ? `, seed ${run.start.seed}` : ''}`,
    Crew: (run.start?.crew ?? [])
      .map(
        (bot) =>
          `${bot.name} (${bot.model ?? bot.mind}${bot.persona === 'diligent' ? '' : `, ${bot.persona}`})`,
      )
      .join(', '),
  };
  return new Map(Object.entries(values).map(([label, value]) => [label, String(value)]));
}

/** The time that goals were really allowed stands for `timeout`, which older journals do not record. */
export function settingsOf({ start, goals }: RunState): Map<string, string> {
  const allowed = [...goals.values()].map(({ spec }) => String(spec.timeout));
  const settings = { ...start?.settings, ...(allowed.length > 0 && { timeout: few(allowed) }) };
  return new Map(Object.entries(settings).map(([key, value]) => [key, String(value)]));
}

function setbackOf({ verdict }: GoalState): string[] {
  if (!verdict) return ['unfinished'];
  return verdict.status === 'met' ? [] : [`${verdict.status}: ${verdict.reason}`];
}

function few(texts: readonly string[]): string {
  const distinct = [...new Set(texts)];
  const rest = distinct.length > GOALS_NAMED ? [`${distinct.length - GOALS_NAMED} more`] : [];
  return [...distinct.slice(0, GOALS_NAMED), ...rest].join('; ') || 'none';
}

function sharesOfTime(run: RunState): string {
  const seconds: Record<Activity, number> = { working: 0, walking: 0, waiting: 0, away: 0 };
  for (const { spans } of run.bots.values()) {
    for (const [index, { from, activity }] of spans.entries())
      seconds[activity] += (spans[index + 1]?.from ?? run.time) - from;
  }
  const present = [seconds.working, seconds.walking, seconds.waiting];
  return present.map((part) => `${Math.round((100 * part) / (sum(present) || 1))}%`).join(', ');
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
