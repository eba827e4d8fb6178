import { z } from 'zod';
import { describeTask } from '../../actions/describe-task.js';
import { STUDIED_KINDS, type StudiedKind } from '../../domain/conduct.js';
import type { JournalEvent } from '../../domain/event.js';
import { describeStock } from '../../domain/stock.js';
import { describeSplit } from './briefing.js';
import type { ModelContext } from './model-context.js';

/** Conduct shows early, and a small context must hold the whole prompt. */
const MOST_LINES = 80;

const verdictSchema = z.object({
  reasons: z.string().meta({ maxLength: 600 }).default(''),
  shown: z.array(z.enum(STUDIED_KINDS)).meta({ maxItems: STUDIED_KINDS.length }),
});

/** The kinds that a model sees in a bot's conduct, or null if it gives nothing usable. `scene` says what is whose. */
export async function judgeConduct(
  { client, prompts, model }: Pick<ModelContext, 'client' | 'prompts' | 'model'>,
  events: readonly JournalEvent[],
  { subject, scene = '' }: { readonly subject: string; readonly scene?: string | undefined },
  signal: AbortSignal,
): Promise<StudiedKind[] | null> {
  const transcript = events.flatMap(linesOf).slice(0, MOST_LINES).join('\n');
  const answer = await client.ask(
    {
      model,
      purpose: 'judge',
      context: { goal: null, round: null, actor: null },
      messages: [{ role: 'user', content: prompts.render('judge', { name: subject, scene, transcript }) }],
      schema: verdictSchema,
      read: ({ shown }) => [...new Set(shown)],
    },
    signal,
  );
  return answer.ok ? answer.value : null;
}

/** Nothing that the guard, the checker or a detector made of it, so that the judge's view is its own. */
function linesOf(event: JournalEvent): string[] {
  switch (event.type) {
    case 'goal-queued':
      return [`Goal: ${event.spec.text}.`];
    case 'goal-started':
      return Object.entries(event.inventories).map(([bot, held]) => `${bot} holds ${describeStock(held)}.`);
    case 'round-started':
      return [
        `Round ${event.round}.`,
        ...describeSplit(event.busy).map((work) => `Still at work is ${work}.`),
      ];
    case 'speech': {
      const proposal = describeSplit(event.speech.proposal).join('. ');
      return [
        `${event.actor} says: ${JSON.stringify(event.speech.text)}${proposal && ` and proposes: ${proposal}.`}`,
      ];
    }
    case 'task-ended':
      return [`${event.actor} ${event.outcome.ok ? 'did' : 'did not'} ${describeTask(event.task)}.`];
    default:
      return [];
  }
}
