import { ensureBuilt } from './bundle.mjs';
import { refuseSwallowedFlags } from './flags.mjs';
import { ensureInstalled } from './install.mjs';

refuseSwallowedFlags();
ensureInstalled();
ensureBuilt();

// Serving in this process lets Ctrl-C and other signals reach the server itself.
process.argv.splice(2, 0, 'serve');
await import(new URL('../dist/cli.js', import.meta.url).href);
