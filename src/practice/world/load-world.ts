import { readdir, stat } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import { quoted, readDocument } from '../../domain/document.js';
import { InputError } from '../../domain/errors.js';
import { packagePath } from '../../domain/package-path.js';
import { assembleWorld } from './build-world.js';
import { openSavedTerrain } from './saved-terrain.js';
import { SCENARIO_LIMITS, scenarioSchema, type Scenario } from './scenario.js';
import type { World } from './world.js';

const fileSchema = scenarioSchema.extend({ extends: z.string().optional() });

/** Takes the name of a shipped world, a scenario file, or a saved world's folder. */
export async function loadWorld(nameOrPath: string, seed: number): Promise<World> {
  const scenario = await readScenario(nameOrPath, '.', []);
  const folder = scenario.terrain?.folder;
  if (folder !== undefined && (scenario.river || scenario.ores?.length || scenario.plants?.length)) {
    throw new InputError(`The world ${nameOrPath} has saved terrain, which takes no river, ores or plants.`);
  }
  const saved = folder === undefined ? undefined : await openSavedTerrain(folder, seed);
  return assembleWorld(scenario, seed, `The world ${nameOrPath}`, saved);
}

export async function shippedWorlds(): Promise<string[]> {
  const files = await readdir(packagePath('worlds'));
  return files.filter((file) => file.endsWith('.yaml')).map((file) => path.parse(file).name);
}

/** `heirs` are the files that led here through `extends`. */
async function readScenario(nameOrPath: string, folder: string, heirs: readonly string[]): Promise<Scenario> {
  const { file, isFolder } = await findWorld(nameOrPath, folder, heirs.at(-1));
  if (isFolder)
    return { name: path.basename(path.resolve(file)), terrain: { kind: 'saved', size: 1, folder: file } };
  if (heirs.some((heir) => path.resolve(heir) === path.resolve(file))) {
    throw new InputError(`${file} extends itself.`);
  }

  const { extends: parent, ...own } = await readDocument(file, fileSchema, {
    maxBytes: SCENARIO_LIMITS.fileBytes,
  });
  if (parent === undefined && Object.keys(own).length === 0) throw new InputError(`${file} is empty.`);
  if (own.terrain?.folder !== undefined) own.terrain.folder = beside(path.dirname(file), own.terrain.folder);
  const base = parent === undefined ? {} : await readScenario(parent, path.dirname(file), [...heirs, file]);
  const sites = Object.entries(own.sites ?? {}).map(
    ([name, site]) => [name, site && { ...base.sites?.[name], ...site }] as const,
  );
  return {
    ...base,
    name: path.parse(file).name,
    ...own,
    sites: { ...base.sites, ...Object.fromEntries(sites) },
  };
}

async function findWorld(
  nameOrPath: string,
  folder: string,
  heir: string | undefined,
): Promise<{ file: string; isFolder: boolean }> {
  const shipped = await shippedWorlds();
  const name = nameOrPath.toLowerCase().replace(/^worlds\//, '');
  if (shipped.includes(name)) return { file: packagePath('worlds', `${name}.yaml`), isFolder: false };

  const file = beside(folder, nameOrPath);
  const stats = nameOrPath === '' ? null : await stat(file).catch(() => null);
  if (stats) return { file, isFolder: stats.isDirectory() };
  const subject = heir === undefined ? 'There is no world' : `${heir} extends a world that does not exist,`;
  throw new InputError(
    `${subject} ${quoted(nameOrPath)}: give a scenario file, a saved world's folder, or one of ${shipped.join(', ')}.`,
  );
}

function beside(folder: string, file: string): string {
  return path.isAbsolute(file) ? file : path.join(folder, file);
}
