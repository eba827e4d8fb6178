import type { Entry } from './event.js';
import type { Verdict } from './goal.js';
import type { Split } from './task.js';

/** What a recording that is being replayed has next for a goal. With nothing, the crew goes on as usual. */
export type Cue =
  | undefined
  /** A round is to come, but not before more work is done. */
  | 'wait'
  /** A round's talk, and the work that came of it. */
  | { readonly entries: readonly Entry[]; readonly split: Split }
  | { readonly ending: Pick<Verdict, 'status' | 'reason'> };
