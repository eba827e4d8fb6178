import type { EventOf, JournalEvent } from '../domain/event.js';
import { goalsOf } from '../journal/index.js';

export interface Example {
  readonly messages: readonly { readonly role: string; readonly content: string }[];
}

/** The usable replies of met goals, each with its prompt, in OpenAI's chat format for fine-tuning. */
export function chatExamples(events: readonly JournalEvent[]): Example[] {
  const met = new Set(
    goalsOf(events).flatMap(({ spec, verdict }) => (verdict?.status === 'met' ? spec.id : [])),
  );
  const faulty = new Map<string | null, EventOf<'model-call'>>();
  return events.flatMap((call) => {
    if (call.type !== 'model-call' || call.reply === null || !met.has(call.goal ?? '')) return [];
    const before = faulty.get(call.actor);
    faulty.delete(call.actor);
    if (call.error !== null) faulty.set(call.actor, call);
    // A mended reply answers the first prompt, so that no bad reply is learned along with it.
    const isRepair = before?.purpose === call.purpose && call.prompt.length === before.prompt.length + 2;
    const prompt = isRepair ? before.prompt : call.prompt;
    return call.error === null ? { messages: [...prompt, { role: 'assistant', content: call.reply }] } : [];
  });
}
