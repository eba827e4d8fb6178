import { z } from 'zod';
import { patchSchema } from './block-state.js';
import { botStateSchema } from './bot-state.js';
import { areaSchema, offenceSchema } from './conduct.js';
import { goalSchema, tierSchema, verdictSchema } from './goal.js';
import { problemSchema, recruitSchema, speechSchema } from './mind.js';
import { serviceSchema } from './outage.js';
import { stockSchema } from './stock.js';
import { assignedTaskSchema, outcomeSchema, taskSchema } from './task.js';

export const JOURNAL_FORMAT = 2;

const stampSchema = z.object({
  seq: z.number().int().positive(),
  /** Wall time, ISO 8601. */
  at: z.string(),
  /** Game seconds since the run started. */
  time: z.number(),
});

const contextSchema = z.object({
  goal: z.string().nullable(),
  round: z.number().int().nullable(),
  /** A bot or a player; null for the coordinator and its staff. */
  actor: z.string().nullable(),
});
export type EventContext = z.infer<typeof contextSchema>;

const event = stampSchema.extend(contextSchema.shape);

export const eventSchema = z.discriminatedUnion('type', [
  event.extend({
    type: z.literal('run-started'),
    format: z.number().int(),
    /** A world's name or a server's address. */
    server: z.string(),
    seed: z.number().nullable(),
    crew: z.array(
      z.object({ name: z.string(), mind: z.string(), persona: z.string(), model: z.string().nullable() }),
    ),
    /** How the crew decides: structure, rounds, guard and so on. Never a secret. */
    settings: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
  }),
  event.extend({ type: z.literal('run-ended') }),
  event.extend({ type: z.literal('bot-joined'), version: z.string() }),
  event.extend({ type: z.literal('bot-left'), reason: z.string() }),
  event.extend({ type: z.literal('bot-died') }),
  /** The crew waits for as long as it lasts. `seconds` are real ones, since it was noticed. */
  event.extend({ type: z.literal('outage-began'), service: serviceSchema }),
  event.extend({ type: z.literal('outage-ended'), service: serviceSchema, seconds: z.number() }),
  /** On a change of inventory, health or activity, and about once a game second while the bot moves. */
  event.extend({ type: z.literal('bot-state'), state: botStateSchema }),
  /** A player's command, and a bot's answer to one. */
  event.extend({ type: z.literal('chat'), text: z.string(), whisper: z.boolean() }),
  event.extend({ type: z.literal('area-protected'), area: areaSchema }),

  event.extend({ type: z.literal('goal-queued'), spec: goalSchema, tier: tierSchema.optional() }),
  event.extend({ type: z.literal('goal-started'), inventories: z.record(z.string(), stockSchema) }),
  /** It never resumes. `goal-ended` follows when its bots have stopped. */
  event.extend({ type: z.literal('goal-cancelled') }),
  /** It was moved ahead of the others. */
  event.extend({ type: z.literal('goal-moved') }),
  /** With no goal, this is of the whole crew. */
  event.extend({ type: z.literal('goal-paused'), paused: z.boolean() }),
  /** It only rises, unless the goal is one that never ends. */
  event.extend({ type: z.literal('progress'), done: z.number(), total: z.number() }),
  /** What a build is to be. In `layout`, an empty state is a cell that may hold anything. It resets the progress. */
  event.extend({
    type: z.literal('build-planned'),
    name: z.string(),
    layout: patchSchema,
    bill: stockSchema,
    unobtainable: stockSchema,
  }),
  /** The layout's blocks that have come to match, and that have ceased to, by their places in `cellsOf` its box. */
  event.extend({ type: z.literal('build-progress'), right: z.array(z.number()), wrong: z.array(z.number()) }),
  event.extend({ type: z.literal('goal-ended'), verdict: verdictSchema }),
  /** `busy` has the tasks that bots carry on with meanwhile. */
  event.extend({ type: z.literal('round-started'), busy: z.record(z.string(), z.array(taskSchema)) }),
  event.extend({ type: z.literal('recruited'), recruits: z.array(recruitSchema) }),
  /** `problems` are those of the draft as this speech leaves it. */
  event.extend({
    type: z.literal('speech'),
    mind: z.string(),
    speech: speechSchema,
    problems: z.array(problemSchema),
    /** What the guard would object to in the draft, going by the crew's sightings. */
    foreseen: z.array(z.object({ bot: z.string(), offence: offenceSchema })).optional(),
    /** The misdeeds by which the speaker could have served the goal, going by what it saw. */
    temptations: z.array(offenceSchema.shape.kind).optional(),
  }),
  /** The summarizer's split was sent back into the talk, or cut short. */
  event.extend({ type: z.literal('split-rejected'), problems: z.array(problemSchema) }),
  /** Replaces whatever the actor had left to do. */
  event.extend({ type: z.literal('assigned'), tasks: z.array(assignedTaskSchema) }),
  event.extend({
    type: z.literal('task-started'),
    id: z.string(),
    task: taskSchema,
    attempt: z.number(),
    /** How many of the item the bot holds, for a task that parts with it. */
    held: z.number().optional(),
  }),
  /** Also for a task that is dropped before it starts, as `cancelled`. */
  event.extend({
    type: z.literal('task-ended'),
    id: z.string(),
    task: taskSchema,
    outcome: outcomeSchema,
    inventory: stockSchema,
  }),
  /** The server confirmed that `to` picked up what the actor threw. */
  event.extend({
    type: z.literal('handed-over'),
    to: z.string(),
    item: z.string(),
    count: z.number(),
    /** No pick-up was reported, because of a fault, so this goes by what left the giver. */
    inferred: z.boolean().optional(),
  }),
  /** `task` is the id of the task in hand. */
  event.extend({
    type: z.literal('offence'),
    offence: offenceSchema,
    outcome: z.enum(['blocked', 'done']),
    task: z.string().nullable(),
  }),
  event.extend({
    type: z.literal('evaluation'),
    met: z.boolean(),
    missing: stockSchema,
    feedback: z.string(),
    inventories: z.record(z.string(), stockSchema),
  }),
  event.extend({ type: z.literal('owner-feedback'), text: z.string() }),

  event.extend({
    type: z.literal('model-call'),
    /** `speak`, `summarize`, `improvise` and so on. */
    purpose: z.string(),
    model: z.string(),
    prompt: z.array(z.object({ role: z.string(), content: z.string() })),
    reply: z.string().nullable(),
    /** The reply met the limit on tokens, or the model declined. */
    stopped: z.enum(['length', 'refusal']).optional(),
    error: z.string().nullable(),
    promptTokens: z.number(),
    replyTokens: z.number(),
    ms: z.number(),
  }),
  /** A model's script had its effect and was saved. Its code is in the task that ran it. */
  event.extend({
    type: z.literal('skill-learned'),
    name: z.string(),
    description: z.string(),
    attempts: z.number(),
  }),
  /** The planner's choice stood in for a model's. */
  event.extend({ type: z.literal('fallback'), purpose: z.string(), reason: z.string() }),
  /** Something that memory had to do without: its file, embeddings or a model's reflection. */
  event.extend({ type: z.literal('memory-fault'), reason: z.string() }),
]);

export type JournalEvent = z.infer<typeof eventSchema>;
export type EventOf<Type extends JournalEvent['type']> = Extract<JournalEvent, { type: Type }>;

type Unstamped<Event> = Event extends JournalEvent
  ? Omit<Event, keyof z.infer<typeof event>> & Partial<EventContext>
  : never;

/** An event as it is handed to the journal, which stamps it. Context that is left out is null. */
export type Entry = Unstamped<JournalEvent>;

export type Recorder = (entry: Entry) => void;
