import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { z } from 'zod';
import { loadSkills } from '../bots/load-skills.js';
import { InputError } from '../domain/errors.js';
import type { Skill } from '../domain/skill.js';

const skillShape = z.object({
  name: z.string().min(1),
  description: z.string(),
  deadline: z.function(),
  run: z.function(),
});

/** The built-in skills, those in `folder`, and `given`. Of two with one name, the later stands. */
export async function allSkills(folder: string | undefined, given: readonly Skill[] = []): Promise<Skill[]> {
  const skills = [...(await loadSkills()), ...(folder === undefined ? [] : await skillsIn(folder)), ...given];
  return [...new Map(skills.map((skill) => [skill.name, skill])).values()];
}

async function skillsIn(folder: string): Promise<Skill[]> {
  const files = await readdir(folder).catch(({ code }: NodeJS.ErrnoException) => {
    throw new InputError(`The skills folder ${folder} cannot be read (${code}).`);
  });
  const scripts = files.filter((file) => /\.m?js$/.test(file)).sort();
  if (scripts.length === 0) throw new InputError(`The skills folder ${folder} has no .js or .mjs file.`);
  return Promise.all(scripts.map((file) => importSkill(path.join(folder, file))));
}

async function importSkill(file: string): Promise<Skill> {
  const script = (await import(pathToFileURL(file).href).catch((cause: unknown) => {
    throw new InputError(`The skill ${file} cannot be loaded: ${String(cause)}`, { cause });
  })) as { default: Skill };
  if (skillShape.safeParse(script.default).success) return script.default;
  throw new InputError(
    `${file} must export by default a skill with a name, description, deadline() and run().`,
  );
}
