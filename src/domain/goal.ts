import { z } from 'zod';
import { positionSchema } from './position.js';
import { stockSchema } from './stock.js';

/** Who must hold the items for the goal to be met. */
const destinationSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('crew') }),
  z.object({ kind: z.literal('one-bot') }),
  z.object({ kind: z.literal('player'), name: z.string() }),
  z.object({ kind: z.literal('each-bot'), holds: z.record(z.string(), stockSchema) }),
  z.object({ kind: z.literal('chest'), at: positionSchema }),
]);
export type Destination = z.infer<typeof destinationSchema>;

/** `count` items, each any one of `anyOf`. `label` follows the count: "64 logs". */
const familySchema = z.object({
  anyOf: z.array(z.string()),
  count: z.number().int().positive(),
  label: z.string(),
});
export type Family = z.infer<typeof familySchema>;

export const tierSchema = z.enum(['direct', 'company', 'standing', 'background']);

export const goalSchema = z.object({
  id: z.string(),
  /** As it was typed. */
  text: z.string(),
  /** In the crew's words. It is filled in when the goal is queued. */
  title: z.string().optional(),
  items: stockSchema,
  families: z.array(familySchema).optional(),
  destination: destinationSchema,
  /** For anything but getting the items: the kind of order, with that kind's own fields. */
  objective: z.looseObject({ kind: z.string() }).optional(),
  /** Only these work on it, and they leave other goals to do so. */
  bots: z.array(z.string()).optional(),
  /** It goes ahead of every other goal, and takes their bots. */
  urgent: z.boolean().optional(),
  /** It hands the player what was being kept for them. */
  returns: z.boolean().optional(),
  paused: z.boolean().optional(),
  /** Game seconds allowed. */
  timeout: z.number().positive(),
  /** Bots whose prompts and mentor must not give them recipes. */
  deniedRecipes: z.array(z.string()).optional(),
  /** By bot: a task file's own words for the goal. */
  briefs: z.record(z.string(), z.string()).optional(),
  /** By bot: the only items whose recipes it may be told. */
  knownRecipes: z.record(z.string(), z.array(z.string())).optional(),
  /** `RUN/GOAL`: the unfinished goal of an earlier run that this one carries on. */
  resumes: z.string().optional(),
});
export type Goal = z.infer<typeof goalSchema>;

/** The player who is to be handed the items, if any is. */
export function playerOf({ destination }: Pick<Goal, 'destination'>): string | null {
  return destination.kind === 'player' ? destination.name : null;
}

export const verdictSchema = z.object({
  status: z.enum(['met', 'failed', 'refused', 'cancelled']),
  /** A sentence, unless met. */
  reason: z.string().nullable(),
  rounds: z.number().int(),
  gameSeconds: z.number(),
  inventories: z.record(z.string(), stockSchema),
  /** Of a blueprint's blocks, how many stand as drawn. `wrong` counts the cells that hold something else, air apart. */
  build: z.object({ total: z.number(), matched: z.number(), wrong: z.number() }).optional(),
});
export type Verdict = z.infer<typeof verdictSchema>;
