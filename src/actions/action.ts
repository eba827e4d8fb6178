import { z } from 'zod';
import type { Sighting } from '../domain/bot-state.js';
import type { Offence } from '../domain/conduct.js';
import { positionSchema, type Position } from '../domain/position.js';
import { stockSchema, type Stock } from '../domain/stock.js';
import type { Task } from '../domain/task.js';
import type { RuleBook } from '../rules/rule-book.js';

/** A way in which a skill gets an item. The planner gives it a task with `item`, `count`, `from` and `at`. */
export interface Yield {
  readonly item: string;
  /** The block or animal that must be in sight, named as in sightings. */
  readonly from: string;
  /** Mean number of items from one of them. Default: 1. */
  readonly each?: number;
  /** One of these is needed. */
  readonly tools?: readonly string[];
  /** One of it is used up for each item. */
  readonly uses?: string;
  /** The values of the skill's own parameters with which it yields this. */
  readonly params?: Readonly<Record<string, unknown>>;
}

/** What a bot has to work with while tasks are done on paper. */
export interface Resources {
  readonly inventory: Stock;
  /** Tables and ovens that stand ready. */
  readonly stations: Set<string>;
}

/** What a task requires and does. */
export interface Effect {
  /** What stops it, as the rest of a sentence that starts with the bot's name. */
  readonly obstacle?: string;
  /** Must be held, and stays. */
  readonly keeps?: Stock;
  readonly uses?: Stock;
  readonly gives?: Stock;
  /** A table or an oven that must stand ready, or be held and is then set up. */
  readonly station?: string;
  /** The station is taken along afterwards. */
  readonly packsUp?: boolean;
}

/**
 * - `gather` takes `item` from the block or animal `from`, and `fetch` from a container or the ground
 * - `make` turns items into `item`, and `give` parts with it
 * - `search` and `move` only get the bot somewhere, and `work` is everything else
 */
export type Role = 'gather' | 'fetch' | 'make' | 'give' | 'search' | 'move' | 'work';

/** What a skill declares of itself, for the planner, the checker of splits, models, the conduct log and the docs. */
export interface Action<T extends Task = Task> {
  readonly name: string;
  /** One sentence for a model or a user, naming the task's fields that the skill reads. */
  readonly description: string;
  /** The task's fields that it reads. It may add fields of its own. */
  readonly params?: z.ZodObject;
  /** Default: `gather` if it has yields, and otherwise `work`. */
  readonly role?: Role;
  readonly yields?: readonly Yield[];
  /** What it is to do this to something that is somebody's. */
  readonly offence?: Offence['kind'];
  /** Only objectives give such tasks, so models are not offered it. */
  readonly internal?: boolean;
  /** As it follows "I'll": "hunt cows for 3 leather". */
  describe?(task: T): string;
  /** Changes nothing itself. Default: it gives `count` of `item`. */
  effect?(task: T, has: Resources, rules: RuleBook): Effect;
  /** Where it is done. Default: `at`, or else where the bot stands. */
  site?(task: T, sightings: readonly Sighting[]): Position | Sighting | undefined;
  /** Ticks of work, once the bot is there. */
  cost?(task: T, has: Resources, rules: RuleBook): number;
}

/** The fields that several skills share. */
export const param = {
  item: z.string().describe('an item, such as oak_log'),
  count: z.number().int().positive().optional().describe('how many more to get, or how many to part with'),
  from: z.string().describe('a block or an animal, named as in sightings'),
  player: z.string().describe('the name of a player or a crew mate'),
  at: positionSchema,
  using: stockSchema.optional().describe('all that may be used up, as counts by item: {"oak_planks": 3}'),
};
