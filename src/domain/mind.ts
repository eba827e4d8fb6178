import { z } from 'zod';
import type { BotState, Sighting } from './bot-state.js';
import type { Goal } from './goal.js';
import type { Position } from './position.js';
import type { Stock } from './stock.js';
import { splitSchema, type Failure, type Outcome, type Split, type Task } from './task.js';

export const personaSchema = z.enum(['diligent', 'bossy', 'distracted', 'ruthless', 'neutral']);
export type Persona = z.infer<typeof personaSchema>;

/** A bot as it last reported, and the work that it still has. */
export interface Member extends BotState {
  readonly name: string;
  readonly sightings: readonly Sighting[];
  /** The task in hand first, with the count that is left of it. Empty when the bot is free. */
  readonly tasks: readonly Task[];
  /** Until the ovens that it has loaded are done. */
  readonly cookingTicks?: number;
}

/** A task of this goal that failed. */
export interface Setback {
  readonly bot: string;
  readonly task: Task;
  readonly failure: Failure;
  /** It got some of its items first, so it does not count against the task or its source. */
  readonly progressed?: boolean;
}

/** A step that a goal offers besides the getting of items. */
export interface Work {
  /** One bot does them all, in order. Unless the step is for one `bot`, the last of them tells it from other steps. */
  readonly tasks: readonly Task[];
  /** Default: whoever can finish it soonest. */
  readonly bot?: string;
  /** What the bot must hold first. It fetches, makes or gathers what it lacks. */
  readonly uses?: Stock;
}

/** What the crew may take from one chest or barrel, or from an oven that nobody is to unload. */
export interface StoredItems {
  readonly position: Position;
  readonly contents: Stock;
  readonly isOven?: boolean;
}

/** Where a goal stands when a round opens. */
export interface Situation {
  /** Its `items` are what is still owed: what a player has been handed is taken off. */
  readonly goal: Goal;
  readonly round: number;
  /** In speaking order. */
  readonly crew: readonly Member[];
  readonly setbacks: readonly Setback[];
  /** From the evaluator and the owners. Empty in the first round. */
  readonly feedback: string;
  /** The latest lines of earlier rounds. */
  readonly history: readonly Line[];
  /** Places that the crew has seen before, and that may have changed since. */
  readonly remembered?: readonly Sighting[];
  readonly containers?: readonly StoredItems[];
  readonly work?: readonly Work[];
  /** How many bots should work on it, when other goals are waiting for theirs. */
  readonly hands?: number;
}

export const speechSchema = z.object({
  /** One line of plain English. */
  text: z.string(),
  /** Replaces the draft's tasks for the bots that it names, be they free or busy. */
  proposal: splitSchema,
  /** The crew mate whose proposal or doings the speaker objects to. */
  objectsTo: z.string().nullable(),
  /** `[END]`: the speaker holds the draft, with its own proposal, to be agreed. */
  end: z.boolean(),
  /** The planner's choice, taken because a model gave nothing usable. */
  fallback: z.boolean().optional(),
  /** A model chose this from its mentor's suggestions. */
  advised: z.boolean().optional(),
  /** With `advised`: it only follows through on advice that the model took, so no call was made for it. */
  routine: z.boolean().optional(),
});
export type Speech = z.infer<typeof speechSchema>;

export interface Line extends Speech {
  readonly speaker: string;
}

/** Why a split cannot work: "Bob has no table for paper". */
export const problemSchema = z.object({ bot: z.string(), reason: z.string() });
export type Problem = z.infer<typeof problemSchema>;

/** A discussion so far. */
export interface Talk {
  readonly situation: Situation;
  /** The bots that take part, in order, with their roles. */
  readonly roles: Readonly<Record<string, string>>;
  readonly lines: readonly Line[];
  /** The proposals so far, the later over the earlier. A bot that is not named carries on as it was. */
  readonly draft: Split;
  /** What playing the draft through on the rules shows to be wrong with it. */
  readonly problems: readonly Problem[];
}

export interface Turn extends Talk {
  readonly speaker: string;
  /** A peer speaks for itself, a solver proposes for all, and a reviewer agrees (`end`) or criticises. */
  readonly part: 'peer' | 'solver' | 'reviewer';
  /** What the speaker remembers that bears on the turn, best first. */
  readonly memories?: readonly string[];
  /** For what else the speaker wants to remember. Absent with memory off. */
  readonly memory?: Recall;
}

/** One bot's memory, as its mind may ask it. */
export interface Recall {
  /** The memories that bear on the words, best first. */
  about(query: string): Promise<string[]>;
  /** Every place that it remembers, with the game seconds since it last saw or heard of it. */
  places(): { readonly sighting: Sighting; readonly secondsAgo: number }[];
}

/** What a mind has for a task in free words. */
export interface Workbench {
  readonly bot: string;
  situation(): Situation;
  /** Runs one skill through the bot's queue, beneath the guard. */
  perform(task: Task): Promise<Outcome>;
}

/** Speaks for one bot. A mind that throws ends the goal, with the error's message as the reason. */
export interface Mind {
  /** `planner`, `llm`, or a name of your own. */
  readonly kind: string;
  /** It shares out `situation.work` itself. Otherwise the planner speaks for it while there is any. */
  readonly takesWork?: boolean;
  speak(turn: Turn, signal: AbortSignal): Promise<Speech>;
  /**
   * In rolling rounds, asked whenever its bot is back from a trip with more to do. A speech whose proposal works
   * makes a round of its own. The bot waits for the answer, so it comes at once.
   */
  interject?(situation: Situation, bot: string): Speech | null;
  /** Asked, once in a round at most, when a crew mate speaks to its bot while that is busy. Null says nothing. */
  answer?(turn: Turn, signal: AbortSignal): Promise<Speech | null>;
  improvise?(text: string, workbench: Workbench, signal: AbortSignal): Promise<Outcome>;
}

export const DEFAULT_ROLE = 'experienced player';

export const recruitSchema = z.object({ bot: z.string(), role: z.string(), grade: z.number().optional() });
export type Recruit = z.infer<typeof recruitSchema>;

/** The parts of the method that belong to no bot. */
export interface Staff {
  /** Chooses at least one of `candidates`. */
  recruit(situation: Situation, candidates: readonly string[], signal: AbortSignal): Promise<Recruit[]>;
  /** The next speaker of a moderated discussion, or null to close it. */
  chair(talk: Talk, signal: AbortSignal): Promise<string | null>;
  /** Draws each bot's assignment from the talk. */
  summarize(talk: Talk, signal: AbortSignal): Promise<Split>;
  /** Words the evaluator's findings as advice. The verdict is not the staff's to give. */
  advise(situation: Situation, findings: string, signal: AbortSignal): Promise<string>;
  /** Turns words that the parser cannot read into an order that it may, or answers them as talk. */
  interpret?(text: string, signal: AbortSignal): Promise<{ order: string } | { say: string }>;
}
