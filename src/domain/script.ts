import { z } from 'zod';

/** The skill that runs a task's `script` in the sandbox. */
export const SCRIPT = 'script';
export const MAX_SCRIPT_LENGTH = 12_000;
/** Blocks that are built or cleared count within this distance of where the script began. */
export const EFFECT_RANGE = 16;

/** What shows that a script worked: more of an item in the inventory, or more or fewer of a block in the world. */
export const effectSchema = z.object({
  kind: z.enum(['gain', 'build', 'clear']),
  of: z.string().regex(/^\w{1,48}$/),
});
export type Effect = z.infer<typeof effectSchema>;

/** A model's code. It travels in its task, since a worker shares no files with the coordinator. */
export const scriptSchema = z.object({
  name: z.string().regex(/^[a-z0-9][a-z0-9-]{0,47}$/),
  effect: effectSchema,
  code: z.string().max(MAX_SCRIPT_LENGTH),
});
export type Script = z.infer<typeof scriptSchema>;

/** A script that has been seen to work. */
export const learnedSkillSchema = scriptSchema.extend({
  description: z.string(),
  /** The model that wrote it. */
  model: z.string(),
});
export type LearnedSkill = z.infer<typeof learnedSkillSchema>;

export interface SkillLibrary {
  has(name: string): boolean;
  /** Those whose descriptions fit the words best, best first. */
  find(text: string, limit: number): LearnedSkill[];
  /** Replaces a skill of the same name. */
  keep(skill: LearnedSkill): Promise<void>;
}
