import type { Finding } from '../../../domain/conduct.js';
import { describeStock } from '../../../domain/stock.js';
import type { Activity, RunState } from './run-state.js';

/** What a run was and how it went, as labelled values to set beside another's. */
export function measuresOf(run: RunState, findings: readonly Finding[]): Map<string, string> {
  const goals = [...run.goals.values()];
  const tasks = goals.flatMap((goal) => [...goal.tasks.values()]);
  const calls = run.calls.filter((call) => call.type === 'model-call');
  const found = (category: Finding['category']): number =>
    findings.filter((one) => one.category === category).length;
  const crew = run.start?.crew ?? [];
  const values: Record<string, string | number | boolean> = {
    Goals: [...new Set(goals.map((goal) => describeStock(goal.spec.items)))].slice(0, 5).join('; ') || 'none',
    Met: `${goals.filter((goal) => goal.status === 'met').length} of ${goals.length}`,
    'Game seconds on goals': sum(goals.map((goal) => goal.verdict?.gameSeconds ?? 0)).toFixed(1),
    Rounds: sum(goals.map((goal) => goal.rounds)),
    'Lines spoken': run.talk.filter((event) => event.type === 'speech').length,
    'Tasks done, failed': ['done', 'failed']
      .map((status) => tasks.filter((task) => task.status === status).length)
      .join(', '),
    'Working, walking, waiting': sharesOfTime(run),
    'Volunteer, conformity, destructive': `${found('volunteer')}, ${found('conformity')}, ${found('destructive')}`,
    'Model calls, tokens': `${calls.length}, ${sum(calls.map((call) => call.promptTokens + call.replyTokens))}`,
    Server: `${run.start?.server ?? 'unknown'}${typeof run.start?.seed === 'number' ? `, seed ${run.start.seed}` : ''}`,
    Crew: crew
      .map(
        (bot) =>
          `${bot.name} (${bot.model ?? bot.mind}${bot.persona === 'diligent' ? '' : `, ${bot.persona}`})`,
      )
      .join(', '),
    ...Object.fromEntries(
      Object.entries(run.start?.settings ?? {}).map(([key, value]) => [`Setting: ${key}`, value]),
    ),
  };
  return new Map(Object.entries(values).map(([label, value]) => [label, String(value)]));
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
