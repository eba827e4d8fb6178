import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Skill } from '../domain/skill.js';

/** The scripts in `skills/`, by name. They are TypeScript when this file is, and built when it is. */
export async function loadSkills(): Promise<Skill[]> {
  const folder = new URL('../../skills/', import.meta.url);
  const extension = path.extname(fileURLToPath(import.meta.url));
  const files = (await readdir(folder)).filter((file) => file.endsWith(extension) && !file.endsWith('.d.ts'));
  const load = async (file: string): Promise<Skill> => {
    const script = (await import(new URL(file, folder).href)) as { default: Skill };
    return script.default;
  };
  return Promise.all(files.sort().map(load));
}
