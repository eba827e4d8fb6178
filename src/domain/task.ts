import { z } from 'zod';
import { positionSchema } from './position.js';
import { scriptSchema } from './script.js';
import { stockSchema } from './stock.js';

/** One use of a skill, as it is proposed in a discussion. Each skill declares which of these it reads, and may add its own. */
export const taskSchema = z.looseObject({
  skill: z.string(),
  item: z.string().optional(),
  /** How many more to get, or how many to part with. */
  count: z.number().int().positive().optional(),
  from: z.string().optional(),
  to: z.string().optional(),
  at: positionSchema.optional(),
  /** Everything that the task may use up. */
  using: stockSchema.optional(),
  /** Take the crew's table or ovens along afterwards. */
  packUp: z.boolean().optional(),
  /** For a smelt: leave it cooking, for an `unload` to take out. */
  leave: z.boolean().optional(),
  /** For a store: the items are the goal's, and count as delivered once they are in the chest. */
  delivers: z.boolean().optional(),
  /** The item is the bot's own kit, so it may eat it. */
  kit: z.boolean().optional(),
  /** Blocks and animals, named as in sightings. Any one of them ends the search. */
  lookFor: z.array(z.string()).optional(),
  text: z.string().optional(),
  script: scriptSchema.optional(),
});
export type Task = z.infer<typeof taskSchema>;

/** Tasks by bot, in the order that each will do them. */
export const splitSchema = z.record(z.string(), z.array(taskSchema));
export type Split = z.infer<typeof splitSchema>;

/** A node of the task graph. It starts after its bot's earlier tasks and those named in `after`. */
export const assignedTaskSchema = z.object({ id: z.string(), task: taskSchema, after: z.array(z.string()) });
export type AssignedTask = z.infer<typeof assignedTaskSchema>;

/** A task as an end state, so that doing it again does no harm. */
export const orderSchema = taskSchema.extend({
  /** How many of `item` the bot holds when it is done: at least, or at most if the task parts with them. */
  hold: z.number().int().nonnegative().optional(),
  /** `to` is a crew mate, who will climb out of a shaft to meet the bot. */
  mate: z.boolean().optional(),
  /** For an unload: the ovens that the bot has left cooking. */
  ovens: z.array(positionSchema).optional(),
  /** The crew never sets it. Skills written for version 0.1 may read it. */
  meanwhile: z.object({ item: z.string(), hold: z.number().int() }).optional(),
});
export type Order = z.infer<typeof orderSchema>;

const failureReasonSchema = z.enum([
  'none-in-sight',
  'unreachable',
  'missing-items',
  'missing-tool',
  'missing-station',
  'no-room',
  'player-away',
  'not-received',
  'refused-by-server',
  /** The server's rules make the work pointless, as a game mode does. It ends the goal. */
  'forbidden-by-server',
  'refused-by-guard',
  'bad-task',
  'timed-out',
  'cancelled',
  'died',
  'disconnected',
  'crashed',
  /** A task in free words that its mind left unfinished. */
  'pending',
]);
export type FailureReason = z.infer<typeof failureReasonSchema>;

const failureSchema = z.object({
  ok: z.literal(false),
  reason: failureReasonSchema,
  /** A lower-case clause that a bot can say: "I see no cow". */
  detail: z.string(),
  /** What a chest held instead of the item that was to be fetched. */
  contents: z.array(z.string()).optional(),
  /** The animal of which a hunt left a pair to breed. */
  spared: z.string().optional(),
});
export type Failure = z.infer<typeof failureSchema>;

export const outcomeSchema = z.discriminatedUnion('ok', [z.object({ ok: z.literal(true) }), failureSchema]);
export type Outcome = z.infer<typeof outcomeSchema>;

export const done: Outcome = { ok: true };

export function failed(reason: FailureReason, detail: string): Failure {
  return { ok: false, reason, detail };
}

/** The task was stopped or its bot cut off, which says nothing of whether it can be done. */
export function wasInterrupted(outcome: Outcome): boolean {
  return !outcome.ok && (outcome.reason === 'cancelled' || outcome.reason === 'disconnected');
}

/** The same end, by the same means, whoever tries it and whatever the count. */
export function isSameTask(a: Task, b: Task): boolean {
  return a.skill === b.skill && a.item === b.item && a.from === b.from;
}
