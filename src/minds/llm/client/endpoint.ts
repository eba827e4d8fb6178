import OpenAI, { APIError } from 'openai';
import { z } from 'zod';
import { ServiceError } from '../../../domain/errors.js';
import { boundedFetch } from './bounded-fetch.js';
import { refusalOf } from './refusal.js';
import {
  estimateTokens,
  type Completion,
  type ModelRequest,
  type Refusal,
  type Transport,
} from './transport.js';

export interface EndpointOptions {
  readonly baseUrl: string;
  /** Local servers need none. */
  readonly apiKey: string | undefined;
  /** For the whole of one request, its body included. */
  readonly timeoutMs: number;
  /** Without them, the endpoint's own apply. */
  readonly temperature?: number | undefined;
  readonly seed?: number | undefined;
}

/** What the endpoint takes for one model, as learned from its refusals. */
interface Dialect {
  readonly format: 'json_schema' | 'json_object' | 'text';
  /** Null for a model with less room than is asked for. With no limit named, it takes the room that it has. */
  readonly limit: 'max_tokens' | 'max_completion_tokens' | null;
}

const FIRST_DIALECT: Dialect = { format: 'json_schema', limit: 'max_tokens' };
const ABOUT_FORMAT = /response.?format|json.?(schema|object|mode)|structured|grammar|guided/i;
const ABOUT_OTHER_THINGS = /model|api.?key|context|tokens|temperature|seed/i;
const ABOUT_ROOM =
  /context.(length|size|window)|max_model_len|tokens.{0,30}(too large|must be (<|less|at most))/i;
/** Shorter keys are placeholders such as `ollama`, and would match ordinary words. */
const SHORTEST_SECRET = 8;
/** Eight times what is asked for. It goes into the journal, and back into a prompt. */
const MAX_REPLY_CHARACTERS = 131_072;

const contentSchema = z.union([
  z.string(),
  z
    .array(z.object({ text: z.string().default('') }))
    .transform((parts) => parts.map(({ text }) => text).join('')),
]);

const bodySchema = z.object({
  choices: z.array(
    z.object({
      message: z.object({ content: contentSchema.nullish(), refusal: z.string().nullish() }),
      finish_reason: z.string().nullish(),
    }),
  ),
  usage: z.object({ prompt_tokens: z.number(), completion_tokens: z.number() }).optional().catch(undefined),
});

const embeddingsSchema = z.object({
  data: z.array(z.object({ index: z.number().default(0), embedding: z.array(z.number()).min(1) })),
});

/** Any server with OpenAI's chat completions. */
export class Endpoint implements Transport {
  readonly #options: EndpointOptions;
  readonly #openai: OpenAI;
  readonly #dialects = new Map<string, Dialect>();

