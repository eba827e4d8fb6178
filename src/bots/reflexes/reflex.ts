import type { SessionContext } from '../bot-session.js';

/** Something that one bot does unasked. It takes the bot from the skill, which starts again afterwards. */
export interface Reflex {
  /** Game seconds after which it lets go. */
  readonly deadline: number;
  /** Asked every few ticks, so it must be cheap. `working` says that a skill would be broken in on. */
  due(working: boolean): boolean;
  run(context: SessionContext): Promise<void>;
}
