import { z } from 'zod';
import { DIFFICULTIES } from '../rules/daylight.js';
import { positionSchema } from './position.js';
import { stockSchema } from './stock.js';

/** The nearest of one kind of thing that a bot can see. */
export const sightingSchema = z.object({
  kind: z.enum(['block', 'animal', 'item', 'player']),
  /** Sheep with wool go by colour (`white_sheep`). Only ripe crops and still liquids count. */
  name: z.string(),
  position: positionSchema,
  /** How many are in sight. Common blocks are not counted to the end. */
  count: z.number(),
  /** Solid blocks to dig through before it is reached. */
  buried: z.number(),
  /** Somebody's: the guard would object to breaking, killing or opening it. */
  owned: z.boolean(),
  /** Not seen, but known to lie at that depth. */
  presumed: z.boolean().optional(),
});
export type Sighting = z.infer<typeof sightingSchema>;

/** Where a block was once seen. */
export const spotSchema = sightingSchema.pick({ name: true, position: true });
export type Spot = z.infer<typeof spotSchema>;

/** A bot as the server last described it. */
export const botStateSchema = z.object({
  position: positionSchema,
  inventory: stockSchema,
  /** The pickaxes among those that have Silk Touch. No plan counts on them, since they get no cobblestone or ore. */
  silkTouch: stockSchema.optional(),
  /** The uses that its tools have had. */
  wear: stockSchema.optional(),
  /** What its own work has dropped, and it has yet to pick up. */
  lying: stockSchema.optional(),
  health: z.number(),
  food: z.number(),
  activity: z.enum(['working', 'walking', 'waiting']),
  /** Its work has left something that it is to mend. */
  untidy: z.boolean().optional(),
  /** Absent on `peaceful`. The time is in ticks since sunrise, to the last whole thousand. */
  conditions: z.object({ difficulty: z.enum(DIFFICULTIES), timeOfDay: z.number() }).optional(),
});
export type BotState = z.infer<typeof botStateSchema>;
