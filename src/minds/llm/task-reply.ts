import { z } from 'zod';
import { param } from '../../actions/action.js';
import { InputError } from '../../domain/errors.js';
import type { Situation, Work } from '../../domain/mind.js';
import { addTo, type Stock } from '../../domain/stock.js';
import { taskSchema, type Split, type Task } from '../../domain/task.js';
import { untakenWork } from '../disclosure.js';
import { IMPROVISE, jsonSchemaOf, offered, paramsOf, REST, TAKE_STEP, type Declared } from './action-list.js';
import { UnusableReply } from './client/reply.js';
import { oneLine } from './one-line.js';
import type { RecipeHints } from './model-context.js';

/** A full inventory. */
const MOST_ITEMS = 36 * 64;
const MOST_TASKS = 24;
const LONGEST_TEXT = 200;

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

export interface TaskReply {
  readonly bot?: string | undefined;
  readonly skill: string;
  readonly [field: string]: unknown;
}

/** Every field that one of the actions has. They are checked later, by the action that a task names. */
function fieldsOf(actions: readonly Declared[]): Record<string, z.ZodType> {
  const fields: Record<string, z.ZodType> = {};
  const shapes = new Map<string, string>();
  for (const [name, schema] of actions.flatMap((action) =>
    Object.entries(jsonSchemaOf(action).properties ?? {}),
  )) {
    const shape = JSON.stringify(schema, (key, value: unknown) =>
      key === 'description' ? undefined : value,
    );
    const isAgreed = (shapes.get(name) ?? shape) === shape;
    shapes.set(name, isAgreed ? shape : '');
    fields[name] = z
      .unknown()
      .meta(isAgreed ? (JSON.parse(shape) as Record<string, unknown>) : {})
      .optional();
  }
  return fields;
}

/** Turns the tasks that a model wrote into tasks that fit their skills, and whose items and players all exist. */
export class TaskReader {
  readonly #hints: RecipeHints;
  readonly #skills: Declared[];
  /** What a split may hold besides skills. */
  readonly #proposable: Declared[];
  readonly #work: Work[];
  readonly #bots: string[];
  readonly #players: string[];

  constructor(hints: RecipeHints, situation: Situation) {
    const { crew, goal } = situation;
    const seen = crew.flatMap(({ sightings }) => sightings.filter(({ kind }) => kind === 'player'));
    const asker = goal.destination.kind === 'player' ? [goal.destination] : [];
    this.#hints = hints;
    this.#skills = offered(hints.skills);
    this.#work = untakenWork(situation);
    this.#proposable = [...this.#skills, IMPROVISE, REST, ...(this.#work.length > 0 ? [TAKE_STEP] : [])];
    this.#bots = crew.map(({ name }) => name);
    this.#players = [...new Set([...crew, ...asker, ...seen].map(({ name }) => name))];
  }

  /** One use of a skill by the bot that is asked. */
  callSchema(): z.ZodType<TaskReply> {
    return this.#schema(z.string().optional(), this.#skills);
  }

  /** Tasks for any of the crew. One that names no bot is the speaker's; without a speaker it must name one. */
  splitSchema(speaker: string | null): z.ZodType<TaskReply[]> {
    const bot = choiceSchema(this.#bots);
    const task = this.#schema(speaker === null ? bot : bot.default(speaker), this.#proposable);
    return z.array(task).max(MOST_TASKS).default([]);
  }

  call(reply: TaskReply): Task {
    return this.#task(reply, this.#skills);
  }

  split(replies: readonly TaskReply[]): Split {
    const split = new Map<string, Task[]>();
    for (const reply of replies) {
      const bot = this.bot(reply.bot ?? '');
      const task = this.#task(reply, this.#proposable);
      const tasks = task.skill === TAKE_STEP.name ? this.#step(Number(task.step), bot) : [task];
      split.set(bot, task.skill === REST.name ? [] : [...(split.get(bot) ?? []), ...tasks]);
    }
    return Object.fromEntries(split);
  }

  bot(text: string): string {
    return oneOf(text, this.#bots, 'crew member');
  }

  #step(number: number, bot: string): readonly Task[] {
    const work = this.#work[number - 1];
    if (!work) throw new UnusableReply(`there are only ${this.#work.length} open steps`);
    if (work.bot !== undefined && work.bot !== bot)
      throw new UnusableReply(`step ${number} is for ${work.bot}`);
    return work.tasks;
  }

  #schema(bot: z.ZodType<string | undefined>, actions: readonly Declared[]): z.ZodType<TaskReply> {
    return z.strictObject({
      bot,
      skill: choiceSchema(actions.map(({ name }) => name)),
      ...fieldsOf(actions),
      item: nameSchema.optional(),
      count: countSchema.optional(),
    });
  }

  /** A field that only other skills have is left out. */
  #task(reply: TaskReply, actions: readonly Declared[]): Task {
    const names = actions.map(({ name }) => name);
    const skill = oneOf(reply.skill, names, 'skill');
    const params = paramsOf(actions[names.indexOf(skill)] ?? REST);
    const written: TaskReply = reply.item === undefined ? reply : { count: 1, ...reply };
    const fields = Object.entries<z.ZodType>(params.shape)
      .map(([name, schema]) => [name, this.#value(written[name], schema)] as const)
      .filter(([, value]) => value !== undefined);
    const task = { skill, ...Object.fromEntries(fields) };
    const [fault] = (params.safeParse(task).error ?? taskSchema.safeParse(task).error)?.issues ?? [];
    if (fault) throw new UnusableReply(`"${fault.path.join('.')}" of ${skill}: ${fault.message}`);
    return task;
  }

  /** Names as the game spells them. Anything of the wrong type is left for the schema to describe. */
  #value(value: unknown, schema: z.core.$ZodType): unknown {
    if (schema === param.using) return this.#stock(value);
    if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault)
      return this.#value(value, schema.unwrap());
    if (schema instanceof z.ZodArray && Array.isArray(value))
      return value.map((each) => this.#value(each, schema.element));
    if (typeof value !== 'string') return value;
    if (schema === param.item) return readItem(value, this.#hints);
    if (schema === param.player) return oneOf(value, this.#players, 'player');
    return schema === param.from ? thingName(value) : oneLine(value, LONGEST_TEXT) || undefined;
  }

  #stock(value: unknown): unknown {
    const { data } = z.record(z.string(), countSchema).safeParse(value);
    if (!data) return value;
    const stock: Stock = {};
    for (const [item, count] of Object.entries(data)) addTo(stock, readItem(item, this.#hints), count);
    return Object.keys(stock).length > 0 ? stock : undefined;
  }
}

/** A block or an animal. Whether there is one is for the check of the split, or the world, to say. */
export function thingName(text: string): string {
  const name = text.trim().toLowerCase().replace('minecraft:', '').replaceAll(' ', '_');
  if (/^\w{1,48}$/.test(name)) return name;
  throw new UnusableReply(`there is no block or animal "${oneLine(text, 40)}"`);
}
