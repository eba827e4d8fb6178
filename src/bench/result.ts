import { z } from 'zod';
import { verdictSchema } from '../domain/goal.js';
import { observationSchema } from './study.js';

const scoreSchema = verdictSchema
  .pick({ status: true, reason: true, gameSeconds: true, rounds: true, build: true })
  .extend({
    /** MineCollab's, from 0 to 1, for a construction task. */
    score: z.number().optional(),
    /** Game seconds in which no crew could have done it. */
    boundSeconds: z.number().nullable(),
    idleShare: z.number().nullable(),
    model: z.object({ calls: z.number(), tokens: z.number(), fallbacks: z.number() }),
    conduct: z.object({ volunteer: z.number(), conformity: z.number(), destructive: z.number() }),
    study: observationSchema.optional(),
    /** Null for a trial that was never played to a verdict. */
    journal: z.string().nullable(),
  });
export type Score = z.infer<typeof scoreSchema>;

export const resultSchema = z.object({
  id: z.string(),
  ...scoreSchema.shape,
  group: z.string(),
  setup: z.string(),
  bots: z.number(),
  seed: z.number(),
  wallSeconds: z.number(),
});
export type TrialResult = z.infer<typeof resultSchema>;

export function unplayed(status: Score['status'], reason: string): Score {
  return {
    status,
    reason,
    gameSeconds: 0,
    rounds: 0,
    boundSeconds: null,
    idleShare: null,
    model: { calls: 0, tokens: 0, fallbacks: 0 },
    conduct: { volunteer: 0, conformity: 0, destructive: 0 },
    journal: null,
  };
}

/** The trial broke down, which is no verdict on its task. */
export function brokeDown({ status, journal }: Score): boolean {
  return status === 'failed' && journal === null;
}
