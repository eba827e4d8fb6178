import { mkdir, readdir, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import MiniSearch from 'minisearch';
import pluralize from 'pluralize';
import { z } from 'zod';
import { openDocument } from '../../domain/document.js';
import { InputError, ServiceError } from '../../domain/errors.js';
import { learnedSkillSchema, type LearnedSkill, type SkillLibrary } from '../../domain/script.js';

const SKILL_FORMAT = 1;
const MAX_BYTES = 128 * 1024;
const FILLER = /^(\d+|an?|the|of|to|for|from|with|and|in|on|at|by|up|it|its|some|more|count|order)$/;

const formatSchema = z.object({ format: z.int().positive() });

class NewerFormat extends InputError {}

/** Learned skills, one JSON file each, named after the skill. They serve on any server. */
export class Library implements SkillLibrary {
  /** A sentence for each file that was left out. The file itself is never touched. */
  readonly broken: string[] = [];
  private readonly skills = new Map<string, LearnedSkill>();
  private readonly taken = new Set<string>();
  private writing: Promise<unknown> = Promise.resolve();
  private readonly index = new MiniSearch<LearnedSkill>({
    idField: 'name',
    fields: ['name', 'description', 'effect'],
    extractField: (skill, field) => (field === 'effect' ? skill.effect.of : skill[field as 'name']),
    tokenize: (text) => text.toLowerCase().split(/[^\p{L}\d]+/u),
    // A verb's -s goes the way of a plural's, so "digs holes" meets "dig a hole".
    processTerm: (term) => (FILLER.test(term) ? null : pluralize.singular(term)),
    searchOptions: { prefix: (term) => term.length > 3 },
  });

  private constructor(private readonly folder: string) {}

  /** Throws an `InputError` if a newer Minecrew wrote any of the files. */
  static async open(folder: string): Promise<Library> {
    const library = new Library(folder);
    const files = await readdir(folder).catch(({ code }: NodeJS.ErrnoException) => {
      if (code === 'ENOENT') return [];
      throw new InputError(`The learned skills in ${folder} cannot be read (${code}).`);
    });
    for (const file of files.filter((name) => /^[^.].*\.json$/.test(name)).sort()) {
      library.taken.add(path.parse(file).name);
      try {
        library.add(await readSkill(path.join(folder, file)));
      } catch (error) {
        if (!(error instanceof InputError) || error instanceof NewerFormat) throw error;
        library.broken.push(error.message);
      }
    }
    return library;
  }

  has(name: string): boolean {
    return this.taken.has(name);
  }

  find(text: string, limit: number): LearnedSkill[] {
    const hits = this.index.search(text).slice(0, limit);
    return hits.flatMap(({ id }) => this.skills.get(id as string) ?? []);
  }

  async keep(skill: LearnedSkill): Promise<void> {
    const file = path.join(this.folder, `${skill.name}.json`);
    const write = async (): Promise<void> => {
      await mkdir(this.folder, { recursive: true });
      await writeFile(`${file}.part`, `${JSON.stringify({ format: SKILL_FORMAT, ...skill }, null, 2)}\n`);
      await rename(`${file}.part`, file);
    };
    this.add(skill);
    await (this.writing = this.writing.then(write, write)).catch(({ code }: NodeJS.ErrnoException) => {
      throw new ServiceError(`The learned skill cannot be saved as ${file} (${code}).`);
    });
  }

  private add(skill: LearnedSkill): void {
    if (this.skills.has(skill.name)) this.index.replace(skill);
    else this.index.add(skill);
    this.skills.set(skill.name, skill);
    this.taken.add(skill.name);
  }
}

async function readSkill(file: string): Promise<LearnedSkill> {
  const document = await openDocument(file, { maxBytes: MAX_BYTES });
  const { format } = document.check(formatSchema);
  if (format > SKILL_FORMAT) {
    throw new NewerFormat(
      `${file} is a learned skill of format ${format}, and this Minecrew reads up to ${SKILL_FORMAT}: upgrade Minecrew.`,
    );
  }
  const skill = document.check(learnedSkillSchema);
  if (`${skill.name}.json` === path.basename(file)) return skill;
  throw new InputError(`${file} holds the skill ${skill.name}, so it must be called ${skill.name}.json.`);
}
