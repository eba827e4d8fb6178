export interface Message {
  readonly role: 'system' | 'user' | 'assistant';
  readonly content: string;
}

export interface ModelRequest {
  readonly model: string;
  /** `speak`, `summarize` and so on. */
  readonly purpose: string;
  /** The bot that asks; null for the staff. */
  readonly actor: string | null;
  readonly messages: readonly Message[];
  readonly jsonSchema: Record<string, unknown>;
  readonly maxReplyTokens: number;
}

export interface Completion {
  readonly ok: true;
  readonly text: string;
  /** Why the text is no whole answer: it met the limit on tokens, or the model or its filter declined. */
  readonly stopped?: 'length' | 'refusal' | undefined;
  readonly promptTokens: number;
  readonly replyTokens: number;
}

export interface Refusal {
  readonly ok: false;
  /** One sentence without its full stop, and without the key. */
  readonly cause: string;
  /**
   * `never`: it would fail again. `adapted`: the endpoint lacks a feature, which the next request does without.
   * `later`: the fault may pass.
   */
  readonly retry: 'never' | 'adapted' | 'later';
  /** The wait that the endpoint asked for. */
  readonly waitMs?: number;
}

/** Where replies come from: an endpoint or a recording. One `complete` is one request, never retried. */
export interface Transport {
  complete(request: ModelRequest, signal: AbortSignal): Promise<Completion | Refusal>;
}

/** For budgets, before a request and where an endpoint reports no usage. */
export function estimateTokens(texts: readonly string[]): number {
  return Math.ceil(texts.join('').length / 4);
}
