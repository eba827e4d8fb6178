import { z } from 'zod';
import { sightingSchema } from '../domain/bot-state.js';
import { positionSchema } from '../domain/position.js';

export const MAX_IMPORTANCE = 10;

const id = z.number().int().positive();
/** Null where a task has no yield, or no forecast. */
const measures = z.object({ count: z.number().nullable(), seconds: z.number().nullable() });

const common = z.object({
  id,
  text: z.string(),
  /** Game seconds that the bot has spent on this server, over all its runs. */
  time: z.number(),
  /** When it was last retrieved or confirmed, on the same clock. */
  accessed: z.number(),
  /** When it was last confirmed, if that was after `time`. */
  seen: z.number().optional(),
  importance: z.number().min(1).max(MAX_IMPORTANCE),
  run: z.string(),
  /** Sequence numbers in that run's journal. */
  events: z.array(id),
});

export const memorySchema = z.discriminatedUnion('kind', [
  common.extend({ kind: z.literal('place'), sighting: sightingSchema }),
  /** A place that was not as remembered. */
  common.extend({ kind: z.literal('gone'), name: z.string(), position: positionSchema }),
  common.extend({ kind: z.literal('danger'), position: positionSchema, fatal: z.boolean() }),
  common.extend({
    kind: z.literal('task'),
    /** Tasks alike share it: "hunt for leather". */
    work: z.string(),
    ok: z.boolean(),
    expected: measures,
    actual: measures,
  }),
  common.extend({ kind: z.literal('goal') }),
  common.extend({ kind: z.literal('mate'), mate: z.string(), deed: z.enum(['helped', 'strayed']) }),
  common.extend({ kind: z.literal('insight'), cites: z.array(id) }),
]);

export type Memory = z.infer<typeof memorySchema>;
export type MemoryOf<Kind extends Memory['kind']> = Extract<Memory, { kind: Kind }>;

type Unstamped<Each> = Each extends Memory ? Omit<Each, 'id' | 'time' | 'accessed' | 'run'> : never;
/** A memory as it is handed to a stream, which stamps it. */
export type Impression = Unstamped<Memory>;

export function ofKind<Kind extends Memory['kind']>(
  memories: Iterable<Memory>,
  kind: Kind,
): MemoryOf<Kind>[] {
  return [...memories].filter((memory): memory is MemoryOf<Kind> => memory.kind === kind);
}
