import { existsSync } from 'node:fs';
import { ServiceError } from '../../domain/errors.js';
import { packagePath } from '../../domain/package-path.js';

/** The folder of the built page. */
export function pageFolder(): string {
  if (!existsSync(packagePath('dist/page/index.html'))) {
    throw new ServiceError("The dashboard's page is not built: run `npm run build`.");
  }
  return packagePath('dist/page');
}
