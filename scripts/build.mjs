import { build, ensureBuilt } from './bundle.mjs';
import { ensureInstalled, hasBuildTools } from './install.mjs';

if (process.argv.includes('--prepare')) {
  // `prepare` may run inside npm's own installation, which must not be started again.
  if (!hasBuildTools() && process.env.npm_command === 'pack') ensureInstalled();
  if (hasBuildTools()) ensureBuilt();
  else console.error('Stikk was not built, as its development dependencies are not installed.');
} else {
  ensureInstalled();
  build();
}
