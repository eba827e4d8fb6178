import { createRequire } from 'node:module';
import path from 'node:path';

const root = path.dirname(createRequire(import.meta.url).resolve('minecrew/package.json'));

/** A file that ships with the package, such as `worlds/meadow.yaml`, from the source or from the build. */
export function packagePath(...parts: string[]): string {
  return path.join(root, ...parts);
}
