// The two packages that hold these files take 500 MB, so they are needed only to build, and the files ship in dist.
import { cpSync, existsSync, readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

const ART = [
  'blocksStates/1.21.4.json',
  'textures/1.21.4.png',
  ...['blocks', 'items', 'entity/chest', 'entity/player', 'blocks_models.json', 'items_textures.json'].map(
    (part) => `textures/1.21.4/${part}`,
  ),
  // The entity models were made for this version's skins.
  ...['entity', 'items', 'misc'].map((part) => `textures/1.16.4/${part}`),
];

/** Fills `dist/assets` with prismarine-viewer's textures and models, and minecraft-packets' recipes and tags. */
export function copyAssets() {
  const source = (...parts) => path.join(root, 'node_modules', ...parts);
  const copy = (from, to) => cpSync(from, path.join(root, 'dist/assets', to), { recursive: true });
  rmSync(path.join(root, 'dist/assets'), { recursive: true, force: true });

  copy(source('prismarine-viewer/LICENSE'), 'art/LICENSE');
  for (const part of ART) copy(source('prismarine-viewer/public', part), `art/${part}`);

  copy(source('minecraft-packets/LICENSE'), 'packets/LICENSE');
  const captures = source('minecraft-packets/minecraft-packets/data/pc');
  for (const version of readdirSync(captures)) {
    for (const packet of ['declare_recipes', 'tags']) {
      const file = path.join(captures, version, 'from-server', packet, '1.json');
      if (existsSync(file)) copy(file, `packets/${version}/${packet}.json`);
    }
  }
  return true;
}
