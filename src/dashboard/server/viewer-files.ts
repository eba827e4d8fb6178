import { createRequire } from 'node:module';
import path from 'node:path';

/** The newest game version that prismarine-viewer has models and textures for. */
export const ART_VERSION = '1.21.4';

const root = path.dirname(createRequire(import.meta.url).resolve('prismarine-viewer/package.json'));

/** A file among prismarine-viewer's textures and models. */
export function viewerFile(...parts: string[]): string {
  return path.join(root, 'public', ...parts);
}
