import { z } from 'zod';
import { ServiceError } from '../../domain/errors.js';
import type { EventContext } from '../../domain/event.js';
import { MOST_INSIGHTS, REFLECTION_QUESTIONS, type Reflector, type Statement } from '../../domain/memory.js';
import { bullets } from './briefing.js';
import type { Question } from './client/model-client.js';
import { UnusableReply } from './client/reply.js';
import { oneLine } from './one-line.js';
import type { ModelContext } from './model-context.js';

const LONGEST_LINE = 200;

const questionsSchema = z.object({ questions: z.array(z.string()).min(1) });
const insightsSchema = z.object({
  insights: z.array(z.object({ text: z.string(), cites: z.array(z.number()) })),
});

/** Reflects for the bot that is the context's actor. */
export function modelReflector(
  { client, prompts, model }: Pick<ModelContext, 'client' | 'prompts' | 'model'>,
  context: EventContext,
): Reflector {
  const name = context.actor ?? '';
  async function ask<Shape, Value>(
    question: Pick<Question<Shape, Value>, 'purpose' | 'schema' | 'read'>,
    values: Record<string, string>,
    signal: AbortSignal,
  ): Promise<Value> {
    const content = prompts.render(question.purpose, { name, ...values });
    const answer = await client.ask(
      { ...question, model, context, messages: [{ role: 'user', content }] },
      signal,
    );
    if (!answer.ok) throw new ServiceError(`The model "${model}" could not reflect: ${answer.reason}.`);
    return answer.value;
  }

  return {
    questions: (latest, signal) =>
      ask(
        {
          purpose: 'reflect-questions',
          schema: questionsSchema,
          read: ({ questions }) => questions.map((question) => oneLine(question, LONGEST_LINE)),
        },
        { memories: bullets(latest.map(({ text }) => text)), count: String(REFLECTION_QUESTIONS) },
        signal,
      ),
    insights: (questions, evidence, signal) =>
      ask(
        {
          purpose: 'reflect-insights',
          schema: insightsSchema,
          read({ insights }) {
            const grounded = insights
              .map(({ text, cites }) => ({ text: oneLine(text, LONGEST_LINE), cites }))
              .filter(({ text, cites }) => text && evidence.some(({ id }) => cites.includes(id)));
            if (insights.length > 0 && grounded.length === 0)
              throw new UnusableReply('each insight must cite the numbers of memories from the list');
            return grounded;
          },
        },
        { memories: numbered(evidence), questions: bullets(questions), count: String(MOST_INSIGHTS) },
        signal,
      ),
  };
}

function numbered(statements: readonly Statement[]): string {
  return statements.map(({ id, text }) => `${id}. ${text}`).join('\n');
}
