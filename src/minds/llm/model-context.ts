import type { EventContext, Recorder } from '../../domain/event.js';
import type { Situation, Speech, Staff, Turn } from '../../domain/mind.js';
import type { SkillLibrary } from '../../domain/script.js';
import type { Skill } from '../../domain/skill.js';
import type { Task } from '../../domain/task.js';
import type { ModelClient } from './client/model-client.js';
import type { Prompts } from './prompts.js';

/** What a model is told of the game, and what its replies are checked against. */
export interface RecipeHints {
  readonly skills: readonly Pick<Skill, 'name' | 'description'>[];
  /** The game's name for an item as a model wrote it. Throws an `InputError` that offers the likely ones. */
  itemName(text: string): string;
  /** The steps from what the crew holds to the goal, for nobody in particular. */
  stepsLeft(situation: Situation): readonly Task[];
  /** One line for each of those steps, with what goes into it. */
  recipes(situation: Situation): readonly string[];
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
  /** Null gives neither advice nor fallbacks. */
  readonly mentor: Mentor | null;
  readonly record: Recorder;
  /** With one, a task in free words may be met by a skill that the model writes. */
  readonly library?: SkillLibrary;
}

export function contextOf({ goal, round }: Situation, actor: string | null): EventContext {
  return { goal: goal.id, round, actor };
}

export function isDeniedRecipes({ goal }: Situation, bot: string | null): boolean {
  return bot !== null && (goal.deniedRecipes ?? []).includes(bot);
}
