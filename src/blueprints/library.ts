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

/** The file of the blueprint with this name. */
export function findBlueprint(name: string, folder?: string): string {
  const files = listBlueprints(folder);
  const wanted = plain(name.replace(EXTENSION, ''));
  const file = files.get(name) ?? [...files].find(([known]) => plain(known) === wanted)?.[1];
  if (file) return file;
  const names = [...files.keys()];
  const some = names.length > NAMES_LISTED ? [...names.slice(0, NAMES_LISTED), 'more'] : names;
  throw new InputError(
    `There is no blueprint ${quoted(name)}${suggestion(name, names)}. There are ${listed(some)}.`,
  );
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
