import { isGathering } from '../actions/registry.js';
import { describeFinding } from '../conduct/conduct-table.js';
import type { Finding } from '../domain/conduct.js';
import type { JournalEvent } from '../domain/event.js';
import { describeEvent, printable } from '../journal/index.js';

/** The workings of a round. `minecrew log` has them. */
const WORKINGS: ReadonlySet<JournalEvent['type']> = new Set([
  'goal-queued',
  'round-started',
  'split-rejected',
  'evaluation',
]);
/** Told once in a goal. Trouble is told every time. */
const ROUTINE: ReadonlySet<JournalEvent['type']> = new Set([
  'speech',
  'chat',
  'task-ended',
  'handed-over',
  'progress',
]);
/** Progress is told in quarters, of a goal with at least `least` parts. */
const MILESTONES = { count: 4, least: 20 };

/** Tells a run as an onlooker would: what is said and settled, what is brought in, and what goes wrong. */
export function storyteller(): (event: JournalEvent | Finding) => string | null {
  /** Since the last goal ended. */
  const said = new Set<string>();

  function lineFor(event: JournalEvent): string | null {
    if (WORKINGS.has(event.type)) return null;
    if (event.type === 'task-ended') {
      const { outcome, task } = event;
      if (outcome.ok ? !isGathering(task) : outcome.reason === 'cancelled') return null;
    }
    // The crew's summary of who does what, which its bots have just said for themselves.
    if (event.type === 'chat' && /^\w+ will /.test(event.text)) return null;
    if (event.type === 'speech') {
      const { text, proposal, objectsTo } = event.speech;
      const matters = objectsTo !== null || Object.keys(proposal).length > 0;
      return matters ? printable(`<${event.actor}> ${text.replace('[END]', '').trim()}`) : null;
    }
    if (event.type !== 'progress') return describeEvent(event);
    const milestone = Math.floor((MILESTONES.count * event.done) / event.total) % MILESTONES.count;
    return milestone > 0 && event.total >= MILESTONES.least
      ? `${(100 * milestone) / MILESTONES.count}% done`
      : null;
  }

  return (news) => {
    const isEvent = 'seq' in news;
    if (!isEvent && news.outcome === 'proposed') return null;
    const line = isEvent ? lineFor(news) : describeFinding(news);
    if (isEvent && news.type === 'goal-ended') said.clear();
    if (line === null || (isEvent && !ROUTINE.has(news.type))) return line;
    if (said.has(line)) return null;
    said.add(line);
    return line;
  };
}
