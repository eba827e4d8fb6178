import type { Field, FieldContext } from '../field-context.js';

/** Something that a bot does unasked. It takes the bot from the skill, which starts again afterwards. */
export interface Reflex {
  /** Game seconds after which it lets go. */
  readonly deadline: number;
  /** Whether it waits for the end of a skill rather than break in. */
  patient?(field: Field): boolean;
  /** Asked every few ticks, so it must be cheap. */
  due(field: Field): boolean;
  run(context: FieldContext): Promise<void>;
}
