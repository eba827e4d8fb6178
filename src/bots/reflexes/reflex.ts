import type { SessionContext } from '../bot-session.js';

/** What may want a bot's body, least pressing first. From `defence` on, nothing is waited for. */
export const PRIORITY = {
  idle: 0,
  job: 1,
  belongings: 2,
  shelter: 3,
  upkeep: 4,
  courtesy: 5,
  defence: 6,
  air: 7,
  fire: 8,
  leaving: 9,
} as const;
export type Priority = (typeof PRIORITY)[keyof typeof PRIORITY];

/** Something that one bot does unasked. What it takes the body from starts again afterwards. */
export interface Reflex {
  /** Game seconds after which it lets go. */
  readonly deadline: number;
  /** Ticks for which it is not heard after a run that left it wanting the body as much. Default: 60. */
  readonly rest?: number;
  /** How much it wants the body now, or null. Asked every few ticks, so it must be cheap. */
  wants(hasJob: boolean): Priority | null;
  run(context: SessionContext): Promise<void>;
  /** Asked while it runs and something more pressing waits. Default: yes. */
  safeToStop?(): boolean;
}
