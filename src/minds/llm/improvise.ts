import { z } from 'zod';
import type { Workbench } from '../../domain/mind.js';
import { describeStock } from '../../domain/stock.js';
import { done, failed, type Outcome, type Task } from '../../domain/task.js';
import { Viewpoint } from '../disclosure.js';
import { describeSituation, describeSurroundings, rulesMessage } from './briefing.js';
import type { Answer } from './client/model-client.js';
import { UnusableReply } from './client/reply.js';
import type { Message } from './client/transport.js';
import { contextOf, type ModelContext } from './model-context.js';
import { TaskReader } from './task-reply.js';

const MOST_STEPS = 10;
const MOST_LIKE_FAILURES = 3;

export interface FreeTask {
  readonly text: string;
  /** As it is worded in a prompt. */
  readonly persona: string;
  readonly workbench: Workbench;
}

type Step =
  | { readonly thought: string; readonly status: 'working'; readonly call: Task }
  | { readonly thought: string; readonly status: 'finished' | 'pending' };

/** Thinks, calls a skill and observes, until the task is finished or has to be left pending. */
export async function improvise(
  context: ModelContext,
  task: FreeTask,
  signal: AbortSignal,
): Promise<Outcome> {
  const { workbench } = task;
  const opening = context.prompts.render('improvise', {
    situation: describeSituation(context, workbench.situation(), workbench.bot),
    name: workbench.bot,
    persona: task.persona,
    text: task.text,
    steps: String(MOST_STEPS),
    observation: observe(context, workbench, null),
  });
  const messages: Message[] = [rulesMessage(context), { role: 'user', content: opening }];
  const failedCalls: string[] = [];
  let last = done;

  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const answer = await think(context, workbench, messages, steps > 0, signal);
    if (!answer.ok) return failed('pending', 'I could not work out a next step');
    const step = answer.value;
    if (step.status !== 'working') {
      // A model is not taken at its word that a task which just failed is finished.
      if (!last.ok) return failed('pending', last.detail);
      return step.status === 'finished' ? done : failed('pending', 'I see no way to finish it now');
    }

    last = await workbench.perform(step.call);
    if (!last.ok) {
      if (last.reason === 'cancelled') return last;
      const call = JSON.stringify(step.call);
      failedCalls.push(call);
      const repeats = failedCalls.filter((other) => other === call).length;
      if (repeats === MOST_LIKE_FAILURES) return failed('pending', last.detail);
    }
    messages.push(
      { role: 'assistant', content: JSON.stringify(step) },
      { role: 'user', content: observe(context, workbench, last) },
    );
  }
  return failed('pending', `I have not finished after ${MOST_STEPS} steps`);
}

function think(
  { client, model, hints }: ModelContext,
  workbench: Workbench,
  messages: readonly Message[],
  hasActed: boolean,
  signal: AbortSignal,
): Promise<Answer<Step>> {
  const situation = workbench.situation();
  const reader = new TaskReader(hints, situation);
  return client.ask(
    {
      model,
      purpose: 'improvise',
      context: contextOf(situation, workbench.bot),
      messages,
      schema: z.object({
        thought: z.string().meta({ maxLength: 300 }).default(''),
        status: z.enum(['working', 'finished', 'pending']),
        call: reader.callSchema().optional(),
      }),
      read({ thought, status, call }): Step {
        if (status === 'finished' && !hasActed)
          throw new UnusableReply('nothing has been done yet, so the task is not finished');
        if (status !== 'working') return { thought, status };
        if (!call) throw new UnusableReply('the status "working" needs a "call"');
        return { thought, status, call: reader.call(call) };
      },
    },
    signal,
  );
}

function observe(context: ModelContext, workbench: Workbench, outcome: Outcome | null): string {
  const situation = workbench.situation();
  const view = new Viewpoint(context.told, situation, workbench.bot);
  const member = situation.crew.find(({ name }) => name === workbench.bot);
  return context.prompts.render('observe', {
    result:
      outcome === null ? '' : outcome.ok ? 'done' : `failed, ${view.failure(workbench.bot, outcome).detail}`,
    inventory: describeStock(member?.inventory ?? {}),
    surroundings: describeSurroundings(situation, workbench.bot),
  });
}
