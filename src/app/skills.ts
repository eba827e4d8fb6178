import path from 'node:path';
import { SKILLS } from '../../skills/index.js';
import { loadUserSkills } from '../bots/user-skills.js';
import { suggestion } from '../domain/document.js';
import { InputError } from '../domain/errors.js';
import type { SkillLibrary } from '../domain/script.js';
import { withSkills } from '../actions/registry.js';
import type { Skill } from '../domain/skill.js';
import type { RuleBook } from '../rules/rule-book.js';
import { botSettings, type Config } from '../config/config.js';

/** The built-in skills, then those of `--skills`, then `own`. A later one replaces its namesake. */
export async function allSkills(folder: string | undefined, own: readonly Skill[] = []): Promise<Skill[]> {
  const users = folder === undefined ? undefined : await loadUserSkills(folder);
  for (const fault of users?.broken ?? []) process.emitWarning(`A skill is left out. ${fault}`);
  const all = [...SKILLS, ...(users?.skills ?? []), ...own];
  return [...new Map(all.map((skill) => [skill.name, skill])).values()];
}

/** The rules that plans go by. Only now, with the game's version known, can the names in yields be checked. */
export function planningRules(rules: RuleBook, skills: readonly Skill[]): RuleBook {
  for (const { name, yields = [] } of skills) {
    const named = yields.flatMap(({ item, tools = [], uses }) => [item, ...tools, ...(uses ? [uses] : [])]);
    for (const item of named.filter((candidate) => !rules.isItem(candidate))) {
      process.emitWarning(
        `The yields of the skill ${name} name ${item}, which is no item in ${rules.version}${suggestion(item, rules.items)}.`,
      );
    }
  }
  return withSkills(rules, skills);
}

/** Undefined unless `--learn-skills` is on. */
export async function openSkillLibrary(config: Config): Promise<SkillLibrary | undefined> {
  if (!config.learnSkills) return undefined;
  if (!config.names.some((name) => botSettings(config, name).mind === 'llm')) {
    throw new InputError('--learn-skills needs a model to write them: add --mind llm.');
  }
  const { Library } = await import('../memory/skills/library.js');
  const library = await Library.open(path.join(config.data, 'skills'));
  for (const fault of library.broken) process.emitWarning(`A learned skill is left out. ${fault}`);
  return library;
}

/** Gives a sentence, or throws one for each script of `--skills` that is broken. */
export async function checkSkills(config: Config): Promise<string> {
  const broken = config.skills === undefined ? [] : (await loadUserSkills(config.skills)).broken;
  if (broken.length > 0) throw new InputError(broken.join(' '));
  await openSkillLibrary(config);
  return `${(await allSkills(config.skills)).length} skills load.`;
}
