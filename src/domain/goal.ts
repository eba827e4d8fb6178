import { z } from 'zod';
import { stockSchema } from './stock.js';

/** Who must hold the items for the goal to be met. */
const destinationSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('crew') }),
  z.object({ kind: z.literal('one-bot') }),
  z.object({ kind: z.literal('player'), name: z.string() }),
  z.object({ kind: z.literal('each-bot'), holds: z.record(z.string(), stockSchema) }),
]);
export type Destination = z.infer<typeof destinationSchema>;

export const goalSchema = z.object({
  id: z.string(),
  /** As it was typed. */
  text: z.string(),
  items: stockSchema,
  destination: destinationSchema,
  /** Game seconds allowed. */
  timeout: z.number().positive(),
  /** Bots whose prompts and mentor must not give them recipes. */
  deniedRecipes: z.array(z.string()).optional(),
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
});
export type Verdict = z.infer<typeof verdictSchema>;
