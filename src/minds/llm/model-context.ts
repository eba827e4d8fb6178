import type { EventContext, Recorder } from '../../domain/event.js';
import type { Problem, Situation, Speech, Staff, Turn } from '../../domain/mind.js';
import type { SkillLibrary } from '../../domain/script.js';
import type { Split, Task } from '../../domain/task.js';
import type { Disclosure } from '../disclosure.js';
import type { Declared } from './action-list.js';
import type { ModelClient } from './client/model-client.js';
import type { Prompts } from './prompts.js';

/** What a model is told of the game, and what its replies are checked against. */
export interface RecipeHints {
  readonly skills: readonly Declared[];
  /** The game's name for an item as a model wrote it. Throws an `InputError` that offers the likely ones. */
  itemName(text: string): string;
  /** The steps from what the crew holds to the goal, for nobody in particular. */
  stepsLeft(situation: Situation): readonly Task[];
  /** One line for each of those steps, with what goes into it. */
  recipes(situation: Situation): readonly string[];
  /** The recipes that bear on the goal or, if given, on the `known` items, in no order of work. */
  cookbook(situation: Situation, known: readonly string[] | null): readonly string[];
  /** The ways to make or get an item. Null if it has no part in the `known` items. */
  recipeFor(item: string, known: readonly string[] | null): string[] | null;
  check(situation: Situation, split: Split): readonly Problem[];
}

/** The planner, as a source of advice and of fallbacks. */
export interface Mentor {
  /** Best first. */
  rank(turn: Turn): readonly Speech[];
  readonly staff: Staff;
}

/** What every model-driven part of a crew works with. */
export interface ModelContext {
  readonly client: ModelClient;
  readonly model: string;
  readonly prompts: Prompts;
  readonly hints: RecipeHints;
  readonly told: Disclosure;
  /** Null gives neither advice nor fallbacks. */
  readonly mentor: Mentor | null;
  readonly record: Recorder;
  /** With one, a task in free words may be met by a skill that the model writes. */
  readonly library?: SkillLibrary;
}

export function contextOf({ goal, round }: Situation, actor: string | null): EventContext {
  return { goal: goal.id, round, actor };
}
