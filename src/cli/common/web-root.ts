import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Failure } from './output.ts';

/** The folder of the built app. The build puts every script directly in dist, beside it. */
export function findWebRoot(): string {
  const root = fileURLToPath(new URL('web', import.meta.url));
  if (existsSync(join(root, 'index.html'))) return root;
  throw new Failure(`The web app is missing from ${root}; run "npm run build"`);
}
