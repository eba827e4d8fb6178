import { packagePath } from '../../domain/package-path.js';

/** The newest game version that prismarine-viewer has models and textures for. */
export const ART_VERSION = '1.21.4';

/** A file among those of prismarine-viewer's textures and models that `bin/copy-assets.js` ships. */
export function viewerFile(...parts: string[]): string {
  return packagePath('dist/assets/art', ...parts);
}
