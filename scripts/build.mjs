import { build, ensureBuilt } from './bundle.mjs';
import { ensureInstalled } from './install.mjs';

// As `prepare` this runs inside npm's own installation, which must not be started again.
if (process.argv.includes('--prepare')) {
  ensureBuilt();
} else {
  ensureInstalled();
  build();
}
