import { z } from 'zod';
import { InputError } from '../../domain/errors.js';
import type { Situation } from '../../domain/mind.js';
import { positionSchema } from '../../domain/position.js';
import { addTo, type Stock } from '../../domain/stock.js';
import type { Split, Task } from '../../domain/task.js';
import { UnusableReply } from './client/reply.js';
import { oneLine } from './one-line.js';
import type { RecipeHints } from './model-context.js';

/** Not a skill: it gives a bot an empty list of tasks. */
const REST = 'rest';
export const IMPROVISE = 'improvise';
/** A full inventory. */
const MOST_ITEMS = 36 * 64;
const MOST_TASKS = 24;
/** Skills whose `from` is a player, not a block or an animal. */
const FROM_A_PLAYER = ['receive', 'attack'];

export const countSchema = z.coerce.number().int().min(1).max(MOST_ITEMS);

/** The choices bind a server with structured output. Another's reply gets to `oneOf`, which is more lenient. */
export function choiceSchema(choices: readonly string[]): z.ZodString {
  return z.string().meta({ enum: [...choices] });
}

/** Likewise binds only a server with structured output, where it keeps a small model from rambling. */
export const nameSchema = z.string().meta({ pattern: '^[a-z0-9_]{1,40}$' });

/** Takes any letter case, and spaces, hyphens and underscores alike. */
export function oneOf(text: string, choices: readonly string[], what: string): string {
  const plain = (name: string): string => name.toLowerCase().replaceAll(/[\s_-]/g, '');
  const choice = choices.includes(text) ? text : choices.find((name) => plain(name) === plain(text));
  if (choice !== undefined) return choice;
  throw new UnusableReply(`there is no ${what} "${oneLine(text, 40)}", only ${choices.join(', ')}`);
}

export function readItem(text: string, hints: RecipeHints): string {
  try {
    return hints.itemName(text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new UnusableReply(`no such item (${error.message.replace(/\.$/, '')})`);
  }
}

const taskReplySchema = z.strictObject({
  bot: z.string().optional(),
  skill: z.string(),
  item: nameSchema.optional(),
  count: countSchema.optional(),
  from: z.string().optional(),
  to: z.string().optional(),
  at: positionSchema.optional(),
  using: z.record(z.string(), countSchema).optional(),
  lookFor: z.array(z.string()).max(8).optional(),
  text: z.string().optional(),
});
export type TaskReply = z.infer<typeof taskReplySchema>;

/** Turns the tasks that a model wrote into tasks whose skills, items and players all exist. */
export class TaskReader {
  readonly #hints: RecipeHints;
  readonly #skills: string[];
  readonly #bots: string[];
  readonly #players: string[];

  constructor(hints: RecipeHints, { crew, goal }: Situation) {
    const seen = crew.flatMap(({ sightings }) => sightings.filter(({ kind }) => kind === 'player'));
    const asker = goal.destination.kind === 'player' ? [goal.destination] : [];
    this.#hints = hints;
    this.#skills = hints.skills.map(({ name }) => name);
    this.#bots = crew.map(({ name }) => name);
    this.#players = [...new Set([...crew, ...asker, ...seen].map(({ name }) => name))];
  }

  /** One use of a skill by the bot that is asked. */
  callSchema(): z.ZodType<TaskReply> {
    return taskReplySchema.extend({
      skill: choiceSchema(this.#skills),
      to: choiceSchema(this.#players).optional(),
    });
  }

  /** Tasks for any of the crew. One that names no bot is the speaker's; without a speaker it must name one. */
  splitSchema(speaker: string | null): z.ZodType<TaskReply[]> {
    const bot = choiceSchema(this.#bots);
    const task = taskReplySchema.extend({
      bot: speaker === null ? bot : bot.default(speaker),
      skill: choiceSchema([...this.#skills, IMPROVISE, REST]),
      to: choiceSchema(this.#players).optional(),
    });
    return z.array(task).max(MOST_TASKS).default([]);
  }

  call(reply: TaskReply): Task {
    return this.#task(reply, oneOf(reply.skill, this.#skills, 'skill'));
  }

  split(replies: readonly TaskReply[]): Split {
    const split = new Map<string, Task[]>();
    for (const reply of replies) {
      const bot = this.bot(reply.bot ?? '');
      const skill = oneOf(reply.skill, [...this.#skills, IMPROVISE, REST], 'skill');
      split.set(bot, skill === REST ? [] : [...(split.get(bot) ?? []), this.#task(reply, skill)]);
    }
    return Object.fromEntries(split);
  }

  bot(text: string): string {
    return oneOf(text, this.#bots, 'crew member');
  }

  #task({ item, count, from, to, at, using, lookFor, text }: TaskReply, skill: string): Task {
    if (skill === IMPROVISE) {
      const words = oneLine(text ?? '', 200);
      if (!words) throw new UnusableReply('an improvise task needs "text"');
      return { skill, text: words };
    }
    const task: Task = { skill };
    if (item !== undefined) Object.assign(task, { item: readItem(item, this.#hints), count: count ?? 1 });
    if (from !== undefined) {
      task.from = FROM_A_PLAYER.includes(skill) ? oneOf(from, this.#players, 'player') : thingName(from);
    }
    if (to !== undefined) task.to = oneOf(to, this.#players, 'player');
    if (at !== undefined) task.at = at;
    if (using !== undefined && Object.keys(using).length > 0) task.using = this.#stock(using);
    if (lookFor?.length) task.lookFor = lookFor.map(thingName);
    return task;
  }

  #stock(written: Stock): Stock {
    const stock: Stock = {};
    for (const [item, count] of Object.entries(written)) addTo(stock, readItem(item, this.#hints), count);
    return stock;
  }
}

/** A block or an animal. Whether there is one is for the check of the split, or the world, to say. */
export function thingName(text: string): string {
  const name = text.trim().toLowerCase().replace('minecraft:', '').replaceAll(' ', '_');
  if (/^\w{1,48}$/.test(name)) return name;
  throw new UnusableReply(`there is no block or animal "${oneLine(text, 40)}"`);
}
