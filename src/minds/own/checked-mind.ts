import { z } from 'zod';
import { ServiceError } from '../../domain/errors.js';
import { speechSchema, type Mind, type Speech, type Workbench } from '../../domain/mind.js';
import { outcomeSchema, taskSchema } from '../../domain/task.js';
import { speakingBy } from '../scripted.js';

/** A speech as a person writes one: only `text` is required. */
export const writtenSpeechSchema = speechSchema.extend({
  proposal: speechSchema.shape.proposal.default({}),
  objectsTo: z.string().nullable().default(null),
  end: z.boolean().default(false),
});

/** What has the wrong shape would spoil the journal, and its tasks would never be run, so it ends the goal. */
function check<Value>(schema: z.ZodType<Value>, value: unknown, what: string, mind: string): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [fault] = result.error.issues;
  throw new ServiceError(`The mind ${mind} gave a bad ${fault?.path.join('.') || what}: ${fault?.message}.`);
}

/** The mind's `improvise`, with a check of each task that it performs and of its outcome. */
export function checkedImprovise(mind: Pick<Mind, 'improvise'>, name: string): Mind['improvise'] {
  const improvise = mind.improvise?.bind(mind);
  if (!improvise) return undefined;
  return async (text, workbench, signal) => {
    const perform: Workbench['perform'] = async (task) =>
      workbench.perform(check(taskSchema, task, 'task', name));
    return check(outcomeSchema, await improvise(text, { ...workbench, perform }, signal), 'outcome', name);
  };
}

export function checkedMind(mind: Mind): Mind {
  const checked = (speech: Speech): Speech => check(writtenSpeechSchema, speech, 'speech', mind.kind);
  const unlessSilent = (speech: Speech | null | undefined): Speech | null =>
    speech ? checked(speech) : null;
  return {
    ...speakingBy(mind, async (turn, signal) => checked(await mind.speak(turn, signal))),
    answer: async (turn, signal) => unlessSilent(await mind.answer?.(turn, signal)),
    interject: mind.interject && ((situation, bot) => unlessSilent(mind.interject?.(situation, bot))),
    improvise: checkedImprovise(mind, mind.kind),
  };
}
