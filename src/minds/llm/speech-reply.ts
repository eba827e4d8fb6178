import { z } from 'zod';
import type { Speech, Turn } from '../../domain/mind.js';
import { UnusableReply } from './client/reply.js';
import { oneLine } from './one-line.js';
import { questionsSchema, type Query } from './questions.js';
import { choiceSchema, type TaskReader, type TaskReply } from './task-reply.js';

/** Leaves room in a chat line of 256 for `[END]`. */
const LONGEST_LINE = 240;
const END = /\[END\]/gi;

export interface SpeechReply {
  /** The number of the mentor's suggestion that is taken, or 0. */
  readonly suggestion?: number | undefined;
  readonly say: string;
  readonly tasks: readonly TaskReply[];
  readonly objectsTo?: string | undefined;
  readonly help?: boolean | undefined;
  readonly ask?: readonly Query[] | undefined;
  readonly end: boolean;
}

/** What is put before a model at one turn. */
export interface Offer {
  readonly suggestions: readonly Speech[];
  readonly mayAskForHelp: boolean;
  readonly mayAsk: boolean;
}

export function speechReplySchema(turn: Turn, reader: TaskReader, offer: Offer): z.ZodType<SpeechReply> {
  const others = turn.situation.crew.map(({ name }) => name).filter((name) => name !== turn.speaker);
  const suggestion = z.number().int().min(0).max(offer.suggestions.length).default(0);
  const objectsTo = choiceSchema(others).optional();
  const help = z.boolean().optional();
  // A server with structured output writes the fields in this order, and only those that are on offer.
  return z.object({
    ...(offer.suggestions.length > 0 && { suggestion }),
    say: z.string().meta({ minLength: 1, maxLength: LONGEST_LINE }).default(''),
    tasks: reader.splitSchema(turn.speaker),
    ...(others.length > 0 && { objectsTo }),
    ...(offer.mayAskForHelp && { help }),
    ...(offer.mayAsk && { ask: questionsSchema.optional() }),
    end: z.boolean().default(false),
  }) as z.ZodType<SpeechReply>;
}

export function readSpeech(reply: SpeechReply, turn: Turn, reader: TaskReader, offer: Offer): Speech {
  const text = oneLine(reply.say.replaceAll(END, ''), LONGEST_LINE);
  const end = reply.end || reply.say.search(END) >= 0;
  const taken = offer.suggestions[(reply.suggestion ?? 0) - 1];
  // In the suggestion's own words: a small model's often describe some other deed.
  if (taken) return { ...taken, advised: true };
  const proposal = reader.split(reply.tasks);
  if (!text && (!end || reply.tasks.length > 0)) throw new UnusableReply('"say" must hold a sentence');
  const objectsTo = reply.objectsTo === undefined ? null : reader.bot(reply.objectsTo);
  return {
    text: text || 'Agreed.',
    proposal,
    objectsTo: objectsTo === turn.speaker ? null : objectsTo,
    end,
  };
}
