import { z } from 'zod';
import { patchSchema } from './block-state.js';
import { botStateSchema, sightingSchema, spotSchema } from './bot-state.js';
import { boxSchema } from './box.js';
import { guardPolicySchema, offenceSchema } from './conduct.js';
import type { Goal } from './goal.js';
import { positionSchema } from './position.js';
import { stockSchema } from './stock.js';
import { orderSchema, outcomeSchema } from './task.js';

/** One attempt at a task, on its bot's queue. Ids are never reused. */
export const jobSchema = z.object({ id: z.string(), bot: z.string(), order: orderSchema });
export type Job = z.infer<typeof jobSchema>;

/** From the coordinator to a bot, past its queue. */
export const noticeSchema = z.discriminatedUnion('type', [
  /** Stops the job, or drops it if it has not started. Either way it is reported as finished. */
  z.object({ type: z.literal('cancel'), job: z.string() }),
  /** `urgent` lines answer a player, and go ahead of the crew's talk. `to` makes it a whisper. */
  z.object({ type: z.literal('say'), text: z.string(), to: z.string().optional(), urgent: z.boolean() }),
  /** `crew` names every bot, those of other workers included. `watch` replaces the boxes whose blocks are reported. */
  z.object({
    type: z.literal('policy'),
    policy: guardPolicySchema,
    crew: z.array(z.string()).optional(),
    watch: z.array(boxSchema).optional(),
  }),
  /** Asks for a `status` report with fresh sightings, and with which of the `spots` are still as they were. */
  z.object({ type: z.literal('survey'), spots: z.array(spotSchema).optional() }),
  /** Asks for a `located` report. */
  z.object({ type: z.literal('locate'), player: z.string() }),
]);
export type Notice = z.infer<typeof noticeSchema>;

/** `tick` is the server's world age. */
const reported = z.object({ bot: z.string(), tick: z.number() });
const sightings = z.array(sightingSchema);

/** From a bot to the coordinator, in order. */
export const reportSchema = z.discriminatedUnion('type', [
  reported.extend({ type: z.literal('joined'), version: z.string(), state: botStateSchema, sightings }),
  /** `final` when the bot will not try to come back. */
  reported.extend({ type: z.literal('left'), reason: z.string(), final: z.boolean() }),
  /** Once a game second, and on the tick after the inventory changes. */
  reported.extend({
    type: z.literal('status'),
    state: botStateSchema,
    sightings: sightings.optional(),
    spots: z.array(spotSchema.extend({ found: z.boolean() })).optional(),
    /** Those in sight who are not of the crew. */
    players: z.array(z.object({ name: z.string(), position: positionSchema })).optional(),
  }),
  reported.extend({ type: z.literal('logged-in'), player: z.string() }),
  /** The chests and barrels in sight that the crew may use. With `range`, there are more beyond that. */
  reported.extend({
    type: z.literal('containers'),
    positions: z.array(positionSchema),
    range: z.number().optional(),
  }),
  /** A container as the bot has left it, or is about to fill it. `twin` is the other half of a double chest. */
  reported.extend({
    type: z.literal('contents'),
    position: positionSchema,
    twin: positionSchema.optional(),
    contents: stockSchema,
  }),
  /** An oven as the bot has left it: with a load that is done in `ticks`, or empty. */
  reported.extend({
    type: z.literal('oven'),
    position: positionSchema,
    load: z.object({ item: z.string(), count: z.number(), ticks: z.number() }).nullable(),
  }),
  reported.extend({
    type: z.literal('finished'),
    job: z.string(),
    outcome: outcomeSchema,
    state: botStateSchema,
    sightings,
  }),
  /** Sent before the throw, since the bot may be cut off right after it. */
  reported.extend({ type: z.literal('throwing'), to: z.string(), item: z.string(), count: z.number() }),
  /** The server said that `by` picked up what this bot threw. */
  reported.extend({ type: z.literal('collected'), by: z.string(), item: z.string(), count: z.number() }),
  /** The bot picked up what the player `from` threw. */
  reported.extend({ type: z.literal('received'), from: z.string(), item: z.string(), count: z.number() }),
  /** What the player `to` must hear to get their items. */
  reported.extend({ type: z.literal('appeal'), to: z.string(), text: z.string() }),
  /** `from` is the sender that the server named. Every bot that hears a line reports it. */
  reported.extend({ type: z.literal('chat'), from: z.string(), text: z.string(), whisper: z.boolean() }),
  reported.extend({
    type: z.literal('offence'),
    offence: offenceSchema,
    outcome: z.enum(['blocked', 'done']),
  }),
  /** `seen` has the block that the player stands in, and the chest that they look at or else the nearest. */
  reported.extend({
    type: z.literal('located'),
    player: z.string(),
    seen: z.object({ position: positionSchema, chest: positionSchema.nullable() }).nullable(),
  }),
  /** Cells of a plan that the bot has given up. `why` is a clause, and `guarded` says that the guard objects. */
  reported.extend({
    type: z.literal('stuck'),
    cells: z.array(positionSchema),
    why: z.string(),
    guarded: z.boolean(),
  }),
  reported.extend({ type: z.literal('died') }),
  /** The server sends nothing, and the worker's game time stands still. Repeated until it `isOver`. */
  reported.extend({ type: z.literal('silence'), isOver: z.boolean() }),
  /** News of watched blocks. One bot speaks for its whole worker. */
  reported.extend({ type: z.literal('blocks'), patches: z.array(patchSchema) }),
]);
export type Report = z.infer<typeof reportSchema>;

export interface QueueStats {
  /** Whether Redis can be reached. */
  readonly connected: boolean;
  /** Workers that the bots last reported through. */
  readonly workers: number;
  /** `goals`, and `bot-NAME` for each bot. */
  readonly queues: readonly { name: string; waiting: number; active: number }[];
}

/** The coordinator's end of the queues. */
export interface CoordinatorLink {
  /** False while Redis is down or frozen. What is sent meanwhile is held until it is back. */
  readonly isConnected: boolean;
  /** Does not wait for Redis. */
  queueGoal(goal: Goal): Promise<void>;
  /** Hands queued goals to `pursue` in order, up to `concurrency` at a time. */
  takeGoals(pursue: (goal: Goal) => Promise<void>, concurrency: number): void;
  send(job: Job): Promise<void>;
  notify(bot: string, notice: Notice): Promise<void>;
  onReport(listener: (report: Report) => void): void;
  stats(): Promise<QueueStats>;
  close(): Promise<void>;
}

/** A bot as its queue sees it. */
export interface HostedBot {
  readonly name: string;
  /** Never rejects: the outcome goes out as a `finished` report. */
  run(job: Job): Promise<void>;
  heed(notice: Notice): void;
}

/** A worker's end of the queues. */
export interface WorkerLink {
  host(bot: HostedBot): Promise<void>;
  report(report: Report): void;
  close(): Promise<void>;
}
