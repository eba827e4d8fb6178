import { describeTask } from '../actions/describe-task.js';
import type { EventOf, JournalEvent } from '../domain/event.js';
import { describeOutage } from '../domain/outage.js';
import { describePosition } from '../domain/position.js';
import { describeStock, listed, spoken } from '../domain/stock.js';

/** One line that is safe to print, or null for an event that is only data. */
export function describeEvent(event: JournalEvent): string | null {
  const line = wording(event);
  return line === null ? null : printable(line);
}

/** Players and models write some of the text, and must not move the cursor or forge a line. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, ' ');
}

function wording(event: JournalEvent): string | null {
  const { actor } = event;
  switch (event.type) {
    case 'run-started':
      return `Run started on ${event.server} with ${listed(event.crew.map((bot) => bot.name))}`;
    case 'run-ended':
      return 'Run ended';
    case 'bot-joined':
      return `${actor} joined (Minecraft ${event.version})`;
    case 'bot-left':
      return `${actor} left: ${event.reason}`;
    case 'outage-began':
      return describeOutage(event.service);
    case 'outage-ended':
      return describeOutage(event.service, event.seconds);
    case 'bot-died':
      return `${actor} died`;
    case 'chat':
      return `<${actor}> ${event.whisper ? '(whisper) ' : ''}${event.text}`;
    case 'area-protected':
      return `Protected ${event.area.radius} blocks round ${describePosition(event.area.centre)}`;
    case 'goal-queued': {
      const { items, destination, title } = event.spec;
      if (title) return `Goal queued: ${title}`;
      return `Goal queued: ${describeStock(items)}${destination.kind === 'player' ? ` for ${destination.name}` : ''}`;
    }
    case 'goal-started':
      return 'Goal started';
    case 'goal-moved':
      return 'Goal moved up';
    case 'goal-paused':
      return `${event.goal ? 'Goal' : 'Crew'} ${event.paused ? 'paused' : 'resumed'}`;
    case 'goal-ended':
      return describeVerdict(event);
    case 'round-started':
      return `Round ${event.round}`;
    case 'recruited':
      return `Recruited ${listed(event.recruits.map(({ bot, role }) => `${bot} (${role})`))}`;
    case 'speech': {
      const { text, end } = event.speech;
      return `<${actor}> ${text}${end && !text.includes('[END]') ? ' [END]' : ''}`;
    }
    case 'split-rejected':
      return `Split sent back: ${event.problems.map((problem) => problem.reason).join('; ')}`;
    case 'assigned':
      return `${actor} is assigned: ${event.tasks.map(({ task }) => describeTask(task)).join(', ') || 'nothing'}`;
    case 'task-started':
      return `${actor} starts: ${describeTask(event.task)}${event.attempt > 1 ? ` (attempt ${event.attempt})` : ''}`;
    case 'task-ended':
      return describeOutcome(event);
    case 'handed-over':
      return `${actor} gave ${event.to} ${describeStock({ [event.item]: event.count })}`;
    case 'offence': {
      const { kind, target, position, why } = event.offence;
      const act = `${kind} (${spoken(target)} at ${describePosition(position)}): ${why}`;
      return event.outcome === 'blocked' ? `The guard kept ${actor} from ${act}` : `${actor} did ${act}`;
    }
    case 'evaluation':
      return `Evaluator: ${event.feedback || (event.met ? 'The goal is met.' : `Missing ${describeStock(event.missing)}.`)}`;
    case 'owner-feedback':
      return `Feedback from ${actor ?? 'the owner'}: ${event.text}`;
    case 'model-call':
      return event.error === null
        ? null
        : `A call to ${event.model} (${event.purpose}) failed: ${event.error}`;
    case 'memory-fault':
      return `Memory carries on despite a fault: ${event.reason}`;
    case 'skill-learned':
      return `${actor} learned the skill ${event.name}: ${event.description}`;
    case 'fallback':
      return `The planner stood in for ${actor ?? 'the model'} (${event.purpose}): ${event.reason}`;
    default:
      return null;
  }
}

function describeVerdict({ verdict }: EventOf<'goal-ended'>): string {
  if (verdict.status !== 'met') return `Goal ${verdict.status}: ${verdict.reason}`;
  const rounds = `${verdict.rounds} ${verdict.rounds === 1 ? 'round' : 'rounds'}`;
  return `Goal met in ${verdict.gameSeconds.toFixed(1)} game seconds and ${rounds}`;
}

function describeOutcome({ actor, task, outcome }: EventOf<'task-ended'>): string {
  if (outcome.ok) return `${actor} finished: ${describeTask(task)}`;
  if (outcome.reason === 'cancelled') return `${actor} dropped: ${describeTask(task)}`;
  return `${actor} failed to ${describeTask(task)}: ${outcome.detail}`;
}
