import type { z } from 'zod';
import type { Sighting } from '../domain/bot-state.js';
import type { Box } from '../domain/box.js';
import type { Permit } from '../domain/conduct.js';
import type { Entry, Recorder } from '../domain/event.js';
import type { Destination, Goal, tierSchema, Verdict } from '../domain/goal.js';
import type { Report } from '../domain/link.js';
import type { Member, Setback, Work } from '../domain/mind.js';
import type { Position } from '../domain/position.js';
import type { Stock } from '../domain/stock.js';
import type { Plan } from '../planning/plan.js';
import type { RuleBook } from '../rules/rule-book.js';
import type { OwnerStore } from '../store/section.js';
import type { World } from '../world/world.js';
import type { ReadContext } from './words.js';

/**
 * Who has first call on the bots. `direct` goals end by themselves. `company` and `standing` ones never do, and a
 * `background` one does. The last three wait while a direct goal is open, unless they name their bots.
 */
export type Tier = z.infer<typeof tierSchema>;

/** One kind of order. Its `Spec` is journalled as the goal's `objective`, and must be all that a restart needs. */
export interface ObjectiveKind<Spec = unknown> {
  readonly kind: string;
  readonly schema: z.ZodType<Spec>;
  /** Default: `direct`. */
  tier?(spec: Spec): Tier;
  /** Null for the words of another kind. Throws an `InputError` for its own, if they are malformed. */
  read?(words: string, context: ReadContext): Spec | null;
  /** As the order would be given: "farm at 1, 64, 3". */
  describe(spec: Spec, goal: Omit<Goal, 'id' | 'timeout'>): string;
  /** The items that it takes, for a plan that is made before it starts. Default: the goal's own. */
  needs?(spec: Spec, rules: RuleBook): Stock;
  /** Called once, when the goal first has a bot. An error ends the goal with its message. */
  start(spec: Spec, context: ObjectiveContext): Objective;
}

export interface ObjectiveContext {
  readonly goal: Goal;
  readonly rules: RuleBook;
  readonly world: World;
  readonly store: OwnerStore;
  /** Journals an entry under the goal. */
  readonly record: Recorder;
  /** Tells the player something. */
  say(this: void, text: string): void;
}

/** The goal's team at one moment. Items that are kept for a player are left out of every inventory. */
export interface TeamView {
  /** Server ticks. */
  readonly now: number;
  /** The bots that work on the goal or could. One with no `tasks` is free. */
  readonly crew: readonly Member[];
  /** What each holds this instant. A member's inventory is that from before its task in hand. */
  readonly held: Readonly<Record<string, Stock>>;
  /** Its tasks that have failed, oldest first. */
  readonly setbacks: readonly Setback[];
  /** What the bots see, and the places that they remember. */
  sources(): Sighting[];
  /** How the team would get the items, chests included. It takes milliseconds, so keep the answer. */
  plan(items: Stock): Plan;
  /** Whether a bot has left, and is not expected back. */
  isGone(bot: string): boolean;
}

export interface Assessment {
  /** The goal ends, and tasks in hand are stopped. One that never ends rests until this is false again. */
  readonly met: boolean;
  /** What is still missing, as a noun phrase: "12 crops to harvest". */
  readonly missing: string;
  readonly progress?: { readonly done: number; readonly total: number };
  /** What the team must come to hold, counting what it has. The planner works out how, and the bots split that. */
  readonly items?: Stock;
  /** Where the items must then go. Default: anywhere in the team. */
  readonly destination?: Destination;
  /** Steps of its own, most pressing first. A free bot takes one of these before it gets any items. */
  readonly work?: readonly Work[];
  /** Ends the goal as failed, with this sentence. */
  readonly failure?: string;
}

/** What one goal wants of the world. With nothing to get and no work to offer, the goal waits. */
export interface Objective {
  /** Called after every report of a bot, so it must be quick when nothing has changed. */
  assess(team: TeamView): Assessment;
  /** Boxes whose blocks are to be reported to `world.blocks`. Read after each assessment, as `permits` is. */
  readonly watches?: readonly Box[];
  readonly permits?: readonly Permit[];
  /** Whether the item may be taken from the container to meet this goal. Default: yes. */
  mayFetch?(item: string, container: Position): boolean;
  /** Each of the goal's journal entries, once it is written. */
  follow?(entry: Entry): void;
  hear?(report: Report): void;
  /** The goal is about to fail for `reason`. True if it now asks for less, and the crew should go on. */
  settleForLess?(team: TeamView, reason: string): boolean;
  /** Called at every end. Gives what to change in the verdict, and the `text` to say: null for nothing. */
  conclude?(verdict: Verdict, team: TeamView): Partial<Verdict> & { readonly text?: string | null };
}
