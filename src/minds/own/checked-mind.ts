import { z } from 'zod';
import { ServiceError } from '../../domain/errors.js';
import { speechSchema, type Mind, type Speech } from '../../domain/mind.js';
import { speakingBy } from '../scripted.js';

/** A speech as a person writes one: only `text` is required. */
export const writtenSpeechSchema = speechSchema.extend({
  proposal: speechSchema.shape.proposal.default({}),
  objectsTo: z.string().nullable().default(null),
  end: z.boolean().default(false),
});

/** A speech of the wrong shape would spoil the journal, and its tasks would never be run, so it ends the goal. */
export function checkedMind(mind: Mind): Mind {
  function checked(speech: Speech): Speech {
    const { data, error } = writtenSpeechSchema.safeParse(speech);
    if (data) return data;
    const [fault] = error.issues;
    throw new ServiceError(
      `The mind ${mind.kind} gave a bad ${fault?.path.join('.') || 'speech'}: ${fault?.message}.`,
    );
  }
  const unlessSilent = (speech: Speech | null | undefined): Speech | null =>
    speech ? checked(speech) : null;
  return {
    ...speakingBy(mind, async (turn, signal) => checked(await mind.speak(turn, signal))),
    answer: async (turn, signal) => unlessSilent(await mind.answer?.(turn, signal)),
    interject: mind.interject && ((situation, bot) => unlessSilent(mind.interject?.(situation, bot))),
  };
}
