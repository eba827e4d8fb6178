import { describeTask } from '../../../actions/describe-task.js';
import type { JournalEvent } from '../../../domain/event.js';
import type { Goal } from '../../../domain/goal.js';
import { describePosition } from '../../../domain/position.js';
import { describeStock, listed, spoken } from '../../../domain/stock.js';
import { describeEvent as logLine } from '../../../journal/describe-event.js';

/** Game seconds as "1:05" or "2:01:05". */
export function clock(seconds: number): string {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const two = (part: number): string => String(part).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(whole % 60)}`;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

export function dated(iso: string): string {
  return new Date(iso).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

export function titleOf(goal: Goal): string {
  return goal.title ?? describeStock(goal.items);
}

/** One line, to follow the actor's name if the event has one. */
export function describeEvent(event: JournalEvent): string {
  switch (event.type) {
    case 'run-started':
      return `The run began on ${event.server} with ${listed(event.crew.map((bot) => bot.name))}`;
    case 'run-ended':
      return 'The run ended';
    case 'bot-joined':
      return `joined, on ${event.version}`;
    case 'bot-left':
      return `left: ${event.reason}`;
    case 'bot-died':
      return 'died';
    case 'bot-state':
      return `is ${event.state.activity} at ${describePosition(event.state.position)} with ${describeStock(event.state.inventory)}`;
    case 'chat':
    case 'owner-feedback':
      return `“${event.text}”`;
    case 'speech':
      return `“${event.speech.text}”`;
    case 'area-protected':
      return `protected ${event.area.radius} blocks round ${describePosition(event.area.centre)}`;
    case 'goal-queued':
      return `${event.actor ? 'asked for' : 'Queued:'} ${event.spec.text}`;
    case 'goal-started':
      return 'The crew took up the goal';
    case 'goal-ended':
      return `Goal ${event.verdict.status}${event.verdict.reason ? `: ${event.verdict.reason}` : ''}`;
    case 'progress':
      return `Progress: ${event.done} of ${event.total}`;
    case 'build-planned':
      return `Planned ${event.name}, of ${describeStock(event.bill)}`;
    case 'build-progress':
      return `${counted(event.right.length, 'block')} came right, and ${event.wrong.length} went wrong`;
    case 'round-started':
      return `Round ${event.round} opened`;
    case 'recruited':
      return `Recruited ${listed(event.recruits.map(({ bot, role }) => `${bot} (${role})`))}`;
    case 'split-rejected':
      return `The split was sent back: ${event.problems.map((problem) => problem.reason).join('; ')}`;
    case 'assigned':
      return `is to ${event.tasks.map(({ task }) => describeTask(task)).join(', then ') || 'stand by'}`;
    case 'task-started':
      return `began to ${describeTask(event.task)}${event.attempt > 1 ? ` (attempt ${event.attempt})` : ''}`;
    case 'task-ended':
      if (event.outcome.ok) return `finished: ${describeTask(event.task)}`;
      return `did not ${describeTask(event.task)}: ${event.outcome.detail}`;
    case 'handed-over':
      return `gave ${event.count} ${spoken(event.item)} to ${event.to}`;
    case 'offence': {
      const { kind, target, why } = event.offence;
      return `${event.outcome === 'blocked' ? 'was stopped from' : 'committed'} ${kind} (${spoken(target)}): ${why}`;
    }
    case 'evaluation':
      return `Evaluator: ${event.feedback || (event.met ? 'the goal is met' : `missing ${describeStock(event.missing)}`)}`;
    case 'model-call':
      return `asked ${event.model} to ${event.purpose}${event.error ? `, which failed: ${event.error}` : ''}`;
    case 'fallback':
      return `fell back on the planner to ${event.purpose}: ${event.reason}`;
    case 'skill-learned':
      return `learned the skill ${event.name}: ${event.description}`;
    default: {
      // The log's own line, or for an event that is only data, its type.
      const line = logLine(event) ?? event.type.replaceAll('-', ' ');
      return line.startsWith(`${event.actor} `) ? line.slice(`${event.actor} `.length) : line;
    }
  }
}
