import type { Config } from '../config/config.js';
import type { Crew } from '../app/crew.js';
import { describeFinding } from '../conduct/conduct-table.js';
import { describeTask } from '../actions/describe-task.js';
import type { JournalEvent } from '../domain/event.js';
import { describeEvent, readJournal } from '../journal/index.js';
import { logLineFor } from './log-line.js';
import { clockTime } from './output.js';
import { storyteller } from './story.js';

const QUIET_MS = 15_000;

/** The talk has already said these, and `minecrew log` has them. */
const DETAILS: ReadonlySet<JournalEvent['type']> = new Set([
  'recruited',
  'assigned',
  'task-started',
  'goal-started',
]);
const TROUBLE: ReadonlySet<JournalEvent['type']> = new Set([
  'bot-left',
  'bot-died',
  'outage-began',
  'offence',
  'fallback',
  'memory-fault',
  'model-call',
]);

/** Shows what the crew has said and done so far, and from now on. `asStory` leaves out the workings. Returns the function that stops it. */
export function showProgress(crew: Crew, config: Config, asStory = false): () => void {
  const log = logLineFor(config);
  const stamped = (seconds: number, line: string): string =>
    config.logFormat === 'text' ? `${clockTime(seconds)}  ${line}` : line;
  const doing = new Map<string | null, string>();
  const story = asStory ? storyteller() : undefined;
  let latest = 0;

  const reminder = setInterval(() => {
    const tasks = [...doing].map(([bot, task]) => `${bot}: ${task}`);
    if (tasks.length > 0) log(stamped(latest, `Still working. ${tasks.join('; ')}`));
  }, QUIET_MS).unref();

  function show(event: JournalEvent): void {
    const { seq, type, goal, round, actor, time } = event;
    latest = time;
    if (type === 'task-started') doing.set(actor, describeTask(event.task));
    if (type === 'task-ended') doing.delete(actor);
    const line = (story ?? describeEvent)(event);
    if (line === null || (config.logFormat === 'text' && DETAILS.has(type))) return;
    const fields = { run: crew.journal.id, seq, type, goal, round, actor, gameSeconds: time };
    log(stamped(time, line), fields, TROUBLE.has(type) ? 'warn' : 'info');
    reminder.refresh();
  }

  readJournal(crew.journal.path).forEach(show);
  const unsubscribe = crew.journal.subscribe(show);
  crew.onFinding((finding) => {
    const { category, kind, actor, evidence } = finding;
    const line = (story ?? describeFinding)(finding);
    if (line !== null) log(stamped(latest, line), { type: 'finding', category, kind, actor, evidence });
  });
  return () => {
    clearInterval(reminder);
    unsubscribe();
  };
}
