import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { ServiceError } from '../../../domain/errors.js';
import type { EventContext, Recorder } from '../../../domain/event.js';
import { perGoal } from '../per-goal.js';
import type { Prompts } from '../prompts.js';
import { Budget, USUAL_REPLY, type Limits } from './budget.js';
import { parseReply, UnusableReply, withoutThinking } from './reply.js';
import { estimateTokens, type Completion, type Message, type Transport } from './transport.js';

export interface ClientOptions {
  readonly transport: Transport;
  readonly prompts: Prompts;
  /** For each goal. */
  readonly limits: Limits;
  readonly record: Recorder;
  /** Wraps every wait for a model, so that a sped-up game can slow down meanwhile. */
  readonly thinking: <Result>(call: Promise<Result>) => Promise<Result>;
  /** The first wait after a passing fault. It doubles at first. */
  readonly backoffMs: number;
  /** Waits long even for an endpoint that has not answered yet: after a reboot, it may be the last to come up. */
  readonly patient?: boolean;
}

export interface Question<Shape, Value> {
  readonly model: string;
  readonly purpose: string;
  /** Whose call it is in the journal. Its goal pays. */
  readonly context: EventContext;
  readonly messages: readonly Message[];
  readonly schema: z.ZodType<Shape>;
  /** Checks what a schema cannot, such as names, and throws `UnusableReply`. */
  read(reply: Shape): Value;
}

export type Answer<Value> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly reason: string };

const REPAIRS = 1;
/** An endpoint that has never answered is probably set up wrongly. One that has is probably restarting. */
const RETRIES = { untried: 3, proven: 24 };
const MOST_DOUBLINGS = 5;
/** Characters of a bad reply that go back with the request to mend it. */
const QUOTED = 600;
/** For a model that used all its tokens on thinking. */
const LONG_REPLY = 4 * USUAL_REPLY;

/** Asks a model for JSON, with repair, retries, a budget for each goal and a journal entry for each request. */
export class ModelClient {
  readonly #options: ClientOptions;
  readonly #budgetOf: (goal: string) => Budget;
  #retries: number;

  constructor(options: ClientOptions) {
    this.#options = options;
    this.#retries = options.patient ? RETRIES.proven : RETRIES.untried;
    this.#budgetOf = perGoal(() => new Budget(options.limits));
  }

  /** A model that gives nothing usable is an answer. A failed endpoint or a spent budget throws `ServiceError`. */
  async ask<Shape, Value>(question: Question<Shape, Value>, signal: AbortSignal): Promise<Answer<Value>> {
    const { goal } = question.context;
    const budget = goal === null ? new Budget(this.#options.limits) : this.#budgetOf(goal);
    let { messages } = question;
    let room = USUAL_REPLY;
    for (let repairs = 0; ; repairs++) {
      const { completion, answer } = await this.#exchange({ ...question, messages }, budget, room, signal);
      if (answer.ok || repairs === REPAIRS || completion.stopped === 'refusal') return answer;
      const said = withoutThinking(completion.text);
      if (completion.stopped === 'length' && !said) room = LONG_REPLY;
      messages = [
        ...messages,
        { role: 'assistant', content: said.slice(0, QUOTED) || '(nothing)' },
        { role: 'user', content: this.#options.prompts.render('repair', { fault: answer.reason }) },
      ];
    }
  }

  async #exchange<Shape, Value>(
    question: Question<Shape, Value>,
    budget: Budget,
    room: number,
    signal: AbortSignal,
  ): Promise<{ completion: Completion; answer: Answer<Value> }> {
    const { transport, record, thinking, backoffMs } = this.#options;
    const { model, purpose, context, messages } = question;
    const request = {
      model,
      purpose,
      actor: context.actor,
      messages,
      jsonSchema: z.toJSONSchema(question.schema),
    };
    for (let retries = 0; ;) {
      signal.throwIfAborted();
      const maxReplyTokens = budget.admit(estimateTokens(messages.map(({ content }) => content)), room);
      const started = performance.now();
      const result = await thinking(transport.complete({ ...request, maxReplyTokens }, signal));
      const ms = Math.round(performance.now() - started);
      const call = { type: 'model-call' as const, ...context, purpose, model, prompt: [...messages], ms };

      if (result.ok) {
        this.#retries = RETRIES.proven;
        const { text: reply, stopped, promptTokens, replyTokens } = result;
        const answer = answerOf(result, question);
        budget.spend(promptTokens + replyTokens);
        record({
          ...call,
          reply,
          stopped,
          error: answer.ok ? null : answer.reason,
          promptTokens,
          replyTokens,
        });
        return { completion: result, answer };
      }
      const error = signal.aborted ? 'The call was cancelled' : result.cause;
      record({ ...call, reply: null, error, promptTokens: 0, replyTokens: 0 });
      signal.throwIfAborted();
      if (result.retry === 'never') throw new ServiceError(`${result.cause}.`);
      if (result.retry === 'adapted') continue;
      if (retries === this.#retries)
        throw new ServiceError(`${result.cause}, ${retries + 1} times in a row.`);
      await thinking(
        sleep(result.waitMs ?? backoffMs * 2 ** Math.min(retries, MOST_DOUBLINGS), undefined, { signal }),
      );
      retries++;
    }
  }
}

function answerOf<Shape, Value>(
  { text, stopped }: Completion,
  question: Question<Shape, Value>,
): Answer<Value> {
  if (stopped === 'refusal') return { ok: false, reason: 'the model declined to answer' };
  // An object in a reply that was cut short may be no more than a first thought.
  if (stopped === 'length') return { ok: false, reason: 'the reply was cut off, so keep it shorter' };
  try {
    return { ok: true, value: question.read(parseReply(text, question.schema)) };
  } catch (error) {
    if (error instanceof UnusableReply) return { ok: false, reason: error.message };
    throw error;
  }
}
