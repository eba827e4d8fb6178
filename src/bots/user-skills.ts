import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { z } from 'zod';
import { gathering } from '../actions/gathering.js';
import { checkValue } from '../domain/document.js';
import { InputError } from '../domain/errors.js';
import { SCRIPT } from '../domain/script.js';
import { defineSkill, type Skill } from '../domain/skill.js';
import { spoken, stockSchema } from '../domain/stock.js';
import { done, failed, outcomeSchema, type Task } from '../domain/task.js';

/** Names that start with `_` are for code that the scripts share, and those with `.` are editors' own. */
const SCRIPT_FILE = /^[^._].*(?<!\.d)\.[cm]?[jt]s$/i;
const RESERVED = [SCRIPT, 'improvise', 'rest'];
const DEFAULT_DEADLINE = 300;
const LOAD_MS = 10_000;

const gameName = z
  .string()
  .transform((name) => name.trim().toLowerCase().replace('minecraft:', '').replaceAll(' ', '_'));

const yieldSchema = z.strictObject({
  item: gameName,
  from: gameName,
  each: z.number().positive().optional(),
  tools: z.array(gameName).optional(),
  uses: gameName.optional(),
  params: z.record(z.string(), z.unknown()).optional(),
});

function callable<T>(): z.ZodType<T> {
  return z.custom<T>((value) => typeof value === 'function', 'must be a function');
}

const effectSchema = z.object({
  obstacle: z.string().optional(),
  keeps: stockSchema.optional(),
  uses: stockSchema.optional(),
  gives: stockSchema.optional(),
  station: z.string().optional(),
});

const ownSkillSchema = z.strictObject({
  name: z
    .string()
    .regex(/^[\w-]{1,48}$/, 'must be at most 48 letters, digits, hyphens or underscores')
    .refine((name) => !RESERVED.includes(name), 'is reserved'),
  description: z.string().min(1).max(500),
  /** JSON Schema for each parameter of its own. One that has no default must be given. */
  params: z.record(z.string(), z.record(z.string(), z.unknown())).optional(),
  deadline: callable<Skill['deadline']>().optional(),
  effect: callable<(task: Task) => unknown>().optional(),
  cost: callable<(task: Task) => number>().optional(),
  yields: z.array(yieldSchema).optional(),
  run: callable<(...args: Parameters<Skill['run']>) => unknown>(),
});

export interface UserSkills {
  readonly skills: readonly Skill[];
  /** A sentence for each script that was left out, naming its file. */
  readonly broken: readonly string[];
}

/** Imports the scripts in a user's folder. They are trusted, as any module of the program is. */
export async function loadUserSkills(folder: string): Promise<UserSkills> {
  const names = await readdir(folder).catch(({ code }: NodeJS.ErrnoException) => {
    throw new InputError(
      code === 'ENOENT' || code === 'ENOTDIR'
        ? `There is no folder of skills at ${folder}.`
        : `The folder of skills at ${folder} cannot be read (${code}).`,
    );
  });
  const files = new Map<string, string>();
  const skills: Skill[] = [];
  const broken: string[] = [];
  for (const name of names.filter((file) => SCRIPT_FILE.test(file)).sort()) {
    const file = path.join(folder, name);
    try {
      const skill = skillOf(file, await exportOf(file));
      const first = files.get(skill.name);
      if (first) throw new InputError(`${file}: the name ${skill.name} is taken by ${first}.`);
      files.set(skill.name, name);
      skills.push(skill);
    } catch (error) {
      broken.push(error instanceof InputError ? error.message : describeBreak(file, error));
    }
  }
  return { skills, broken };
}

async function exportOf(file: string): Promise<object> {
  let timer: NodeJS.Timeout | undefined;
  const stuck = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(
      reject,
      LOAD_MS,
      new InputError(`${file}: not loaded after ${LOAD_MS / 1000} seconds.`),
    );
  });
  const loading = import(pathToFileURL(file).href) as Promise<{ default?: unknown }>;
  const { default: script } = await Promise.race([loading, stuck]).finally(() => clearTimeout(timer));
  if (typeof script === 'object' && script !== null) return script;
  throw new InputError(
    `${file}: its default export must be an object with a description and a run function.`,
  );
}

function describeBreak(file: string, error: unknown): string {
  const [cause = ''] = String(error).split('\n');
  const line = error instanceof Error && error.stack?.split(`${path.basename(file)}:`)[1]?.match(/^\d+/);
  return `${file}${line ? `, line ${line[0]}` : ''}: ${cause.replace(/\.$/, '')}.`;
}

/** The script may return nothing, and is not taken at its word about an item that it declares. */
function skillOf(file: string, script: object): Skill {
  const own = checkValue({ name: path.parse(file).name, ...script }, ownSkillSchema, () => file);
  const { name, description, yields, effect, cost } = own;
  const params = Object.entries(own.params ?? {}).map(([key, schema]) => [key, z.fromJSONSchema(schema)]);
  const skill: Skill = {
    name,
    description,
    yields,
    ...(effect && { effect: (task) => checkValue(effect(task), effectSchema, () => `${file}, effect`) }),
    ...(cost && { cost }),
    deadline(order) {
      const seconds = own.deadline?.(order) ?? DEFAULT_DEADLINE;
      return Number.isFinite(seconds) ? seconds : DEFAULT_DEADLINE;
    },
    async run(body, order) {
      const { item = '', hold = 0 } = order;
      const result = await own.run(body, order);
      const { ok, detail } = (result ?? {}) as { ok?: unknown; detail?: unknown };
      if (ok === false || result === false) {
        const why = typeof detail === 'string' ? detail : `the ${name} skill gave up`;
        return outcomeSchema.safeParse(result).data ?? failed('pending', why);
      }
      if (!yields?.some((source) => source.item === item) || body.count(item) >= hold) return done;
      return failed(
        'missing-items',
        `the ${name} skill left me ${body.count(item)} of ${hold} ${spoken(item)}`,
      );
    },
  };
  if (params.length === 0) return skill;
  const shared = gathering.params.partial().shape;
  return defineSkill({ ...skill, params: z.object({ ...shared, ...Object.fromEntries(params) }) });
}
