import { existsSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { isAir, type BlockState } from '../domain/block-state.js';
import { quoted, suggestion } from '../domain/document.js';
import { InputError } from '../domain/errors.js';
import { packagePath } from '../domain/package-path.js';
import { listed } from '../domain/stock.js';
import { Game } from '../rules/game-data.js';
import type { Blueprint } from './blueprint.js';
import { AIR, type Wanted } from './layout.js';
import { readSchematic } from './schematic-file.js';
import { readTextFile } from './text-file.js';

const EXTENSION = /\.(ya?ml|json|schem|schematic|litematic|nbt)$/i;
const TEXT = /\.(ya?ml|json)$/i;
const NAMES_LISTED = 12;

/** Letter case, spaces, hyphens and underscores do not tell two names apart. */
const plain = (name: string): string => name.toLowerCase().replaceAll(/[\s_-]/g, '');

export function nameOfFile(file: string): string {
  return path.basename(file).replace(EXTENSION, '');
}

/** Files by name: those in the user's folder, then the shipped ones that they do not hide. */
export function listBlueprints(folder?: string): Map<string, string> {
  const files = new Map<string, string>();
  for (const each of [folder, packagePath('blueprints')]) {
    if (!each || !existsSync(each) || !statSync(each).isDirectory()) continue;
    for (const entry of readdirSync(each).sort()) {
      if (EXTENSION.test(entry) && !entry.startsWith('.') && !files.has(nameOfFile(entry)))
        files.set(nameOfFile(entry), path.resolve(each, entry));
    }
  }
  return files;
}

/** The file of the blueprint with the first of these names that there is. An extension tells two files of one name apart. */
export function findBlueprint(spellings: readonly string[], folder?: string): string {
  const files = listBlueprints(folder);
  for (const spelling of spellings) {
    const wanted = plain(spelling.replace(EXTENSION, ''));
    const file = files.get(spelling) ?? [...files].find(([known]) => plain(known) === wanted)?.[1];
    const exact = file && EXTENSION.test(spelling) && path.join(path.dirname(file), path.basename(spelling));
    if (file) return exact && existsSync(exact) ? exact : file;
  }
  const name = spellings.at(-1) ?? '';
  const names = [...files.keys()];
  const some = names.length > NAMES_LISTED ? [...names.slice(0, NAMES_LISTED), 'more'] : names;
  throw new InputError(
    `There is no blueprint ${quoted(name)}${suggestion(name, names)}. There are ${listed(some)}.`,
  );
}

/** For the command line: an order that gives a file's path, as one that names it in its folder. */
export function withoutPath(order: string): { order: string; folder?: string } {
  const [, verb, file = '', rest] =
    /^(\s*build\s+)(.+?\.(?:ya?ml|json|schem|schematic|litematic|nbt))(\s.*|)$/i.exec(order) ?? [];
  if (file !== path.basename(file) && !existsSync(file)) throw new InputError(`There is no file ${file}.`);
  return existsSync(file)
    ? { order: `${verb}${path.basename(file)}${rest}`, folder: path.dirname(path.resolve(file)) }
    : { order };
}

/** Reads a file of any supported format, with its blocks named as this version of the game names them. */
export function readBlueprint(file: string, version: string): Blueprint {
  const read = TEXT.test(file)
    ? readTextFile(file)
    : { layout: readSchematic(file), anyWood: false, footing: true };
  const game = new Game(version);
  const layout = read.layout.withStates((state) => inVersion(game, state));
  if (layout.blocks().next().done) throw new InputError(`${file} has no blocks.`);
  return { ...read, name: nameOfFile(file), layout };
}

function inVersion(game: Game, state: BlockState): Wanted {
  if (isAir(state)) return AIR;
  // Flowing water comes by itself.
  const flows = /^(water|lava)$/.test(state.name) && Number(state.properties.level) > 0;
  return flows || state.name === 'structure_void' ? null : { ...state, name: game.nameOf(state.name) };
}
