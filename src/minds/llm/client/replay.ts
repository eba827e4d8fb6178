import type { EventOf } from '../../../domain/event.js';
import type { Completion, ModelRequest, Refusal, Transport } from './transport.js';

/** Gives each bot, and the staff, its recorded replies in order. */
export class Replay implements Transport {
  readonly #calls: EventOf<'model-call'>[];

  constructor(calls: readonly EventOf<'model-call'>[]) {
    this.#calls = calls.filter(({ reply }) => reply !== null);
  }

  complete({ actor, purpose }: ModelRequest): Promise<Completion | Refusal> {
    const index = this.#calls.findIndex((call) => call.actor === actor && call.purpose === purpose);
    const [call] = index < 0 ? [] : this.#calls.splice(index, 1);
    if (!call) {
      const cause = `The replayed run has no "${purpose}" reply left for ${actor ?? 'the staff'}`;
      return Promise.resolve({ ok: false, cause, retry: 'never' });
    }
    const { reply, stopped, promptTokens, replyTokens } = call;
    return Promise.resolve({ ok: true, text: reply ?? '', stopped, promptTokens, replyTokens });
  }
}