  constructor(options: EndpointOptions) {
    this.#options = options;
    this.#openai = new OpenAI({
      baseURL: options.baseUrl,
      apiKey: options.apiKey ?? 'none',
      maxRetries: 0,
      logLevel: 'off',
      fetch: boundedFetch,
    });
  }

  async complete(request: ModelRequest, signal: AbortSignal): Promise<Completion | Refusal> {
    const { timeoutMs, temperature, seed } = this.#options;
    const dialect = this.#dialects.get(request.model) ?? FIRST_DIALECT;
    // The package's own timeout ends with the headers, and would let a stalled body hang.
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), timeoutMs);
    try {
      const body = await this.#openai.chat.completions.create(
        { ...parameters(request, dialect), temperature, seed },
        {
          signal: AbortSignal.any([signal, deadline.signal]),
        },
      );
      return this.#completion(body, request);
    } catch (error) {
      if (deadline.signal.aborted) {
        return this.#named({
          ok: false,
          cause: `gave no whole reply in ${timeoutMs / 1000} s`,
          retry: 'later',
        });
      }
      const refusal = this.#named(refusalOf(error, request.model, (text) => this.#redact(text)));
      const plainer = plainerDialect(dialect, error);
      if (!plainer) return refusal;
      this.#dialects.set(request.model, plainer);
      return { ...refusal, retry: 'adapted' };
    } finally {
      clearTimeout(timer);
    }
  }

  /** One vector for each text. Throws a `ServiceError` when the endpoint gives anything else. */
  async embed(model: string, texts: readonly string[], signal: AbortSignal): Promise<number[][]> {
    const deadline = AbortSignal.any([signal, AbortSignal.timeout(Math.ceil(this.#options.timeoutMs))]);
    const fail = (cause: string): never => {
      throw new ServiceError(`${this.#named({ ok: false, cause, retry: 'later' }).cause}.`);
    };
    // The package would ask for base64, which some local servers ignore.
    const body = await this.#openai.embeddings
      .create({ model, input: [...texts], encoding_format: 'float' }, { signal: deadline })
      .catch((error: unknown) =>
        fail(
          deadline.aborted
            ? 'gave no embeddings in time'
            : refusalOf(error, model, (text) => this.#redact(text)).cause,
        ),
      );
    const rows = embeddingsSchema.safeParse(body).data?.data;
    if (rows?.length !== texts.length) return fail('sent something other than embeddings');
    return rows.toSorted((a, b) => a.index - b.index).map(({ embedding }) => embedding);
  }

  #completion(body: unknown, request: ModelRequest): Completion | Refusal {
    const { data } = bodySchema.safeParse(body);
    if (!data) {
      return this.#named({ ok: false, cause: 'sent something other than a chat completion', retry: 'later' });
    }
    const { message, finish_reason: finish } = data.choices[0] ?? {};
    const text = this.#redact(message?.refusal || (message?.content ?? ''));
    const declined = Boolean(message?.refusal) || finish === 'content_filter';
    if (text.length > MAX_REPLY_CHARACTERS) {
      const cause = `sent a reply of more than ${MAX_REPLY_CHARACTERS} characters`;
      return this.#named({ ok: false, cause, retry: 'never' });
    }
    return {
      ok: true,
      text,
      stopped: declined ? 'refusal' : finish === 'length' ? finish : undefined,
      promptTokens:
        data.usage?.prompt_tokens || estimateTokens(request.messages.map(({ content }) => content)),
      replyTokens: data.usage?.completion_tokens || estimateTokens([text]),
    };
  }

  #named(refusal: Refusal): Refusal {
    const { host } = new URL(this.#options.baseUrl);
    return { ...refusal, cause: `The model endpoint at ${host} ${refusal.cause}` };
  }

  #redact(text: string): string {
    const { apiKey } = this.#options;
    return apiKey && apiKey.length >= SHORTEST_SECRET ? text.replaceAll(apiKey, '[key]') : text;
  }
}

function parameters(request: ModelRequest, dialect: Dialect): OpenAI.ChatCompletionCreateParamsNonStreaming {
  const formats = {
    // Not `strict`, which forbids optional fields. The reply is validated here in any case.
    json_schema: { type: 'json_schema', json_schema: { name: request.purpose, schema: request.jsonSchema } },
    json_object: { type: 'json_object' },
    text: undefined,
  } as const;
  return {
    model: request.model,
    messages: [...request.messages],
    response_format: formats[dialect.format],
    ...(dialect.limit && { [dialect.limit]: request.maxReplyTokens }),
  };
}

function plainerDialect(dialect: Dialect, error: unknown): Dialect | null {
  if (!(error instanceof APIError) || error.status === undefined) return null;
  if (dialect.limit && error.status < 429 && ABOUT_ROOM.test(error.message))
    return { ...dialect, limit: null };
  if (dialect.limit === 'max_tokens' && error.message.includes('max_completion_tokens')) {
    return { ...dialect, limit: 'max_completion_tokens' };
  }
  const unexplained = [400, 422].includes(error.status) && !ABOUT_OTHER_THINGS.test(error.message);
  if (dialect.format === 'text' || !(unexplained || ABOUT_FORMAT.test(error.message))) return null;
  return { ...dialect, format: dialect.format === 'json_schema' ? 'json_object' : 'text' };
}
