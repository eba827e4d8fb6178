import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { closest } from 'fastest-levenshtein';
import { InputError } from '../../domain/errors.js';
import { packagePath } from '../../domain/package-path.js';

const EXTENSION = '.txt';
const PLACEHOLDER = /\{\{\s*([^{}]*?)\s*\}\}/g;

export interface Prompts {
  /** Of all the templates, so that two runs can be told to have had the same. */
  readonly hash: string;
  /** Fills in `{{placeholders}}`. A paragraph whose placeholders are all empty is left out. */
  render(name: string, values?: Readonly<Record<string, string>>): string;
}

/** The shipped prompts, with those in `folder` in place of their namesakes. */
export function loadPrompts(folder?: string): Prompts {
  const shipped = packagePath('prompts');
  const templates = new Map(filesIn(shipped).map((file) => [file, read(path.join(shipped, file))]));
  if (folder !== undefined) override(templates, folder);
  return {
    hash: createHash('sha256')
      .update(JSON.stringify([...templates].sort(([a], [b]) => (a < b ? -1 : 1))))
      .digest('hex')
      .slice(0, 16),
    render(name: string, values: Readonly<Record<string, string>> = {}): string {
      const template = templates.get(name + EXTENSION);
      if (template === undefined) throw new Error(`There is no prompt named ${name}.`);
      return template
        .split(/\n\s*\n/)
        .filter((paragraph) => {
          const names = placeholdersOf(paragraph);
          return names.length === 0 || names.some((key) => values[key]);
        })
        .map((paragraph) => paragraph.replaceAll(PLACEHOLDER, (_match, key: string) => values[key] ?? ''))
        .join('\n\n');
    },
  };
}

function override(templates: Map<string, string>, folder: string): void {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(`There is no folder of prompts at ${folder}.`);
  }
  for (const file of filesIn(folder)) {
    const location = path.join(folder, file);
    const original = templates.get(file.toLowerCase());
    if (original === undefined) {
      throw new InputError(
        `${location} is not a prompt; the nearest is ${closest(file, [...templates.keys()])}.`,
      );
    }
    const template = read(location);
    const known = placeholdersOf(original);
    const unknown = placeholdersOf(template).find((name) => !known.includes(name));
    if (unknown !== undefined) {
      const offer = known.map((name) => `{{${name}}}`).join(', ') || 'none';
      throw new InputError(`${location} has the unknown placeholder {{${unknown}}}; it may use ${offer}.`);
    }
    templates.set(file.toLowerCase(), template);
  }
}

/** Editors leave hidden files and backups beside the prompts. */
function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !entry.isDirectory() && !/^\.|~$/.test(entry.name))
    .map(({ name }) => name);
}

function read(file: string): string {
  const text = readFileSync(file, 'utf8');
  if (/[\0\uFFFD]/.test(text)) throw new InputError(`${file} is not saved as UTF-8.`);
  return text.replaceAll('\r\n', '\n').trim();
}

function placeholdersOf(template: string): string[] {
  return [...new Set(Array.from(template.matchAll(PLACEHOLDER), ([, name]) => name ?? ''))];
}
